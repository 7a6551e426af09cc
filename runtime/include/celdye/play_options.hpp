#pragma once

#include <celdye/detail/inline_vector.hpp>
#include <celdye/name.hpp>
#include <celdye/time.hpp>

#include <cstdint>
#include <optional>
#include <string_view>

namespace celdye {

/// The channel that `play` uses unless it is told another.
inline constexpr std::string_view mainChannel = "main";
/// Asks `play` for a channel that nothing is playing on.
inline constexpr std::string_view freeChannel = "*";

/// What a clip does at its end.
enum class Wrap : std::uint8_t { AsAuthored, Once, Loop, PingPong };

/// How a clip combines with others on a layer.
enum class MixMode : std::uint8_t {
    Override,  ///< Takes its weight of what higher priorities left.
    Share,     ///< Takes the same, but leaves it all for lower priorities too.
    Offset,    ///< Adds its movement since its first frame to the result, and supplies no image.
};

/// Layers by name or id, such as `{"torso", "held"}`.
using LayerList = detail::InlineVector<KeptRef<Layer>, 16>;

/// How to play a clip. `start`, `stop`, `beginAt` and `cueBefore` are in the clip's own time, which `speed` scales;
/// holds and fades are in the game's. It keeps its names, so it can be stored.
struct PlayOptions {
    Name channel = mainChannel;        ///< A channel plays one clip at a time.
    LayerList layers{};                ///< These with their children and planes; all layers if empty.
    int priority = 0;                  ///< Where channels share a layer, the higher goes first.
    float weight = 1;                  ///< From 0, which does not play, to 1.
    MixMode mode = MixMode::Override;  ///< How it acts on the channels beneath it.

    float speed = 1;                ///< From -256 to 256. A clip that starts at a negative speed starts from its end.
    Wrap wrap = Wrap::AsAuthored;   ///< What happens at its end.
    AnyTime start{};                ///< Each cycle runs from here...
    std::optional<AnyTime> stop{};  ///< ...to here, or to the clip's end.
    std::optional<AnyTime> beginAt{};  ///< Where the first cycle begins.

    AnyTime holdBefore{};     ///< How long it stands still before it starts.
    AnyTime holdAfter{};      ///< How long it stands still at its end.
    AnyTime fadeIn{};         ///< Counted from the start of the hold before.
    AnyTime fadeOut{};        ///< Ends with the hold after.
    bool fadeOthers = false;  ///< On this clip's layers, other channels fade out as it fades in, and back as it ends.

    Name cue{};           ///< The name of an event to report...
    AnyTime cueBefore{};  ///< ...this long before each cycle's end.

    /// Whether a finished clip stays, or frees its channel. By default only the main channel's stays.
    std::optional<bool> holdLastFrame{};
    bool interpolate = false;  ///< Moves placed parts smoothly between frames, for slow motion.

    bool restart = false;    ///< Start again if the channel is playing this clip already.
    bool keepPhase = false;  ///< Carry on from as far as the channel's last clip had come, and had faded in.
};

}  // namespace celdye
