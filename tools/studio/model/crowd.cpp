#include "tools/studio/model/crowd.hpp"

#include <cmath>
#include <utility>

namespace celdye::studio {
namespace {

/// Multiples of an irrational step never bunch up, however many there are.
float spread(std::size_t number, double step) {
    return static_cast<float>(std::fmod(0.5 + static_cast<double>(number) * step, 1));
}

}  // namespace

void Crowd::follow(const Look& look, ClipId clip, std::size_t count) {
    if (look_ != look || clip_ != clip) members_.clear();
    look_ = look;
    clip_ = clip;
    while (members_.size() > count) members_.pop_back();
    for (std::size_t i = members_.size(); i < count; ++i) {
        Character character{i == 0 ? look : look.rolled(i)};
        character.play(clip, {.wrap = Wrap::Loop});
        character.seek(look.asset()->duration(clip) * static_cast<double>(spread(i, 0.4142135624)));
        members_.push_back({std::move(character), {spread(i, 0.7548776662), spread(i, 0.5698402910)}});
    }
}

void Crowd::update(Time step) {
    for (Member& member : members_) member.character.update(step);
}

}  // namespace celdye::studio
