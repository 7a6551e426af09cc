// Sorting, merging and comparing palettes, and finding and making ramps.
#include <celdye/palette_tools.hpp>

#include "importer/base/image/color_tally.hpp"
#include "importer/palette/formats/entries.hpp"
#include "importer/palette/formats/shades.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <numeric>

namespace celdye {
namespace detail {
namespace {

/// Colours, to be asked whether one is among them.
class ColorsWithin {
public:
    explicit ColorsWithin(int tolerance) : tolerance_(tolerance) {}

    [[nodiscard]] bool same(Color one, Color other) const {
        return one.a + other.a == 0 || std::max(channelDistance(one, other), std::abs(one.a - other.a)) <= tolerance_;
    }
    [[nodiscard]] bool has(Color color) const {
        const auto last = byRed_.upper_bound(redOf(color) + tolerance_);
        return std::any_of(byRed_.lower_bound(redOf(color) - tolerance_), last,
                           [&](const auto& known) { return same(known.second, color); });
    }
    void insert(Color color) { byRed_.emplace(redOf(color), color); }

private:
    static int redOf(Color color) { return color.a == 0 ? 0 : color.r; }

    int tolerance_;
    std::multimap<int, Color> byRed_;
};

std::vector<Shades> groupsOfShades(std::span<const Color> colors) {
    checkLimit(colors.size(), mostShadesConsidered, "colours to find ramps among");
    Shades shades;
    for (std::size_t i = 0; i < colors.size(); ++i)
        if (colors[i].a != 0) shades.push_back({colors[i], toOklab(colors[i]), i});
    std::vector<Shades> runs = runsOfNeighbours(shades);
    std::size_t inLongRuns = 0;
    for (const Shades& run : runs) inLongRuns += run.size() >= 3 ? run.size() : 0;
    return 3 * inLongRuns >= 2 * shades.size() ? runs : chainsOfOneTint(shades);
}

/// What comes before lightness in the order. Hues go by twelfths of the wheel, so that each is shaded.
std::vector<int> groupNumbers(std::span<const Color> colors, PaletteOrder order) {
    std::vector<int> numbers(colors.size(), static_cast<int>(colors.size()));
    if (order == PaletteOrder::Ramps) {
        for (int number = 0; const Shades& group : groupsOfShades(colors)) {
            if (group.size() < 2) continue;
            for (const Shade& shade : group) numbers[shade.index] = number;
            ++number;
        }
    }
    for (std::size_t i = 0; i < colors.size(); ++i) {
        const Oklab color = toOklab(colors[i]);
        const float twelfths = std::atan2(color.b, color.a) * 6 / std::numbers::pi_v<float> + 12;
        if (order == PaletteOrder::Hue) numbers[i] = isGrey(color) ? 0 : 1 + static_cast<int>(twelfths) % 12;
        if (colors[i].a == 0) numbers[i] = -1;
    }
    return numbers;
}

}  // namespace
}  // namespace detail

PaletteFile sortPalette(const PaletteFile& palette, PaletteOrder order) {
    using namespace detail;
    checkPalette(palette);
    const std::vector<int> groups = groupNumbers(palette.colors, order);
    std::vector<std::size_t> entries(groups.size());
    std::iota(entries.begin(), entries.end(), std::size_t{0});
    std::ranges::stable_sort(entries, {}, [&](std::size_t i) {
        return std::pair{groups[i], toOklab(palette.colors[i]).lightness};
    });
    PaletteFile sorted{.title = palette.title};
    for (const std::size_t i : entries) {
        addEntry(sorted, palette.colors[i], palette.nameOf(i));
        if (!palette.replaces.empty()) sorted.replaces.push_back(palette.replaces[i]);
    }
    return sorted;
}

PaletteFile mergePalettes(std::span<const PaletteFile> palettes, int tolerance) {
    PaletteFile merged;
    detail::ColorsWithin taken{tolerance};
    for (const PaletteFile& palette : palettes) {
        for (std::size_t i = 0; i < palette.colors.size(); ++i) {
            if (taken.has(palette.colors[i])) continue;
            taken.insert(palette.colors[i]);
            detail::addEntry(merged, palette.colors[i], palette.nameOf(i));
        }
    }
    return merged;
}

PaletteComparison comparePalettes(const PaletteFile& first, const PaletteFile& second, int tolerance) {
    detail::ColorsWithin inFirst{tolerance};
    detail::ColorsWithin inSecond{tolerance};
    const std::vector<Color> firsts = mergePalettes({&first, 1}).colors;
    const std::vector<Color> seconds = mergePalettes({&second, 1}).colors;
    for (const Color color : firsts) inFirst.insert(color);
    for (const Color color : seconds) inSecond.insert(color);

    PaletteComparison comparison;
    for (const Color color : firsts)
        (inSecond.has(color) ? comparison.shared : comparison.onlyInFirst).push_back(color);
    for (const Color color : seconds)
        if (!inFirst.has(color)) comparison.onlyInSecond.push_back(color);
    comparison.sameOrder = std::ranges::equal(first.colors, second.colors,
                                              [&](Color one, Color other) { return inFirst.same(one, other); });
    return comparison;
}

std::vector<Ramp> findRamps(const PaletteFile& palette) {
    std::vector<Ramp> ramps;
    for (auto& [name, shades] : detail::namedRamps(detail::groupsOfShades(palette.colors))) {
        Ramp& ramp = ramps.emplace_back(Ramp{std::move(name)});
        for (const detail::Shade& shade : shades) ramp.colors.push_back(shade.color);
    }
    return ramps;
}

PaletteFile makeRamp(Color color, std::size_t steps) {
    constexpr std::size_t mostSteps = 32;
    if (steps < 2 || steps > mostSteps) throw Error(detail::concat("a ramp is made of 2 to ", mostSteps, " shades"));
    // Greys a tenth of the way from black to white apart, as artists space them, or nearer if there are many.
    const float gap = std::min(0.11F, 0.62F / static_cast<float>(steps - 1));
    const std::size_t middle = steps / 2;
    std::vector<Color> greys;
    greys.reserve(steps);
    for (std::size_t i = 0; i < steps; ++i)
        greys.push_back(detail::fromOklab({0.57F + gap * (static_cast<float>(i) - static_cast<float>(middle))}));
    return {shadeRamp(greys, color)};
}

}  // namespace celdye
