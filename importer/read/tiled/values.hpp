// The kinds of value that Tiled's elements hold.
#pragma once

#include <celdye/asset.hpp>

#include "importer/base/text/xml.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace celdye::detail::tiled {

/// Empty if there is no such attribute.
[[nodiscard]] std::string textOf(const XmlElement& element, std::string_view attribute);
[[nodiscard]] bool isOn(const XmlElement& element, std::string_view attribute, bool fallback);
/// To the nearest whole pixel.
[[nodiscard]] Point pointOf(const XmlElement& element, std::string_view x, std::string_view y);
/// Tiled puts the alpha first.
[[nodiscard]] std::optional<Color> colorOf(const XmlElement& element, std::string_view attribute);

/// Its class as the text, and its properties.
[[nodiscard]] UserData userDataOf(const XmlElement& element);

/// A global tile id, with its flips.
[[nodiscard]] std::uint32_t parseGid(std::string_view text, const XmlElement& place);

/// The `count` global ids that `holder`, which is `data` or one of its chunks, must have.
[[nodiscard]] std::vector<std::uint32_t> readGids(const XmlElement& data, const XmlElement& holder, std::size_t count);

/// The corners of an object's polygon or line, from its position. None for any other shape.
[[nodiscard]] std::vector<Vec2> cornersOf(const XmlElement& object);

}  // namespace celdye::detail::tiled
