#pragma once

#include "importer/document/tags.hpp"
#include "runtime/support/bytes.hpp"

#include <vector>

namespace celdye::detail::aseprite {

[[nodiscard]] std::vector<Tag> readTags(ByteReader reader);

/// Leaves out keys past the last frame, which Aseprite keeps when frames are deleted.
[[nodiscard]] Slice readSlice(ByteReader& reader, int frameCount);

}  // namespace celdye::detail::aseprite
