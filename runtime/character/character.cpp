#include <celdye/character.hpp>

#include "runtime/animation/tracks.hpp"
#include "runtime/character/pose.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>
#include <utility>

namespace celdye {

Character::Character(const AssetPtr& asset) : Character(Look{asset}) {}

Character::Character(Look look) : Animator(look.asset()), look_(std::move(look)) {}

Events Character::update(AnyTime step) {
    if (flashLeft_ > 0) {
        flashLeft_ -= static_cast<std::int32_t>(std::clamp<std::int64_t>(step.get().count(), 0, flashLeft_));
        if (flashLeft_ == 0) flashColor_ = transparent;
    }
    return advance(step.get(), look_);
}

void Character::setLook(Look look) {
    if (look.asset() != asset())
        throw Error("the look is of another asset than the character",
                    "Call rebind first, or restore the look's text.");
    look_ = std::move(look);
}

void Character::wear(Ref<Slot> slot, Ref<Item> item) { look_ = look_.wearing(slot, item); }

void Character::dye(DyeTarget target, Ref<Swatch> swatch) { look_ = look_.dyed(target, swatch); }

void Character::dye(DyeTarget target, std::span<const Color> colors) { look_ = look_.dyed(target, colors); }

void Character::dye(DyeTarget target, AnyColor picked) { look_ = look_.dyed(target, picked); }

void Character::show(Ref<Layer> layer, bool visible) { look_ = look_.showing(layer, visible); }

void Character::flash(AnyColor color, AnyTime time) {
    flashLeft_ = static_cast<std::int32_t>(std::clamp<Time>(time.get(), {}, std::chrono::minutes{30}).count());
    flashColor_ = flashLeft_ > 0 ? Color{color} : transparent;
}

void Character::tweak(Ref<Layer> layer, const Tweak& tweak) {
    clearTweak(layer);
    tweaks_.push_back({asset()->layerId(layer), tweak});
}

void Character::clearTweak(Ref<Layer> layer) {
    std::erase_if(tweaks_, [id = asset()->layerId(layer)](const LayerTweak& old) { return old.layer == id; });
}

void Character::tweak(const Tweak& tweak) {
    clearTweak();
    tweaks_.push_back({{}, tweak});
}

void Character::clearTweak() {
    std::erase_if(tweaks_, [](const LayerTweak& old) { return !old.layer; });
}

Rect Character::canvas() const noexcept {
    const Animator& animator = *this;
    const detail::Track* main = detail::Tracks::on(animator, mainChannel);
    const detail::ClipFacts& facts = asset()->data().facts(main != nullptr ? main->clip : asset()->timeline());
    return detail::roundOut(facts.toCharacter.applyToBox(detail::toBox(facts.clip->canvas)));
}

std::optional<SlicePose> Character::slice(Ref<Slice> slice, const Matrix& transform, std::string_view channel) const {
    const detail::AssetData& data = asset()->data();
    const Slice& wanted = data.art.slices[asset()->sliceId(slice).index()];
    const Animator& animator = *this;
    const detail::Track* track =
        channel.empty() ? detail::Tracks::solo(animator) : detail::Tracks::named(animator, channel);
    if (track == nullptr && channel.empty()) track = detail::Pose{*this}.trackFor(wanted);
    if (track == nullptr) return std::nullopt;
    const detail::ClipFacts& clip = data.facts(track->clip);
    const Matrix toCharacter = tweaks_.empty() ? clip.toCharacter : detail::Pose{*this}.body(clip).matrix;
    return detail::placeSlice(wanted, track->frame, transform * toCharacter);
}

std::optional<MarkerPose> Character::marker(Ref<Layer> layer, const Matrix& transform) const {
    return detail::Pose{*this}.marker(asset()->layerId(layer), transform);
}

Character Character::at(const Event& event) const {
    const std::vector<int>& frames = asset()->clip(event.clip).frames;
    const auto frame = std::ranges::find(frames, event.frame);
    if (frame == frames.end()) throw Error("the event is not of this character's asset");
    Character then{look_};
    then.tweaks_ = tweaks_;
    then.play(event.clip, {.speed = 0});
    then.seek(Time{asset()->data().facts(event.clip).starts[static_cast<std::size_t>(frame - frames.begin())]});
    return then;
}

}  // namespace celdye
