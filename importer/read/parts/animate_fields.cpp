#include "importer/read/parts/animate_fields.hpp"
#include "importer/read/movie/movie.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <cmath>

namespace celdye::detail::animate {
namespace {

using timeline::ColorMatrix;
using timeline::Filter;

Color colorOf(const Json& object, Key key) {
    const std::string_view text = textOf(object, key);
    return text.empty() ? Color{} : parseColor(text);
}

ColorTransform tintTowards(Color color, float amount) {
    const auto share = [amount](std::uint8_t channel) { return amount * static_cast<float>(channel); };
    return {{1 - amount, 1 - amount, 1 - amount, 1}, {share(color.r), share(color.g), share(color.b), 0}};
}

ColorTransform readColorEffect(const Json& effect) {
    const std::string_view mode = textOf(effect, {"mode", "M"});
    if (spells(mode, {"Tint", "T"}))
        return tintTowards(colorOf(effect, {"tintColor", "TC"}), numberOr(effect, {"tintMultiplier", "TM"}, 0));
    if (spells(mode, {"Brightness", "CBRT"})) {
        const float brightness = numberOr(effect, {"brightness", "BRT"}, 0);
        return tintTowards(brightness > 0 ? white : Color{}, std::abs(brightness));
    }
    // The mode "Alpha" is "Advanced" with one term.
    return {{numberOr(effect, {"redMultiplier", "RM"}, 1), numberOr(effect, {"greenMultiplier", "GM"}, 1),
             numberOr(effect, {"blueMultiplier", "BM"}, 1), numberOr(effect, {"alphaMultiplier", "AM"}, 1)},
            {numberOr(effect, {"redOffset", "RO"}, 0), numberOr(effect, {"greenOffset", "GO"}, 0),
             numberOr(effect, {"blueOffset", "BO"}, 0), numberOr(effect, {"alphaOffset", "AO"}, 0)}};
}

timeline::Blur readBlur(const Json& filter) {
    return {{numberOr(filter, {"blurX", "BLX"}, 0), numberOr(filter, {"blurY", "BLY"}, 0)},
            countOr(filter, {"quality", "Q"}, 1)};
}

timeline::Glow readGlow(const Json& filter) {
    Color color = colorOf(filter, {"color", "C"});
    const float alpha = std::clamp(numberOr(filter, {"alpha", "A"}, 1), 0.F, 1.F);
    color.a = static_cast<std::uint8_t>(std::lround(static_cast<float>(color.a) * alpha));
    const Matrix direction = Matrix::rotation(numberOr(filter, {"angle", "AL"}, 0));
    return {.blur = readBlur(filter),
            .color = color,
            .strength = numberOr(filter, {"strength", "STR"}, 1),
            .offset = direction.apply({numberOr(filter, {"distance", "DST"}, 0), 0}),
            .inner = flagOf(filter, {"inner", "IN"}),
            .knockout = flagOf(filter, {"knockout", "KK"}),
            .hideObject = flagOf(filter, {"hideObject", "HO"})};
}

/// Hue and saturation turn and scale a colour about its grey, as SVG's feColorMatrix does.
ColorMatrix readAdjustColor(const Json& filter) {
    constexpr std::array<float, 3> grey{0.213F, 0.715F, 0.072F};
    constexpr std::array<std::array<float, 3>, 3> quarterTurn{
        {{-0.213F, -0.715F, 0.928F}, {0.143F, 0.140F, -0.283F}, {-0.787F, 0.715F, 0.072F}}};
    const Vec2 chroma = Matrix::rotation(numberOr(filter, {"hue", "H"}, 0))
                            .apply({1 + numberOr(filter, {"saturation", "SAT"}, 0) / 100, 0});
    const float contrast = 1 + numberOr(filter, {"contrast", "CT"}, 0) / 100;
    const float brightness = numberOr(filter, {"brightness", "BRT"}, 0);

    ColorMatrix matrix;
    for (std::size_t row = 0; row < 3; ++row) {
        for (std::size_t column = 0; column < 3; ++column) {
            const float own = (row == column ? 1.F : 0.F) - grey[column];
            matrix.values[5 * row + column] =
                contrast * (grey[column] + chroma.x * own + chroma.y * quarterTurn[row][column]);
        }
        matrix.values[5 * row + 4] = contrast * brightness + 127.5F * (1 - contrast);
    }
    matrix.values[18] = 1;
    return matrix;
}

std::vector<Filter> readFilters(const Json& json, std::set<std::string>& skipped) {
    std::vector<Filter> filters;
    const auto add = [&](std::string_view name, const Json& filter) {
        if (spells(name, {"BlurFilter", "BLF"}))
            filters.emplace_back(readBlur(filter));
        else if (spells(name, {"GlowFilter", "GF"}) || spells(name, {"DropShadowFilter", "DSF"}))
            filters.emplace_back(readGlow(filter));
        else if (spells(name, {"AdjustColorFilter", "ACF"}))
            filters.emplace_back(readAdjustColor(filter));
        else
            skipped.insert(concat("the filter ", quote(name)));
    };
    if (json.isArray())
        for (const Json& filter : json.array()) add(textOf(filter, {"name", "N"}), filter);
    else
        for (const Json::Member& member : json.object()) add(member.key, member.value);
    return filters;
}

const timeline::FlashBlend& readBlend(const Json& name) {
    const auto& blends = timeline::flashBlends;
    const auto found = std::ranges::find(blends, lowerCase(name.string()), &timeline::FlashBlend::name);
    if (found == blends.end()) throw unknownName("blend mode", name.string(), blends, &timeline::FlashBlend::name);
    return *found;
}

Matrix fromList(const Json& list, std::size_t size, std::array<std::size_t, 6> at) {
    if (list.array().size() != size) throw list.error(concat("a matrix needs ", size, " numbers"));
    const auto term = [&](std::size_t index) { return toFloat(list.array()[at[index]]); };
    return {term(0), term(1), term(2), term(3), term(4), term(5)};
}

}  // namespace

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

Matrix matrixOf(const Json& element) {
    if (const Json* matrix = find(element, {"Matrix3D", "M3D"})) {
        if (matrix->isArray()) return fromList(*matrix, 16, {0, 1, 4, 5, 12, 13});
        const auto term = [matrix](std::string_view key) { return toFloat((*matrix)[key]); };
        return {term("m00"), term("m01"), term("m10"), term("m11"), term("m30"), term("m31")};
    }
    if (const Json* matrix = find(element, {"Matrix", "MX"})) return fromList(*matrix, 6, {0, 1, 2, 3, 4, 5});
    if (const Json* position = find(element, {"Position", "POS"}))
        return Matrix::translation({toFloat((*position)["x"]), toFloat((*position)["y"])});
    return {};
}

void readEffects(const Json& element, timeline::Instance& instance, std::set<std::string>& skipped) {
    if (const Json* effect = find(element, {"color", "C"})) instance.placement.color = readColorEffect(*effect);
    if (const Json* filters = find(element, {"filters", "F"}))
        instance.filters = std::make_shared<const std::vector<Filter>>(readFilters(*filters, skipped));
    if (const Json* name = find(element, {"blend", "B"}); name != nullptr && name->isString()) {
        const timeline::FlashBlend& blend = readBlend(*name);
        instance.blend = blend.mode;
        instance.isolated = blend.isolated;
    } else if (name != nullptr) {
        skipped.insert("a blend mode given by number");
    }
}

}  // namespace celdye::detail::animate
