#pragma once

#include "importer/read/document/document.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace celdye::detail {

/// An Aseprite tag.
struct Tag {
    /// In the order of the file format.
    enum class Direction : std::uint8_t { Forward, Reverse, PingPong, PingPongReverse };

    std::string name{};
    int from = 0;
    int to = 0;  ///< Inclusive.
    Direction direction = Direction::Forward;
    int repeat = 0;  ///< 0 is endless. Each pass of a ping-pong counts as one.
    UserData userData{};
    Rect canvas{};  ///< Empty for the document's.

    [[nodiscard]] int length() const noexcept { return to - from + 1; }
    [[nodiscard]] bool fits(int frameCount) const noexcept { return from >= 0 && from <= to && to < frameCount; }
};

/// As Aseprite's JSON spells them, in the order of `Tag::Direction`.
inline constexpr std::array<std::string_view, 4> directionNames{"forward", "reverse", "pingpong", "pingpong_reverse"};

/// The clips that play as the tags do in Aseprite. Each tag must fit the timeline. Throws `Error` past the limits.
[[nodiscard]] std::vector<Clip> clipsOf(std::vector<Tag> tags);

}  // namespace celdye::detail
