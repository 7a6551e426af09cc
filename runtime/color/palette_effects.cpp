#include <celdye/color.hpp>

#include "runtime/support/text.hpp"

#include <algorithm>
#include <cmath>

namespace celdye {

std::vector<Color> mixPalettes(std::span<const Color> from, std::span<const Color> to, float amount) {
    const auto mix = [t = std::fmin(std::fmax(amount, 0.F), 1.F)](float a, float b) {
        return static_cast<std::uint8_t>(std::lround(std::lerp(a, b, t)));
    };
    std::vector<Color> mixed{from.begin(), from.end()};
    for (std::size_t i = 0; i < std::min(from.size(), to.size()); ++i)
        mixed[i] = {mix(from[i].r, to[i].r), mix(from[i].g, to[i].g), mix(from[i].b, to[i].b), mix(from[i].a, to[i].a)};
    return mixed;
}

std::vector<Color> cyclePalette(std::span<const Color> palette, std::size_t first, std::size_t count, int steps) {
    if (first > palette.size() || count > palette.size() - first)
        throw Error(
            detail::concat("cannot cycle ", count, " entries from ", first, " in a palette of ", palette.size()));
    std::vector<Color> cycled{palette.begin(), palette.end()};
    if (count == 0) return cycled;
    const auto length = static_cast<std::ptrdiff_t>(count);
    const std::span<Color> range = std::span{cycled}.subspan(first, count);
    std::rotate(range.begin(), range.end() - (steps % length + length) % length, range.end());
    return cycled;
}

}  // namespace celdye
