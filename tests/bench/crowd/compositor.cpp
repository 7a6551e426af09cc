#include "runtime/draw/compositor.hpp"

#include "runtime/color/blend.hpp"
#include "runtime/draw/planner.hpp"
#include "runtime/draw/render.hpp"
#include "tests/bench/crowd/stage.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace celdye::bench {
namespace {

using detail::scaleBy255;

/// Aseprite's normal blend, with the two short cuts that Aseprite takes.
Color plainBlend(Color below, Color above, int opacity) {
    const int cover = scaleBy255(above.a, opacity);
    if (above.a == 0) return below;
    if (below.a == 0) return {above.r, above.g, above.b, static_cast<std::uint8_t>(cover)};
    const int alpha = cover + below.a - scaleBy255(below.a, cover);
    const auto channel = [&](int from, int to) {
        return static_cast<std::uint8_t>(from + (to - from) * cover / alpha);
    };
    return {channel(below.r, above.r), channel(below.g, above.g), channel(below.b, above.b),
            static_cast<std::uint8_t>(alpha)};
}

/// For quads that lie whole on the target, at whole pixels.
void plainLoop(detail::DrawItems quads, Picture& target) {
    for (const detail::DrawItem& quad : quads) {
        const int step = quad.matrix.a < 0 ? -1 : 1;
        const Point corner{static_cast<int>(quad.matrix.tx) + std::min(step, 0), static_cast<int>(quad.matrix.ty)};
        for (int y = 0; y < quad.image->size.height; ++y) {
            const std::uint8_t* texel = quad.image->row(y);
            for (int x = 0; x < quad.image->size.width; ++x, texel += 2) {
                Color color = quad.palette->colors[texel[0]];
                color.a = detail::multiplyAlpha(color.a, texel[1]);
                Color& pixel = target.at(corner.x + step * x, corner.y + y);
                pixel = plainBlend(pixel, color, quad.opacity);
            }
        }
    }
}

/// Each hero is drawn on a blank canvas of its own, as `render` and the batch's cache do.
void compositing(Report& report) {
    const std::vector<Extra> crowd = makeCrowd(sized(2000), Wizards::None);
    detail::Planner planner;
    std::vector<detail::DrawList> heroes;
    for (const Extra& extra : crowd) {
        const detail::DrawItems quads = planner.plan(extra.character);
        const Matrix toPixels = detail::viewportFor(extra.character, {}).toPixels;
        for (detail::DrawItem& quad : heroes.emplace_back(quads.begin(), quads.end()))
            quad.matrix = toPixels * quad.matrix;
    }
    const Picture blank{heroAsset()->size()};
    Picture canvas = blank;
    const auto ours = [&](detail::DrawItems quads) {
        canvas = blank;
        detail::compose(quads, {}, canvas);
    };
    const auto plain = [&](detail::DrawItems quads) {
        canvas = blank;
        plainLoop(quads, canvas);
    };
    for (const detail::DrawList& hero : heroes) {
        ours(hero);
        const Picture composed = std::exchange(canvas, {});
        plain(hero);
        require(canvas == composed, "the compositor and the plain loop give the same pixels");
    }
    const std::vector<double> seconds = medianSeconds(
        21, {[&] { std::ranges::for_each(heroes, ours); }, [&] { std::ranges::for_each(heroes, plain); }});
    report.atLeast("CPU compositor, 2,000 heroes: times faster than a plain per-pixel loop", seconds[1] / seconds[0],
                   3);
    Report::note(fmt::format("{:.2f} ms against {:.2f} ms", seconds[0] * 1e3, seconds[1] * 1e3));
}

const Benchmark compositorBenchmark{"compositor", compositing};

}  // namespace
}  // namespace celdye::bench
