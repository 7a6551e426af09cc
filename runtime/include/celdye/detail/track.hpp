#pragma once

#include <celdye/play_options.hpp>

#include <cstdint>
#include <string>

namespace celdye::detail {

struct LayerMask;

/// One playing clip. Times are microseconds; speeds and weights are in 65,536ths.
struct Track {
    enum class Stage : std::uint8_t {
        Free,
        Spent,  ///< Over and gone from view, but remembered while the game goes on asking for it.
        Queued,
        HoldingBefore,
        Running,
        HoldingAfter,
        Finished,
    };

    // What every update reads comes first.
    std::int64_t position = 0;  ///< Through all cycles.
    union {
        std::int64_t edge = 0;  ///< The next position at which something happens.
        std::int64_t endedAt;   ///< In its place once the last cycle has ended: the age at which it did.
    };
    std::int64_t age = 0;  ///< Since `play`.
    std::int32_t speed = 0;
    std::int32_t frame = 0;
    ClipId clip;
    std::uint16_t fraction = 0;  ///< Of a microsecond of `position`.
    Stage stage = Stage::Free;
    bool paused : 1 = false;
    bool askedAgain : 1 = false;   ///< `play` has asked for it since the last update, and found it there.
    bool plain : 1 = false;        ///< At full weight on every layer, with no fade.
    bool leaving : 1 = false;      ///< Fading out of a channel that has moved on.
    bool placeholder : 1 = false;  ///< Plays only because the game has asked for nothing yet.
    bool silentStart : 1 = false;
    bool holdLastFrame : 1 = false;
    bool interpolate : 1 = false;

    const std::string* channel = nullptr;
    const std::string* cue = nullptr;
    const LayerMask* mask = nullptr;
    std::int64_t start = 0;
    std::int64_t stop = -1;  ///< Here and in `beginAt`, negative means that none was given.
    std::int64_t beginAt = -1;
    std::int64_t cueBefore = 0;
    std::int64_t holdBefore = 0;
    std::int64_t holdAfter = 0;
    std::int64_t fadeIn = 0;
    std::int64_t fadeOut = 0;
    std::int64_t fadeStart = 0;   ///< The age at which the weight left `weightFrom`...
    std::int64_t fadeLength = 0;  ///< ...and how long it takes to reach `weight`.
    std::int32_t weightFrom = 0;
    std::int32_t weight = 0;
    std::int16_t priority = 0;
    std::uint16_t order = 0;  ///< Higher was started later.
    Wrap wrap = Wrap::AsAuthored;
    MixMode mode = MixMode::Override;
    bool fadeOthers : 1 = false;
    bool turns : 1 = false;  ///< It was asked for by its family's name, so it follows the character's facing.
    bool muted : 1 = false;  ///< It is leaving, and the track that took its phase reports in its place.
};

/// The way that a character was last told to face.
struct Facing {
    std::uint8_t heading = 0;  ///< Clockwise from right in 32nds of a turn, with every fourth a `Direction`.
    bool left : 1 = false;     ///< The side that it last faced, for art that has no view straight up or down...
    bool up : 1 = false;       ///< ...or straight across.

    friend bool operator==(const Facing&, const Facing&) = default;
};

}  // namespace celdye::detail
