#pragma once

#include <celdye/asset.hpp>

#include "runtime/support/bytes.hpp"

#include <cstdint>
#include <map>
#include <string>

namespace celdye::detail::aseprite {

/// The names of the extensions that own properties, by their number in the file.
using Extensions = std::map<std::uint32_t, std::string>;

[[nodiscard]] Extensions readExternalFiles(ByteReader reader);

/// An extension's properties go under its name, as in a JSON export: `publisher/extension.key`.
[[nodiscard]] UserData readUserData(ByteReader reader, const Extensions& extensions);

}  // namespace celdye::detail::aseprite
