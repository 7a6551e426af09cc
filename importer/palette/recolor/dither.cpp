// Colours mix in sRGB, as in artists' own tools: a middle grey becomes as much black as white.
#include "importer/palette/recolor/dither.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

namespace celdye::detail {
namespace {

/// The remainder that is never negative.
int wrapped(int value, int period) { return (value % period + period) % period; }

/// Makes each colour of two of the palette's, in a fixed pattern.
class OrderedDither {
public:
    OrderedDither(const ColorMap& map, std::span<const SourceColor> colors, int bits)
        : side_(1 << bits), cell_(map.recoloring().cell) {
        for (int y = 0; y < side_; ++y) {
            for (int x = 0; x < side_; ++x) {
                int rank = 0;
                for (int bit = 0; bit < bits; ++bit) rank = rank << 2 | ((x ^ y) >> bit & 1) << 1 | (y >> bit & 1);
                ranks_.push_back(rank);
            }
        }
        std::vector<ColorPoint> points(map.snapColors().size());
        std::ranges::transform(map.snapColors(), points.begin(), [](Color color) { return rgbPoint(color); });
        mixes_.reserve(colors.size());
        for (const SourceColor& source : colors)
            mixes_.push_back(source.color.a == 0 ? Mix{} : mixFor(map.recoloring().grade(source.color), map, points));
    }

    void operator()(Picture& picture, const Runs& runs, const Whereabouts& where) const {
        const Size cell = cell_.value_or(Size{side_, side_});
        std::size_t end = 0;
        for (const ColorRun run : runs.all()) {
            const std::size_t start = std::exchange(end, end + run.length);
            if (run.number == Runs::clear || mixes_[run.number].lighterPlaces < 0) continue;
            const Mix& mix = mixes_[run.number];
            for (std::size_t i = start; i < end; ++i) {
                const int x = wrapped(where.corner.x + static_cast<int>(i % picture.width()), cell.width);
                const int y = wrapped(where.corner.y + static_cast<int>(i / picture.width()), cell.height);
                const int rank = ranks_[(y & (side_ - 1)) * side_ + (x & (side_ - 1))];
                picture.pixels()[i] = rank < mix.lighterPlaces ? mix.lighter : mix.darker;
            }
        }
    }

private:
    struct Mix {
        Color darker{};
        Color lighter{};
        int lighterPlaces = -1;  ///< Of those in the pattern. Negative if the nearest colour stays solid.
    };

    /// The nearest colour, and the partner with which it comes nearest. A far partner counts against it, as noise.
    [[nodiscard]] Mix mixFor(Color color, const ColorMap& map, std::span<const ColorPoint> points) const {
        constexpr float noise = 0.1F;
        const std::size_t nearest = map.nearestSnap(color);
        const ColorPoint goal = rgbPoint(color);
        const float alone = squaredGap(goal, points[nearest]);
        float least = alone;
        std::size_t partner = nearest;
        float partnerShare = 0;
        for (std::size_t other = 0; other < points.size(); ++other) {
            if (other == nearest) continue;
            const float apart = squaredGap(points[other], points[nearest]);
            const float along = (alone + apart - squaredGap(goal, points[other])) / 2;
            const float share = std::clamp(along / apart, 0.F, 1.F);
            const float error = alone - 2 * share * along + share * apart * (share + noise * (1 - share));
            if (error < least) std::tie(least, partner, partnerShare) = std::tuple{error, other, share};
        }
        if (partner == nearest) return {};
        const auto places = static_cast<int>(std::lround(partnerShare * static_cast<float>(ranks_.size())));
        const Color first = map.snapped(color, nearest);
        const Color second = map.snapped(color, partner);
        return points[partner][0] > points[nearest][0] ? Mix{first, second, places}
                                                       : Mix{second, first, static_cast<int>(ranks_.size()) - places};
    }

    int side_;
    std::optional<Size> cell_;
    std::vector<int> ranks_;
    std::vector<Mix> mixes_;  ///< For each of the source's colours.
};

/// Floyd and Steinberg's: each pixel passes its error on to those that are still to come.
class DiffusingDither {
public:
    DiffusingDither(const ColorMap& map, std::span<const SourceColor> colors) : map_(&map) {
        std::vector<ColorPoint> points(map.snapColors().size());
        std::ranges::transform(map.snapColors(), points.begin(), [](Color color) { return rgbPoint(color); });
        nearest_ = NearestPoints{points};
        for (const SourceColor& source : colors) {
            const Color color = map.recoloring().grade(source.color);
            const bool inPalette = rgbKey(map.snapColors()[nearest_.to(rgbPoint(color))]) == rgbKey(color);
            wanted_.push_back(inPalette ? transparent : color);
        }
    }

    void operator()(Picture& picture, const Runs& runs, const Whereabouts& /*where*/) const {
        const auto width = static_cast<std::size_t>(picture.width());
        // The errors for this row and the next, with a margin at either end.
        std::vector<Rgb> errors(width + 2);
        std::vector<Rgb> below(width + 2);
        std::size_t row = 0;
        std::size_t end = 0;
        for (const ColorRun run : runs.all()) {
            const std::size_t start = std::exchange(end, end + run.length);
            if (run.number == Runs::clear || wanted_[run.number].a == 0) continue;
            for (std::size_t i = start; i < end; ++i) {
                if (i >= (row + 1) * width) {
                    if (i >= (row + 2) * width) std::ranges::fill(below, Rgb{});
                    errors.swap(below);
                    std::ranges::fill(below, Rgb{});
                    row = i / width;
                }
                const std::size_t x = i - row * width;
                picture.pixels()[i] = diffuse(wanted_[run.number], &errors[x + 1], &below[x + 1]);
            }
        }
    }

private:
    using Rgb = std::array<float, 3>;

    Color diffuse(Color color, Rgb* here, Rgb* below) const {
        Rgb goal{};
        for (std::size_t i = 0; i < 3; ++i)
            goal[i] = std::clamp(static_cast<float>(color.*rgbChannels[i]) + (*here)[i], 0.F, 255.F);
        const std::size_t snap = nearest_.to(rgbPoint(goal[0], goal[1], goal[2]));
        for (std::size_t i = 0; i < 3; ++i) {
            const float sixteenth = (goal[i] - static_cast<float>(map_->snapColors()[snap].*rgbChannels[i])) / 16;
            here[1][i] += 7 * sixteenth;
            below[-1][i] += 3 * sixteenth;
            below[0][i] += 5 * sixteenth;
            below[1][i] += sixteenth;
        }
        return map_->snapped(color, snap);
    }

    const ColorMap* map_;
    NearestPoints nearest_{{}};
    std::vector<Color> wanted_;  ///< For each of the source's colours. Transparent if it is not dithered.
};

}  // namespace

decltype(Paint::retouch) dithering(const ColorMap& map, std::span<const SourceColor> colors) {
    switch (map.recoloring().dither) {
        case Dither::None: break;
        case Dither::Bayer2: return OrderedDither{map, colors, 1};
        case Dither::Bayer4: return OrderedDither{map, colors, 2};
        case Dither::Bayer8: return OrderedDither{map, colors, 3};
        case Dither::FloydSteinberg: return DiffusingDither{map, colors};
    }
    return {};
}

}  // namespace celdye::detail
