#include "runtime/asset/asset_data.hpp"

#include "runtime/support/rects.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <numeric>

namespace celdye::detail {
namespace {

std::uint64_t nextSerial() {
    static std::atomic<std::uint64_t> last{0};
    return ++last;
}

void refuseRepeatedNames(const AssetData& data) {
    for (std::size_t i = 0; i < data.art.layers.size(); ++i)
        if (data.layersByPath.find(data.art.layers[i].path) != LayerId{i})
            throw Error("two layers have the path " + quote(data.art.layers[i].path), "Rename one of them.");
    for (std::size_t i = 0; i < data.art.clips.size(); ++i)
        if (data.clipsByName.find(data.art.clips[i].name) != ClipId{i})
            throw Error("two clips are named " + quote(data.art.clips[i].name), "Rename one of them.");
}

LayerId mainPlaneOf(const AssetData& data, LayerId layer) {
    const std::string& path = data.layer(layer).path;
    const std::size_t slash = std::min(path.find('/'), path.size());
    const std::size_t colon = path.find(':');
    if (colon > slash) return layer;
    const LayerId twin = data.layersByPath.find(path.substr(0, colon) + path.substr(slash));
    return twin ? twin : layer;
}

void markItems(AssetData& data) {
    for (std::size_t slot = 0; slot < data.dressing.slots.size(); ++slot) {
        const std::vector<Item>& items = data.dressing.slots[slot].items;
        for (std::size_t item = 0; item < items.size(); ++item) {
            for (const LayerId layer : items[item].layers) {
                data.layerFacts[layer.index()].slot = SlotId{slot};
                data.layerFacts[layer.index()].item = ItemId{item};
            }
        }
    }
}

/// A `shadow` above other art is shading on the body, so the name counts only at the bottom.
void markGround(AssetData& data) {
    bool atBottom = true;
    for (std::size_t i = 0; i < data.art.layers.size(); ++i) {
        const Layer& layer = data.art.layers[i];
        const std::string name = atBottom ? lowerCase(trim(layer.name)) : "";
        const bool ground = name == "shadow" || name == "shadows" || lowerCase(trim(layer.userData.text)) == "ground" ||
                            (layer.parent && data.facts(layer.parent).ground);
        data.layerFacts[i].ground = ground && layer.role == Layer::Role::Art;
        if (!ground && !layer.group && layer.visible && layer.role == Layer::Role::Art) atBottom = false;
    }
}

void describeLayers(AssetData& data) {
    const std::vector<Layer>& layers = data.art.layers;
    std::vector<LayerFacts>& facts = data.layerFacts;
    facts.resize(layers.size());
    markItems(data);
    markGround(data);
    for (std::size_t i = 0; i < layers.size(); ++i) {
        facts[i].mainPlane = mainPlaneOf(data, LayerId{i});
        for (LayerId around{i}; around; around = data.layer(around).parent)
            facts[around.index()].end = static_cast<std::uint32_t>(i + 1);
        if (layers[i].parent && !facts[i].slot) {
            facts[i].slot = data.facts(layers[i].parent).slot;
            facts[i].item = data.facts(layers[i].parent).item;
        }
    }
    for (std::size_t frame = 0; frame < data.art.frames.size(); ++frame)
        for (const Cel& cel : data.art.frames[frame].cels)
            for (LayerId at = cel.layer; at && data.facts(at).firstFrame < 0; at = data.layer(at).parent)
                facts[at.index()].firstFrame = static_cast<int>(frame);
}

/// The box around each frame's images, in the asset's coordinates.
std::vector<Box> measureFrames(const AssetData& data) {
    std::vector<Box> boxes;
    boxes.reserve(data.art.frames.size());
    for (const Frame& frame : data.art.frames) {
        Box& all = boxes.emplace_back();
        for (const Cel& cel : frame.cels) {
            if (!cel.image) continue;
            Matrix matrix = texelsToLayer(data.image(cel.image), cel.offset);
            for (LayerId at = cel.layer; at && !data.flat; at = data.layer(at).parent)
                if (const Cel* placed = findCel(frame, at); placed != nullptr && placed->placement)
                    matrix = data.art.placements[placed->placement.index()].matrix * matrix;
            all = unite(all, matrix.applyToBox(data.boxOf(cel)));
        }
    }
    return boxes;
}

void describeClip(AssetData& data, const Clip& clip, std::span<const Box> frameBoxes) {
    ClipFacts& facts = data.clipFacts.emplace_back();
    facts.clip = &clip;
    facts.layers = LayerSet{data.art.layers.size()};
    const Vec2 pivot = toVec2(clip.pivot);
    facts.toCharacter = Matrix::scaling({clip.mirrored ? -1.F : 1.F, 1}) * Matrix::translation({-pivot.x, -pivot.y});
    facts.starts.reserve(clip.frames.size() + 1);
    facts.starts.push_back(0);
    Box drawn;
    for (const int frame : clip.frames) {
        facts.starts.push_back(facts.starts.back() + data.frame(frame).duration.count());
        for (const Cel& cel : data.frame(frame).cels) facts.layers.insert(cel.layer);
        for (const FrameEvent& event : data.frame(frame).events)
            if (event.layer) facts.layers.insert(event.layer);
        drawn = unite(drawn, frameBoxes[static_cast<std::size_t>(frame)]);
    }
    data.reach = unite(data.reach, facts.toCharacter.applyToBox(drawn));
}

}  // namespace

const Cel* findCel(const Frame& frame, LayerId layer) noexcept {
    const auto found = std::ranges::lower_bound(frame.cels, layer, {}, &Cel::layer);
    return found != frame.cels.end() && found->layer == layer ? &*found : nullptr;
}

AssetData::AssetData(Art checkedArt, Dressing checkedDressing)
    : serial(nextSerial()), art(std::move(checkedArt)), dressing(std::move(checkedDressing)) {
    timeline = {.frames = std::vector<int>(art.frames.size()), .canvas = art.canvas, .pivot = art.pivot};
    std::iota(timeline.frames.begin(), timeline.frames.end(), 0);
    for (const Frame& each : art.frames)
        for (const Cel& cel : each.cels)
            flat = flat && !cel.placement && !cel.mask && !(layer(cel.layer).group && flattensChildren(cel));
    for (const Palette& palette : art.palettes) undyedPalettes.emplace_back(palette.colors);

    refuseRepeatedNames(*this);
    describeLayers(*this);
    const std::vector<Box> frameBoxes = measureFrames(*this);
    for (const Clip& clip : art.clips) describeClip(*this, clip, frameBoxes);
    describeClip(*this, timeline, frameBoxes);
    rules = resolveRules(*this);
}

Box AssetData::boxOf(const Cel& cel) const noexcept {
    return cel.tiles ? tiles.views[cel.tiles.index()].bounds() : toBox(image(cel.image).size);
}

std::span<const Cel> AssetData::celsWithin(int number, LayerId root) const noexcept {
    const std::vector<Cel>& cels = frame(number).cels;
    return {std::ranges::lower_bound(cels, root, {}, &Cel::layer),
            std::ranges::lower_bound(cels, LayerId{facts(root).end}, {}, &Cel::layer)};
}

}  // namespace celdye::detail
