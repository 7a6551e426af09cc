#include "runtime/scene/quads/flat_quads.hpp"

#include "runtime/color/blend.hpp"

#include <utility>

namespace celdye::detail {
namespace {

Hint& hintFor(Hint* hints, int frame, Purpose purpose) {
    return hints[frame * Figure::hintsInFrame + (purpose == Purpose::FigureOutline ? 1 : 0)];
}

}  // namespace

void FlatQuads::endFrame() {
    ImageStore& store = bench_.images.store();
    if (allowance_.endFrame(store.isSoftware())) store.age();
}

bool FlatQuads::isWanted(const LookData& look, bool fades, bool needed) const noexcept {
    if (!look.stacks || (bench_.settings.layersKeptApart && !fades)) return false;
    // In the ramp mode a flat's five rows are painted on each frame, which costs more than a GPU saves.
    const bool pays = !bench_.settings.lightsByRamps() || bench_.images.store().isSoftware();
    return needed || (pays && !allowance_.isResting());
}

bool FlatQuads::tryAdd(const Character& character, const Track& solo, const Guest& guest, const Stroke& stroke,
                       Color outline) {
    const LookData& look = character.look().data();
    const bool fades = stroke.tint.a != 255;
    const bool needed = fades || outline.a != 0 || !look.plain;
    if (!isWanted(look, fades, needed)) return false;
    allowance_.noteAsked();

    const CacheEntry* flat = find(look, solo.frame, Purpose::FigureInks, guest);
    if (flat == nullptr) {
        if (needed)
            flat = Figures::suits(look) ? make(character, solo, Purpose::FigureInks, guest, Need::Lasting) : nullptr;
        else if (allowance_.mayIntroduce() || allowance_.mayFlatten())
            flat = makeOptional(character, solo, guest);
    }
    if (flat == nullptr || !flat->possible) return false;

    const Matrix& toCharacter = guest.asset->facts(solo.clip).toCharacter;
    if (bench_.settings.light) {
        // Layers that show through one another are lit each by its own normals, unless they fade as one.
        if (flat->mixes && !fades) return false;
        if (!bench_.images.isLit(*flat)) bench_.images.light(*flat, *toCharacter.inverse(), lists_.planBody(character));
    }
    allowance_.noteDrawnFlat();

    const Matrix toWorld = stroke.transform * toCharacter;
    if (guest.ground != 0) addGround(look, solo.frame, guest, toWorld, stroke);
    if (outline.a != 0) {
        const CacheEntry* around = find(look, solo.frame, Purpose::FigureOutline, guest);
        if (around == nullptr) around = make(character, solo, Purpose::FigureOutline, guest, Need::Lasting);
        bench_.lookahead.note(Lookahead::LookTail, around);
        bench_.quads.add(stroke.key, around->tiles, toWorld * around->matrix, withOpacity(outline, stroke.tint.a),
                         bench_.rows.rowOfOutline(around->tiles));
    }
    if (flat->tiles.empty()) return true;
    const std::uint32_t row = bench_.settings.lightsByRamps() ? bench_.shades.rowOfInks(*look.figure, paintersOf(look))
                                                              : bench_.rows.rowOfInks(look, flat->inks);
    bench_.quads.add(stroke.key, flat->tiles, toWorld * flat->matrix, stroke.tint, row);
    bench_.lookahead.note(Lookahead::Entry, flat);
    bench_.lookahead.note(Lookahead::EntryTail, &flat->assetSerial);
    bench_.lookahead.note(Lookahead::Row, bench_.rows.placeOf(row));
    return true;
}

void FlatQuads::addGround(const LookData& look, int frame, const Guest& guest, const Matrix& toWorld,
                          const Stroke& stroke) {
    const Cel* cels = guest.asset->frame(frame).cels.data();
    for (const std::size_t index : look.table.celsOf(frame))
        if (const Cel& cel = cels[index]; guest.isGround(cel.layer))
            layers_.addCel(guest, cel, toWorld, stroke, bench_.rowOf(look, cel.palette));
}

const CacheEntry* FlatQuads::find(const LookData& look, int frame, Purpose purpose, const Guest& guest) {
    Hint* const hints = look.flatHints.load(std::memory_order_acquire);
    if (hints == nullptr) return nullptr;
    const Hint& hint = hintFor(hints, frame, purpose);
    bench_.lookahead.note(Lookahead::Table, &hint);
    const CacheEntry* entry = bench_.images.use(hint.load(std::memory_order_relaxed));
    return entry != nullptr && entry->ground == guest.ground ? entry : nullptr;
}

const CacheEntry* FlatQuads::makeOptional(const Character& character, const Track& solo, const Guest& guest) {
    const LookData& look = character.look().data();
    const bool isNew = look.flatHints.load(std::memory_order_relaxed) == nullptr;
    if (!(isNew ? allowance_.mayIntroduce() : allowance_.mayFlatten())) return nullptr;
    constexpr float largestReach = 256 * 256;
    if (look.table.celsOf(solo.frame).size() <= 2 || !Figures::suits(look) ||
        guest.asset->reach.width * guest.asset->reach.height > largestReach)
        return nullptr;

    if (isNew) {
        allowance_.noteIntroduced();
        guest.residence->figures.of(look);
        if (const CacheEntry* shared = find(look, solo.frame, Purpose::FigureInks, guest)) return shared;
    }
    return allowance_.mayFlatten() ? make(character, solo, Purpose::FigureInks, guest, Need::Optional) : nullptr;
}

const CacheEntry* FlatQuads::make(const Character& character, const Track& solo, Purpose purpose, const Guest& guest,
                                  Need need) {
    const LookData& look = character.look().data();
    const Figure& figure = guest.residence->figures.of(look);
    key_.clear();
    key_.add(std::uint64_t{guest.ground} << 48 | std::uint64_t(solo.frame) << 8 | static_cast<std::uint8_t>(purpose));
    key_.add(reinterpret_cast<std::uintptr_t>(&figure));

    const Ticket ticket = bench_.images.cached(key_, *guest.asset, need, [&](CacheEntry& entry) -> EntryPixels {
        if (need == Need::Optional) allowance_.noteFlattened();
        entry.figure = look.figure;
        entry.ground = guest.ground;
        // In the asset's space, a clip and its mirror image have the same flats.
        const Matrix toAsset = *guest.asset->facts(solo.clip).toCharacter.inverse();
        const DrawItems body = lists_.planBody(character);
        std::size_t inks = 0;
        std::optional<Flat> flat;
        if (purpose == Purpose::FigureOutline)
            flat = traceOutline(body, toAsset);
        else if (lists_.ground().size() <= 1)  // More would have to fade as one too.
            flat = figure.flatten(look, body, toAsset, inks);
        entry.possible = flat.has_value();
        if (!flat) return {};
        entry.inks = static_cast<std::uint16_t>(inks);
        entry.mixes = flat->mixes;
        entry.matrix = flat->placement();
        if (purpose == Purpose::FigureOutline) return Outline{std::move(*flat)};
        return std::move(*flat);
    });
    if (ticket == 0) {
        allowance_.noteRefused();
        return nullptr;
    }
    hintFor(figure.hints(), solo.frame, purpose).store(ticket, std::memory_order_relaxed);
    return bench_.images.use(ticket);
}

}  // namespace celdye::detail
