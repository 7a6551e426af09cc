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
Id<Thing> idAmong(const std::vector<Thing>& things, Ref<Thing> ref, std::string_view kind,
                  std::string_view owner = {}) {
    if (ref.id()) return checkedId(ref.id(), things.size(), kind);
    const auto found = std::ranges::find(things, ref.name(), &Thing::name);
    if (found != things.end()) return Id<Thing>(static_cast<std::size_t>(found - things.begin()));
    throw detail::unknownName(detail::concat(owner, owner.empty() ? "" : " ", kind), ref.name(), things, &Thing::name);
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

std::span<const Slot> Asset::slots() const noexcept { return data_->dressing.slots; }

std::span<const Ramp> Asset::ramps() const noexcept { return data_->dressing.ramps; }

std::vector<std::string> Asset::looks() const {
    std::vector<std::string> names{"default"};
    for (const detail::NamedLook& look : data_->dressing.looks)
        if (look.name != names.front()) names.push_back(look.name);
    return names;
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

SliceId Asset::sliceId(Ref<Slice> slice) const { return idAmong(data_->art.slices, slice, "slice"); }

SlotId Asset::slotId(Ref<Slot> slot) const { return idAmong(data_->dressing.slots, slot, "slot"); }

ItemId Asset::itemId(Ref<Slot> slot, Ref<Item> item) const {
    const Slot& owner = this->slot(slot);
    return idAmong(owner.items, item, "item", owner.name);
}

RampId Asset::rampId(Ref<Ramp> ramp) const { return idAmong(data_->dressing.ramps, ramp, "ramp"); }

SwatchId Asset::swatchId(Ref<Ramp> ramp, Ref<Swatch> swatch) const {
    const Ramp& owner = this->ramp(ramp);
    return idAmong(owner.swatches, swatch, "swatch", owner.name);
}

LayerId Asset::findLayer(std::string_view path) const noexcept {
    const auto found = data_->layersByPath.find(path);
    return found == data_->layersByPath.end() ? LayerId{} : found->second;
}

ClipId Asset::findClip(std::string_view name) const noexcept {
    const auto found = data_->clipsByName.find(name);
    return found == data_->clipsByName.end() ? ClipId{} : found->second;
}

const Layer& Asset::layer(Ref<Layer> layer) const { return data_->layer(layerId(layer)); }

const Clip& Asset::clip(Ref<Clip> clip) const { return *data_->facts(clipId(clip)).clip; }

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
