#include "importer/write/sheet.hpp"

#include <celdye/import.hpp>

#include "importer/base/text/json.hpp"
#include "runtime/support/hash.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace celdye::detail {
namespace {

void checkSheetBytes(std::span<const Picture> cells) {
    checkLimit(cells.size() * cells[0].pixels().size_bytes(), ImportOptions{}.maxPixelBytes,
               "bytes of pixels in a sheet");
}

Rect gridCell(std::size_t index, int columns, Size cell) noexcept {
    const int number = static_cast<int>(index);
    return {number % columns * cell.width, number / columns * cell.height, cell.width, cell.height};
}

Json rectJson(Rect rect) { return Json::Object{{"x", rect.x}, {"y", rect.y}, {"w", rect.width}, {"h", rect.height}}; }

Json sizeJson(Size size) { return Json::Object{{"w", size.width}, {"h", size.height}}; }

void addUserData(Json::Object& owner, const UserData& data) {
    if (data.color) owner.push_back({"color", toHex(*data.color)});
    if (!data.text.empty()) owner.push_back({"data", data.text});
}

Json::Array framesJson(const Reel& reel, const Sheet& sheet) {
    const Rect canvas = reel.canvas;
    const Json anchor = Json::Object{{"x", -canvas.x / static_cast<double>(canvas.width)},
                                     {"y", -canvas.y / static_cast<double>(canvas.height)}};
    Json::Array frames;
    for (std::size_t i = 0; i < reel.shots.size(); ++i)
        frames.emplace_back(Json::Object{{"filename", std::to_string(i)},
                                         {"frame", rectJson(sheet.cells[i])},
                                         {"rotated", false},
                                         {"trimmed", false},
                                         {"spriteSourceSize", rectJson({0, 0, canvas.width, canvas.height})},
                                         {"sourceSize", sizeJson({canvas.width, canvas.height})},
                                         {"anchor", anchor},
                                         {"duration", reel.shots[i].milliseconds}});
    return frames;
}

Json::Object animationsJson(const Reel& reel) {
    Json::Object animations;
    for (const Clip& clip : clipsOf(reel.tags)) {
        Json::Array names;
        for (const int frame : clip.frames) names.emplace_back(std::to_string(frame));
        animations.push_back({clip.name, std::move(names)});
    }
    return animations;
}

Json tagJson(const Tag& tag) {
    Json::Object json{{"name", tag.name},
                      {"from", tag.from},
                      {"to", tag.to},
                      {"direction", directionNames[static_cast<std::size_t>(tag.direction)]}};
    if (tag.repeat > 0) json.push_back({"repeat", std::to_string(tag.repeat)});
    addUserData(json, tag.userData);
    return json;
}

Json sliceJson(const Slice& slice) {
    Json::Array keys;
    for (const Slice::Key& key : slice.keys) {
        Json::Object json{{"frame", key.frame}, {"bounds", rectJson(key.bounds)}};
        if (key.center) json.push_back({"center", rectJson(*key.center)});
        if (key.pivot) json.push_back({"pivot", Json::Object{{"x", key.pivot->x}, {"y", key.pivot->y}}});
        keys.emplace_back(std::move(json));
    }
    Json::Object json{{"name", slice.name}};
    addUserData(json, slice.userData);
    json.push_back({"keys", std::move(keys)});
    return json;
}

Json::Array layersJson(const SheetLayer& layer) {
    Json::Array cels;
    for (std::size_t i = 0; i < layer.cels.size(); ++i) {
        Json::Object cel{{"frame", i}};
        if (layer.cels[i].zIndex != 0) cel.push_back({"zIndex", layer.cels[i].zIndex});
        addUserData(cel, layer.cels[i].userData);
        if (cel.size() > 1) cels.emplace_back(std::move(cel));
    }
    Json::Array layers;
    for (std::size_t depth = 0; depth < layer.path.size(); ++depth) {
        Json::Object entry{{"name", layer.path[depth]}};
        if (depth > 0) entry.push_back({"group", layer.path[depth - 1]});
        if (depth + 1 == layer.path.size()) {
            entry.push_back({"opacity", 255});
            entry.push_back({"blendMode", blendModeName(layer.blend)});
            if (!cels.empty()) entry.push_back({"cels", cels});
        }
        layers.emplace_back(std::move(entry));
    }
    return layers;
}

}  // namespace

