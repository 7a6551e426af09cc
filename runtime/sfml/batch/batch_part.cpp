#include "runtime/sfml/batch/batch_part.hpp"

#include "runtime/animation/tracks.hpp"
#include "runtime/character/placement.hpp"
#include "runtime/color/blend.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>
#include <cmath>

namespace celdye::detail {
namespace {

bool hasQuad(DrawItems items) { return std::ranges::find(items, DrawItem::Kind::Quad, &DrawItem::kind) != items.end(); }

bool isGround(const HeldImages::Guest& guest, const AssetData& asset, LayerId layer) {
    return !guest.groundLayers.empty() &&
           std::ranges::any_of(guest.groundLayers, [&](LayerId ground) { return asset.isWithin(layer, ground); });
}

Color withOpacity(Color tint, std::uint8_t opacity) {
    tint.a = multiplyAlpha(tint.a, opacity);
    return tint;
}

/// How many of the items must be composed for every blend mode among them to have its backdrop.
std::size_t blendedLength(DrawItems items) {
    std::size_t length = 0;
    for (DrawItems rest = items; !rest.empty();)
        if (takeNode(rest).head().blend != BlendMode::Normal) length = items.size() - rest.size();
    return length;
}

/// The vertex colour that does all that a transform does, if one can. It saves a row for each step of a fade.
std::optional<Color> asVertexColor(const ColorTransform& transform, Color tint) {
    const auto inRange = [](float factor) { return factor >= 0 && factor <= 1; };
    if (transform.add != ColorTransform{}.add || !std::ranges::all_of(transform.multiply, inRange)) return std::nullopt;
    return transformColor(tint, transform);
}

}  // namespace

void BatchPart::clear() noexcept {
    quads_.clear();
    images_.clear();
    rows_.clear();
}

void BatchPart::add(const Character& character, const Matrix& transform, const DrawOptions& options) {
    if (options.tint.a == 0 || isOutOfView(character, transform, options)) return;
    Stroke stroke{transform, options.key.value_or(settings_.sortByY ? transform.ty : 0), options.tint};
    if (std::isnan(stroke.key)) throw Error("a character's sort key or y is not a number");
    const bool hasEffects = options.outline.a != 0 || options.silhouette.a != 0 || !options.attachments.empty();
    if (!hasEffects && addPlainStack(character, stroke)) return;

    const HeldImages::Guest& guest = images_.admit(character.asset(), settings_.groundLayers);
    const DrawItems planned = planner_.plan(character, options.attachments, guest.groundLayers);
    admitRiders(options.attachments);
    const DrawItems body = settings_.groundLayers.empty() ? planned : addGround(planned, stroke);
    if (options.outline.a != 0) addOutline(body, stroke, options.outline);
    stroke.cover = coveredBy(options.silhouette);
    addAsOne(body, stroke);
}

bool BatchPart::isOutOfView(const Character& character, const Matrix& transform, const DrawOptions& options) const {
    if (!settings_.view) return false;
    const AssetData& asset = character.asset()->data();
    // Only plain pixel art is sure to stay inside its asset's reach; blended parts can swing out of it.
    if (Pose::isTweaked(character) || !options.attachments.empty()) return false;
    const float margin = asset.flat ? 1 : std::max(asset.reach.width, asset.reach.height) / 2;
    const Box reach{asset.reach.x - margin, asset.reach.y - margin, asset.reach.width + 2 * margin,
                    asset.reach.height + 2 * margin};
    return !transform.applyToBox(reach).intersects(*settings_.view);
}

void BatchPart::admitRiders(std::span<const Attachment> attachments) {
    for (const Attachment& attachment : attachments) {
        if (attachment.rider == nullptr) continue;
        images_.admit(attachment.rider->asset(), settings_.groundLayers);
        admitRiders(attachment.attachments);
    }
}

/// The common case, which needs no draw list: cels that only lie on one another. With one clip they come straight from
/// the look's table.
bool BatchPart::addPlainStack(const Character& character, const Stroke& stroke) {
    const LookData& look = character.look().data();
    if (!look.plain || stroke.tint.a != 255 || Pose::isTweaked(character) || Pose::flashOf(character).a != 0)
        return false;

    const AssetData& asset = character.asset()->data();
    const HeldImages::Guest& guest = images_.admit(character.asset(), settings_.groundLayers);
    const std::uint32_t soleRow = look.solePalette != nullptr ? rows_.rowOf(*look.solePalette) : 0;
    const auto addCel = [&](const Cel& cel, Matrix matrix) {
        const std::uint32_t row =
            look.solePalette != nullptr ? soleRow : rows_.rowOf(*look.palettes[cel.palette.index()]);
        const float key = isGround(guest, asset, cel.layer) ? -Batch::lastKey : stroke.key;
        const Vec2 corner = matrix.apply(toVec2(cel.offset));
        matrix.tx = corner.x;
        matrix.ty = corner.y;
        for (const Tile& tile : images_.store().tilesOf(*guest.residence, asset, cel.image, cel.layer))
            quads_.add(key, tile, matrix, {stroke.tint.r, stroke.tint.g, stroke.tint.b, cel.opacity}, row);
    };

    if (const Track* track = Tracks::solo(character)) {
        const Matrix toWorld = stroke.transform * asset.facts(track->clip).toCharacter;
        const Cel* cels = asset.frame(track->frame).cels.data();
        for (const std::size_t index : look.table.celsOf(track->frame)) addCel(cels[index], toWorld);
    } else {
        mixed_.clear();
        Pose{character}.listCels(mixed_);
        for (const ShownCel& shown : mixed_) addCel(*shown.cel, stroke.transform * shown.clip->toCharacter);
    }
    return true;
}

/// Adds the ground layers beneath everything, and returns the rest.
DrawItems BatchPart::addGround(DrawItems items, Stroke stroke) {
    ground_.clear();
    body_.clear();
    while (!items.empty()) {
        const DrawItems node = takeNode(items).all;
        const auto onGround = [this](const DrawItem& item) {
            return item.asset == nullptr || isGround(images_.guest(*item.asset), *item.asset, item.layer);
        };
        DrawList& list = std::ranges::all_of(node, onGround) ? ground_ : body_;
        list.insert(list.end(), node.begin(), node.end());
    }
    stroke.key = -Batch::lastKey;
    addAsOne(ground_, stroke);
    return body_;
}

/// Under a fade the items are flattened first, so that the body does not show through the armour.
void BatchPart::addAsOne(DrawItems items, const Stroke& stroke) {
    if (stroke.tint.a == 255 || items.size() <= 1)
        addStack(items, stroke);
    else
        addFlattened(items, stroke);
}

void BatchPart::addStack(DrawItems items, const Stroke& stroke) {
    const std::size_t blended = blendedLength(items);
    if (blended > 0) addComposed(items.first(blended), stroke);
    for (DrawItems rest = items.subspan(blended); !rest.empty();) {
        const DrawNode node = takeNode(rest);
        if (node.isMasked()) {
            addFlattened(node.all, stroke);
            continue;
        }
        Stroke inner = stroke;
        inner.tint = withOpacity(stroke.tint, node.head().opacity);
        if (node.isQuad())
            addQuad(node.head(), inner);
        else
            addAsOne(node.content, inner);
    }
}

void BatchPart::addFlattened(DrawItems items, const Stroke& stroke) {
    const Flattening flattening{items, key_};
    if (flattening.mayWork()) {
        const auto& painters = flattening.painters();
        const CacheEntry& entry = images_.cached(key_, items, [&] { return flattening.run(); });
        for (const CacheEntry::Piece& piece : entry.pieces)
            addTiles(piece.tiles, piece.matrix, painters[piece.palette]->palette, painters[piece.palette]->color,
                     stroke);
        if (entry.possible) return;
    }
    addComposed(items, stroke);
}

void BatchPart::addComposed(DrawItems items, const Stroke& stroke) {
    if (!hasQuad(items)) return;
    describeColors(key_, items);
    const CacheEntry& entry = images_.cached(key_, items, [&] { return composeColors(items); });
    for (const CacheEntry::Piece& piece : entry.pieces) addTiles(piece.tiles, piece.matrix, nullptr, {}, stroke);
}

void BatchPart::addOutline(DrawItems items, Stroke stroke, Color color) {
    if (!hasQuad(items)) return;
    stroke.tint = withOpacity(color, stroke.tint.a);
    describeOutline(key_, items);
    const CacheEntry& entry = images_.cached(key_, items, [&] { return traceOutline(items); });
    for (const CacheEntry::Piece& piece : entry.pieces) addTiles(piece.tiles, piece.matrix, nullptr, {}, stroke);
}

void BatchPart::addQuad(const DrawItem& quad, const Stroke& stroke) {
    Residence& residence = *images_.guest(*quad.asset).residence;
    const Tiles& tiles = images_.store().tilesOf(residence, *quad.asset, quad.imageId, quad.layer);
    addTiles(tiles, quad.matrix, quad.image->format == PixelFormat::Indexed ? quad.palette : nullptr, quad.color,
             stroke);
}

void BatchPart::addTiles(const Tiles& tiles, const Matrix& matrix, const DyedPalette* palette,
                         const ColorTransform& color, const Stroke& stroke) {
    const ColorTransform transform = stroke.cover * color;
    const std::optional<Color> vertexColor = asVertexColor(transform, stroke.tint);
    const std::uint32_t row = rows_.rowOf(palette, vertexColor ? ColorTransform{} : transform);
    const Matrix toWorld = stroke.transform * matrix;
    for (const Tile& tile : tiles) quads_.add(stroke.key, tile, toWorld, vertexColor.value_or(stroke.tint), row);
}

}  // namespace celdye::detail
