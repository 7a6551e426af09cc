#include "importer/base/files/parallel.hpp"
#include "importer/read/movie/flatten.hpp"
#include "importer/read/movie/movie.hpp"
#include "importer/read/movie/part_tree.hpp"
#include "importer/read/movie/scene.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"
#include "runtime/support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace celdye::detail::timeline {
namespace {

/// How long an imported symbol plays, and how that divides into clips.
struct TimelinePlan {
    int frameCount = 1;
    std::vector<Clip> clips{};
};

/// What lies below a symbol.
struct Descent {
    enum class State : std::uint8_t { Unseen, Open, Done };

    State state = State::Unseen;
    int longest = 1;       ///< The frames of the longest movie clip within it.
    SymbolId longestIn{};  ///< The child that is or holds that one.
};

void descend(const Movie& movie, SymbolId id, int nesting, std::vector<Descent>& descents) {
    const Symbol& symbol = movie.symbols[id.index()];
    Descent& descent = descents[id.index()];
    if (descent.state == Descent::State::Done) return;
    if (descent.state == Descent::State::Open)
        throw Error(concat("the timeline of ", quote(symbol.name), " contains itself"),
                    "The file is damaged. Export it again.");
    checkLimit(nesting, maxNesting, "levels of nested timelines");

    descent.state = Descent::State::Open;
    for (const Track& track : symbol.tracks) {
        for (const auto& [frame, instance] : track.keys) {
            if (!instance || !instance->symbol) continue;
            const std::size_t child = instance->symbol.index();
            descend(movie, instance->symbol, nesting + 1, descents);
            const int own = instance->playback == Playback::MovieClip ? movie.symbols[child].frameCount : 1;
            if (const int length = std::max(own, descents[child].longest); length > descent.longest)
                descent = {Descent::State::Open, length, instance->symbol};
        }
    }
    descent.state = Descent::State::Done;
}

/// Each label starts a clip that runs to the next labelled frame.
std::vector<Clip> clipsOf(const Symbol& symbol) {
    std::vector<Label> starts;
    for (const Label& label : symbol.labels)
        if (label.frame < symbol.frameCount && !eventOf(label) && !trim(label.name).empty()) starts.push_back(label);
    if (!starts.empty() && starts.front().frame > 0) starts.insert(starts.begin(), {0, "default"});
    checkLimit(starts.size(), maxCount, "clips");

    std::vector<Clip> clips;
    std::uint64_t framesInAll = 0;
    for (const Label& label : starts) {
        const auto next = std::ranges::upper_bound(starts, label.frame, {}, &Label::frame);
        const int length = (next == starts.end() ? symbol.frameCount : next->frame) - label.frame;
        checkLimit(framesInAll += length, 16 * maxCount, "frames over all clips");
        Clip& clip =
            clips.emplace_back(Clip{.name = std::string{trim(label.name)}, .frames = std::vector<int>(length)});
        std::iota(clip.frames.begin(), clip.frames.end(), label.frame);
    }
    return clips;
}

/// A symbol of one frame lasts as long as its longest nested timeline, and takes that one's labels.
/// Throws `Error` if a timeline contains itself or they nest too deeply.
TimelinePlan planTimeline(const Movie& movie, SymbolId root) {
    std::vector<Descent> descents(movie.symbols.size());
    descend(movie, root, 0, descents);

    const auto framesOf = [&movie](SymbolId id) { return movie.symbols[id.index()].frameCount; };
    const int frameCount = framesOf(root) > 1 ? framesOf(root) : descents[root.index()].longest;
    checkLimit(frameCount, maxCount, "frames");

    SymbolId leader = root;
    while (framesOf(leader) == 1 && descents[leader.index()].longestIn) leader = descents[leader.index()].longestIn;
    return {frameCount, clipsOf(movie.symbols[leader.index()])};
}

/// `along` and `across` are the matrix's column for one axis, and `position` its translation on that axis.
void raiseAxis(float& scale, float& phase, float along, float across, float position) {
    // Flash rounds its matrices, so the sizes of a part that only turns differ a little. The first of them wins.
    constexpr float noise = 1.002F;
    const float shown = std::hypot(along, across);
    if (!std::isfinite(shown) || !std::isfinite(position) || shown <= scale * noise) return;
    scale = shown;
    const float origin = along < 0 ? -position : position;
    phase = origin - std::floor(origin);
}

void raiseDemands(const Node& node, const Matrix& outer, std::vector<Demand>& demands) {
    const Matrix world = outer * node.placement.matrix;
    for (const Node& child : node.children) raiseDemands(child, world, demands);
    if (node.kind != Node::Kind::Image) return;
    Demand& demand = demands[node.raster];
    raiseAxis(demand.scale.x, demand.phase.x, world.a, world.b, world.tx);
    raiseAxis(demand.scale.y, demand.phase.y, world.d, world.c, world.ty);
}

/// Calls `use` with the raster index and the demand for each way in which a drawing is shown.
template <typename Use>
void forEachDemand(std::size_t drawing, std::span<const Demand> demands, const Use& use) {
    for (const bool asMask : {false, true}) {
        constexpr float invisible = 1e-5F;
        const std::size_t index = rasterIndex(DrawingId{drawing}, asMask);
        Demand demand = demands[index];
        demand.asMask = asMask;
        if (demand.scale.x >= invisible && demand.scale.y >= invisible) use(index, demand);
    }
}

/// Refuses a movie that is too much to draw, before any of it is drawn.
void reserveDrawings(const Movie& movie, std::span<const Demand> demands, ReadContext& context) {
    constexpr double texelsForEachByte = 4;
    const double mostTexels = texelsForEachByte * static_cast<double>(context.options().maxPixelBytes);
    double texels = 0;
    for (std::size_t drawing = 0; drawing < movie.drawings.size(); ++drawing) {
        if (!movie.drawings[drawing].cost) continue;
        forEachDemand(drawing, demands, [&](std::size_t /*index*/, const Demand& demand) {
            const Cost cost = movie.drawings[drawing].cost(demand);
            context.reservePixels(cost.pixelBytes);
            texels += cost.texels;
        });
        if (texels > mostTexels)
            throw Error(fmt::format("drawing the shapes passes the limit of {:.0f} texels", mostTexels),
                        "Lower the resolution, simplify the shapes, or raise the limit on pixels.");
    }
}

/// Rasterises each drawing once, at the largest size that the symbol's frames show it. The list is in the order of
/// `rasterIndex`, and a drawing that never shows is empty.
std::vector<Raster> rasteriseDrawings(const Movie& movie, SymbolId root, int frameCount, ReadContext& context) {
    const float resolution = context.options().resolution;
    std::vector<Demand> demands(2 * movie.drawings.size(), {.resolution = resolution});
    SceneBuilder builder{movie, root};
    for (int frame = 0; frame < frameCount; ++frame)
        raiseDemands(builder.sceneAt(frame).root, Matrix::scaling({resolution, resolution}), demands);
    reserveDrawings(movie, demands, context);

    std::vector<Raster> rasters(demands.size());
    const auto rasterise = [&](std::size_t drawing) {
        forEachDemand(drawing, demands, [&](std::size_t index, const Demand& demand) {
            rasters[index] = movie.drawings[drawing].draw(demand);
        });
    };
    parallelFor(movie.drawings.size(), rasterise, context.options().threads);
    return rasters;
}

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