int squareColumns(std::size_t cells) noexcept {
    return static_cast<int>(std::ceil(std::sqrt(static_cast<double>(cells))));
}

Picture layOutGrid(std::span<const Picture> cells, int columns) {
    checkSheetBytes(cells);
    const Size size = cells[0].size();
    Picture grid{{columns * size.width, gridCell(cells.size() - 1, columns, size).bottom()}};
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const Rect cell = gridCell(i, columns, size);
        grid.paste(cells[i], {cell.x, cell.y});
    }
    return grid;
}

Sheet drawSheet(const Reel& reel, const std::function<Picture(const Shot&)>& draw) {
    std::vector<Picture> distinct;
    std::unordered_multimap<std::uint64_t, std::size_t> byHash;
    std::vector<std::size_t> shown;
    for (const Shot& shot : reel.shots) {
        Picture picture = draw(shot);
        const std::uint64_t hash = Hasher{}.addAll<Color>(picture.pixels()).value();
        const auto [first, last] = byHash.equal_range(hash);
        const auto twin = std::find_if(first, last, [&](const auto& it) { return distinct[it.second] == picture; });
        shown.push_back(twin == last ? distinct.size() : twin->second);
        if (twin != last) continue;
        byHash.emplace(hash, distinct.size());
        distinct.push_back(std::move(picture));
        checkSheetBytes(distinct);
    }

    const int columns = squareColumns(distinct.size());
    Sheet sheet{layOutGrid(distinct, columns), {}};
    for (const std::size_t index : shown) sheet.cells.push_back(gridCell(index, columns, distinct[0].size()));
    return sheet;
}

std::string sheetJson(const Reel& reel, const Sheet& sheet, const SheetLayer& layer, std::string_view imageName,
                      std::string_view seal) {
    Json::Array tags;
    for (const Tag& tag : reel.tags) tags.push_back(tagJson(tag));
    Json::Array slices;
    for (const Slice& slice : reel.slices) slices.push_back(sliceJson(slice));
    // Importers tell this format from others by Aseprite's address.
    Json::Object meta{{"app", "https://www.aseprite.org/"},
                      {"version", "1.3"},
                      {"celdye", layer.split ? "layer" : "look"},
                      {"seal", seal},
                      {"image", imageName},
                      {"format", "RGBA8888"},
                      {"size", sizeJson(sheet.picture.size())},
                      {"scale", "1"},
                      {"frameTags", std::move(tags)},
                      {"layers", layersJson(layer)},
                      {"slices", std::move(slices)}};
    if (seal.empty()) std::erase_if(meta, [](const Json::Member& it) { return it.key == "seal"; });
    return writeJson(Json::Object{
        {"frames", framesJson(reel, sheet)}, {"animations", animationsJson(reel)}, {"meta", std::move(meta)}});
}

void planSheet(OutputPlan& plan, const std::filesystem::path& json, const FileKind& kind, const Reel& reel,
               const Sheet& sheet, const SheetLayer& layer, Bytes png) {
    if (lowerCase(toUtf8(json.extension())) != ".json")
        throw Error("is not a kind of file that a look is exported to",
                    "End the name in .json or .aseprite, or for a part file in .plist or .xml.")
            .in(toUtf8(json));
    const std::filesystem::path image = std::filesystem::path{json}.replace_extension(".png");
    plan.add(json, sealText(sheetJson(reel, sheet, layer, toUtf8(image.filename()), blankSeal(exportCall)), exportCall),
             kind);
    plan.add(image, sealPng(std::move(png), exportCall), sealedBy(exportCall));
}

}  // namespace celdye::detail
