#pragma once

#include "importer/bake/draft.hpp"

#include <optional>
#include <span>

namespace celdye::detail {

/// Gives frames of no length a millisecond, art with no clips the clip `default`, and clips with no canvas the art's.
void completeTimeline(Art& art);

/// Parts turn about their origin. Other art takes `slicePivot`, or else the bottom centre of each canvas.
void setPivots(Draft& draft);

/// Where on the canvas the first slice that has a pivot puts it.
[[nodiscard]] std::optional<Point> slicePivot(std::span<const Slice> slices) noexcept;

[[nodiscard]] constexpr Point bottomCenter(Rect canvas) noexcept {
    return {canvas.x + canvas.width / 2, canvas.bottom()};
}

/// The NAME of each line `event:NAME`.
[[nodiscard]] std::vector<std::string_view> eventNames(std::string_view userText);

/// Turns each line `event:NAME` of a cel's user data into an event of its frame.
void findEvents(Art& art);

}  // namespace celdye::detail
