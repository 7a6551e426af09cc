#include "runtime/draw/planner.hpp"

#include "runtime/character/placement.hpp"
#include "runtime/draw/tiles.hpp"
#include "runtime/look/rivals.hpp"
#include "runtime/support/limits.hpp"

#include <algorithm>
#include <utility>

namespace celdye::detail {

/// Walks one character's cels in drawing order, opening and closing the groups and masks around them. A rider's walk
/// happens in the middle of its carrier's, so each uses only the tail of the planner's lists.
class Planner::Walk {
public:
    Walk(Planner& planner, const Character& character, const Matrix& root, int depth)
        : planner_(planner),
          items_(planner.items_),
          levels_(planner.levels_),
          character_(character),
          pose_(character),
          asset_(pose_.asset()),
          outfit_(*pose_.look().outfit),
          root_(root),
          depth_(depth) {}

    void run(std::span<const Attachment> attachments) {
        std::vector<ShownCel>& cels = planner_.cels_;
        const std::size_t firstCel = cels.size();
        pose_.listCels(cels);
        const InlineVector<Rider, 8> riders = ridersInOrder(attachments);
        const Rider* rider = riders.begin();

        rootLevel_ = levels_.size();
        levels_.emplace_back();
        const bool walksTree = !asset_.flat || Pose::isTweaked(character_);
        for (std::size_t i = firstCel; i < cels.size(); ++i) {
            const ShownCel shown = cels[i];
            while (rider != riders.end() && drawsBefore(rider->after, *shown.cel)) addRider(*rider++);
            if (walksTree) enter(shown.cel->layer);
            addCel(shown, levels_.back().world);
        }
        while (rider != riders.end()) addRider(*rider++);
        leaveAll();
        levels_.pop_back();
        cels.resize(firstCel);
    }

private:
    using Kind = DrawItem::Kind;

    struct Rider {
        const Attachment* attachment;
        Cel after;
    };

    void mark(Kind kind, BlendMode blend = BlendMode::Normal, std::uint8_t opacity = 255) {
        items_.push_back({.kind = kind, .blend = blend, .opacity = opacity});
    }

    [[nodiscard]] bool isGround(LayerId layer) const {
        const auto holdsIt = [&](LayerId ground) { return asset_.isWithin(layer, ground); };
        return asset_.facts(layer).ground || (depth_ == 0 && std::ranges::any_of(planner_.ground_, holdsIt));
    }

    void addQuad(const Cel& cel, const ClipFacts& clip, const Placement& world, BlendMode blend) {
        Matrix toCharacter = clip.toCharacter;
        ColorTransform color = world.color;
        if (const Color flash = Pose::flashOf(character_);
            (flash.a != 0 || Pose::isTweaked(character_)) && !isGround(cel.layer)) {
            const Placement body = pose_.body(clip);
            toCharacter = body.matrix;
            color = coveredBy(flash) * body.color * color;
        }
        DrawItem& quad = items_.emplace_back(
            quadOf(asset_, cel, pose_.look().palette(cel.palette), root_ * toCharacter * world.matrix));
        quad.blend = blend;
        quad.color = color;
        planner_.hasGrids_ = planner_.hasGrids_ || cel.tiles;
    }

    void addCel(const ShownCel& shown, const Placement& world) {
        const Cel& cel = *shown.cel;
        const SlotId slot = asset_.facts(cel.layer).slot;
        // A blend mode moves out to the outermost mask around its cel, where it can still see what is beneath.
        BlendMode blend = cel.mask ? BlendMode::Normal : cel.blend;
        for (const Outfit::Eraser& eraser : outfit_.erasers)
            if (eraser.slot == slot) mark(Kind::Begin, std::exchange(blend, BlendMode::Normal));

        if (const auto swap = outfit_.choices.swaps.find(cel.layer); swap != outfit_.choices.swaps.end())
            addSwapped(shown, swap->second, world);
        else
            addQuad(cel, *shown.clip, world, blend);

        for (const Outfit::Eraser& eraser : outfit_.erasers)
            if (eraser.slot == slot) closeEraser(eraser);
    }

    /// Draws `source` as it is on this frame, or else on its first, without its own placement.
    void addSwapped(const ShownCel& shown, LayerId source, const Placement& world) {
        const bool hasCelNow = !asset_.celsWithin(shown.frame, source).empty();
        const int frame = hasCelNow ? shown.frame : std::max(asset_.facts(source).firstFrame, 0);
        for (const Cel& cel : asset_.celsWithin(frame, source)) {
            if (!cel.image || asset_.layer(cel.layer).role != Layer::Role::Art ||
                (cel.layer != source && givesWay(asset_, outfit_, cel.layer, frame)))
                continue;
            Placement inner;
            for (LayerId at = cel.layer; at != source; at = asset_.layer(at).parent)
                if (const Cel* placed = findCel(asset_.frame(frame), at); placed != nullptr && placed->placement)
                    inner = asset_.art.placements[placed->placement.index()] * inner;
            addQuad(cel, *shown.clip, world * inner, cel.blend);
            items_.back().layer = shown.cel->layer;
        }
    }

    void addMaskQuads(LayerId mask, const ShownCel& from, LayerId follows = {}) {
        if (from.clip == nullptr) return;
        for (const Cel& cel : asset_.celsWithin(from.frame, mask)) {
            if (!cel.image || givesWay(asset_, outfit_, cel.layer, from.frame)) continue;
            const LayerId moved = follows && !cel.placement ? follows : cel.layer;
            addQuad(cel, *from.clip, {.matrix = pose_.world(moved).matrix}, BlendMode::Normal);
            items_.back().opacity = 255;
            items_.back().color = {};
        }
    }

