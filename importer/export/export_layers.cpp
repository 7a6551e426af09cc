#include <celdye/export.hpp>

#include "importer/bake/slots.hpp"
#include "importer/export/file_names.hpp"
#include "importer/export/output_files.hpp"
#include "importer/export/split_wardrobe.hpp"
#include "importer/wardrobe/layer_edits.hpp"
#include "runtime/asset/make_asset.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <map>

namespace celdye {
namespace detail {
namespace {

/// The look on a copy of its asset in which markers and items' masks are drawn like any other layer.
Look withHelpersDrawn(const Look& look) {
    Art art = artOf(*look.asset());
    std::vector<bool> itemMasks(art.layers.size());
    for (const Slot& slot : look.asset()->slots())
        for (const Item& item : slot.items)
            for (const Item::Mask& mask : item.masks) itemMasks[mask.layer.index()] = true;
    markDescendants(art.layers, itemMasks);
    for (std::size_t i = 0; i < art.layers.size(); ++i)
        if (itemMasks[i] || art.layers[i].role == Layer::Role::Marker) art.layers[i].role = Layer::Role::Art;

    Warnings none;
    return Look::restore(makeAsset(std::move(art), dressingOf(*look.asset())), look.save(), none);
}

/// Where each layer is once the sheets are read back. Flash's masks are baked in, and empty groups have no sheet.
std::vector<LayerId> positionsWhenRead(std::span<const Layer> layers) {
    const std::vector<bool> written = drawableLayers(layers);
    std::vector<LayerId> positions(layers.size());
    for (std::size_t i = 0, next = 0; i < layers.size(); ++i)
        if (written[i]) positions[i] = LayerId{next++};
    return positions;
}

class LayerBaker {
public:
    explicit LayerBaker(const Look& look)
        : look_(withHelpersDrawn(look)),
          art_(artOf(*look_.asset())),
          canvas_(sharedCanvas(look_.asset())),
          positions_(positionsWhenRead(art_.layers)) {
        for (Frame frame : art_.frames) {
            remapLayers(frame, positions_);
            std::erase_if(frame.cels, [](const Cel& cel) { return !cel.image; });
            orderByPosition(frame.cels);
            std::ranges::sort(frame.cels, {}, &Cel::layer);
            framesWhenRead_.push_back(std::move(frame));
        }
    }

    [[nodiscard]] bool hasSheets(LayerId layer) const {
        return positions_[layer.index()] && !art_.layers[layer.index()].group;
    }

    /// The `lowest` layer's files also carry what belongs to no layer: the slices, the pivot and the frames' events.
    void add(OutputFiles& files, const std::filesystem::path& json, LayerId id, const Reel& reel, bool lowest) const {
        std::vector<CelNotes> cels(reel.shots.size());
        BlendMode blend = BlendMode::Normal;
        for (std::size_t i = 0; i < cels.size(); ++i) {
            const int frame = reel.shots[i].frame;
            if (const Cel* cel = findCel(framesWhenRead_[frame], positions_[id.index()])) {
                cels[i].zIndex = cel->order - static_cast<int>(cel->layer.index());
                blend = cel->blend;
            }
            for (const FrameEvent& event : art_.frames[frame].events)
                if (event.layer && hasSheets(event.layer) ? event.layer == id : lowest)
                    cels[i].events.emplace_back(event.name);
        }

        const Layer& layer = art_.layers[id.index()];
        files.addSheet(json, *look_.asset(), reel, drawSheet(look_.showingOnly({&id, 1}), reel.shots, canvas_),
                       {.title = concat("sprite (", layer.name, ")"),
                        .layers = withGroups(layerJson(layer.name, blend, cels), layer.parent),
                        .slices = lowest ? slicesJson(look_.asset(), reel.shots, canvas_) : Json::Array{}});
    }

private:
    /// A layer's entry after those of the groups around it.
    [[nodiscard]] Json::Array withGroups(Json::Object entry, LayerId parent) const {
        if (!parent) return {std::move(entry)};
        const Layer& group = art_.layers[parent.index()];
        Json::Array entries = withGroups({{"name", group.name}}, group.parent);
        entry.insert(entry.begin() + 1, {"group", group.name});
        entries.emplace_back(std::move(entry));
        return entries;
    }

    Look look_;
    const Art& art_;
    Rect canvas_;
    std::vector<LayerId> positions_;
    std::vector<Frame> framesWhenRead_;
};

std::vector<std::string> foldersOf(std::span<const Layer> layers) {
    std::map<LayerId, FileNames> byParent;
    std::vector<std::string> folders;
    for (const Layer& layer : layers)
        folders.push_back(
            concat(layer.parent ? folders[layer.parent.index()] : "", byParent[layer.parent].take(layer.name), "/"));
    return folders;
}

Warnings warnOfFlattenedGroups(const Art& art) {
    std::vector<bool> flattened(art.layers.size());
    for (const Frame& frame : art.frames)
        for (const Cel& cel : frame.cels)
            if (cel.opacity != 255 || cel.blend != BlendMode::Normal) flattened[cel.layer.index()] = true;
    Warnings warnings;
    for (std::size_t i = 0; i < art.layers.size(); ++i)
        if (const Layer& layer = art.layers[i]; layer.group && flattened[i])
            warnings.push_back(
                {.message = concat("the group ", quote(layer.path),
                                   " fades or blends as one, which separate sheets of its layers cannot do"),
                 .layer = layer.path});
    return warnings;
}

}  // namespace
}  // namespace detail

Warnings exportLayers(const Look& look, const std::filesystem::path& wardrobe, const ExportOptions& options) {
    using namespace detail;
    const Asset& asset = *look.asset();
    std::vector<std::pair<std::string, Reel>> clips;
    FileNames clipFiles;
    for (std::size_t clip = 0; clip < asset.clips().size(); ++clip)
        clips.emplace_back(clipFiles.take(asset.clips()[clip].name) + ".json", reelOfClip(asset, ClipId{clip}));

    const LayerBaker baker{look};
    const std::vector<std::string> folders = foldersOf(asset.layers());
    OutputFiles files;
    Json::Array sources;
    for (std::size_t layer = 0; layer < folders.size(); ++layer) {
        if (!baker.hasSheets(LayerId{layer})) continue;
        const bool lowest = sources.empty();
        for (const auto& [name, reel] : clips) {
            sources.emplace_back(folders[layer] + name);
            baker.add(files, wardrobe.parent_path() / fromUtf8(sources.back().string()), LayerId{layer}, reel, lowest);
        }
    }
    if (sources.empty()) throw Error("the art has no layers to export");
    files.addJson(wardrobe, splitWardrobe(look, std::move(sources)));
    files.write(options);
    return warnOfFlattenedGroups(artOf(asset));
}

}  // namespace celdye
