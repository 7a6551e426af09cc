#include "runtime/asset/make_asset.hpp"

#include "runtime/asset/asset_data.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace celdye::detail {
namespace {

constexpr Time longestFrame = std::chrono::hours{24};
constexpr std::uint64_t mostPathBytes = 64 << 20;
/// Bounds the time and memory that the tables of which clip draws which layer take.
constexpr std::uint64_t mostClipCels = 1 << 28;

template <typename Thing>
bool isIn(Id<Thing> id, const std::vector<Thing>& things) {
    return id.index() < things.size();
}

template <typename Thing>
bool isInOrNone(Id<Thing> id, const std::vector<Thing>& things) {
    return !id || isIn(id, things);
}

/// A map is drawn a part at a time, so it may be larger than any picture.
void checkPlace(Rect canvas, Point pivot, const Art& art) {
    if (art.tileGrids.empty() || canvas.empty()) checkCanvas({canvas.width, canvas.height});
    expectValid(isInRange(canvas) && isInRange(pivot), "a canvas or pivot is too far from the origin");
}

void nameLayers(std::vector<Layer>& layers) {
    checkLimit(layers.size(), maxCount, "layers");
    std::vector<LayerId> open;
    std::uint64_t pathBytes = 0;
    for (std::size_t i = 0; i < layers.size(); ++i) {
        Layer& layer = layers[i];
        while (!open.empty() && open.back() != layer.parent) open.pop_back();
        expectValid(!layer.parent || !open.empty(), "a layer does not follow its group");
        expectValid(layer.role <= Layer::Role::Mask, "a layer has an unknown role");
        expectValid(!layer.condition || (layer.parent && !layer.group), "a variant is a group, or is in none");
        checkLimit(open.size(), maxNesting, "levels of groups");
        layer.path = layer.parent ? layers[layer.parent.index()].path + "/" + layer.name : layer.name;
        checkLimit(pathBytes += layer.path.size(), mostPathBytes, "bytes of layer paths");
        open.emplace_back(i);
    }
}

void checkImage(const Image& image) {
    expectValid(image.format <= PixelFormat::Direct, "an image has an unknown format");
    expectValid(image.size.width > 0 && image.size.height > 0 &&
                    isInRange(Point{image.size.width, image.size.height}) &&
                    image.bytes.size() == areaOf(image.size) * bytesPerPixel(image.format),
                "an image's size does not fit its pixels");
    expectValid(image.surface.empty() || image.surface.size() == areaOf(image.size), "an image's maps do not fit it");
    expectValid(!image.smooth || image.format == PixelFormat::Direct, "an indexed image is smooth");
    expectValid(std::isnormal(image.texelSize.x) && std::isnormal(image.texelSize.y), "an image's texels have no size");
}

void checkPlacement(const Placement& placement) {
    const auto finite = [](float value) { return std::isfinite(value); };
    const Matrix& m = placement.matrix;
    expectValid(std::ranges::all_of(std::array{m.a, m.b, m.c, m.d, m.tx, m.ty}, finite) &&
                    std::ranges::all_of(placement.color.multiply, finite) &&
                    std::ranges::all_of(placement.color.add, finite),
                "a placement is not a number");
}

void checkCel(const Cel& cel, const Art& art) {
    expectValid(isIn(cel.layer, art.layers) && isInOrNone(cel.mask, art.layers) && isInOrNone(cel.image, art.images) &&
                    isInOrNone(cel.palette, art.palettes) && isInOrNone(cel.placement, art.placements) &&
                    isInOrNone(cel.userData, art.celUserData),
                "a cel refers to something that is missing");
    expectValid(!cel.image || cel.palette || art.images[cel.image.index()].format == PixelFormat::Direct,
                "an indexed cel has no palette");
    expectValid(cel.blend <= BlendMode::Erase, "a cel has an unknown blend mode");
    expectValid(isInRange(cel.offset), "a cel is too far from the origin");
    if (!cel.tiles) return;
    expectValid(
        cel.image && isIn(cel.tiles, art.tileGrids) && isIn(art.tileGrids[cel.tiles.index()].sheet, art.tileSheets),
        "a cel's tiles are missing");
    const Image& image = art.images[cel.image.index()];
    expectValid(!image.smooth && image.texelSize == Vec2{1, 1} &&
                    image.size == art.tileSheets[art.tileGrids[cel.tiles.index()].sheet.index()].size,
                "a cel's image is not its sheet of tiles");
}

void checkFrame(Frame& frame, const Art& art) {
    expectValid(frame.duration > Time{} && frame.duration <= longestFrame,
                "a frame's duration is past the limit of a day");
    if (!std::ranges::is_sorted(frame.cels, {}, &Cel::layer)) std::ranges::stable_sort(frame.cels, {}, &Cel::layer);
    checkLimit(frame.cels.size(), maxCount, "cels in one frame");
    const auto clash = [](const Cel& a, const Cel& b) {
        return a.layer == b.layer &&
               !(a.image && b.image && a.image != b.image && a.offset == b.offset && a.tiles == b.tiles);
    };
    expectValid(std::ranges::adjacent_find(frame.cels, clash) == frame.cels.end(), "a layer has two cels at once");
    for (const Cel& cel : frame.cels) {
        checkCel(cel, art);
        int depth = 0;
        for (const Cel* masked = &cel; masked != nullptr && masked->mask; masked = findCel(frame, masked->mask))
            checkLimit(++depth, maxNesting, "levels of masks");
    }
    for (const FrameEvent& event : frame.events)
        expectValid(isInOrNone(event.layer, art.layers), "an event has no layer");
}

void checkClips(const Art& art) {
    expectValid(!art.clips.empty(), "it has no clip");
    checkLimit(art.clips.size(), maxCount, "clips");
    std::uint64_t clipCels = art.clips.size() * art.layers.size();
    for (const Clip& clip : art.clips) {
        expectValid(!clip.frames.empty() && clip.repeat >= 0, "a clip is empty");
        if (clip.repeat > 0)
            checkLimit(clip.frames.size() * clip.repeat, maxCount, concat("frames in the clip ", quote(clip.name)));
        checkPlace(clip.canvas, clip.pivot, art);
        for (const int frame : clip.frames) {
            expectValid(frame >= 0 && std::cmp_less(frame, art.frames.size()), "a clip names a frame that is missing");
            clipCels += art.frames[frame].cels.size() + art.frames[frame].events.size();
        }
    }
    checkLimit(clipCels, mostClipCels, "cels and layers counted over all clips");
}

void checkSlice(const Slice& slice) {
    expectValid(std::ranges::is_sorted(slice.keys, {}, &Slice::Key::frame), "a slice's keys are out of order");
    for (const Slice::Key& key : slice.keys)
        expectValid(
            isInRange(key.bounds) && isInRange(key.center.value_or(Rect{})) && isInRange(key.pivot.value_or(Point{})),
            "a slice is too far from the origin");
}

void checkPalette(const Palette& palette, const Dressing& dressing) {
    expectValid(palette.colors.size() <= 256 && isInOrNone(palette.slot, dressing.slots), "a palette is damaged");
    for (const Palette::RampEntry& entry : palette.rampEntries)
        expectValid(isIn(entry.ramp, dressing.ramps) && entry.entry < palette.colors.size(),
                    "a ramp misses its palette");
}

void checkItem(const Item& item, const Art& art, const Dressing& dressing) {
    for (const LayerId layer : item.layers) expectValid(isIn(layer, art.layers), "an item's layer is missing");
    for (const SlotId slot : item.hides) expectValid(isIn(slot, dressing.slots), "an item hides a missing slot");
    for (const Item::Mask& mask : item.masks)
        expectValid(isIn(mask.slot, dressing.slots) && isIn(mask.layer, art.layers), "an item's mask is missing");
}

void checkLook(const NamedLook& look, const Dressing& dressing) {
    expectValid(isInOrNone(look.body, dressing.bodies), "a look's body is missing");
    for (const NamedLook::Wear& wear : look.wear)
        expectValid(isIn(wear.slot, dressing.slots) && isInOrNone(wear.item, dressing.slots[wear.slot.index()].items),
                    "a look wears something that is missing");
    for (const NamedLook::Dye& dye : look.dyes)
        expectValid(isInOrNone(dye.slot, dressing.slots) && isIn(dye.ramp, dressing.ramps) &&
                        isIn(dye.swatch, dressing.ramps[dye.ramp.index()].swatches),
                    "a look dyes with something that is missing");
}

}  // namespace

