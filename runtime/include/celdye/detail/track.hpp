#pragma once

#include <celdye/play_options.hpp>

#include <cstdint>
#include <string>

namespace celdye::detail {

struct LayerMask;

/// One playing clip. Times are microseconds; speeds and weights are in 65,536ths.
struct Track {
    enum class Stage : std::uint8_t { Free, Queued, HoldingBefore, Running, HoldingAfter, Finished };

    // What every update reads comes first.
    std::int64_t position = 0;  ///< Through all cycles.
    std::int64_t edge = 0;      ///< The next position at which something happens.
    std::int64_t age = 0;       ///< Since `play`.
    std::int32_t speed = 0;
    std::int32_t frame = 0;
    ClipId clip;
    std::uint16_t fraction = 0;  ///< Of a microsecond of `position`.
    Stage stage = Stage::Free;
    bool paused : 1 = false;
    bool plain : 1 = false;        ///< At full weight on every layer, with no fade.
    bool leaving : 1 = false;      ///< Fading out of a channel that has moved on.
    bool placeholder : 1 = false;  ///< Plays only because the game has asked for nothing yet.
    bool silentStart : 1 = false;
    bool fadeOthers : 1 = false;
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
    std::int64_t endedAt = 0;     ///< The age at which the last cycle ended.
    std::int64_t fadeStart = 0;   ///< The age at which the weight left `weightFrom`...
    std::int64_t fadeLength = 0;  ///< ...and how long it takes to reach `weight`.
    std::int32_t weightFrom = 0;
    std::int32_t weight = 0;
    std::int16_t priority = 0;
    std::uint16_t order = 0;  ///< Higher was started later.
    Wrap wrap = Wrap::AsAuthored;
    MixMode mode = MixMode::Override;
};

}  // namespace celdye::detail
