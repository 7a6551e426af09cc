// For files that people write by hand, in which a slip must not pass unnoticed.
#pragma once

#include <celdye/color.hpp>
#include <celdye/geometry.hpp>

#include "importer/base/text/json.hpp"

#include <initializer_list>
#include <span>
#include <string_view>

namespace celdye::detail {

/// The members of an object that may be absent. A repeated key is an error, since one of the two would be lost.
[[nodiscard]] std::span<const Json::Member> membersOf(const Json* json);

/// The elements of a list that may be absent. One text stands for a list of it.
[[nodiscard]] std::span<const Json> elementsOf(const Json* json);

/// Throws for a key that is in neither list, with the nearest that is.
void allowKeys(const Json& json, std::initializer_list<std::string_view> keys,
               std::span<const std::string_view> moreKeys = {});

/// The member `key`, which is two whole numbers.
[[nodiscard]] Point pairOf(const Json& json, std::string_view key, int least, int most);

[[nodiscard]] Color colorOf(const Json& json);

}  // namespace celdye::detail
