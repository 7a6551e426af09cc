#include <celdye/menus.hpp>
#include <celdye/pieces.hpp>
#include <celdye/render.hpp>

#include "runtime/c/boundary.hpp"

#include <memory>

using namespace celdye;
using namespace celdye::c;

namespace {

template <typename Change>
celdye_status changeLook(celdye_look* look, Change change) noexcept {
    return guarded([&] { look->look = change(given(look).look); });
}

DyeTarget targetOf(const char* slot, const char* ramp) { return {textOrNone(slot), text(ramp)}; }

Ref<Item> itemOrNone(const char* item) noexcept { return item != nullptr ? Ref<Item>{item} : ItemId{}; }

template <typename Things, typename Thing>
const char* nameOrNull(const Things& things, Id<Thing> id) noexcept {
    return id ? things[id.index()].name.c_str() : nullptr;
}

}  // namespace

celdye_status celdye_look_create(const celdye_asset* asset, const char* name, celdye_look** look) {
    return guarded([&] {
        celdye_look*& result = given(look);
        result = new celdye_look{Look{given(asset).asset, name != nullptr ? name : "default"}};
    });
}

celdye_status celdye_look_restore(const celdye_asset* asset, const char* text, celdye_look** look,
                                  celdye_bytes* warnings) {
    return guarded([&] {
        celdye_look*& result = given(look);
        Warnings gone;
        auto handle =
            std::make_unique<celdye_look>(celdye_look{Look::restore(given(asset).asset, c::text(text), gone)});
        std::string lines;
        for (const Warning& warning : gone) lines.append(warning.message, 0, warning.message.find('\n')) += '\n';
        if (warnings != nullptr) handOver(bytesOf(lines), warnings);
        result = handle.release();
    });
}

celdye_status celdye_look_copy(const celdye_look* look, celdye_look** copy) {
    return guarded([&] {
        celdye_look*& result = given(copy);
        result = new celdye_look{given(look)};
    });
}

void celdye_look_destroy(celdye_look* look) { delete look; }

celdye_status celdye_look_save(const celdye_look* look, celdye_bytes* text) {
    return guarded([&] { handOver(bytesOf(given(look).look.save()), text); });
}

celdye_status celdye_look_set_body(celdye_look* look, const char* body) {
    return changeLook(look, [&](const Look& it) { return it.withBody(text(body)); });
}

celdye_status celdye_look_wear(celdye_look* look, const char* slot, const char* item) {
    return changeLook(look, [&](const Look& it) { return it.wearing(text(slot), itemOrNone(item)); });
}

celdye_status celdye_look_preview(celdye_look* look, const char* slot, const char* item) {
    return changeLook(look, [&](const Look& it) { return it.previewing(text(slot), itemOrNone(item)); });
}

celdye_status celdye_look_dye(celdye_look* look, const char* slot, const char* ramp, const char* swatch) {
    return changeLook(look, [&](const Look& it) {
        return swatch != nullptr ? it.dyed(targetOf(slot, ramp), swatch) : it.undyed(targetOf(slot, ramp));
    });
}

celdye_status celdye_look_shade(celdye_look* look, const char* slot, const char* ramp, const celdye_color* color) {
    return changeLook(look, [&](const Look& it) { return it.dyed(targetOf(slot, ramp), AnyColor{given(color)}); });
}

celdye_status celdye_look_roll(celdye_look* look, uint64_t seed, const celdye_locks* locks) {
    return changeLook(look, [&](const Look& it) {
        const celdye_locks kept = locks != nullptr ? *locks : celdye_locks{};
        RollOptions options{.keepBody = kept.body};
        for (const char* slot : namesIn(kept.slots)) options.keepSlots.push_back(it.asset()->slotId(slot));
        for (const char* ramp : namesIn(kept.ramps)) options.keepRamps.push_back(it.asset()->rampId(ramp));
        for (const char* clip : namesIn(kept.clips)) options.clips.emplace_back(clip);
        return it.rolled(seed, options);
    });
}

celdye_status celdye_look_body(const celdye_look* look, const char** body) {
    return guarded([&] {
        const Look& it = given(look).look;
        given(body) = nameOrNull(it.asset()->bodies(), it.body());
    });
}

celdye_status celdye_look_worn(const celdye_look* look, const char* slot, const char** item) {
    return guarded([&] {
        const Look& it = given(look).look;
        given(item) = nameOrNull(it.asset()->slot(text(slot)).items, it.worn(text(slot)));
    });
}

celdye_status celdye_look_swatch(const celdye_look* look, const char* slot, const char* ramp, const char** swatch) {
    return guarded([&] {
        const Look& it = given(look).look;
        given(swatch) = nameOrNull(it.asset()->ramp(text(ramp)).swatches, it.swatch(targetOf(slot, ramp)));
    });
}

celdye_status celdye_look_colors(const celdye_look* look, const char* slot, const char* ramp, celdye_bytes* colors) {
    return guarded([&] { handOver(bytesOf(given(look).look.colors(targetOf(slot, ramp))), colors); });
}

celdye_status celdye_look_can_wear(const celdye_look* look, const char* slot, const char* item, bool* answer) {
    return guarded([&] { given(answer) = given(look).look.canWear(text(slot), itemOrNone(item)); });
}

celdye_status celdye_look_can_play(const celdye_look* look, const char* clip, bool* answer) {
    return guarded([&] { given(answer) = given(look).look.canPlay(text(clip)); });
}

celdye_status celdye_look_ramps(const celdye_look* look, const char* slot, celdye_indices* ramps) {
    return guarded([&] {
        const Look& it = given(look).look;
        std::vector<std::uint32_t> places;
        for (const RampId ramp : slot != nullptr ? rampsInSlot(it, slot) : it.shownRamps())
            places.push_back(ramp.index());
        handOver(places, ramps);
    });
}

celdye_status celdye_look_pieces(const celdye_look* look, celdye_indices* pieces) {
    return guarded([&] {
        std::vector<std::uint32_t> places;
        for (const std::size_t piece : piecesOf(given(look).look)) places.push_back(static_cast<std::uint32_t>(piece));
        handOver(places, pieces);
    });
}

celdye_status celdye_look_icon(const celdye_look* look, const char* slot, const char* item, celdye_picture* icon) {
    return guarded([&] { handOver(renderIcon(given(look).look, text(slot), text(item)), icon); });
}
