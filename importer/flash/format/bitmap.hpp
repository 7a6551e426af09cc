#pragma once

#include "importer/flash/format/container.hpp"
#include "importer/flash/format/shape.hpp"
#include "importer/io/read_context.hpp"

namespace celdye::detail::swf {

/// These two read any version of their tag, from after its id.
[[nodiscard]] Bitmap readLosslessBitmap(Tag& tag, ReadContext& context);
/// `tables` is the file's JPEGTables tag, which the oldest kind needs. The later kinds may also hold a PNG or a GIF.
[[nodiscard]] Bitmap readJpegBitmap(Tag& tag, ByteSpan tables, ReadContext& context);

}  // namespace celdye::detail::swf
