#include "runtime/scene/quads/layer_quads.hpp"

namespace celdye::detail {

bool LayerQuads::tryAdd(const Character& character, const Track* solo, const Guest& guest, const Stroke& stroke,
                        Color outline) {
    const LookData& look = character.look().data();
    const bool tweaked = Pose::isTweaked(character);
    // An opaque outline around each cel, beneath them all, shows only around the whole.
    if (!look.plain || stroke.tint.a != 255 || (tweaked && Pose::isTinted(character)) ||
        (outline.a != 0 && (outline.a != 255 || !tweaked)))
        return false;

    if (outline.a != 0)
        forEachCel(character, solo, guest, stroke.transform, [&](const Cel& cel, const Matrix& toWorld) {
            addOutline(look, guest, cel, toWorld, {{}, stroke.key, outline});
        });
    const bool sharesRow = look.solePalette != nullptr && !bench_.settings.lightsByRamps();
    const std::uint32_t soleRow = sharesRow ? bench_.rows.rowOf(*look.solePalette) : 0;
    forEachCel(character, solo, guest, stroke.transform, [&](const Cel& cel, const Matrix& toWorld) {
        addCel(guest, cel, toWorld, stroke, sharesRow ? soleRow : bench_.rowOf(look, cel.palette));
    });
    return true;
}

template <typename Visit>
void LayerQuads::forEachCel(const Character& character, const Track* solo, const Guest& guest, const Matrix& transform,
                            Visit visit) {
    const AssetData& asset = *guest.asset;
    const bool tweaked = Pose::isTweaked(character);
    const auto isGround = [&](const Cel& cel) { return asset.facts(cel.layer).ground || guest.isGround(cel.layer); };
    if (solo == nullptr) {
        const Pose pose{character};
        shown_.clear();
        pose.listCels(shown_);
        for (const auto& [cel, clip, frame] : shown_) {
            if (!tweaked || !Pose::isTweaked(character, cel->layer))
                visit(*cel, transform * clip->toCharacter);
            else
                visit(*cel, transform * (isGround(*cel) ? clip->toCharacter : pose.body(*clip).matrix) *
                                pose.world(cel->layer).matrix);
        }
        return;
    }

    const CelTable& table = character.look().data().table;
    const std::span<const std::uint16_t> listed = table.celsOf(solo->frame);
    bench_.lookahead.note(Lookahead::Table, table.frameStarts + solo->frame);
    bench_.lookahead.note(Lookahead::Entry, listed.data());
    bench_.lookahead.note(Lookahead::EntryTail, listed.data() + listed.size());
    const ClipFacts& clip = asset.facts(solo->clip);
    const Matrix unmoved = transform * clip.toCharacter;
    const Cel* cels = asset.frame(solo->frame).cels.data();
    for (const std::size_t index : listed) {
        const Cel& cel = cels[index];
        if (!tweaked || !Pose::isTweaked(character, cel.layer))
            visit(cel, unmoved);
        else
            visit(cel, unmoved * Pose::tweaksOn(character, cel.layer, clip.clip->pivot, isGround(cel)));
    }
}

void LayerQuads::addOutline(const LookData& look, const Guest& guest, const Cel& cel, const Matrix& toWorld,
                            const Stroke& stroke) {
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
    bench_.quads.add(stroke.key, entry->tiles, movedBy(toWorld, cel.offset) * entry->matrix, stroke.tint,
                     bench_.rows.rowOfOutline(entry->tiles));
}

}  // namespace celdye::detail
