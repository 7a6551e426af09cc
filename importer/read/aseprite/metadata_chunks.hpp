#pragma once

#include <celdye/asset.hpp>

#include "importer/read/document/tags.hpp"
#include "runtime/support/bytes.hpp"

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace celdye::detail::aseprite {

[[nodiscard]] std::vector<Tag> readTags(ByteReader reader);

/// Leaves out keys past the last frame, which Aseprite keeps when frames are deleted.
[[nodiscard]] Slice readSlice(ByteReader& reader, int frameCount);

/// The names of the extensions that own properties, by their number in the file.
using Extensions = std::map<std::uint32_t, std::string>;

[[nodiscard]] Extensions readExternalFiles(ByteReader reader);

/// An extension's properties go under its name, as in a JSON export: `publisher/extension.key`.
[[nodiscard]] UserData readUserData(ByteReader reader, const Extensions& extensions);

}  // namespace celdye::detail::aseprite
