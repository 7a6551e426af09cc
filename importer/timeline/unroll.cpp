#include "importer/timeline/unroll.hpp"

#include "importer/timeline/compose_nodes.hpp"
#include "importer/timeline/flatten.hpp"
#include "importer/timeline/part_tree.hpp"
#include "importer/timeline/plan.hpp"
#include "importer/timeline/rasterise.hpp"
#include "importer/timeline/scene.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"
#include "runtime/support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace celdye::detail::timeline {
namespace {

/// Turns scenes into a document's frames.
class FrameWriter {
public:
    FrameWriter(Document& document, std::vector<Raster>& rasters) : document_(&document), rasters_(&rasters) {}

    void add(const Scene& scene, Time duration) {
        Frame& frame = document_->frames.emplace_back(Frame{.duration = duration});
        for (const std::string_view event : scene.events) frame.events.push_back({std::string{event}});
        for (const Node& node : scene.root.children) addNode(node, {}, {}, Layer::Role::Art);
    }

    /// Moves the rasters that are shown into the document.
    void finish() {
        document_->images.resize(images_.size());
        for (const auto& [raster, image] : images_)
            document_->images[image.index()] = std::move((*rasters_)[raster].image);
        parts_.finish(*document_);
    }

private:
    LayerId addNode(const Node& node, LayerId parent, LayerId mask, Layer::Role role) {
        if (node.kind == Node::Kind::Masked) {
            addMasked(node, parent, mask);
            return {};
        }
        const bool group = node.kind == Node::Kind::Group;
        if (!group && (*rasters_)[node.raster].empty()) return {};

        const auto frame = static_cast<int>(document_->frames.size());
        const LayerId layer = parts_.claim({parent, node.name, group, role}, node.depth, frame);
        Cel cel{.layer = layer, .blend = node.blend, .isolated = group && node.isolated, .mask = mask};
        Placement placement = node.placement;
        if (!group) {
            const Raster& raster = (*rasters_)[node.raster];
            cel.image = images_.try_emplace(node.raster, images_.size()).first->second;
            cel.offset = raster.offset;
            placement.matrix = placement.matrix * raster.adjust;
        }
        cel.placement = place(layer, placement);
        document_->frames.back().cels.push_back(cel);
        for (const Node& child : node.children) addNode(child, layer, {}, Layer::Role::Art);
        return layer;
    }

    void addMasked(const Node& node, LayerId parent, LayerId outerMask) {
        if (boundsOf(node, {}, *rasters_).empty()) return;
        const LayerId mask = addNode(node.children.front(), parent, outerMask, Layer::Role::Mask);
        for (const Node& child : std::span{node.children}.subspan(1)) addNode(child, parent, mask, Layer::Role::Art);
    }

    /// A part that holds still keeps its placement.
    PlacementId place(LayerId layer, const Placement& placement) {
        std::vector<Placement>& placements = document_->placements;
        if (lastPlacements_.size() <= layer.index()) lastPlacements_.resize(layer.index() + 1);
        PlacementId& last = lastPlacements_[layer.index()];
        if (!last || placements[last.index()] != placement) {
            last = PlacementId{placements.size()};
            placements.push_back(placement);
        }
        return last;
    }

    Document* document_;
    std::vector<Raster>* rasters_;
    PartTree parts_;
    std::map<std::size_t, ImageId> images_;
    std::vector<PlacementId> lastPlacements_;
};

std::vector<std::string> listSymbols(const Movie& movie) {
    std::vector<std::string> names;
    for (const Symbol& symbol : movie.symbols)
        if (symbol.listed) names.push_back(symbol.name);
    return names;
}

SymbolId chooseSymbol(const Movie& movie, const std::string& name) {
    if (name.empty()) return movie.root;
    const auto found = std::ranges::find(movie.symbols, name, &Symbol::name);
    if (found == movie.symbols.end()) throw unknownName("symbol", name, listSymbols(movie), std::identity{});
    return SymbolId{static_cast<std::size_t>(found - movie.symbols.begin())};
}

}  // namespace

Time frameTimeAt(double frameRate) {
    if (frameRate >= 0.01 && frameRate <= 1000) return Time{std::llround(1e6 / frameRate)};
    throw Error(fmt::format("a frame rate of {} is outside the limit of 0.01 to 1000", frameRate));
}

Document unroll(const Movie& movie, ReadContext& context) {
    const SymbolId root = chooseSymbol(movie, context.options().symbol);
    const Rect* stage = root == movie.root && movie.stage ? &*movie.stage : nullptr;
    if (stage != nullptr) checkCanvas({stage->width, stage->height});
    const Time frameTime = frameTimeAt(movie.frameRate);
    TimelinePlan plan = planTimeline(movie, root);
    std::vector<Raster> rasters = rasteriseDrawings(movie, root, plan.frameCount, context);

    Document document;
    SceneBuilder builder{movie, root};
    Flattener flattener{rasters, plan.frameCount > 1, context};
    FrameWriter writer{document, rasters};
    Box covered;
    for (int frame = 0; frame < plan.frameCount; ++frame) {
        Scene scene = builder.sceneAt(frame);
        flattener.bake(scene.root);
        if (stage == nullptr) covered = unite(covered, boundsOf(scene.root, {}, rasters));
        writer.add(scene, frameTime);
    }
    writer.finish();

    document.parts = true;
    document.canvas = covered.empty() ? Rect{0, 0, 1, 1} : roundOut(covered);
    if (stage != nullptr) document.canvas = *stage;
    document.clips = std::move(plan.clips);
    document.symbols = listSymbols(movie);
    return document;
}

}  // namespace celdye::detail::timeline
