#include "importer/palette/recolor/color_map.hpp"

#include "runtime/color/oklab.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <utility>

namespace celdye::detail {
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

ColorPoint oklabPoint(Color color) {
    const Oklab place = toOklab(color);
    return {place.lightness, place.a, place.b};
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
    if (to.empty() && !recoloring_.grade) throw Error("there are no colours to change to");
    if (!from.empty()) checkSameLength(from, to);
    if (recoloring_.dither != Dither::None && !recoloring_.nearest) throw Error("dithering needs a palette to snap to");
    if (recoloring_.cell && std::min(recoloring_.cell->width, recoloring_.cell->height) < 1)
        throw Error("a cell must be at least 1x1");

    std::vector<ColorPoint> points;
    for (std::size_t i = 0; i < from.size(); ++i) {
        if (from[i].a == 0) continue;
        const auto [lookup, isNew] = lookups_.try_emplace(rgbKey(from[i]), Lookup{i});
        if (to[lookup->second.entry] != to[i]) lookup->second.ambiguous = true;
        if (!isNew || !recoloring_.nearest) continue;
        snapColors_.push_back(from[i]);
        snapEntries_.push_back(i);
        points.push_back(oklabPoint(from[i]));
    }
    if (recoloring_.nearest && points.empty()) throw Error("there are no colours to snap to");
    snapPoints_ = NearestPoints{points};
}

Color ColorMap::apply(const SourceColor& source, Matches& matches) const {
    const Grade& grade = recoloring_.grade;
    SourceColor given = source;
    if (recoloring_.nearest) given.color = grade(given.color);
    const std::optional<std::size_t> entry = recoloring_.to.empty() ? std::nullopt : entryOf(given, matches);
    if (!entry && source.drawn && source.color.a != 0) {
        if (recoloring_.toIndices)
            throw Error(concat(toShortHex(withAlpha(source.color, 255)), " is not in the palette, so it has no index"),
                        "Add it to the palette, or snap to the palette with --nearest.");
        if (!grade) matches.leaveAlone(rgbKey(source.color));
    }
    if (const auto pinned = pins_.find(rgbKey(source.color)); pinned != pins_.end() && source.color.a != 0)
        return withAlpha(pinned->second, source.color.a);
    const Color swapped = entry ? targetOf(given.color, *entry) : given.color;
    return recoloring_.nearest ? swapped : grade(swapped);
}

std::size_t ColorMap::nearestSnap(Color color) const { return snapPoints_.to(oklabPoint(color)); }

std::optional<std::size_t> ColorMap::entryOf(const SourceColor& source, Matches& matches) const {
    const std::vector<Color>& from = recoloring_.from;
    if (from.empty()) {
        if (!source.index)
            throw Error("it is not indexed, so it has no palette of its own",
                        "Name the palette that it is drawn in, with --from.");
        return *source.index < recoloring_.to.size() ? source.index : std::nullopt;
    }
    if (source.color.a == 0) return std::nullopt;

    auto lookup = lookups_.find(rgbKey(source.color));
    if (lookup == lookups_.end()) {
        if (recoloring_.nearest) return snapEntries_[nearestSnap(source.color)];
        const std::optional<Color> meant = toleratedAs(source.color);
        if (!meant) return std::nullopt;
        lookup = lookups_.find(rgbKey(*meant));
    }
    const std::uint32_t key = lookup->first;
    if (source.drawn) matches.found.insert(key);
    // Indexed art can tell two entries of one colour apart.
    if (const std::size_t own = source.index.value_or(from.size());
        own < from.size() && from[own].a > 0 && rgbKey(from[own]) == key)
        return own;
    if (source.drawn && lookup->second.ambiguous) matches.ambiguous.insert(key);
    return lookup->second.entry;
}

std::optional<Color> ColorMap::toleratedAs(Color color) const {
    const std::optional<std::size_t> entry = nearestWithin(recoloring_.from, color, recoloring_.tolerance);
    return entry ? std::optional{recoloring_.from[*entry]} : std::nullopt;
}

Color ColorMap::targetOf(Color color, std::size_t entry) const {
    Color target = recoloring_.to[entry];
    if (recoloring_.shift && !recoloring_.from.empty())
        for (std::uint8_t Color::*const channel : rgbChannels)
            target.*channel = static_cast<std::uint8_t>(
                std::clamp(target.*channel + color.*channel - recoloring_.from[entry].*channel, 0, 255));
    return withAlpha(target, std::min(color.a, target.a));
}

void checkSameLength(std::span<const Color> from, std::span<const Color> to) {
    if (from.size() == to.size()) return;
    throw Error(concat("cannot map ", from.size(), " colours to ", to.size()),
                "Entry maps to entry, so both palettes must be of one length.");
}

}  // namespace celdye::detail
