// What an equipment menu or a character creator needs drawn to know.
#include <celdye/menus.hpp>
#include <celdye/render.hpp>

#include "runtime/look/look_data.hpp"
#include "runtime/support/rects.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <array>

namespace celdye {
namespace {

/// All that a character draws now, trimmed to its pixels.
Picture renderTrimmed(const Character& character, int scale) {
    const Rect around = detail::roundOut(character.bounds());
    if (around.empty()) return {};
    const Picture whole = render(character, {.area = around});
    Rect drawn;
    for (int y = 0; y < whole.height(); ++y)
        for (int x = 0; x < whole.width(); ++x)
            if (whole.at(x, y).a != 0) drawn = detail::unite(drawn, Rect{around.x + x, around.y + y, 1, 1});
    return drawn.empty() ? Picture{} : render(character, {.area = drawn, .scale = scale});
}

/// Calls `visit` with the look on each frame of the timeline, until it returns true.
template <typename Visit>
bool onAnyFrame(const Look& look, Visit visit) {
    const Asset& asset = *look.asset();
    Character character{look};
    character.play(asset.timeline());
    for (int frame = 0; frame < asset.frameCount(); ++frame) {
        character.seek(Time{asset.data().facts(asset.timeline()).starts[static_cast<std::size_t>(frame)]});
        if (visit(character)) return true;
    }
    return false;
}

void markRamps(std::vector<bool>& used, const detail::AssetData& asset, const detail::Cel& cel) {
    if (!cel.palette || !cel.image) return;
    const std::vector<std::uint8_t>& bytes = asset.image(cel.image).bytes;
    std::array<bool, 256> drawn{};
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) drawn[bytes[i]] = drawn[bytes[i]] || bytes[i + 1] != 0;
    for (const detail::Palette::RampEntry& entry : asset.art.palettes[cel.palette.index()].rampEntries)
        if (drawn[entry.entry]) used[entry.ramp.index()] = true;
}

/// The ramps that colour any pixel of the look's cels on a frame, covered or not.
std::vector<bool> rampsOnFrame(const Look& look, int frame) {
    const detail::AssetData& asset = look.asset()->data();
    const detail::Outfit& outfit = *look.data().outfit;
    std::vector<bool> used(asset.dressing.ramps.size(), !outfit.choices.swaps.empty());
    for (const std::size_t index : outfit.table().celsOf(frame)) markRamps(used, asset, asset.frame(frame).cels[index]);
    return used;
}

/// With a ramp one colour in every slot.
Look flooded(Look look, RampId ramp, Color color) {
    for (const Look::Choices::Dye& dye : look.choices().dyes)
        if (dye.slot && dye.ramp == ramp) look = look.undyed({dye.slot, ramp});
    return look.dyed(ramp, std::vector(look.asset()->ramp(ramp).colors.size(), color));
}

bool rampShows(const Character& character, RampId ramp) {
    Character light = character;
    Character dark = character;
    light.setLook(flooded(character.look(), ramp, white));
    dark.setLook(flooded(character.look(), ramp, Color{}));
    const Rect area = detail::roundOut(character.bounds());
    return !area.empty() && render(light, {.area = area}) != render(dark, {.area = area});
}

}  // namespace

std::vector<RampId> Look::shownRamps() const {
    std::vector<RampId> shown;
    onAnyFrame(*this, [&](const Character& character) {
        const std::vector<bool> used = rampsOnFrame(*this, character.frame());
        for (std::size_t i = 0; i < used.size(); ++i)
            if (used[i] && std::ranges::count(shown, RampId{i}) == 0 && rampShows(character, RampId{i}))
                shown.emplace_back(i);
        return shown.size() == used.size();
    });
    std::ranges::sort(shown);
    return shown;
}

std::vector<RampId> rampsInSlot(const Look& look, Ref<Slot> slot) {
    const detail::AssetData& asset = look.asset()->data();
    const SlotId id = look.asset()->slotId(slot);
    std::vector<bool> used(asset.dressing.ramps.size());
    for (int frame = 0; frame < look.asset()->frameCount(); ++frame)
        for (const std::size_t index : look.data().outfit->table().celsOf(frame))
            if (const detail::Cel& cel = asset.frame(frame).cels[index]; asset.facts(cel.layer).slot == id)
                markRamps(used, asset, cel);
    std::vector<RampId> ramps;
    for (std::size_t i = 0; i < used.size(); ++i)
        if (used[i]) ramps.emplace_back(i);
    return ramps;
}

ClipMove moveOf(const Asset& asset, Ref<Clip> clip) {
    const ClipId id = asset.clipId(clip);
    const detail::ClipFamily* family = asset.data().families.of(id);
    if (family == nullptr) return {asset.clip(id).name};
    return {family->name, static_cast<Direction>(std::ranges::find(family->clips, id) - family->clips.begin())};
}

std::vector<ClipId> frontClipsOf(const Asset& asset) {
    std::vector<ClipId> clips;
    for (std::size_t i = 0; i < asset.clips().size(); ++i)
        if (moveOf(asset, ClipId{i}).direction == Direction::Down) clips.emplace_back(i);
    static constexpr auto calmMoves = std::to_array<std::string_view>({"idle", "stand", "walk"});
    std::ranges::stable_sort(clips, {}, [&](ClipId clip) {
        return std::ranges::find(calmMoves, detail::lowerCase(moveOf(asset, clip).move));
    });
    return clips;
}

Picture renderIcon(const Look& look, Ref<Slot> slot, Ref<Item> item, int scale) {
    const Look worn = look.previewing(slot, item);
    const detail::AssetData& asset = look.asset()->data();
    const SlotId slotId = look.asset()->slotId(slot);
    std::vector<LayerId> layers;
    for (std::size_t i = 0; i < asset.art.layers.size(); ++i)
        if (asset.layerFacts[i].slot == slotId && !asset.art.layers[i].group && worn.shows(LayerId{i}))
            layers.emplace_back(i);
    if (layers.empty()) return {};

    Character front{worn.showingOnly(layers)};
    for (const ClipId clip : frontClipsOf(*look.asset())) {
        Character posed = front;
        posed.play(clip);
        if (Picture icon = renderTrimmed(posed, scale); !icon.pixels().empty()) return icon;
    }
    front.face(Direction::Down);
    Picture icon = renderTrimmed(front, scale);
    onAnyFrame(front.look(), [&](const Character& character) {
        if (icon.pixels().empty()) icon = renderTrimmed(character, scale);
        return !icon.pixels().empty();
    });
    return icon;
}

}  // namespace celdye
