#include <celdye/export.hpp>

#include "importer/base/image/png.hpp"
#include "importer/build/wardrobe/layer_edits.hpp"
#include "importer/write/sheet.hpp"
#include "importer/write/split_wardrobe.hpp"
#include "runtime/asset/asset_data.hpp"
#include "runtime/asset/make_asset.hpp"
#include "runtime/draw/compositor.hpp"
#include "runtime/draw/planner.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/rects.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace celdye {
namespace detail {
namespace {

constexpr std::size_t longestFileName = 120;

bool isWindowsDevice(std::string_view name) {
    const std::string stem = lowerCase(name.substr(0, name.find('.')));
    const bool numbered = stem.size() == 4 && stem[3] >= '0' && stem[3] <= '9';
    return stem == "con" || stem == "prn" || stem == "aux" || stem == "nul" ||
           (numbered && (stem.starts_with("com") || stem.starts_with("lpt")));
}

std::string portableName(std::string_view name) {
    std::size_t length = std::min(name.size(), longestFileName);
    while (length > 0 && length < name.size() && (name[length] & 0xc0) == 0x80) --length;  // Not inside a letter.
    std::string safe{name.substr(0, length)};
    for (char& letter : safe)
        if (static_cast<unsigned char>(letter) < ' ' ||
            std::string_view{R"(<>:"/\|?*{)"}.find(letter) != std::string::npos)
            letter = '_';
    if (safe.empty() || safe.front() == '.' || isWindowsDevice(safe)) safe.insert(0, "_");
    if (safe.back() == '.' || safe.back() == ' ') safe += '_';
    return safe;
}

/// Turns names from the art into names for one folder's files: valid on every system, different whatever the letter
/// case, and unable to lead out of the folder.
class FileNames {
public:
    [[nodiscard]] std::string take(std::string_view name) {
        const std::string wanted = portableName(name);
        std::string free = wanted;
        for (int number = 2; !taken_.insert(lowerCase(free)).second; ++number) free = concat(wanted, "_", number);
        return free;
    }

private:
    std::set<std::string> taken_;
};

std::vector<std::string> foldersOf(std::span<const Layer> layers) {
    std::map<LayerId, FileNames> byParent;
    std::vector<std::string> folders;
    for (const Layer& layer : layers)
        folders.push_back(
            concat(layer.parent ? folders[layer.parent.index()] : "", byParent[layer.parent].take(layer.name), "/"));
    return folders;
}

/// Where each layer is once the sheets are read back. Flash's masks are baked in, and empty groups have no sheet.
std::vector<LayerId> positionsWhenRead(const Asset& asset) {
    const std::span<const Layer> layers = asset.layers();
    std::vector<bool> itemMasks(layers.size());
    for (const Slot& slot : asset.slots())
        for (const Item& item : slot.items)
            for (const Item::Mask& mask : item.masks) itemMasks[mask.layer.index()] = true;
    markDescendants(layers, itemMasks);

    std::vector<bool> written(layers.size());
    for (std::size_t i = layers.size(); i-- > 0;) {
        if (!layers[i].group) written[i] = layers[i].role != Layer::Role::Mask || itemMasks[i];
        if (written[i] && layers[i].parent) written[layers[i].parent.index()] = true;
    }
    std::vector<LayerId> positions(layers.size());
    for (std::size_t i = 0, next = 0; i < layers.size(); ++i)
        if (written[i]) positions[i] = LayerId{next++};
    return positions;
}

/// Draws one layer by itself, whether or not it is worn.
class LayerPainter {
public:
    LayerPainter(const Look& look, LayerId layer, const LayerColors& colors)
        : character_(look.showingOnly({&layer, 1})), layer_(layer), colors_(colors) {}

    [[nodiscard]] Sheet draw(const Reel& reel) {
        const Matrix toPixels = Matrix::translation(toVec2({-reel.canvas.x, -reel.canvas.y}));
        return drawSheet(reel, [&](const Shot& shot) {
            goTo(character_, shot);
            const DrawList items =
                character_.look().shows(layer_) ? listOf(planner_.plan(character_)) : quadsOfHelper(character_, layer_);
            Picture picture{{reel.canvas.width, reel.canvas.height}};
            if (colors_.sheetPalette.empty())
                compose(items, toPixels, picture);
            else
                for (const DrawItem& quad : items) stampIndices(quad, toPixels * quad.matrix, picture);
            return picture;
        });
    }

    [[nodiscard]] Bytes encode(const Picture& drawn) const {
        const std::vector<Color>& palette = colors_.sheetPalette;
        if (palette.empty()) return encodePng(drawn);
        Bytes indices;
        indices.reserve(drawn.pixels().size());
        for (const Color pixel : drawn.pixels())
            indices.push_back(pixel.a != 0 && pixel.r < palette.size() ? pixel.r : colors_.clearEntry);
        return IndexedPngWriter{drawn.size(), indices, palette.size() <= 16 ? 4 : 8}.write(palette);
    }

private:
    static DrawList listOf(DrawItems items) { return {items.begin(), items.end()}; }

    /// Puts each pixel's index into the red channel. Art that gets an indexed sheet is only ever moved and mirrored.
    static void stampIndices(const DrawItem& quad, const Matrix& toPixels, Picture& target) {
        const Rect texels = quad.texels();
        for (int y = texels.y; y < texels.bottom(); ++y) {
            const std::uint8_t* texel = quad.image->row(y) + 2 * texels.x;
            for (int x = texels.x; x < texels.right(); ++x, texel += 2) {
                const Vec2 center = toPixels.apply({static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F});
                if (texel[1] != 0 && toBox(target.size()).contains(center))
                    target.at(static_cast<int>(center.x), static_cast<int>(center.y)) = {texel[0], 0, 0};
            }
        }
    }

    Character character_;
    LayerId layer_;
    const LayerColors& colors_;
    Planner planner_;
};

/// Says what the JSON of each layer's sheets must hold for them to stack again.
class LayerNotes {
public:
    explicit LayerNotes(const Asset& asset) : art_(artOf(asset)), positions_(positionsWhenRead(asset)) {
        for (Frame frame : art_.frames) {
            remapLayers(frame, positions_);
            std::erase_if(frame.cels, [](const Cel& cel) { return !cel.image; });
            frame.cels.erase(std::ranges::unique(frame.cels, {}, &Cel::layer).begin(), frame.cels.end());
            orderByPosition(frame.cels);
            std::ranges::sort(frame.cels, {}, &Cel::layer);
            framesWhenRead_.push_back(std::move(frame));
        }
    }

    [[nodiscard]] bool hasSheets(LayerId layer) const {
        return positions_[layer.index()] && !art_.layers[layer.index()].group;
    }

    /// The `lowest` layer also carries the events that belong to no layer with sheets.
    [[nodiscard]] SheetLayer describe(LayerId id, const Reel& reel, bool lowest) const {
        SheetLayer layer{.split = true};
        // Reading the sheet under its condition makes a variant of it again, which is drawn in its parent's place.
        const LayerId named = art_.layers[id.index()].condition ? art_.layers[id.index()].parent : id;
        for (LayerId at = named; at; at = art_.layers[at.index()].parent)
            layer.path.insert(layer.path.begin(), art_.layers[at.index()].name);
        for (const Shot& shot : reel.shots) {
            SheetLayer::CelNote& note = layer.cels.emplace_back();
            if (const Cel* cel = findCel(framesWhenRead_[shot.frame], positions_[id.index()])) {
                note.zIndex = cel->order - static_cast<int>(positions_[named.index()].index());
                layer.blend = cel->blend;
            }
            for (const FrameEvent& event : art_.frames[shot.frame].events)
                if (event.layer && hasSheets(event.layer) ? event.layer == id : lowest)
                    addEventLine(note.userData, event.name);
        }
        return layer;
    }

private:
    const Art& art_;
    std::vector<LayerId> positions_;
    std::vector<Frame> framesWhenRead_;
};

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

Warnings exportLayers(const Look& look, const std::filesystem::path& output, const ExportOptions& options) {
    using namespace detail;
    const bool named = lowerCase(toUtf8(output.extension())) == ".json";
    const std::filesystem::path wardrobe = named ? output : output / "wardrobe.json";
    OutputPlan plan{options};
    plan.check(wardrobe, sealedBy(exportCall, named));

    const Asset& asset = *look.asset();
    std::vector<Reel> reels = reelsOfClips(look.asset());
    std::vector<std::string> reelFiles;
    FileNames names;
    for (const Clip& clip : asset.clips()) reelFiles.push_back(names.take(clip.name) + ".json");

    const LayerNotes notes{asset};
    const std::vector<LayerColors> colors = surveyColors(look);
    const std::vector<std::string> folders = foldersOf(asset.layers());
    Json::Array sources;
    std::vector<bool> begun(reels.size());
    for (std::size_t layer = 0; layer < folders.size(); ++layer) {
        if (!notes.hasSheets(LayerId{layer})) continue;
        LayerPainter painter{look, LayerId{layer}, colors[layer]};
        for (std::size_t i = 0; i < reels.size(); ++i) {
            const Layer& own = asset.layers()[layer];
            if (own.condition && !asset.data().clipFacts[i].layers.contains(LayerId{layer})) continue;
            const bool lowest = !begun[i];
            begun[i] = true;
            sources.push_back(splitSource(folders[layer] + reelFiles[i], own));
            const std::filesystem::path json = wardrobe.parent_path() / fromUtf8(folders[layer] + reelFiles[i]);
            const Sheet sheet = painter.draw(reels[i]);
            planSheet(plan, json, sealedBy(exportCall), reels[i], sheet,
                      notes.describe(LayerId{layer}, reels[i], lowest), painter.encode(sheet.picture));
            reels[i].slices.clear();  // The lowest layer carries them for all.
        }
    }
    if (sources.empty()) throw Error("the art has no layers to export");
    Warnings warnings = warnOfFlattenedGroups(artOf(asset));
    plan.add(wardrobe, sealText(splitWardrobe(look, sources, colors, warnings), exportCall),
             sealedBy(exportCall, named));
    plan.write();
    return warnings;
}

}  // namespace celdye
