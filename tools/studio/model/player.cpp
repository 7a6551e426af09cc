#include "tools/studio/model/player.hpp"

#include <celdye/menus.hpp>

#include <algorithm>
#include <utility>

namespace celdye::studio {
namespace {

constexpr std::string_view secondChannel = "second";

void seekBothChannels(Character& character, Time time) {
    character.seek(time);
    character.seek(time, secondChannel);
}

ClipId clipShowing(const Asset& asset, int frame) {
    for (std::size_t i = 0; i < asset.clips().size(); ++i)
        if (std::ranges::count(asset.clips()[i].frames, frame) != 0) return ClipId{i};
    return asset.timeline();
}

}  // namespace

Player::Player(const Look& look) : look_(look), character_(look) {
    const std::vector<ClipId> front = frontClipsOf(asset());
    play(front.empty() ? character_.clip() : front.front());
}

void Player::setLook(const Look& look) {
    if (look == look_) return;
    look_ = look;
    if (look.asset() != character_.asset()) {
        character_.rebind(look.asset());
        restart(character_.clip(), character_.time());
    }
    dress();
}

void Player::update(Time step) {
    if (playing_) character_.update(step * static_cast<double>(speed_));
}

void Player::restart(ClipId clip, Time time) {
    character_.play(clip, {.wrap = wrap(), .restart = true});
    character_.stop(secondChannel);
    if (const ClipId second = asset().findClip(second_.clip)) {
        PlayOptions options{.channel = secondChannel, .priority = 1, .weight = second_.weight, .wrap = wrap()};
        for (const std::string& path : second_.layers)
            if (const LayerId layer = asset().findLayer(path)) options.layers.push_back(layer);
        character_.play(second, options);
    }
    seekBothChannels(character_, time);

    beats_.clear();
    Time start{};
    for (const int frame : asset().clip(clip).frames) {
        beats_.push_back({frame, start, asset().frameDuration(frame)});
        start += beats_.back().duration;
    }
}

void Player::play(ClipId clip) { restart(clip, {}); }

void Player::setPlaying(bool playing) {
    if (playing && character_.finished()) play(character_.clip());
    playing_ = playing;
}

void Player::setLooping(bool looping) {
    looping_ = looping;
    restart(character_.clip(), character_.time());
}

void Player::setSecond(SecondChannel second) {
    second_ = std::move(second);
    restart(character_.clip(), character_.time());
}

std::size_t Player::beat() const noexcept {
    const auto next = std::ranges::upper_bound(beats_, character_.time(), {}, &Beat::start);
    return static_cast<std::size_t>(next - beats_.begin()) - 1;
}

Time Player::startOfBeat(int offset) const noexcept {
    const auto count = static_cast<int>(beats_.size());
    return beats_[((static_cast<int>(beat()) + offset) % count + count) % count].start;
}

void Player::seek(Time time) {
    playing_ = false;
    const Time last = asset().duration(character_.clip()) - Time{1};
    restart(character_.clip(), std::max(std::min(time, last), Time{}));
}

void Player::step(int beats) { seek(startOfBeat(beats)); }

Character Player::neighbour(int beats) const {
    Character ghost = character_;
    seekBothChannels(ghost, startOfBeat(beats));
    return ghost;
}

Character Player::fromTheStart() const {
    Player rewound = *this;
    rewound.play(character_.clip());
    return rewound.character_;
}

void Player::jumpTo(const Warning& place) {
    ClipId clip = asset().findClip(place.clip);
    if (place.frame && (!clip || std::ranges::count(asset().clip(clip).frames, *place.frame) == 0))
        clip = clipShowing(asset(), *place.frame);
    if (!clip) return;
    play(clip);
    const auto found = std::ranges::find(beats_, place.frame.value_or(-1), &Beat::frame);
    seek(found != beats_.end() ? found->start : Time{});
}

void Player::dress() {
    Look look = look_;
    for (const auto& [path, open] : eyes_)
        if (const LayerId layer = asset().findLayer(path)) look = look.showing(layer, open);
    std::vector<LayerId> only;
    for (const std::string& path : solo_)
        if (const LayerId layer = asset().findLayer(path)) only.push_back(layer);
    character_.setLook(only.empty() ? look : look.showingOnly(only));
}

void Player::toggleEye(LayerId layer) {
    const std::string& path = asset().layer(layer).path;
    if (eyes_.erase(path) == 0) eyes_.emplace(path, !look_.shows(layer));
    dress();
}

void Player::toggleSolo(LayerId layer) {
    const std::string& path = asset().layer(layer).path;
    if (solo_.erase(path) == 0) solo_.insert(path);
    dress();
}

void Player::resetLayers() {
    eyes_.clear();
    solo_.clear();
    dress();
}

}  // namespace celdye::studio
