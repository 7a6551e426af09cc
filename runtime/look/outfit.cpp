#include "runtime/look/outfit.hpp"

#include "runtime/look/rivals.hpp"
#include "runtime/support/hash.hpp"

#include <algorithm>
#include <utility>

namespace celdye::detail {
namespace {

bool isWorn(const AssetData& asset, const OutfitChoices& choices, std::size_t slot, std::size_t item) {
    if (choices.worn[slot]) return *choices.worn[slot] == ItemId{item};
    return std::ranges::any_of(asset.dressing.slots[slot].items[item].layers,
                               [&](LayerId layer) { return visibleInSource(asset, layer); });
}

std::vector<const Item*> itemsWorn(const AssetData& asset, const OutfitChoices& choices) {
    std::vector<const Item*> worn;
    for (std::size_t slot = 0; slot < choices.worn.size(); ++slot) {
        const std::vector<Item>& items = asset.dressing.slots[slot].items;
        for (std::size_t item = 0; item < items.size(); ++item)
            if (isWorn(asset, choices, slot, item)) worn.push_back(&items[item]);
    }
    return worn;
}

void closeSlot(std::vector<bool>& eyes, const Slot& slot) {
    for (const Item& item : slot.items)
        for (const LayerId layer : item.layers) eyes[layer.index()] = false;
}

void openWithParents(std::vector<bool>& eyes, const AssetData& asset, LayerId layer) {
    for (; layer; layer = asset.layer(layer).parent) eyes[layer.index()] = true;
}

void closeUnfit(std::vector<bool>& eyes, const AssetData& asset, const Outfit& outfit) {
    for (const auto& [layer, variant] : asset.rules.variants)
        if (outfit.unfit.contains(layer)) eyes[layer.index()] = false;
}

std::vector<bool> eyesOfOnly(const AssetData& asset, const Outfit& outfit) {
    std::vector<bool> eyes(asset.art.layers.size());
    for (const LayerId layer : outfit.choices.only)
        std::fill(eyes.begin() + layer.index(), eyes.begin() + asset.facts(layer).end, true);
    closeUnfit(eyes, asset, outfit);
    for (const LayerId layer : outfit.choices.only) openWithParents(eyes, asset, layer);
    return eyes;
}

std::vector<bool> eyesAsWorn(const AssetData& asset, const Outfit& outfit, std::span<const Item* const> worn) {
    const OutfitChoices& choices = outfit.choices;
    std::vector<bool> eyes;
    eyes.reserve(asset.art.layers.size());
    for (const Layer& layer : asset.art.layers) eyes.push_back(layer.visible);
    for (std::size_t i = 0; i < choices.worn.size(); ++i) {
        if (!choices.worn[i]) continue;
        const Slot& slot = asset.dressing.slots[i];
        closeSlot(eyes, slot);
        if (const ItemId item = *choices.worn[i])
            for (const LayerId layer : slot.items[item.index()].layers) openWithParents(eyes, asset, layer);
    }
    for (const Item* item : worn)
        for (const SlotId hidden : item->hides) closeSlot(eyes, asset.dressing.slots[hidden.index()]);
    closeUnfit(eyes, asset, outfit);
    for (const auto& [layer, open] : choices.eyes) eyes[layer.index()] = open;
    return eyes;
}

/// Fills `outfit.shown`, and returns the layers whose cels are drawn.
std::vector<LayerId> showLayers(Outfit& outfit, const AssetData& asset, const std::vector<bool>& eyes) {
    outfit.shown = LayerSet{eyes.size()};
    std::vector<LayerId> drawn;
    std::uint32_t swappedUntil = 0;
    for (std::uint32_t i = 0; i < eyes.size();) {
        const LayerId layer{i};
        if (!eyes[i] || asset.layer(layer).role != Layer::Role::Art) {
            i = asset.facts(layer).end;
            continue;
        }
        outfit.shown.insert(layer);
        if (i >= swappedUntil) {
            drawn.push_back(layer);
            if (outfit.choices.swaps.contains(layer)) swappedUntil = asset.facts(layer).end;
        }
        ++i;
    }
    return drawn;
}

void listCels(Outfit& outfit, const Frame& frame, std::span<const LayerId> drawn) {
    const auto list = [&](const Cel* cel) {
        // What a layer is swapped for is drawn once, however many pieces its own drawing has.
        if (outfit.choices.swaps.contains(cel->layer) ? cel == findCel(frame, cel->layer) : bool{cel->image})
            outfit.cels.push_back(static_cast<std::uint16_t>(cel - frame.cels.data()));
    };
    // A wardrobe has far more cels than a character wears, and a Flash frame far fewer than there are parts.
    if (drawn.size() < frame.cels.size()) {
        for (const LayerId layer : drawn)
            for (const Cel& cel : std::ranges::equal_range(frame.cels, layer, {}, &Cel::layer)) list(&cel);
    } else {
        for (const Cel& cel : frame.cels)
            if (std::ranges::binary_search(drawn, cel.layer)) list(&cel);
    }
    std::sort(outfit.cels.begin() + outfit.frameStarts.back(), outfit.cels.end(),
              [&](std::size_t a, std::size_t b) { return drawsBefore(frame.cels[a], frame.cels[b]); });
    outfit.frameStarts.push_back(static_cast<std::uint32_t>(outfit.cels.size()));
}

void surveyCels(Outfit& outfit, const AssetData& asset) {
    outfit.stacks = asset.flat && outfit.choices.swaps.empty();
    std::vector<bool> used(asset.art.palettes.size(), !outfit.choices.swaps.empty());
    for (int frame = 0; frame < static_cast<int>(asset.art.frames.size()); ++frame) {
        for (const std::size_t index : outfit.table().celsOf(frame)) {
            const Cel& cel = asset.frame(frame).cels[index];
            if (cel.palette) used[cel.palette.index()] = true;
            outfit.stacks = outfit.stacks && cel.blend == BlendMode::Normal && !cel.tiles &&
                            asset.image(cel.image).format == PixelFormat::Indexed &&
                            asset.image(cel.image).texelSize == Vec2{1, 1};
        }
    }
    for (std::size_t i = 0; i < used.size(); ++i)
        if (used[i]) outfit.palettes.emplace_back(i);
}

Outfit makeOutfit(const AssetData& asset, const OutfitChoices& choices) {
    Outfit outfit;
    outfit.choices = choices;
    const std::vector<const Item*> worn = choices.only.empty() ? itemsWorn(asset, choices) : std::vector<const Item*>{};
    outfit.unfit = LayerSet{asset.art.layers.size()};
    const Attire attire = asset.rules.variants.empty() ? Attire{} : attireOf(asset, choices);
    for (const auto& [layer, variant] : asset.rules.variants)
        if (!variant.fits(attire)) outfit.unfit.insert(layer);
    const std::vector<bool> eyes = choices.only.empty() ? eyesAsWorn(asset, outfit, worn) : eyesOfOnly(asset, outfit);
    std::vector<LayerId> drawn = showLayers(outfit, asset, eyes);
    const Rivals rivals = findRivals(drawn, outfit, asset, eyes);
    for (const auto& [one, other] : rivals) outfit.rivals.insert({{one, other}, {other, one}});

    for (const Item* item : worn)
        if (std::ranges::any_of(item->layers, [&](LayerId layer) { return outfit.shown.contains(layer); }))
            for (const Item::Mask& mask : item->masks) outfit.erasers.push_back({mask.slot, mask.layer, item});

    outfit.frameStarts.reserve(asset.art.frames.size() + 1);
    outfit.frameStarts.push_back(0);
    std::vector<LayerId> drawnNow = drawn;
    ClipId clip;
    for (std::size_t frame = 0; frame < asset.art.frames.size(); ++frame) {
        if (!rivals.empty() && std::exchange(clip, asset.rules.homeClips[frame]) != asset.rules.homeClips[frame])
            drawnNow = drawnIn(asset.facts(clip), drawn, rivals);
        listCels(outfit, asset.art.frames[frame], drawnNow);
    }
    outfit.cels.shrink_to_fit();
    surveyCels(outfit, asset);
    return outfit;
}

}  // namespace

std::uint64_t OutfitChoices::hash() const noexcept {
    Hasher hasher;
    for (const std::optional<ItemId>& item : worn) hasher.add(item ? item->index() + std::uint64_t{1} : 0);
    hasher.add(body.index()).add(eyes.size()).add(swaps.size());
    for (const auto& [layer, open] : eyes) hasher.add(layer.index()).add(open ? 1 : 0);
    for (const auto& [layer, source] : swaps) hasher.add(layer.index()).add(source.index());
    return hasher.addAll<LayerId>(only).value();
}

std::shared_ptr<const Outfit> outfitFor(const AssetData& asset, const OutfitChoices& choices) {
    return asset.outfits.get(
        choices.hash(), [&](const Outfit& known) { return known.choices == choices; },
        [&] { return makeOutfit(asset, choices); });
}

bool visibleInSource(const AssetData& asset, LayerId layer) noexcept {
    while (layer && asset.layer(layer).visible) layer = asset.layer(layer).parent;
    return !layer;
}

ItemId wornItem(const AssetData& asset, const OutfitChoices& choices, SlotId slot) noexcept {
    for (std::size_t item = asset.dressing.slots[slot.index()].items.size(); item-- > 0;)
        if (isWorn(asset, choices, slot.index(), item)) return {item, slot};
    return {};
}

Attire attireOf(const AssetData& asset, const OutfitChoices& choices) {
    Attire attire{choices.body};
    for (std::size_t slot = 0; slot < choices.worn.size(); ++slot)
        attire.items.push_back(choices.worn[slot] ? *choices.worn[slot] : wornItem(asset, choices, SlotId{slot}));
    return attire;
}

}  // namespace celdye::detail