void expectValid(bool condition, std::string_view what) {
    if (!condition) throw Error(concat("the art is not valid: ", what), "Import it again from its source.");
}

bool isInRange(Point point) noexcept {
    return std::min(point.x, point.y) >= -maxCoordinate && std::max(point.x, point.y) <= maxCoordinate;
}

bool isInRange(Rect rect) noexcept {
    return isInRange(Point{rect.x, rect.y}) && isInRange(Point{rect.width, rect.height});
}

AssetPtr makeAsset(Art art, Dressing dressing) {
    checkPlace(art.canvas, art.pivot, art);
    expectValid(!art.frames.empty(), "it has no frame");
    checkLimit(art.frames.size(), maxCount, "frames");
    nameLayers(art.layers);
    for (const Image& image : art.images) checkImage(image);
    for (const Placement& placement : art.placements) checkPlacement(placement);
    for (Frame& frame : art.frames) checkFrame(frame, art);
    checkClips(art);
    for (const Slice& slice : art.slices) checkSlice(slice);
    for (const Palette& palette : art.palettes) checkPalette(palette, dressing);
    for (const Slot& slot : dressing.slots)
        for (const Item& item : slot.items) checkItem(item, art, dressing);
    for (const NamedLook& look : dressing.looks) checkLook(look, dressing);
    return std::make_shared<const Asset>(std::make_unique<const AssetData>(std::move(art), std::move(dressing)));
}

const Art& artOf(const Asset& asset) noexcept { return asset.data().art; }

const Dressing& dressingOf(const Asset& asset) noexcept { return asset.data().dressing; }

}  // namespace celdye::detail
