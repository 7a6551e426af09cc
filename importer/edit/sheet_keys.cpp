// The keys of a wardrobe that `init` guesses, read for the studio to show and written back as edits.
#include "importer/edit/edit.hpp"

#include "importer/base/files/folders.hpp"
#include "importer/base/text/json_keys.hpp"
#include "importer/read/sheets/grid.hpp"

#include <array>
#include <cstdlib>
#include <set>

namespace celdye::studio {
namespace {

using detail::Json;

/// The wardrobe's own `sheets`, less the layout's.
detail::Grid ownGridOf(const Json& sheets) {
    Json::Object keys = sheets.object();
    std::erase_if(keys, [](const Json::Member& it) { return it.key == "layout" || it.key == "characters"; });
    detail::ReadContext context{ImportOptions{}};
    detail::Grid grid;
    applyGridKeys(grid, keys, {}, context);
    return grid;
}

CellClip cellClipOf(const detail::GridClip& clip) {
    CellClip listed{clip.name};
    if (clip.duration) listed.milliseconds = static_cast<int>(*clip.duration / std::chrono::milliseconds{1});
    for (const detail::CellRun& run : clip.runs)
        for (int step = 0; step <= std::abs(run.last - run.first); ++step)
            listed.cells.push_back(run.first + (run.last < run.first ? -step : step));
    return listed;
}

JsonEdit pairEdit(const char* key, int x, int y) {
    return x == 0 && y == 0 ? JsonEdit::removal({"sheets", key}) : JsonEdit{{"sheets", key}, Json::Array{x, y}};
}

}  // namespace

bool isImageName(const std::filesystem::path& file) {
    constexpr auto extensions = std::to_array<std::string_view>({".png", ".bmp", ".tga", ".jpg", ".jpeg"});
    return std::ranges::count(extensions, detail::extensionOf(file)) != 0;
}

std::vector<std::filesystem::path> plainSheetsAmong(std::span<const std::filesystem::path> files) {
    const auto stemOf = [](std::filesystem::path file) { return file.replace_extension(); };
    std::set<std::filesystem::path> described;
    for (const std::filesystem::path& file : files)
        if (!isImageName(file)) described.insert(stemOf(file));
    std::vector<std::filesystem::path> sheets;
    for (const std::filesystem::path& file : files)
        if (isImageName(file) && !described.contains(stemOf(file))) sheets.push_back(file);
    return sheets;
}

SheetKeys sheetKeysOf(std::string_view wardrobe, const Asset& asset) {
    const Json root = detail::parseJson(wardrobe);
    SheetKeys keys;
    if (const Json* sheets = root.find("sheets")) {
        const detail::Grid grid = ownGridOf(*sheets);
        const Json* layout = sheets->find("layout");
        keys.grid = {grid.cell.value_or(Size{}), grid.margin, grid.spacing, grid.rows,
                     layout != nullptr ? layout->string() : ""};
        if (grid.clips) std::ranges::transform(*grid.clips, std::back_inserter(keys.clips), cellClipOf);
    }

    for (const Layer& layer : asset.layers())
        if (!layer.parent) keys.order.push_back(layer.name);
    // Those that the rule lists trade places.
    const Json* orders = root.find("order");
    std::vector<std::string> listed;
    for (const Json& name : detail::elementsOf(orders != nullptr ? orders->find("*") : nullptr))
        if (std::ranges::count(keys.order, composeName(name.string())) != 0)
            listed.push_back(composeName(name.string()));
    auto next = listed.begin();
    for (std::string& name : keys.order)
        if (std::ranges::count(listed, name) != 0) name = *next++;
    return keys;
}

std::vector<JsonEdit> editsForGrid(const GridKeys& grid) {
    return {
        pairEdit("grid", grid.cell.width, grid.cell.height), pairEdit("margin", grid.margin.x, grid.margin.y),
        pairEdit("spacing", grid.spacing.x, grid.spacing.y),
        grid.rows.empty() ? JsonEdit::removal({"sheets", "rows"})
                          : JsonEdit{{"sheets", "rows"}, Json::Array(grid.rows.begin(), grid.rows.end())},
        grid.layout.empty() ? JsonEdit::removal({"sheets", "layout"}) : JsonEdit{{"sheets", "layout"}, grid.layout}};
}

std::vector<JsonEdit> editsForClip(const CellClip& clip, std::string_view wardrobe, std::span<const CellClip> written) {
    const std::vector<std::string> path{"sheets", "clips", clip.name};
    if (clip.cells.empty()) return {JsonEdit::removal(path)};

    // Flips, events and a count stay for as long as the cells do.
    const auto old = std::ranges::find(written, clip.name, &CellClip::name);
    const Json root = detail::parseJson(wardrobe);
    const Json* before = old != written.end() ? &root["sheets"]["clips"][clip.name] : nullptr;
    Json::Object members = before != nullptr && before->isObject() ? before->object() : Json::Object{};
    std::erase_if(members, [](const Json::Member& it) { return it.key == "cells" || it.key == "duration"; });
    const bool sameCells = before != nullptr && old->cells == clip.cells;
    const Json cells = !sameCells           ? Json::Array(clip.cells.begin(), clip.cells.end())
                       : before->isObject() ? (*before)["cells"]
                                            : *before;
    members.insert(members.begin(), {"cells", cells});
    if (clip.milliseconds > 0) members.push_back({"duration", clip.milliseconds});
    return {JsonEdit{path, members}};
}

JsonEdit editForOrder(std::span<const std::string> layers) {
    return {{"order", "*"}, Json::Array(layers.begin(), layers.end())};
}

}  // namespace celdye::studio
