#include "runtime/animation/mix.hpp"

#include "runtime/animation/fixed_point.hpp"
#include "runtime/animation/tracks.hpp"
#include "runtime/animation/weight.hpp"

#include <algorithm>
#include <tuple>

namespace celdye::detail {
namespace {

Voice voiceOf(const AssetData& asset, const Track& track) {
    Voice voice{&track, &asset.facts(track.clip), fixedOne, fixedOne};
    if (track.plain) return voice;
    voice.presence = envelope(asset, track);
    voice.weight = multiplyWeights(givenWeight(track), voice.presence);
    if (track.leaving)
        voice.presence =
            multiplyWeights(voice.presence, fixedOne - fractionOf(track.age - track.fadeStart, track.fadeLength));
    return voice;
}

Voice unfadedVoiceOf(const AssetData& asset, const Track& track) {
    const bool moving = track.age - track.fadeStart < track.fadeLength;
    return {&track, &asset.facts(track.clip), moving ? std::max(track.weightFrom, track.weight) : track.weight,
            fixedOne};
}

bool fades(const Track& fader, const Track& other) {
    // Of two that fade others, only the later does, or neither would show.
    return fader.fadeOthers && fader.channel != other.channel && (!other.fadeOthers || other.order < fader.order);
}

}  // namespace

Mix::Mix(const Animator& animator, const Track* unfaded) : asset_(animator.asset()->data()) {
    Tracks::forEach(animator, [&](const Track& track) {
        if (!isPlaying(track) || (unfaded != nullptr && track.leaving && track.channel == unfaded->channel)) return;
        const Voice voice = &track == unfaded ? unfadedVoiceOf(asset_, track) : voiceOf(asset_, track);
        if (voice.weight > 0) voices_.push_back(voice);
    });
    std::sort(voices_.begin(), voices_.end(), [](const Voice& a, const Voice& b) {
        return std::tie(a.track->priority, a.track->order) > std::tie(b.track->priority, b.track->order);
    });
}

std::int32_t Mix::weightOn(LayerId layer, const Voice& voice) const noexcept {
    if (!voice.drives(layer)) return 0;
    std::int32_t weight = voice.weight;
    for (const Voice& other : voices_)
        if (fades(*other.track, *voice.track) && other.drives(layer))
            weight = multiplyWeights(weight, fixedOne - other.presence);
    return weight;
}

Shares Mix::shares(LayerId layer) const {
    Shares shares;
    std::int64_t left = fixedOne;
    for (const Voice* first = voices_.begin(); first != voices_.end();) {
        const Voice* const last = std::find_if(first, voices_.end(), [first](const Voice& voice) {
            return voice.track->priority != first->track->priority;
        });
        std::int64_t overriding = 0;
        for (const Voice* voice = first; voice != last; ++voice)
            if (voice->track->mode == MixMode::Override) overriding += weightOn(layer, *voice);

        for (; first != last; ++first) {
            std::int64_t amount = weightOn(layer, *first);
            if (first->track->mode != MixMode::Offset)
                amount = amount * left * fixedOne / std::max<std::int64_t>(overriding, fixedOne);
            if (amount > 0) shares.push_back({first, amount});
        }
        left = multiplyWeights(left, std::max<std::int64_t>(fixedOne - overriding, 0));
    }
    return shares;
}

const Voice* Mix::weighShares(LayerId layer) const {
    Share best;
    for (const Share& share : shares(layer))
        if (share.voice->track->mode != MixMode::Offset && share.amount > best.amount) best = share;
    return best.voice;
}

const Voice* Mix::heaviest(LayerId layer) const {
    if (voices_.size() > mostRemembered) return weighShares(layer);
    std::size_t drivers = 0;
    for (const Voice& voice : voices_) drivers = drivers << 1 | (voice.drives(layer) ? 1 : 0);
    std::optional<const Voice*>& known = heaviestByDrivers_[drivers];
    if (!known) known = weighShares(layer);
    return *known;
}

bool Mix::shows(const Track& track, LayerId layer) const {
    const Voice* voice = heaviest(layer);
    return voice != nullptr && voice->track == &track;
}

bool Mix::showsAny(const Track& track) const {
    if (voices_.size() == 1 && voices_[0].track == &track && track.mask == nullptr)
        return track.mode != MixMode::Offset;
    for (std::size_t i = 0; i < asset_.art.layers.size(); ++i)
        if (asset_.art.layers[i].role != Layer::Role::Marker && shows(track, LayerId{i})) return true;
    return false;
}

}  // namespace celdye::detail
