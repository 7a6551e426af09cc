#include <celdye/asset.hpp>

#include "runtime/asset/asset_data.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <set>

namespace celdye {
namespace {

template <typename Thing>
Id<Thing> checkedId(Id<Thing> id, std::size_t count, std::string_view kind) {
    if (id.index() < count) return id;
    throw Error(detail::concat("this asset has no ", kind, " with the id ", id.index()),
                "An id belongs to the asset that gave it. Look it up again by name.");
}

template <typename Thing>
Id<Thing> idAmong(const std::vector<Thing>& things, const detail::NameIndex<Thing>& names, Ref<Thing> ref,
                  std::string_view kind, std::string_view owner = {}) {
    if (ref.id()) return checkedId(ref.id(), things.size(), kind);
    if (const Id<Thing> found = names.find(ref.name())) return found;
    throw detail::unknownName(detail::concat(owner, owner.empty() ? "" : " ", kind), ref.name(), things, &Thing::name);
}

/// An id is only a position, so one from another slot or ramp would pick whatever lies there in this one.
template <typename Thing, typename Owner>
void checkOwner(Id<Thing> id, Id<Owner> owner, const std::vector<Owner>& owners, std::string_view kind) {
    const Id<Owner> given = id.owner();
    if (!given || given == owner) return;
    const std::string other =
        given.index() < owners.size() ? detail::quote(owners[given.index()].name) : "another asset";
    throw Error(
        detail::concat("this ", kind, " belongs to ", other, ", not to ", detail::quote(owners[owner.index()].name)),
        "Give its name, or look its id up again.");
}

template <typename Thing, typename Owner>
Id<Thing> findWithin(Ref<Owner> owner, const detail::NameIndex<Owner>& owners,
                     const std::vector<detail::NameIndex<Thing>>& names, std::string_view name) noexcept {
    const Id<Owner> ownerId = owner.id() ? owner.id() : owners.find(owner.name());
    const Id<Thing> found = ownerId.index() < names.size() ? names[ownerId.index()].find(name) : Id<Thing>{};
    return found ? Id<Thing>{found.index(), ownerId} : found;
}

const detail::Frame& checkedFrame(const detail::AssetData& data, int frame) {
    if (frame >= 0 && static_cast<std::size_t>(frame) < data.art.frames.size()) return data.frame(frame);
    throw Error(detail::concat("no frame ", frame, ": the timeline has frames 0 to ", data.art.frames.size() - 1));
}

}  // namespace

Asset::Asset(std::unique_ptr<const detail::AssetData> data) : data_(std::move(data)) {}

Asset::~Asset() = default;

Size Asset::size() const noexcept { return {data_->art.canvas.width, data_->art.canvas.height}; }

Size Asset::pixelRatio() const noexcept { return data_->art.pixelRatio; }

const UserData& Asset::userData() const noexcept { return data_->art.userData; }

std::span<const Color> Asset::palette() const noexcept {
    if (data_->art.palettes.empty()) return {};
    return data_->art.palettes.front().colors;
}

std::span<const Layer> Asset::layers() const noexcept { return data_->art.layers; }

std::span<const Clip> Asset::clips() const noexcept { return data_->art.clips; }

std::span<const Slice> Asset::slices() const noexcept { return data_->art.slices; }

std::span<const Tileset> Asset::tilesets() const noexcept { return data_->art.tilesets; }

std::span<const Slot> Asset::slots() const noexcept { return data_->dressing.slots; }

std::span<const Ramp> Asset::ramps() const noexcept { return data_->dressing.ramps; }

std::span<const Body> Asset::bodies() const noexcept { return data_->dressing.bodies; }

std::span<const Credit> Asset::credits() const noexcept { return data_->dressing.credits; }

std::vector<std::string> Asset::looks() const {
    std::vector<std::string> names{"default"};
    for (const detail::NamedLook& look : data_->dressing.looks)
        if (look.name != names.front()) names.push_back(look.name);
    return names;
}

BodyId Asset::bodyId(Ref<Body> body) const {
    return idAmong(data_->dressing.bodies, data_->names.bodies, body, "body");
}

LayerId Asset::layerId(Ref<Layer> layer) const {
    if (layer.id()) return checkedId(layer.id(), layers().size(), "layer");
    if (const LayerId found = findLayer(layer.name())) return found;
    throw detail::unknownName("layer", layer.name(), layers(), &Layer::path);
}

ClipId Asset::clipId(Ref<Clip> clip) const {
    if (clip.id()) return checkedId(clip.id(), data_->clipFacts.size(), "clip");
    if (const ClipId found = findClip(clip.name())) return found;
    throw detail::unknownName("clip", clip.name(), clips(), &Clip::name);
}

SliceId Asset::sliceId(Ref<Slice> slice) const {
    return idAmong(data_->art.slices, data_->slicesByName, slice, "slice");
}

TilesetId Asset::tilesetId(Ref<Tileset> tileset) const {
    return idAmong(data_->art.tilesets, data_->tilesetsByName, tileset, "tileset");
}

SlotId Asset::slotId(Ref<Slot> slot) const { return idAmong(data_->dressing.slots, data_->names.slots, slot, "slot"); }

ItemId Asset::itemId(Ref<Slot> slot, Ref<Item> item) const {
    const SlotId id = slotId(slot);
    checkOwner(item.id(), id, data_->dressing.slots, "item");
    const Slot& owner = slots()[id.index()];
    return {idAmong(owner.items, data_->names.items[id.index()], item, "item", owner.name).index(), id};
}

RampId Asset::rampId(Ref<Ramp> ramp) const { return idAmong(data_->dressing.ramps, data_->names.ramps, ramp, "ramp"); }

SwatchId Asset::swatchId(Ref<Ramp> ramp, Ref<Swatch> swatch) const {
    const RampId id = rampId(ramp);
    checkOwner(swatch.id(), id, data_->dressing.ramps, "swatch");
    const Ramp& owner = ramps()[id.index()];
    return {idAmong(owner.swatches, data_->names.swatches[id.index()], swatch, "swatch", owner.name).index(), id};
}

BodyId Asset::findBody(std::string_view name) const noexcept { return data_->names.bodies.find(name); }

LayerId Asset::findLayer(std::string_view path) const noexcept { return data_->layersByPath.find(path); }

ClipId Asset::findClip(std::string_view name) const noexcept { return data_->clipsByName.find(name); }

SliceId Asset::findSlice(std::string_view name) const noexcept { return data_->slicesByName.find(name); }

TilesetId Asset::findTileset(std::string_view name) const noexcept { return data_->tilesetsByName.find(name); }

SlotId Asset::findSlot(std::string_view name) const noexcept { return data_->names.slots.find(name); }

ItemId Asset::findItem(Ref<Slot> slot, std::string_view name) const noexcept {
    return findWithin(slot, data_->names.slots, data_->names.items, name);
}

RampId Asset::findRamp(std::string_view name) const noexcept { return data_->names.ramps.find(name); }

SwatchId Asset::findSwatch(Ref<Ramp> ramp, std::string_view name) const noexcept {
    return findWithin(ramp, data_->names.ramps, data_->names.swatches, name);
}

bool Asset::hasLook(std::string_view name) const noexcept { return name == "default" || data_->names.looks.find(name); }

const Layer& Asset::layer(Ref<Layer> layer) const { return data_->layer(layerId(layer)); }

const Clip& Asset::clip(Ref<Clip> clip) const { return *data_->facts(clipId(clip)).clip; }

const Tileset& Asset::tileset(Ref<Tileset> tileset) const { return tilesets()[tilesetId(tileset).index()]; }

const Slot& Asset::slot(Ref<Slot> slot) const { return slots()[slotId(slot).index()]; }

const Ramp& Asset::ramp(Ref<Ramp> ramp) const { return ramps()[rampId(ramp).index()]; }

std::vector<int> Asset::rampEntries(Ref<Ramp> ramp) const {
    const RampId id = rampId(ramp);
    std::set<int> entries;
    for (const detail::Palette& palette : data_->art.palettes)
        for (const detail::Palette::RampEntry& entry : palette.rampEntries)
            if (palette.main && entry.ramp == id) entries.insert(entry.entry);
    return {entries.begin(), entries.end()};
}

ClipId Asset::timeline() const noexcept { return ClipId{clips().size()}; }

int Asset::frameCount() const noexcept { return static_cast<int>(data_->art.frames.size()); }

Time Asset::frameDuration(int frame) const { return checkedFrame(*data_, frame).duration; }

std::span<const FrameEvent> Asset::frameEvents(int frame) const { return checkedFrame(*data_, frame).events; }

const UserData& Asset::celUserData(int frame, Ref<Layer> layer) const {
    static const UserData none;
    const detail::Cel* cel = detail::findCel(checkedFrame(*data_, frame), layerId(layer));
    return cel != nullptr && cel->userData ? data_->art.celUserData[cel->userData.index()] : none;
}

Time Asset::duration(Ref<Clip> clip) const { return Time{data_->facts(clipId(clip)).starts.back()}; }

}  // namespace celdye
