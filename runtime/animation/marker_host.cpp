#include "runtime/animation/marker_host.hpp"

#include "runtime/support/rects.hpp"

#include <algorithm>
#include <vector>

namespace celdye::detail {
namespace {

/// 1 for a point on one of the cel's pixels, and otherwise less the further it is from the cel.
float closeness(const Image& image, Point offset, Vec2 point) {
    const Box box = texelsToLayer(image, offset).applyToBox(toBox(image.size));
    if (box.contains(point)) {
        const int x = std::min(static_cast<int>((point.x - box.x) / image.texelSize.x), image.size.width - 1);
        const int y = std::min(static_cast<int>((point.y - box.y) / image.texelSize.y), image.size.height - 1);
        if (image.row(y)[static_cast<std::size_t>(x + 1) * bytesPerPixel(image.format) - 1] != 0) return 1;
    }
    const float across = std::max({box.x - point.x, point.x - box.right(), 0.F});
    const float down = std::max({box.y - point.y, point.y - box.bottom(), 0.F});
    return 1 / (2 + across + down);
}

}  // namespace

LayerId hostOfMarker(const AssetData& asset, LayerId marker) {
    std::vector<float> scores(asset.art.layers.size());
    for (const Frame& frame : asset.art.frames) {
        const Cel* own = findCel(frame, marker);
        if (own == nullptr || !own->image || own->placement) continue;
        const Image& drawn = asset.image(own->image);
        const Vec2 point = texelsToLayer(drawn, own->offset).apply(toBox(drawn.size).center());
        for (const Cel& cel : frame.cels)
            if (cel.image && !cel.placement && !cel.tiles && asset.layer(cel.layer).role == Layer::Role::Art)
                scores[cel.layer.index()] += closeness(asset.image(cel.image), cel.offset, point);
    }
    const auto best = std::ranges::max_element(scores);
    return *best > 0 ? LayerId{static_cast<std::size_t>(best - scores.begin())} : LayerId{};
}

}  // namespace celdye::detail
