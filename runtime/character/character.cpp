#include <celdye/character.hpp>

#include "runtime/animation/tracks.hpp"
#include "runtime/character/pose.hpp"
#include "runtime/support/rects.hpp"
#include "runtime/support/text.hpp"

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

Warnings Character::rebind(AssetPtr asset) {
    Warnings warnings;
    const Look old = std::exchange(look_, Look::restore(asset, look_.save(), warnings));
    for (LayerTweak& tweak : tweaks_) {
        const std::string& path = old.asset()->layer(tweak.layer).path;
        tweak.layer = asset->findLayer(path);
        if (!tweak.layer)
            warnings.push_back({.message = "the layer " + detail::quote(path) + " is gone", .layer = path});
    }
    std::erase_if(tweaks_, [](const LayerTweak& tweak) { return !tweak.layer; });
    moveTo(std::move(asset), warnings);
    return warnings;
}

Rect Character::canvas() const noexcept {
    const detail::ClipFacts& facts = asset()->data().facts(clip() ? clip() : asset()->timeline());
    return detail::roundOut(facts.toCharacter.applyToBox(detail::toBox(facts.clip->canvas)));
}

std::optional<SlicePose> Character::slice(Ref<Slice> slice, const Matrix& transform, std::string_view channel) const {
    const std::vector<Slice::Key>& keys = asset()->slices()[asset()->sliceId(slice).index()].keys;
    const detail::Track* track = detail::Tracks::on(static_cast<const Animator&>(*this), channel);
    if (track == nullptr) return std::nullopt;
    const auto after = std::ranges::upper_bound(keys, track->frame, {}, &Slice::Key::frame);
    if (after == keys.begin() || std::prev(after)->bounds.empty()) return std::nullopt;

    const Slice::Key& key = *std::prev(after);
    const Matrix fromBounds = transform * asset()->data().facts(track->clip).toCharacter *
                              Matrix::translation(detail::toVec2({key.bounds.x, key.bounds.y}));
    SlicePose pose;
    pose.bounds = fromBounds.applyToBox(detail::toBox(Size{key.bounds.width, key.bounds.height}));
    if (key.center) pose.center = fromBounds.applyToBox(detail::toBox(*key.center));
    if (key.pivot) pose.pivot = fromBounds.apply(detail::toVec2(*key.pivot));
    return pose;
}

std::optional<MarkerPose> Character::marker(Ref<Layer> layer, const Matrix& transform) const {
    return detail::Pose{*this}.marker(asset()->layerId(layer), transform);
}

}  // namespace celdye
