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
    constexpr std::size_t smallestCrowd = 64;
    constexpr int rest = 2000;
    ImageStore& store = bench_.images.store();
    const std::size_t crowd = std::exchange(asked_, 0);
    const bool mostlyLayers = std::exchange(flattened_, 0) < crowd / 4 * 3;
    if (restingFrames_ > 0) --restingFrames_;
    if (refused_ && mostlyLayers && !store.isSoftware()) restingFrames_ = rest;
    if (std::exchange(refused_, false) || restingFrames_ > 0) store.age();

    // A flat takes as long to make as a hundred characters do to add. But where the processor also fills the pixels,
    // it has paid for itself in its first frame.
    const bool makes = crowd >= smallestCrowd && restingFrames_ == 0;
    allowance_ = !makes ? 0 : store.isSoftware() ? crowd / 4 : crowd / 192 + 1;
    introductions_ = !makes ? 0 : store.isSoftware() ? crowd / 16 : crowd / 64;
}

bool FlatQuads::tryAdd(const Character& character, const Track& solo, const Guest& guest, const Stroke& stroke,
                       Color outline) {
    const LookData& look = character.look().data();
    const bool fades = stroke.tint.a != 255;
    const bool needed = fades || outline.a != 0 || !look.plain;
    if (!look.stacks || (bench_.settings.layersKeptApart && !fades) || (restingFrames_ > 0 && !needed)) return false;
    ++asked_;

    const CacheEntry* flat = find(look, solo.frame, Purpose::FigureInks, guest);
    if (flat == nullptr) {
        if (needed)
            flat = Figures::suits(look) ? make(character, solo, Purpose::FigureInks, guest, Need::Lasting) : nullptr;
        else if (introductions_ > 0 || allowance_ > 0)
            flat = makeOptional(character, solo, guest);
    }
    if (flat == nullptr || !flat->possible) return false;
    ++flattened_;

    const Matrix toWorld = stroke.transform * guest.asset->facts(solo.clip).toCharacter;
    if (bench_.settings.light)
        bench_.images.light(*flat, *guest.asset->facts(solo.clip).toCharacter.inverse(),
                            [&] { return lists_.planBody(character); });
    if (guest.ground != 0) {
        const Cel* cels = guest.asset->frame(solo.frame).cels.data();
        for (const std::size_t index : look.table.celsOf(solo.frame))
            if (const Cel& cel = cels[index]; guest.isGround(cel.layer))
                layers_.addCel(guest, cel, toWorld, stroke, bench_.rows.rowOf(*look.palette(cel.palette)));
    }
    if (outline.a != 0) {
        const CacheEntry* around = find(look, solo.frame, Purpose::FigureOutline, guest);
        if (around == nullptr) around = make(character, solo, Purpose::FigureOutline, guest, Need::Lasting);
        bench_.lookahead.note(Lookahead::LookTail, around);
        bench_.quads.add(stroke.key, around->tiles, toWorld * around->matrix, withOpacity(outline, stroke.tint.a),
                         bench_.rows.rowOfOutline(around->tiles));
    }
    const std::uint32_t row = bench_.rows.rowOfInks(look, flat->inks);
    bench_.quads.add(stroke.key, flat->tiles, toWorld * flat->matrix, stroke.tint, row);
    bench_.lookahead.note(Lookahead::Entry, flat);
    bench_.lookahead.note(Lookahead::EntryTail, &flat->assetSerial);
    bench_.lookahead.note(Lookahead::Row, bench_.rows.placeOf(row));
    return true;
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
    if ((isNew ? introductions_ : allowance_) == 0) return nullptr;
    constexpr float largestReach = 256 * 256;
    if (look.table.celsOf(solo.frame).size() <= 2 || !Figures::suits(look) ||
        guest.asset->reach.width * guest.asset->reach.height > largestReach)
        return nullptr;

    if (isNew) {
        --introductions_;
        guest.residence->figures.of(look);
        if (const CacheEntry* shared = find(look, solo.frame, Purpose::FigureInks, guest)) return shared;
    }
    return allowance_ > 0 ? make(character, solo, Purpose::FigureInks, guest, Need::Optional) : nullptr;
}

const CacheEntry* FlatQuads::make(const Character& character, const Track& solo, Purpose purpose, const Guest& guest,
                                  Need need) {
    const LookData& look = character.look().data();
    const Figure& figure = guest.residence->figures.of(look);
    key_.clear();
    key_.add(std::uint64_t{guest.ground} << 48 | std::uint64_t(solo.frame) << 8 | static_cast<std::uint8_t>(purpose));
    key_.add(reinterpret_cast<std::uintptr_t>(&figure));

    const Ticket ticket = bench_.images.cached(key_, *guest.asset, need, [&](CacheEntry& entry) -> EntryPixels {
        if (need == Need::Optional) --allowance_;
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
        entry.matrix = flat->placement();
        if (purpose == Purpose::FigureOutline) return Outline{std::move(*flat)};
        return std::move(*flat);
    });
    if (ticket == 0) {
        refused_ = true;
        allowance_ = 0;
        return nullptr;
    }
    hintFor(figure.hints(), solo.frame, purpose).store(ticket, std::memory_order_relaxed);
    return bench_.images.use(ticket);
}

}  // namespace celdye::detail
