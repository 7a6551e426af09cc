// The one way in which several pieces of art become one. A wardrobe's files and `combine`'s add-ons both go through
// these steps, in this order, and add only their own rules in between.
#pragma once

#include "runtime/asset/art.hpp"

#include <algorithm>
#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace celdye::detail {

/// Bottom first. The earlier sets a clip's timing.
using MergeSources = std::span<const Art* const>;

/// A cel's order is its source's `z` times this, plus its place among the layers, which a z-index can make negative.
inline constexpr std::int32_t ordersPerZ = 1 << 17;
inline constexpr int maxZ = 10'000;

/// The part of an order that is due to `z`.
[[nodiscard]] constexpr std::int32_t liftOf(std::int32_t order) noexcept {
    constexpr std::int64_t lowestPlace = -40'000;
    return static_cast<std::int32_t>(std::clamp<std::int64_t>((order - lowestPlace) >> 17, -maxZ, maxZ) * ordersPerZ);
}

/// What becomes of two layers of one path that cannot be one: both are drawn on in some clip, or only one is a group.
enum class LayerClash : std::uint8_t { NumberTheLater, ShareAnyway };

struct MergedLayers {
    std::vector<Layer> layers{};
    std::vector<std::vector<LayerId>> ofSource{};  ///< Where each layer of each source went.
};

/// Layers of one path become one. New layers go on top, unless their source has them beneath one that is known.
[[nodiscard]] MergedLayers mergeLayers(MergeSources sources, LayerClash clash);

/// Points a frame's cels and events at new layers, and drops those whose layer has none.
void remapLayers(Frame& frame, std::span<const LayerId> newIds);

/// Whatever is inside a removed group must be marked too. Returns where each layer went.
std::vector<LayerId> removeLayers(Art& art, const std::vector<bool>& removed);

/// Moves a source's images, palettes, placements, tiles and user data onto the end of `merged`'s, and makes its frames
/// speak of those and of the merged layers.
void moveContents(Art& merged, Art& source, std::span<const LayerId> newIds);

/// One frame of one source.
struct SourceFrame {
    std::size_t source = 0;
    int frame = 0;
    bool held = false;  ///< It is still showing from the frame before, so its events have been reported.

    friend auto operator<=>(const SourceFrame&, const SourceFrame&) = default;
};

/// A source's take of a clip that is timed otherwise than the leader's.
struct Misfit {
    std::size_t source = 0;
    const Clip* clip = nullptr;
    bool byTime = false;   ///< It has another number of frames. If not, they differ in length.
    std::size_t step = 0;  ///< The first at which they do.
    int frame = 0;         ///< Its own, at that step.
};

/// A clip of the merged art, before its frames have numbers.
struct ClipPlan {
    Clip clip;                                      ///< With the frames of the leader: the first source that has it.
    std::vector<std::vector<SourceFrame>> steps{};  ///< The leader's comes first in each.
    std::optional<std::size_t> variant{};           ///< Clips of different variants never share a frame.
    std::vector<Misfit> misfits{};
};

/// Clips of one name become one: frame for frame if they have as many frames, whichever way each plays them, and else
/// by time. A mirrored clip takes what the clip that it mirrors has, from any source with no such mirror of its own.
[[nodiscard]] std::vector<ClipPlan> lineUpClips(MergeSources sources);

/// The frames that a clip plays, each once, in timeline order.
[[nodiscard]] std::vector<int> distinctFrames(const Clip& clip);

/// What one frame of the merged timeline is made of. Clips share a frame only where they agree on all of it.
struct FramePlan {
    std::vector<SourceFrame> parts{};  ///< The first sets its duration.
    std::optional<std::size_t> variant{};

    friend bool operator<(const FramePlan& a, const FramePlan& b) {
        return a.parts != b.parts ? a.parts < b.parts : a.variant < b.variant;
    }
};

/// Frames of `leader` that no clip plays, each with the same frame of the later sources that are tagged alike.
[[nodiscard]] std::vector<FramePlan> planLooseFrames(MergeSources sources, std::size_t leader,
                                                     std::span<const int> frames);

struct TimelinePlan {
    std::vector<FramePlan> frames{};  ///< In the order that their leaders have them.
    std::vector<Clip> clips{};
};

[[nodiscard]] TimelinePlan numberFrames(std::span<const ClipPlan> clips, std::span<const FramePlan> looseFrames);

/// Gives `merged`, which may be one of the sources, its frames, clips and slices. The sources' frames must already
/// speak of its layers and contents. A frame has the cels of each of its parts in turn.
void mergeTimeline(Art& merged, MergeSources sources, const TimelinePlan& timeline);

/// The frames that no clip plays.
[[nodiscard]] std::vector<int> unplayedFrames(const Art& art);

}  // namespace celdye::detail