    void closeEraser(const Outfit::Eraser& eraser) {
        mark(Kind::EraseWhere);
        for (const LayerId plane : eraser.by->layers) {
            const ShownCel from = pose_.shownWithin(plane);
            addMaskQuads(eraser.mask, from, plane);
            if (from.clip != nullptr) break;
        }
        mark(Kind::End);
    }

    /// Closes a run of masked children, within each mask that masks the mask.
    void closeMask(Level& level) {
        if (!level.childrenMask) return;
        const ShownCel from = pose_.shownWithin(level.childrenMask);
        int opened = 0;
        for (LayerId mask = std::exchange(level.childrenMask, {}); mask; ++opened) {
            const Cel* cel = from.clip != nullptr ? findCel(asset_.frame(from.frame), mask) : nullptr;
            const LayerId outer = cel != nullptr ? cel->mask : LayerId{};
            mark(Kind::KeepWhere);
            if (outer) mark(Kind::Begin);
            addMaskQuads(mask, from);
            mask = outer;
        }
        while (opened-- > 0) mark(Kind::End);
    }

    void leave() {
        closeMask(levels_.back());
        if (levels_.back().flattens) mark(Kind::End);
        levels_.pop_back();
    }

    void leaveAll() {
        while (levels_.size() > rootLevel_ + 1) leave();
        closeMask(levels_.back());
    }

    /// Leaves the layers that `layer` is not inside of, and enters those down to it.
    void enter(LayerId layer) {
        while (levels_.size() > rootLevel_ + 1 && !asset_.isWithin(layer, levels_.back().layer)) leave();
        descendTo(layer);
    }

    void descendTo(LayerId layer) {
        if (layer == levels_.back().layer) return;
        descendTo(asset_.layer(layer).parent);

        static constexpr Cel noCel;
        const Cel* shown = pose_.shown(layer).cel;
        const Cel& cel = shown != nullptr ? *shown : noCel;
        const bool blends = cel.blend != BlendMode::Normal;
        Level& parent = levels_.back();
        if (cel.mask != parent.childrenMask || blends || parent.maskIsForOne) {
            closeMask(parent);
            if (cel.mask) mark(Kind::Begin, cel.blend);
            parent.childrenMask = cel.mask;
            parent.maskIsForOne = blends;
        }
        const bool flattens = !cel.image && flattensChildren(cel);
        if (flattens) mark(Kind::Begin, cel.mask ? BlendMode::Normal : cel.blend, cel.opacity);
        levels_.push_back({layer, parent.world * pose_.local(layer), flattens});
    }

    /// The topmost cel on a layer or inside it; with none now, that of the nearest layer beneath.
    [[nodiscard]] Cel placeInOrder(LayerId layer) const {
        Cel top{.layer = LayerId{0}, .order = INT32_MIN};
        for (std::size_t i = asset_.facts(layer).end; i-- > 0 && (i >= layer.index() || top.order == INT32_MIN);)
            if (const Cel* cel = pose_.shown(LayerId{i}).cel; cel != nullptr && !drawsBefore(*cel, top)) top = *cel;
        return top;
    }

    [[nodiscard]] InlineVector<Rider, 8> ridersInOrder(std::span<const Attachment> attachments) const {
        InlineVector<Rider, 8> riders;
        for (const Attachment& attachment : attachments) {
            if (attachment.rider == nullptr) continue;
            const LayerId above = character_.asset()->layerId(attachment.above ? attachment.above : attachment.marker);
            riders.push_back({&attachment, placeInOrder(above)});
            const auto place =
                std::upper_bound(riders.begin(), riders.end() - 1, riders[riders.size() - 1],
                                 [](const Rider& a, const Rider& b) { return drawsBefore(a.after, b.after); });
            std::rotate(place, riders.end() - 1, riders.end());
        }
        return riders;
    }

    void addRider(const Rider& rider) {
        const Attachment& attachment = *rider.attachment;
        const std::optional<MarkerPose> marker = pose_.marker(character_.asset()->layerId(attachment.marker), root_);
        if (!marker) return;
        checkLimit(depth_ + 1, maxNesting, "levels of attachments");
        leaveAll();
        mark(Kind::Begin);
        Walk{planner_, *attachment.rider, marker->transform, depth_ + 1}.run(attachment.attachments);
        mark(Kind::End);
    }

    Planner& planner_;
    DrawList& items_;
    std::vector<Level>& levels_;
    const Character& character_;
    Pose pose_;
    const AssetData& asset_;
    const Outfit& outfit_;
    Matrix root_;
    int depth_;
    std::size_t rootLevel_ = 0;
};

DrawItems Planner::plan(const Character& character, std::span<const Attachment> attachments,
                        std::span<const LayerId> ground) {
    const DrawItems items = planWithGrids(character, attachments, ground);
    if (!hasGrids_) return items;
    expanded_.clear();
    expandTiles(items, expanded_);
    return expanded_;
}

DrawItems Planner::planWithGrids(const Character& character, std::span<const Attachment> attachments,
                                 std::span<const LayerId> ground) {
    ground_ = ground;
    hasGrids_ = false;
    items_.clear();
    cels_.clear();
    levels_.clear();
    Walk{*this, character, {}, 0}.run(attachments);
    return items_;
}

}  // namespace celdye::detail
