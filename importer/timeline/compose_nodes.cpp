#include "importer/timeline/compose_nodes.hpp"

#include "runtime/character/placement.hpp"

#include <algorithm>

namespace celdye::detail::timeline {
namespace {

struct NodeLister {
    std::span<const Raster> rasters;
    DrawList items{};

    void mark(DrawItem::Kind kind, BlendMode blend = BlendMode::Normal) {
        items.push_back({.kind = kind, .blend = blend});
    }

    void add(const Node& node, const Placement& outer, BlendMode blend) {
        if (node.kind == Node::Kind::Masked) return addMasked(node, outer);
        const Placement world = outer * node.placement;
        if (node.kind == Node::Kind::Image) {
            const Raster& raster = rasters[node.raster];
            if (raster.empty()) return;
            items.push_back({.blend = blend,
                             .imageId = ImageId{node.raster},
                             .image = &raster.image,
                             .matrix = world.matrix * raster.toPart(),
                             .color = world.color});
            return;
        }
        if (node.standsAlone()) mark(DrawItem::Kind::Begin, blend);
        for (const Node& child : node.children) add(child, world, child.blend);
        if (node.standsAlone()) mark(DrawItem::Kind::End);
    }

    /// A part with a blend mode is masked by itself, so that it can then blend with what lies beneath.
    void addMasked(const Node& node, const Placement& outer) {
        const auto blends = [](const Node& child) { return child.blend != BlendMode::Normal; };
        for (auto child = node.children.begin() + 1; child != node.children.end();) {
            const auto end = blends(*child) ? child + 1 : std::find_if(child, node.children.end(), blends);
            mark(DrawItem::Kind::Begin, child->blend);
            for (; child != end; ++child) add(*child, outer, BlendMode::Normal);
            mark(DrawItem::Kind::KeepWhere);
            add(node.children.front(), {outer.matrix}, BlendMode::Normal);
            mark(DrawItem::Kind::End);
        }
    }
};

}  // namespace

DrawList drawListOf(std::span<const Node> nodes, const Matrix& outer, std::span<const Raster> rasters) {
    NodeLister lister{rasters};
    for (const Node& node : nodes) lister.add(node, {outer}, node.blend);
    return std::move(lister.items);
}

Box boundsOf(const Node& node, const Matrix& outer, std::span<const Raster> rasters) {
    return detail::boundsOf(drawListOf({&node, 1}, outer, rasters), {});
}

}  // namespace celdye::detail::timeline
