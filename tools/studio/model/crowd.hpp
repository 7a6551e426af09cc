#pragma once

#include <celdye/character.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace celdye::studio {

/// Many characters in rolled looks, spread evenly and out of step.
class Crowd {
public:
    struct Member {
        Character character;
        Vec2 place;  ///< From 0 to 1 each way.
    };

    /// Makes it `count` variations of the look, playing the clip. It does no work if it is that already.
    void follow(const Look& look, ClipId clip, std::size_t count);
    void update(Time step);

    [[nodiscard]] std::span<const Member> members() const noexcept { return members_; }

private:
    std::optional<Look> look_;
    ClipId clip_;
    std::vector<Member> members_;
};

}  // namespace celdye::studio
