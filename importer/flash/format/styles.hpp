#pragma once

#include "importer/flash/format/bit_reader.hpp"
#include "importer/flash/format/shape.hpp"

#include <map>

namespace celdye::detail::swf {

using Bitmaps = std::map<std::uint16_t, std::shared_ptr<const Bitmap>>;

/// What decides how a list of styles is laid out.
struct StyleFormat {
    int version = 1;  ///< Of DefineShape. The styles of the two morph tags are those of versions 3 and 4.
    const Bitmaps* bitmaps = nullptr;
};

/// Reads a layer's fills and strokes. A morph's come in pairs, whose second halves go to `morphEnd`.
void readStyles(BitReader& reader, const StyleFormat& format, ShapeLayer& layer, ShapeLayer* morphEnd = nullptr);

}  // namespace celdye::detail::swf
