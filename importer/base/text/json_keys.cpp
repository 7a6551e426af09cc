#include "importer/base/text/json_keys.hpp"

#include "runtime/support/text.hpp"

#include <algorithm>
#include <set>
#include <vector>

namespace celdye::detail {

std::span<const Json::Member> membersOf(const Json* json) {
    if (json == nullptr) return {};
    std::set<std::string_view> seen;
    for (const auto& member : json->object())
        if (!seen.insert(member.key).second)
            throw member.value.error(concat("the key ", quote(member.key), " is given twice"), "Join the two.");
    return json->object();
}

std::span<const Json> elementsOf(const Json* json) {
    if (json == nullptr) return {};
    return json->isString() ? std::span{json, 1} : std::span{json->array()};
}

void allowKeys(const Json& json, std::initializer_list<std::string_view> keys,
               std::span<const std::string_view> moreKeys) {
    std::vector<std::string_view> known{keys};
    known.insert(known.end(), moreKeys.begin(), moreKeys.end());
    for (const auto& member : membersOf(&json))
        if (std::ranges::find(known, member.key) == known.end())
            throw member.value.error(unknownName("key", member.key, known).what());
}

Point pairOf(const Json& json, std::string_view key, int least, int most) {
    const Json::Array& numbers = json[key].array();
    if (numbers.size() != 2) throw json[key].error(concat(quote(key), " must be two numbers, such as [16, 24]"));
    return {numbers[0].integer(least, most), numbers[1].integer(least, most)};
}

Color colorOf(const Json& json) {
    const std::string_view text = trim(json.string());
    try {
        return parseColor(text);
    } catch (const Error& error) {
        throw json.error(error.what());
    }
}

}  // namespace celdye::detail
