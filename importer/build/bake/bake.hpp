#pragma once

#include "importer/base/files/read_context.hpp"
#include "importer/read/document/document.hpp"
#include "runtime/asset/dressing.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace celdye::detail {

/// A document part-way through baking, with what the later steps need to know of its past.
struct Draft : Document {
    /// For each palette, whether baking made up its order, so that its indices mean nothing to the artist.
    std::vector<bool> madeUp{};
    /// Whether the source chose the pivot, where others get the bottom centre.
    bool ownPivot = false;
};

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

/// Crops pixel art to its canvas, cuts the empty border off every image, and zeroes pixels that show nothing.
/// Sheets of tiles keep their size.
/// A cel left with no image is dropped, unless it has user data or a placement, or is a group's.
void trimImages(Document& document, ReadContext& context);

/// Where a ramp applies.
struct RampReach {
    std::vector<std::uint8_t> indices{};  ///< One for each step, or none to match its colours by RGB.
    std::vector<bool> layers{};           ///< For each layer.
    bool opaque = false;                  ///< Whether it leaves translucent pixels as they are drawn.
    int tolerance = 0;  ///< How far a colour that no ramp has can be from a step, and still be taken for it.
};

/// After a merge: keeps one of each set of equal palettes, and packs made-up ones together while 256 colours suffice.
void sharePalettes(Draft& draft, unsigned threads);

/// Gives cels that dye differently a palette each, and tells each palette which entries belong to which ramp.
/// An image with too many colours for a palette has its ramps' pixels taken out into an indexed piece.
void splitPalettes(Draft& draft, const Dressing& dressing, std::span<const RampReach> reaches);

/// The first half of baking: all that one source needs, whatever it is merged with. One that
/// `isMap` is the normal or emissive map of another, so its colours get no palette.
[[nodiscard]] Draft prepare(Document document, ReadContext& context, bool isMap = false);

/// How many frames a clip has, without the empty ones at the end of one that is open-ended. It is at least 1.
[[nodiscard]] std::size_t drawnLength(const Draft& draft, std::size_t clip) noexcept;

/// Ends each open-ended clip at the last cell in which any of the drafts draws, and drops the frames after that.
void endShortRows(std::span<Draft* const> drafts);

/// The second half. `reaches` has one element for each of the dressing's ramps.
[[nodiscard]] AssetPtr finish(Draft draft, Dressing dressing, std::span<const RampReach> reaches = {});

/// Both halves, for a source with no wardrobe.
[[nodiscard]] AssetPtr bake(Document document, ReadContext& context);

}  // namespace celdye::detail
