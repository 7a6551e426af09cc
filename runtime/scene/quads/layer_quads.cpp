#include "runtime/scene/quads/layer_quads.hpp"

#include "runtime/color/blend.hpp"
#include "runtime/support/rects.hpp"

namespace celdye::detail {
namespace {

Matrix movedBy(Matrix matrix, Point offset) {
    const Vec2 corner = matrix.apply(toVec2(offset));
    matrix.tx = corner.x;
    matrix.ty = corner.y;
    return matrix;
}

}  // namespace

bool LayerQuads::tryAdd(const Character& character, const Track* solo, const Guest& guest, const Stroke& stroke,
                        Color outline) {
    const LookData& look = character.look().data();
    const bool tweaked = Pose::isTweaked(character);
    if (!look.plain || stroke.tint.a != 255) return false;
    if (solo != nullptr && !tweaked && outline.a == 0) {
        const Matrix toWorld = stroke.transform * guest.asset->facts(solo->clip).toCharacter;
        const Cel* cels = guest.asset->frame(solo->frame).cels.data();
        for (const std::size_t index : look.table.celsOf(solo->frame))
            addCel(look, guest, cels[index], toWorld, stroke);
        return true;
    }

    // An opaque outline around each cel, beneath them all, shows only around the whole.
    if (Pose::isTinted(character) || (outline.a != 0 && (outline.a != 255 || !tweaked))) return false;
    place(character, solo, guest, stroke.transform);
    if (outline.a != 0)
        for (const PlacedCel& placed : placed_) addOutline(look, guest, placed, {{}, stroke.key, outline});
    for (const PlacedCel& placed : placed_) addCel(look, guest, *placed.cel, placed.toWorld, stroke);
    return true;
}

void LayerQuads::addCel(const LookData& look, const Guest& guest, const Cel& cel, Matrix toWorld,
                        const Stroke& stroke) {
    const DyedPalette* palette = look.solePalette != nullptr ? look.solePalette : look.palettes[cel.palette.index()];
    bench_.quads.add(guest.isGround(cel.layer) ? -Scene::lastKey : stroke.key,
                     bench_.images.tilesOf(guest, cel.image, cel.layer), movedBy(toWorld, cel.offset),
                     withOpacity(stroke.tint, cel.opacity), bench_.rows.rowOf(*palette));
}

void LayerQuads::place(const Character& character, const Track* solo, const Guest& guest, const Matrix& transform) {
    const AssetData& asset = *guest.asset;
    const Pose pose{character};
    const auto placeOne = [&](const Cel& cel, const ClipFacts& clip, const Matrix& unmoved) {
        if (!Pose::isTweaked(character, cel.layer)) return placed_.push_back({&cel, unmoved});
        const bool onGround = asset.facts(cel.layer).ground || guest.isGround(cel.layer);
        const Matrix body = onGround ? unmoved : transform * pose.body(clip).matrix;
        placed_.push_back({&cel, body * pose.world(cel.layer).matrix});
    };

    placed_.clear();
    if (solo != nullptr) {
        const ClipFacts& clip = asset.facts(solo->clip);
        const Matrix unmoved = transform * clip.toCharacter;
        const Cel* cels = asset.frame(solo->frame).cels.data();
        for (const std::size_t index : pose.look().table.celsOf(solo->frame)) placeOne(cels[index], clip, unmoved);
    } else {
        shown_.clear();
        pose.listCels(shown_);
        for (const ShownCel& shown : shown_) placeOne(*shown.cel, *shown.clip, transform * shown.clip->toCharacter);
    }
}

void LayerQuads::addOutline(const LookData& look, const Guest& guest, const PlacedCel& placed, const Stroke& stroke) {
    const Cel& cel = *placed.cel;
    if (guest.isGround(cel.layer)) return;
    const DyedPalette* palette = look.solePalette != nullptr ? look.solePalette : look.palette(cel.palette);
    const void* shape = palette->shapeId();

    constexpr std::size_t places = 4096;
    outlines_.resize(places);
    KnownOutline& known =
        outlines_[(scramble(reinterpret_cast<std::uintptr_t>(shape) + guest.serial) + cel.image.index()) % places];
    const bool isSame = known.assetSerial == guest.serial && known.image == cel.image && known.opacity == cel.opacity &&
                        known.shape == shape;
    const CacheEntry* entry = isSame ? bench_.images.use(known.ticket) : nullptr;
    if (entry == nullptr) {
        const DrawItem alone{.opacity = cel.opacity,
                             .imageId = cel.image,
                             .asset = guest.asset,
                             .image = &guest.asset->image(cel.image),
                             .palette = palette};
        known = {guest.serial, cel.image, cel.opacity, shape, lists_.outlineOf({&alone, 1}, Need::Lasting)};
        entry = bench_.images.use(known.ticket);
    }
    bench_.quads.add(stroke.key, entry->tiles, movedBy(placed.toWorld, cel.offset) * entry->matrix, stroke.tint,
                     bench_.rows.rowOfOutline(entry->tiles));
}

}  // namespace celdye::detail
