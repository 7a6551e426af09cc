#pragma once

#include <celdye/animator.hpp>
#include <celdye/look.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace celdye {

namespace detail {
class Pose;
}

/// A change to one layer and its children from code, on top of the animation: for aiming, recoil or a glowing part.
struct Tweak {
    Vec2 offset{};     ///< In pixels, before any mirroring.
    float angle = 0;   ///< Degrees clockwise, before any mirroring.
    Vec2 scale{1, 1};  ///< A negative one flips.
    Vec2 origin{};  ///< What it turns and scales about: from the pivot for drawn cels, from its own origin for a part.
    AnyColor tint = white;  ///< Multiplies its colours.
};

/// Where a slice is now.
struct SlicePose {
    Box bounds;                 ///< The whole slice.
    std::optional<Box> center;  ///< The middle of a nine-patch.
    std::optional<Vec2> pivot;  ///< Nothing unless the artist gave it one.
};

/// Where a marker, or any other layer, is now.
struct MarkerPose {
    Box bounds;     ///< Around what is drawn on it.
    Vec2 position;  ///< The centre of a drawn cel, or the origin of a part.
    /// Degrees clockwise from pointing right, if the cel is a line or a part. A line points away from the canvas
    /// centre.
    std::optional<float> angle;
    bool mirrored = false;  ///< Whether it is flipped, as a rider on it then is.
    Matrix transform;       ///< Puts a thing that is drawn pointing right on the marker.
};

/// What lies under a point.
struct Hit {
    LayerId layer;                             ///< The topmost that is drawn there.
    std::optional<std::uint8_t> paletteIndex;  ///< Nothing for art that is not indexed.
    Color color;                               ///< That layer's, as it is dyed.
};

/// A look and an animator: small, with no GPU state. A copy is a snapshot that replays identically.
///
/// Its own space has the pivot at (0, 0). Queries take the transform that it is drawn with, and answer in world space.
class Character : public Animator {
public:
    /// Starts in the default look, playing the first clip.
    explicit Character(const AssetPtr& asset);
    explicit Character(Look look);

    /// Moves time on, and returns what happened in (previous, now]. A negative step counts as none.
    Events update(AnyTime step);

    /// What it wears, and its colours.
    [[nodiscard]] const Look& look() const noexcept { return look_; }
    /// The look must be of this character's asset. No change of look disturbs the animation.
    void setLook(Look look);
    /// These five are short for `setLook` with the `Look` function of the same meaning.
    void wear(Ref<Slot> slot, Ref<Item> item);
    void dye(DyeTarget target, Ref<Swatch> swatch);
    void dye(DyeTarget target, std::span<const Color> colors);
    void dye(DyeTarget target, AnyColor picked);
    void show(Ref<Layer> layer, bool visible);

    /// Lays `color` over the character for a time (at most half an hour), as strongly as its alpha says. It
    /// leaves the ground alone, and runs out in the game's time, whatever is paused or scaled.
    void flash(AnyColor color, AnyTime time);

    /// Replaces the layer's last tweak.
    void tweak(Ref<Layer> layer, const Tweak& tweak);
    void clearTweak(Ref<Layer> layer);
    /// The same for the whole body with its slices and markers, but not the ground beneath it: a jump, or a fall.
    void tweak(const Tweak& tweak);
    void clearTweak();

    /// Text that holds all of the character, by names, so that it outlives changes to the art.
    [[nodiscard]] std::string save() const;
    /// Becomes the character that was saved, and returns a warning for each thing that the art no longer has.
    /// Throws `Error` for damaged text, and then is as it was.
    Warnings restore(std::string_view text);
    /// Moves to another asset, such as a reloaded one, by names. Returns a warning for each thing that it lacks.
    Warnings rebind(const AssetPtr& asset);

    /// The canvas of the main channel's clip in the character's own space, or of the asset if that channel is free.
    [[nodiscard]] Rect canvas() const noexcept;
    /// The box around all that is drawn now.
    [[nodiscard]] Box bounds(const Matrix& transform = {}) const;
    /// The topmost pixel under `point` that is not fully transparent, and is not the ground; or, with
    /// `layer`, the topmost of that layer with its children and planes.
    [[nodiscard]] std::optional<Hit> contains(Vec2 point, const Matrix& transform = {}, Ref<Layer> layer = {}) const;
    /// As the topmost clip that is drawn and uses the slice has it, or as `channel` does. Nothing while it is hidden.
    [[nodiscard]] std::optional<SlicePose> slice(Ref<Slice> slice, const Matrix& transform = {},
                                                 std::string_view channel = {}) const;
    /// Nothing if the layer has no cel now, or is of an item that is not shown. A group answers for what it shows.
    [[nodiscard]] std::optional<MarkerPose> marker(Ref<Layer> layer, const Matrix& transform = {}) const;

    /// A copy that stands still on the frame of one of its events, to ask where things were: a long step can carry a
    /// character past a hit's frame before the game hears of it.
    [[nodiscard]] Character at(const Event& event) const;

private:
    friend class detail::Pose;
    friend class detail::SavedCharacter;

    struct LayerTweak {
        LayerId layer;  ///< Nothing for the whole body.
        Tweak tweak;
    };

    Look look_;
    std::vector<LayerTweak> tweaks_;
    Color flashColor_ = transparent;
    std::int32_t flashLeft_ = 0;
};

struct Attachment;

/// A view of attachments, made from an array, a vector or a span. It stands in for a `std::span`, which an
/// `Attachment` cannot hold of its own, still incomplete, type.
class AttachmentSpan {
public:
    AttachmentSpan() noexcept = default;
    /// The attachments must outlive the view.
    AttachmentSpan(const Attachment* first, std::size_t count) noexcept : first_(first), count_(count) {}
    template <typename Range>
        requires(!std::same_as<Range, AttachmentSpan>) && requires(const Range& range) {
            { std::data(range) } -> std::convertible_to<const Attachment*>;
        }
    AttachmentSpan(const Range& range) noexcept : first_(std::data(range)), count_(std::size(range)) {}

    /// As those of a `std::span`.
    [[nodiscard]] const Attachment* begin() const noexcept { return first_; }
    [[nodiscard]] const Attachment* end() const noexcept;
    [[nodiscard]] std::size_t size() const noexcept { return count_; }
    [[nodiscard]] bool empty() const noexcept { return count_ == 0; }

private:
    const Attachment* first_ = nullptr;
    std::size_t count_ = 0;
};

/// A character that rides on another's marker, following its position, angle and mirroring.
struct Attachment {
    const Character* rider = nullptr;  ///< It must outlive the call that draws it.
    KeptRef<Layer> marker{};           ///< A marker, or any other layer, of the character that carries it.
    /// The rider is drawn just above this layer's place in the order, whether or not that is worn; by default the
    /// marker's.
    KeptRef<Layer> above{};
    AttachmentSpan attachments{};  ///< What rides on the rider.
};

inline const Attachment* AttachmentSpan::end() const noexcept { return first_ + count_; }

}  // namespace celdye
