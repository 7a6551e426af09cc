#include "runtime/character/pose.hpp"

#include "runtime/animation/cycle.hpp"
#include "runtime/animation/fixed_point.hpp"
#include "runtime/character/placement.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>

namespace celdye::detail {
namespace {

bool isOffset(const Share& share) { return share.voice->track->mode == MixMode::Offset; }

/// Two clips can draw one thing from different variants. The upper clip has it once its weight is a half.
bool losesToRival(const Mix& mix, const Outfit& outfit, const Voice& voice, LayerId layer) {
    const auto [first, last] = outfit.rivals.equal_range(layer);
    return std::any_of(first, last, [&](const auto& rival) {
        const Voice* other = mix.heaviest(rival.second);
        if (other == nullptr || other == &voice) return false;
        return other < &voice ? other->weight >= fixedOne / 2 : voice.weight < fixedOne / 2;
    });
}

Matrix applyTweak(const Matrix& matrix, const Tweak& tweak, Point pivot) {
    const Vec2 origin{tweak.origin.x + toVec2(pivot).x, tweak.origin.y + toVec2(pivot).y};
    const Matrix turn = Matrix::translation(origin) * Matrix::rotation(tweak.angle) * Matrix::scaling(tweak.scale) *
                        Matrix::translation({-origin.x, -origin.y});
    return Matrix::translation(tweak.offset) * matrix * turn;
}

Placement applyTweak(const Placement& placement, const Tweak& tweak, Point pivot) {
    return {applyTweak(placement.matrix, tweak, pivot), tintedBy(tweak.tint) * placement.color};
}

}  // namespace

Matrix Pose::tweaksOn(const Character& character, LayerId layer, Point pivot, bool ground) noexcept {
    const AssetData& asset = character.asset()->data();
    Matrix all;
    for (LayerId at = layer; at; at = asset.layer(at).parent) {
        Matrix own;
        for (const auto& [tweaked, tweak] : character.tweaks_)
            if (tweaked == at || tweaked == asset.facts(at).mainPlane) own = applyTweak(own, tweak, pivot);
        all = own * all;
    }
    for (const auto& [tweaked, tweak] : character.tweaks_)
        if (!tweaked && !ground) all = applyTweak(Matrix{}, tweak, pivot) * all;
    return all;
}

bool Pose::isTinted(const Character& character) noexcept {
    return std::ranges::any_of(character.tweaks_, [](const auto& it) { return it.tweak.tint != white; });
}

void Pose::listCels(std::vector<ShownCel>& cels) const {
    const auto first = static_cast<std::ptrdiff_t>(cels.size());
    const bool hasRivals = mix_.voices().size() > 1 && !look().outfit->rivals.empty();
    for (const Voice& voice : mix_.voices()) {
        const int frame = voice.track->frame;
        for (const std::size_t index : look().table.celsOf(frame)) {
            const Cel& cel = asset_.frame(frame).cels[index];
            if (voice.drives(cel.layer) && mix_.heaviest(cel.layer) == &voice &&
                !(hasRivals && losesToRival(mix_, *look().outfit, voice, cel.layer)))
                cels.push_back({&cel, voice.clip, frame});
        }
    }
    if (mix_.voices().size() > 1)
        std::sort(cels.begin() + first, cels.end(),
                  [](const ShownCel& a, const ShownCel& b) { return drawsBefore(*a.cel, *b.cel); });
}

ShownCel Pose::shown(LayerId layer) const {
    const Voice* voice = mix_.heaviest(layer);
    if (voice == nullptr) return {};
    return {findCel(asset_.frame(voice->track->frame), layer), voice->clip, voice->track->frame};
}

ShownCel Pose::shownWithin(LayerId root) const {
    for (std::size_t layer = root.index(); layer < asset_.facts(root).end; ++layer)
        if (const ShownCel found = shown(LayerId{layer}); found.clip != nullptr) return found;
    return {};
}

std::optional<Placement> Pose::placementIn(int frame, LayerId layer) const {
    const Cel* cel = findCel(asset_.frame(frame), layer);
    if (cel == nullptr) return std::nullopt;
    return cel->placement ? asset_.art.placements[cel->placement.index()] : Placement{};
}

std::optional<Placement> Pose::placementOf(const Voice& voice, LayerId layer) const {
    const Track& track = *voice.track;
    std::optional<Placement> now = placementIn(track.frame, layer);
    if (!now || !track.interpolate) return now;

    const Cycle cycle{asset_, track};
    const Showing showing = cycle.at(runsForward(track) ? track.position : track.position - 1);
    const std::optional<Placement> next = placementIn(cycle.at(showing.end).frame, layer);
    if (!next || next == now) return now;
    const PlacementParts from{*now};
    PlacementParts between = from;
    between.addDifference(from, PlacementParts{*next},
                          fromFixed(fractionOf(track.position - showing.begin, showing.end - showing.begin)));
    return between.placement();
}

Placement Pose::animated(LayerId layer) const {
    const Voice* heaviest = asset_.flat ? nullptr : mix_.heaviest(layer);
    const std::optional<Placement> base = heaviest != nullptr ? placementOf(*heaviest, layer) : std::nullopt;
    if (!base || mix_.voices().size() == 1) return base.value_or(Placement{});
    const Shares shares = mix_.shares(layer);
    if (shares.size() == 1) return *base;

    // A clip that has no cel here just now has no say.
    float total = 0;
    for (const Share& share : shares)
        if (!isOffset(share) && placementIn(share.voice->track->frame, layer))
            total += static_cast<float>(share.amount);

    const PlacementParts start{*base};
    PlacementParts blended = start;
    for (const Share& share : shares) {
        const std::optional<Placement> own = placementOf(*share.voice, layer);
        const auto amount = static_cast<float>(share.amount);
        if (own && !isOffset(share))
            blended.addDifference(start, PlacementParts{*own}, amount / total);
        else if (const auto first = placementIn(Cycle{asset_, *share.voice->track}.at(0).frame, layer); own && first)
            blended.addDifference(PlacementParts{*first}, PlacementParts{*own}, amount / fixedOne);
    }
    return blended.placement();
}

Placement Pose::local(LayerId layer) const {
    Placement placement = animated(layer);
    for (const auto& [tweaked, tweak] : character_.tweaks_) {
        if (tweaked != layer && tweaked != asset_.facts(layer).mainPlane) continue;
        const ShownCel own = shownWithin(layer);
        const bool drawn = own.clip != nullptr && (own.cel == nullptr || !own.cel->placement);
        placement = applyTweak(placement, tweak, drawn ? own.clip->clip->pivot : Point{});
    }
    return placement;
}

Placement Pose::world(LayerId layer) const {
    const LayerId parent = asset_.layer(layer).parent;
    return parent ? world(parent) * local(layer) : local(layer);
}

Placement Pose::body(const ClipFacts& clip) const {
    for (const auto& [layer, tweak] : character_.tweaks_)
        if (!layer) return Placement{clip.toCharacter} * applyTweak(Placement{}, tweak, clip.clip->pivot);
    return {clip.toCharacter};
}

}  // namespace celdye::detail
