#include "importer/palette/recolor/paint.hpp"

#include "importer/base/image/image_file.hpp"
#include "importer/palette/recolor/dither.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>

namespace celdye {
namespace detail {

Stencil::Stencil(const RecolorRegion& region) : everywhere_(region.isEverywhere()), maskSize_(region.mask.size()) {
    const std::span<const Color> pixels = region.mask.pixels();
    const bool isOpaque = std::ranges::count(pixels, 0, &Color::a) == 0;
    for (const Color pixel : pixels) mask_.push_back(isOpaque ? rgbKey(pixel) != 0 : pixel.a != 0);
    if (!mask_.empty() && std::ranges::count(mask_, true) == 0)
        throw Error("the mask is empty", "Draw where the colours are to change, on transparent or on black.");
}

void Stencil::forEachOutside(Size size, const Whereabouts& where, const std::function<void(std::size_t)>& visit) const {
    const Size canvas = where.canvas;
    if (!mask_.empty() && (canvas.width % maskSize_.width != 0 || canvas.height % maskSize_.height != 0))
        throw Error(concat("the mask is ", maskSize_.width, "x", maskSize_.height, ", and the art is ", canvas.width,
                           "x", canvas.height),
                    "Give a mask of the art's size, or of one cell of its sheet.");
    const auto holds = [](Rect area, int x, int y) {
        return x >= area.x && y >= area.y && x < area.right() && y < area.bottom();
    };
    const auto isInside = [&](int x, int y) {
        if (where.allowed && std::ranges::none_of(*where.allowed, [&](Rect area) { return holds(area, x, y); }))
            return false;
        return mask_.empty() ||
               (holds({0, 0, canvas.width, canvas.height}, x, y) &&
                mask_[static_cast<std::size_t>(y % maskSize_.height) * maskSize_.width + x % maskSize_.width]);
    };
    std::size_t pixel = 0;
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x, ++pixel)
            if (!isInside(where.corner.x + x, where.corner.y + y)) visit(pixel);
}

Paint paintFor(std::span<const SourceColor> colors, const ColorMap& map, const Stencil& stencil, Matches& matches) {
    Paint paint{.retouch = dithering(map, colors)};
    paint.colors.reserve(colors.size());
    for (const SourceColor& source : colors) paint.colors.push_back(map.apply(source, matches));

    const Recoloring& recoloring = map.recoloring();
    if (stencil.isEverywhere()) {
        if (recoloring.nearest && !recoloring.shift && !recoloring.toIndices) paint.palette = recoloring.to;
        return paint;
    }
    std::vector<Color> asDrawn(colors.size());
    std::ranges::transform(colors, asDrawn.begin(), &SourceColor::color);
    paint.retouch = [dither = std::move(paint.retouch), &stencil, old = std::move(asDrawn)](
                        Picture& picture, const Runs& runs, const Whereabouts& where) {
        if (dither) dither(picture, runs, where);
        const Picture before = runs.paint(old);
        stencil.forEachOutside(picture.size(), where, [&](std::size_t i) { picture.pixels()[i] = before.pixels()[i]; });
    };
    return paint;
}

}  // namespace detail

Picture recolor(const Picture& picture, const Recoloring& recoloring, const Picture& mask) {
    using namespace detail;
    ColorTally tally;
    const Runs runs{picture.size(), rgbaBytes(picture.pixels()), tally};
    const std::vector<SourceColor> colors = sourceColorsOf(tally);
    const ColorMap map{recoloring};
    const Stencil stencil{{mask}};
    Matches matches;
    return paintFor(colors, map, stencil, matches).draw(runs, {picture.size()});
}

}  // namespace celdye
