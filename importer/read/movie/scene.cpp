#include "importer/read/movie/scene.hpp"
#include "runtime/character/placement.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <utility>

namespace celdye::detail::timeline {
namespace {

constexpr std::uint64_t maxPartsInAll = 1 << 21;
constexpr std::uint64_t maxDepthsVisited = 1 << 25;
constexpr std::uint64_t maxLabelBytes = 1 << 24;
constexpr std::uint64_t maxNameBytes = 1024;

const Track::Key* keyAt(const Track& track, int frame) {
    const auto after = std::ranges::upper_bound(track.keys, frame, {}, &Track::Key::frame);
    return after == track.keys.begin() || !std::prev(after)->instance ? nullptr : &*std::prev(after);
}

/// An instance that spans its parent's whole timeline plays on when the parent loops. Any other starts afresh.
bool outlivesLoop(const Track& track) {
    const auto& last = track.keys.back().instance;
    return last && last->born == 0;
}

/// The frame that a graphic symbol shows `elapsed` frames after its keyframe.
int graphicFrame(const Instance& instance, int elapsed, int count) {
    const int first = std::min(instance.firstFrame, count - 1);
    switch (instance.playback) {
        case Playback::Once: return std::min(first + elapsed, count - 1);
        case Playback::SingleFrame: return first;
        case Playback::LoopBackwards: return (first + count - elapsed % count) % count;
        case Playback::OnceBackwards: return std::max(first - elapsed, 0);
        default: return (instance.firstFrame + elapsed) % count;
    }
}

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

std::optional<std::string_view> eventOf(const Label& label) {
    constexpr std::string_view prefix = "event:";
    const std::string_view text = trim(label.name);
    if (lowerCase(text.substr(0, prefix.size())) != prefix) return std::nullopt;
    return trim(text.substr(prefix.size()));
}

bool SceneBuilder::Place::shows(const Instance& instance) const noexcept {
    // Within a mask, a player heeds neither further masks nor visibility.
    if (inMask || instance.masksUpTo) return !inMask || !instance.masksUpTo;
    const bool cutsLayer = instance.blend == BlendMode::Alpha || instance.blend == BlendMode::Erase;
    return instance.visible && (inLayer || !cutsLayer);
}

Scene SceneBuilder::sceneAt(int frame) {
    const Symbol& symbol = movie_->symbols[root_.index()];
    partsInFrame_ = 0;
    Scene scene;
    fill(scene.root, symbol, {frame % symbol.frameCount, frame, frame < symbol.frameCount}, {});
    scene.events = std::exchange(events_, {});
    return scene;
}

void SceneBuilder::fill(Node& group, const Symbol& symbol, Playhead playhead, Place place) {
    checkLimit(depthsVisited_ += symbol.tracks.size(), maxDepthsVisited, "depths over all frames");
    if (playhead.moved) fireEvents(symbol, playhead.frame);

    struct OpenMask {
        Node* node;
        int lastDepth;
    };
    std::vector<OpenMask> masks;
    for (const Track& track : symbol.tracks) {
        const Track::Key* key = keyAt(track, playhead.frame);
        if (key == nullptr || !place.shows(*key->instance)) continue;
        const std::optional<int> masksUpTo = key->instance->masksUpTo;
        while (!masks.empty() && track.depth > masks.back().lastDepth) masks.pop_back();
        Node* parent = masks.empty() ? &group : masks.back().node;
        if (masksUpTo) {
            parent = &parent->children.emplace_back(Node{.kind = Node::Kind::Masked, .depth = track.depth});
            masks.push_back({parent, *masksUpTo});
        }
        const Place inner{place.nesting + static_cast<int>(masks.size()), place.inMask || masksUpTo.has_value(),
                          place.inLayer};
        parent->children.push_back(nodeFor(track, *key, playhead, inner));
    }
}

Node SceneBuilder::nodeFor(const Track& track, const Track::Key& key, Playhead parent, Place place) {
    checkLimit(++place.nesting, maxNesting, "levels of nested timelines and masks");
    checkLimit(++partsInFrame_, maxCount, "parts in one frame");
    checkLimit(++partsInAll_, maxPartsInAll, "parts over all frames");

    const Instance& instance = *key.instance;
    Node node{.named = !instance.name.empty(),
              .name = instance.name.empty() ? track.name : instance.name,
              .depth = track.depth,
              .placement = {instance.placement.matrix}};
    checkLimit(node.name.size(), maxNameBytes, "bytes in a part's name");
    if (!place.inMask) {
        node.placement.color = instance.placement.color;
        node.blend = instance.blend;
        node.isolated = instance.isolated;
        if (instance.filters && !instance.filters->empty()) node.filters = instance.filters.get();
    }
    if (instance.drawing) {
        node.kind = Node::Kind::Image;
        node.raster = rasterIndex(instance.drawing, place.inMask);
        return node;
    }

    const Symbol& symbol = movie_->symbols[instance.symbol.index()];
    Playhead playhead{.age = outlivesLoop(track) ? parent.age : parent.frame - instance.born};
    if (instance.playback == Playback::MovieClip) {
        playhead.frame = playhead.age % symbol.frameCount;
        playhead.moved = playhead.age == 0 || symbol.frameCount > 1;
    } else {
        const Track::Key* before = keyAt(track, parent.frame - 1);
        const auto frameOn = [&](const Track::Key& on, int frame) {
            return graphicFrame(*on.instance, frame - on.frame, symbol.frameCount);
        };
        playhead.frame = frameOn(key, parent.frame);
        playhead.moved = parent.moved && (parent.frame == instance.born || before == nullptr ||
                                          frameOn(*before, parent.frame - 1) != playhead.frame);
    }
    place.inLayer = place.inLayer || node.standsAlone() || node.filters != nullptr;
    fill(node, symbol, playhead, place);
    return node;
}

void SceneBuilder::fireEvents(const Symbol& symbol, int frame) {
    for (const Label& label : std::ranges::equal_range(symbol.labels, frame, {}, &Label::frame)) {
        checkLimit(labelBytes_ += label.name.size() + 1, maxLabelBytes, "bytes of labels over all frames");
        if (const auto event = eventOf(label); event && !event->empty()) events_.push_back(*event);
    }
}

DrawList drawListOf(std::span<const Node> nodes, const Matrix& outer, std::span<const Raster> rasters) {
    NodeLister lister{rasters};
    for (const Node& node : nodes) lister.add(node, {outer}, node.blend);
    return std::move(lister.items);
}

Box boundsOf(const Node& node, const Matrix& outer, std::span<const Raster> rasters) {
    return detail::boundsOf(drawListOf({&node, 1}, outer, rasters), {});
}

}  // namespace celdye::detail::timeline
