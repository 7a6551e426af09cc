#include "runtime/light/ladder.hpp"

#include "runtime/color/oklab.hpp"

#include <array>
#include <cmath>
#include <limits>

namespace celdye::detail {
namespace {

/// Whether `shade` would look like another material: far more vivid, or over 60 degrees away in hue.
bool clashes(Oklab own, Oklab shade) {
    constexpr float greyest = 0.04F;
    const float ownChroma = std::hypot(own.a, own.b);
    const float chroma = std::hypot(shade.a, shade.b);
    return chroma > ownChroma + 1.5F * greyest ||
           (ownChroma > greyest && chroma > greyest && own.a * shade.a + own.b * shade.b < ownChroma * chroma / 2);
}

class LadderMaker {
public:
    explicit LadderMaker(const Palette& palette) : colors_(palette.colors), ramps_(colors_.size()) {
        for (const Color color : colors_) shades_.push_back(toOklab(color));
        for (const Palette::RampEntry& entry : palette.rampEntries) ramps_[entry.entry] = entry.ramp;
    }

    [[nodiscard]] std::vector<Color> make() const {
        std::vector<Color> ladder(colors_.size());
        for (std::size_t entry = 0; entry < ladder.size(); ++entry) {
            Color& rungs = ladder[entry];
            rungs.r = stepOn(entry, entry, -1);
            rungs.g = stepOn(entry, rungs.r, -1);
            rungs.b = stepOn(entry, rungs.g, -1);
            rungs.a = stepOn(entry, entry, 1);
        }
        return ladder;
    }

private:
    /// The shade of `entry` that comes after `last`: darker if `way` is -1, and lighter if it is 1. With none, `last`.
    [[nodiscard]] std::uint8_t stepOn(std::size_t entry, std::size_t last, float way) const {
        const bool named = bool{ramps_[entry]};
        std::size_t best = last;
        float leastCost = named ? std::numeric_limits<float>::infinity() : furthestStep;
        for (std::size_t other = 0; other < colors_.size(); ++other) {
            const float rise = (shades_[other].lightness - shades_[last].lightness) * way;
            if (ramps_[other] != ramps_[entry] || colors_[other].a != colors_[entry].a) continue;
            if (named ? rise <= 0 : rise <= leastRise || clashes(shades_[entry], shades_[other])) continue;
            const float drift = std::hypot(shades_[other].a - shades_[last].a, shades_[other].b - shades_[last].b);
            const float cost = named ? rise : rise + driftCost * drift;
            if (cost >= leastCost) continue;
            best = other;
            leastCost = cost;
        }
        return static_cast<std::uint8_t>(best);
    }

    // In Oklab. A colour with nothing like it within a step keeps itself.
    static constexpr float leastRise = 0.03F;
    static constexpr float driftCost = 3;
    static constexpr float furthestStep = 0.55F;

    std::span<const Color> colors_;
    std::vector<RampId> ramps_;
    std::vector<Oklab> shades_;
};

}  // namespace

const DyedPalette& ladderOf(const AssetData& asset, PaletteId palette) {
    const std::scoped_lock lock{asset.lightMutex};
    if (const auto known = asset.ladders.find(palette); known != asset.ladders.end()) return known->second;
    return asset.ladders.try_emplace(palette, LadderMaker{asset.art.palettes[palette.index()]}.make()).first->second;
}

Color shadeOf(const DyedPalette& palette, const DyedPalette& ladder, std::uint8_t entry, int steps) noexcept {
    const Color own = palette.at(entry);
    const Color rungs = ladder.at(entry);
    const Color moved = palette.at(std::array{rungs.b, rungs.g, rungs.r, entry, rungs.a}[steps + 3]);
    return moved.a == 0 ? own : Color{moved.r, moved.g, moved.b, own.a};
}

}  // namespace celdye::detail
