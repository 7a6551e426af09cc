#pragma once

#include "importer/base/text/json.hpp"
#include "importer/read/movie/movie.hpp"

#include <set>
#include <span>
#include <string>
#include <string_view>

namespace celdye::detail::animate {

/// Animate writes each key in full, or cut short when "Optimize Animation.json" is on.
struct Key {
    std::string_view full;
    std::string_view brief;
};

/// Null if there is none. Versions of Animate differ in the letter case of a full key, so that is ignored.
[[nodiscard]] const Json* find(const Json& object, Key key);

/// Throws `Error` if there is none.
[[nodiscard]] const Json& require(const Json& object, Key key);

/// Each of these gives its fallback, nothing or `false` if the key is missing, and throws for a value of another type.
[[nodiscard]] float numberOr(const Json& object, Key key, float fallback);
[[nodiscard]] int countOr(const Json& object, Key key, int fallback);
[[nodiscard]] std::string_view textOf(const Json& object, Key key);
[[nodiscard]] std::span<const Json> listOf(const Json& object, Key key);
[[nodiscard]] bool flagOf(const Json& object, Key key);

/// Whether `text` is either form of `word`.
[[nodiscard]] bool spells(std::string_view text, Key word);

/// Throws `Error` for a number too large to be a position or a scale.
[[nodiscard]] float toFloat(const Json& number);

/// From whichever of a 3D matrix, a 2D one and a position the element has.
[[nodiscard]] Matrix matrixOf(const Json& element);

/// Sets the colour, blend mode and filters of a symbol's instance. The names of other filters go to `skipped`.
void readEffects(const Json& element, timeline::Instance& instance, std::set<std::string>& skipped);

}  // namespace celdye::detail::animate
