#include "importer/palette/recolor/color_map.hpp"

#include "importer/base/image/color_tally.hpp"
#include "importer/base/image/image_file.hpp"
#include "importer/palette/recolor/source.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <utility>

namespace celdye {
namespace detail {
namespace {

constexpr std::size_t mostLeftAlone = 256;
constexpr std::size_t indicesInRed = 256;

std::vector<Color> indexColors(std::size_t count) {
    if (count > indicesInRed)
        throw Error(concat("a palette of ", count, " colours is past the limit of 256 indices that red can hold"));
    std::vector<Color> colors(count);
    for (std::size_t i = 0; i < count; ++i) colors[i].r = static_cast<std::uint8_t>(i);
    return colors;
}

}  // namespace

void Matches::leaveAlone(std::uint32_t key) {
    leftAlone.insert(key);
    if (leftAlone.size() > mostLeftAlone) leftAlone.erase(std::prev(leftAlone.end()));
}

void Matches::add(const Matches& other) {
    found.insert(other.found.begin(), other.found.end());
    ambiguous.insert(other.ambiguous.begin(), other.ambiguous.end());
    for (const std::uint32_t key : other.leftAlone) leaveAlone(key);
}

ColorMap::ColorMap(Recoloring recoloring) : recoloring_(std::move(recoloring)) {
    const std::vector<Color>& from = recoloring_.from;
    std::vector<Color>& to = recoloring_.to;
    if (recoloring_.toIndices) to = indexColors(from.empty() ? indicesInRed : from.size());
    if (to.empty()) throw Error("there are no colours to change to");
    if (!from.empty()) checkSameLength(from, to);

    for (std::size_t i = 0; i < from.size(); ++i) {
        if (from[i].a == 0) continue;
        const auto [lookup, isNew] = lookups_.try_emplace(rgbKey(from[i]), Lookup{i});
        if (to[lookup->second.entry] != to[i]) lookup->second.ambiguous = true;
        if (isNew && recoloring_.nearest) candidates_.push_back({i, toOklab(from[i])});
    }
    if (recoloring_.nearest && candidates_.empty()) throw Error("there are no colours to snap to");
}

std::vector<Color> ColorMap::apply(std::span<const SourceColor> colors, Matches& matches) const {
    std::vector<Color> result;
    result.reserve(colors.size());
    for (const SourceColor& source : colors) {
        const std::optional<std::size_t> entry = entryOf(source, matches);
        const Color target = entry ? recoloring_.to[*entry] : source.color;
        result.push_back(withAlpha(target, std::min(source.color.a, target.a)));
        if (entry || !source.drawn || source.color.a == 0) continue;
        if (recoloring_.toIndices)
            throw Error(concat(toShortHex(withAlpha(source.color, 255)), " is not in the palette, so it has no index"),
                        "Add it to the palette, or snap to the palette with --nearest.");
        matches.leaveAlone(rgbKey(source.color));
    }
    return result;
}

std::optional<std::size_t> ColorMap::entryOf(const SourceColor& source, Matches& matches) const {
    const std::vector<Color>& from = recoloring_.from;
    if (from.empty()) {
        if (!source.index)
            throw Error("it is not indexed, so it has no palette of its own",
                        "Name the palette that it is drawn in, with --from.");
        return *source.index < recoloring_.to.size() ? source.index : std::nullopt;
    }
    if (source.color.a == 0) return std::nullopt;

    const std::uint32_t key = rgbKey(source.color);
    const auto lookup = lookups_.find(key);
    if (lookup == lookups_.end()) return recoloring_.nearest ? std::optional{nearestEntry(source.color)} : std::nullopt;
    if (source.drawn) matches.found.insert(key);
    // Indexed art can tell two entries of one colour apart.
    if (const std::size_t own = source.index.value_or(from.size());
        own < from.size() && from[own].a > 0 && rgbKey(from[own]) == key)
        return own;
    if (source.drawn && lookup->second.ambiguous) matches.ambiguous.insert(key);
    return lookup->second.entry;
}

std::size_t ColorMap::nearestEntry(Color color) const {
    const auto distance = [goal = toOklab(color)](const Candidate& candidate) {
        const Oklab gap{candidate.color.lightness - goal.lightness, candidate.color.a - goal.a,
                        candidate.color.b - goal.b};
        return gap.lightness * gap.lightness + gap.a * gap.a + gap.b * gap.b;
    };
    return std::ranges::min_element(candidates_, {}, distance)->entry;
}

void checkSameLength(std::span<const Color> from, std::span<const Color> to) {
    if (from.size() == to.size()) return;
    throw Error(concat("cannot map ", from.size(), " colours to ", to.size()),
                "Entry maps to entry, so both palettes must be of one length.");
}

}  // namespace detail

Picture recolor(const Picture& picture, const Recoloring& recoloring) {
    using namespace detail;
    ColorTally tally;
    const Runs runs{picture.size(), rgbaBytes(picture.pixels()), tally};
    Matches matches;
    return runs.paint(ColorMap{recoloring}.apply(sourceColorsOf(tally), matches));
}

}  // namespace celdye
