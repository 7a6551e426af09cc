#include "importer/palette/formats/formats.hpp"

#include "importer/base/text/json.hpp"
#include "importer/palette/formats/entries.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace celdye::detail {
namespace {

constexpr int jsonPaletteVersion = 2;
constexpr auto jsonPaletteKeys =
    std::to_array<std::string_view>({"version", "name", "colors", "names", "order", "replaces", "art"});

Color readJsonColor(const Json& value, double full) {
    if (value.isArray()) {
        const Json::Array& bytes = value.array();
        if (bytes.size() != 3 && bytes.size() != 4)
            throw value.error("a colour is three or four numbers from 0 to 255");
        const auto byte = [&](std::size_t i) {
            return static_cast<std::uint8_t>(i < bytes.size() ? bytes[i].integer(0, 255) : 255);
        };
        return {byte(0), byte(1), byte(2), byte(3)};
    }
    if (value.isObject()) {
        const auto byte = [&](std::string_view key) {
            // As in CSS, alpha can be from 0 to 1 beside bytes.
            const double number = value[key].number();
            const double unit = key == "a" && number <= 1 ? number : number / full;
            if (unit < 0 || unit > 1) throw value.error(concat(quote(key), " is outside a channel's range"));
            return static_cast<std::uint8_t>(std::lround(unit * 255));
        };
        return {byte("r"), byte("g"), byte("b"), value.find("a") != nullptr ? byte("a") : std::uint8_t{255}};
    }
    const std::string& text = value.string();
    return naming(concat("line ", value.line()), [&] { return parseColor(text); });
}

Json::Array writeJsonColors(std::span<const Color> colors) {
    Json::Array list;
    for (const Color color : colors) list.emplace_back(toHex(color));
    return list;
}

/// Only our own form has a version. Other programs may add what keys they like.
void checkOwnForm(const Json& json) {
    const Json* const version = json.find("version");
    if (version == nullptr) return;
    if (const int number = version->integer(1, std::numeric_limits<int>::max()); number > jsonPaletteVersion)
        throw version->error(concat("the palette is version ", number, ", and this celdye reads ", jsonPaletteVersion),
                             "Update celdye.");
    for (const Json::Member& member : json.object())
        if (std::ranges::count(jsonPaletteKeys, member.key) == 0)
            throw unknownName("key", member.key, jsonPaletteKeys).in(concat("line ", member.value.line()));
}

}  // namespace

std::vector<Color> readJsonColors(const Json& list) {
    checkLimit(list.array().size(), maxPaletteEntries, "colours");
    // A colour that is brighter than white, as Unity allows, is not yet a byte.
    const auto hasByte = [](const Json& it) {
        return it.isObject() && std::max({it["r"].number(), it["g"].number(), it["b"].number()}) >= 2;
    };
    const double full = std::ranges::any_of(list.array(), hasByte) ? 255 : 1;
    std::vector<Color> colors;
    for (const Json& color : list.array()) colors.push_back(readJsonColor(color, full));
    return colors;
}

std::optional<PaletteFile> readJsonPalette(std::string_view text) {
    const Json json = parseJson(text);
    const Json* const colors = json.isArray() ? &json : json.find("colors");
    if (colors == nullptr) return std::nullopt;
    checkOwnForm(json);

    PaletteFile palette{readJsonColors(*colors)};
    if (const Json* const title = json.find("name"); title != nullptr && !title->isNull())
        palette.title = title->string();
    if (const Json* const names = json.find("names"))
        for (const Json& name : names->array()) palette.names.push_back(name.string());
    if (const Json* const order = json.find("order"))
        for (const Json& index : order->array())
            palette.order.push_back(static_cast<std::size_t>(index.integer(0, int{maxPaletteEntries})));
    if (const Json* const replaces = json.find("version") != nullptr ? json.find("replaces") : nullptr)
        palette.replaces = readJsonColors(*replaces);
    return palette;
}

std::string writeJsonPalette(const PaletteFile& palette) {
    // What version 1 can hold stays readable by the releases that know only that.
    Json::Object json{{"version", palette.replaces.empty() ? 1 : jsonPaletteVersion}};
    if (!palette.title.empty()) json.push_back({"name", palette.title});
    json.push_back({"colors", writeJsonColors(palette.colors)});
    if (!palette.replaces.empty()) json.push_back({"replaces", writeJsonColors(palette.replaces)});
    if (!palette.names.empty()) json.push_back({"names", Json::Array(palette.names.begin(), palette.names.end())});
    if (!palette.order.empty()) json.push_back({"order", Json::Array(palette.order.begin(), palette.order.end())});
    return writeJson(std::move(json));
}

std::string writeLospecPalette(const PaletteFile& palette) {
    Json::Array colors;
    for (const Color color : palette.colors) colors.emplace_back(toHex(color).substr(1, 6));
    return writeJson(Json::Object{{"name", palette.title}, {"author", ""}, {"colors", std::move(colors)}});
}

}  // namespace celdye::detail
