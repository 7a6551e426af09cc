#include "importer/animate/fields.hpp"

#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <cmath>

namespace celdye::detail::animate {

bool spells(std::string_view text, Key word) {
    return text == word.brief || (text.size() == word.full.size() && lowerCase(text) == lowerCase(word.full));
}

const Json* find(const Json& object, Key key) {
    for (const Json::Member& member : object.object())
        if (spells(member.key, key) && !member.value.isNull()) return &member.value;
    return nullptr;
}

const Json& require(const Json& object, Key key) {
    if (const Json* value = find(object, key)) return *value;
    throw object.error(concat("there is no ", quote(key.full), " or ", quote(key.brief)),
                       "Export the texture atlas from Animate again.");
}

float toFloat(const Json& number) {
    if (std::abs(number.number()) > maxCoordinate)
        throw number.error(concat("a number is past the limit of ", maxCoordinate));
    return static_cast<float>(number.number());
}

float numberOr(const Json& object, Key key, float fallback) {
    const Json* value = find(object, key);
    return value != nullptr ? toFloat(*value) : fallback;
}

int countOr(const Json& object, Key key, int fallback) {
    const Json* value = find(object, key);
    return value != nullptr ? value->integer(0, maxCount) : fallback;
}

std::string_view textOf(const Json& object, Key key) {
    const Json* value = find(object, key);
    return value != nullptr ? value->string() : std::string_view{};
}

std::span<const Json> listOf(const Json& object, Key key) {
    const Json* value = find(object, key);
    return value != nullptr ? value->array() : std::span<const Json>{};
}

bool flagOf(const Json& object, Key key) {
    const Json* value = find(object, key);
    return value != nullptr && value->boolean();
}

}  // namespace celdye::detail::animate
