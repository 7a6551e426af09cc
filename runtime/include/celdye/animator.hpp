#pragma once

#include <celdye/asset.hpp>
#include <celdye/detail/track.hpp>
#include <celdye/direction.hpp>
#include <celdye/error.hpp>
#include <celdye/event.hpp>
#include <celdye/play_options.hpp>

#include <optional>
#include <string_view>
#include <vector>

namespace celdye {

class Look;

namespace detail {
class SavedCharacter;
class Tracks;
}  // namespace detail

/// A clip's part in what one layer shows.
struct Driver {
    std::string_view channel;  ///< The one that plays the clip.
    ClipId clip;               ///< What it plays.
    float weight = 0;          ///< The weights of a layer's drivers add up to 1, apart from those of `Offset` clips.
};

/// The half of a `Character` that plays and mixes clips.
///
/// Changing a channel that plays nothing does nothing. A name that is only a slip away from a channel in use, such as
/// `amrs` or `Arms` for `arms`, throws `Error`.
class Animator {
public:
    /// Plays a clip on the main channel. Asking for the clip that is there already, even a finished one, changes
    /// nothing. A name without its direction, such as `walk` for `walk_left`, plays the way that the character faces.
    void play(Ref<Clip> clip);
    /// Returns the channel, which is news if `freeChannel` was asked for.
    std::string_view play(Ref<Clip> clip, const PlayOptions& options);
    /// Plays a clip once all before it on its channel have finished; an endless one finishes its cycle.
    void queue(Ref<Clip> clip, const PlayOptions& options = {});
    /// As `play`, while the channel's last clip fades out and this one in.
    void crossFade(Ref<Clip> clip, AnyTime time, const PlayOptions& options = {});
    /// Holds one moment of a clip on `layers`, above the default priority, until the channel `pose` is stopped.
    void pose(Ref<Clip> clip, AnyTime time, const LayerList& layers = {});
    /// Puts one moment of a clip beneath everything, on the channel `rest`, for lighter clips to blend against.
    void setRestPose(Ref<Clip> clip, AnyTime time = Time{});

    /// Turns each clip that was asked for without its direction to the nearest one that it is drawn in. All else about
    /// its channel stays as it is.
    void face(Direction direction);
    /// The same, the way that a vector points. Zero changes nothing.
    void face(Vec2 vector);
    template <typename SfmlVector>
        requires requires(SfmlVector vector) { vector.x + vector.y; }
    void face(SfmlVector vector) {
        face(Vec2{static_cast<float>(vector.x), static_cast<float>(vector.y)});
    }
    /// The nearest direction that the art is drawn in. It starts as the first clip's, or else down.
    [[nodiscard]] Direction facing() const noexcept;

    /// Frees a channel and drops its queue, at once or after fading out.
    void stop(std::string_view channel = mainChannel, AnyTime fadeOut = Time{});
    void stopPriority(int priority, AnyTime fadeOut = Time{});
    /// Stops all but the rest pose.
    void stopAll(AnyTime fadeOut = Time{});

    /// Stops the clocks and fades of all that is playing now, or of one channel.
    void pause() noexcept;
    void pause(std::string_view channel);
    void resume() noexcept;
    void resume(std::string_view channel);
    /// One speed over all channels and their holds and fades, from 0 to 256: for haste, slow motion and hit-stop.
    void setTimeScale(float scale);
    [[nodiscard]] float timeScale() const noexcept;
    /// Jumps to a time in the clip, reporting no events. Past its end, an endless clip wraps and a counted one ends.
    void seek(AnyTime time, std::string_view channel = mainChannel);
    void setSpeed(float speed, std::string_view channel = mainChannel);
    /// Moves a channel's weight steadily to `weight`.
    void fade(std::string_view channel, float weight, AnyTime time);

    /// A channel's options as they are now, or nothing if it is free.
    [[nodiscard]] std::optional<PlayOptions> options(std::string_view channel = mainChannel) const;
    /// Gives `options.channel` new options without starting its clip again.
    void setOptions(const PlayOptions& options);

    /// The asset whose clips it plays.
    [[nodiscard]] const AssetPtr& asset() const noexcept { return asset_; }
    /// What a channel plays, or nothing if it is free.
    [[nodiscard]] ClipId clip(std::string_view channel = mainChannel) const;
    /// The timeline number of the frame that a channel shows; 0 if it is free.
    [[nodiscard]] int frame(std::string_view channel = mainChannel) const;
    /// Where in its clip's cycle a channel is.
    [[nodiscard]] Time time(std::string_view channel = mainChannel) const;
    [[nodiscard]] bool paused(std::string_view channel = mainChannel) const;
    /// Whether a channel's clip has ended, or it is free.
    [[nodiscard]] bool finished(std::string_view channel = mainChannel) const;
    /// The channels in use.
    [[nodiscard]] std::vector<std::string_view> channels() const;
    /// The clips that drive a layer, starting with the one that supplies its image.
    [[nodiscard]] std::vector<Driver> drivers(Ref<Layer> layer) const;

protected:
    /// Only a `Character` is one.
    explicit Animator(AssetPtr asset);

    /// Moves time on for `Character::update`.
    Events advance(Time step, const Look& look);

private:
    friend class detail::Tracks;
    friend class detail::SavedCharacter;

    AssetPtr asset_;
    std::vector<detail::Track> others_;
    std::int32_t timeScale_;
    std::uint16_t timeFraction_ = 0;  ///< Of a microsecond, left over from scaling the last step.
    detail::Facing facing_;
    detail::Track main_;
};

}  // namespace celdye
