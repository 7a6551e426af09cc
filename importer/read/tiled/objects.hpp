#pragma once

#include "importer/read/tiled/tilesets.hpp"

#include <filesystem>
#include <map>

namespace celdye::detail::tiled {

/// One object of an object layer.
struct MapObject {
    int id = 0;
    bool visible = true;
    float y = 0;
    Slice slice;              ///< Named by its name or else its class, and around its shape.
    Tilesets::Stamp stamp{};  ///< Its tile, if it has one.
    Matrix matrix{};          ///< From that tile's pixels to the map's.
};

/// Reads objects, and each template that they use once.
class ObjectReader {
public:
    ObjectReader(const Tilesets& tilesets, std::filesystem::path folder, ReadContext& context)
        : tilesets_(tilesets), folder_(std::move(folder)), context_(context) {}

    /// `origin` is where its layer starts.
    [[nodiscard]] MapObject read(const XmlElement& element, Point origin);

private:
    /// With its tile numbered as the map does it.
    [[nodiscard]] const XmlElement& templateOf(const XmlElement& element);

    const Tilesets& tilesets_;
    std::filesystem::path folder_;
    ReadContext& context_;
    std::map<std::string, XmlElement> templates_;
};

}  // namespace celdye::detail::tiled
