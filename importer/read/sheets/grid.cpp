#include "importer/read/sheets/grid.hpp"

#include "importer/base/files/folders.hpp"
#include "importer/base/text/json_keys.hpp"
#include "layouts.hpp"
#include "runtime/support/limits.hpp"

#include <algorithm>
#include <charconv>

namespace celdye::detail {
namespace {

constexpr int longestGridFrame = 65'535;  // In milliseconds, as in Aseprite.

std::optional<Time> durationIn(const Json& json) {
    const Json* duration = json.find("duration");
    if (duration == nullptr) return std::nullopt;
    return std::chrono::milliseconds{duration->integer(1, longestGridFrame)};
}

std::optional<Size> sizeIn(const Json& json, std::string_view key) {
    if (json.find(key) == nullptr) return std::nullopt;
    const Point pair = pairOf(json, key, 1, maxCanvasSide);
    return Size{pair.x, pair.y};
}

/// One number stands for both.
Point gapIn(const Json& json, std::string_view key, Point otherwise) {
    const Json* gap = json.find(key);
    if (gap == nullptr) return otherwise;
    if (gap->isArray()) return pairOf(json, key, 0, maxCanvasSide);
    const int both = gap->integer(0, maxCanvasSide);
    return {both, both};
}

/// `7`, `"7"` or `"2-4"`.
CellRun parseCells(const Json& json) {
    if (!json.isString()) {
        const int cell = json.integer(0, maxCoordinate);
        return {cell, cell};
    }
    const std::vector<std::string_view> ends = split(json.string(), '-');
    const auto number = [&](std::string_view text) {
        int cell = 0;
        const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), cell);
        if (ends.size() > 2 || failure != std::errc{} || end != text.data() + text.size() || cell > maxCoordinate)
            throw json.error(quote(json.string()) + R"( is not a cell, or a run of cells such as "2-4")");
        return cell;
    };
    return {number(trim(ends.front())), number(trim(ends.back()))};
}

CellRun parseRun(const Json& json) {
    if (!json.isObject()) return parseCells(json);
    allowKeys(json, {"cell", "flip", "duration", "events"});
    CellRun run = parseCells(json["cell"]);
    if (const Json* flip = json.find("flip")) {
        const std::string axes = lowerCase(trim(flip->string()));
        if (axes != "x" && axes != "y" && axes != "xy") throw flip->error(R"("flip" must be "x", "y" or "xy")");
        run.flipX = axes != "y";
        run.flipY = axes != "x";
    }
    run.duration = durationIn(json);
    for (const Json& event : elementsOf(json.find("events"))) run.events.push_back(composeName(event.string()));
    return run;
}

GridClip parseGridClip(const std::string& name, const Json& json) {
    GridClip clip{name};
    if (json.isObject()) {
        allowKeys(json, {"cells", "duration", "repeat", "optional"});
        clip.duration = durationIn(json);
        if (const Json* repeat = json.find("repeat")) clip.repeat = repeat->integer(0, maxCount);
        if (const Json* optional = json.find("optional")) clip.optional = optional->boolean();
    }
    for (const Json& run : elementsOf(json.isObject() ? &json["cells"] : &json)) clip.runs.push_back(parseRun(run));
    if (clip.runs.empty()) throw json.error("it has no cells", R"(List them, as in [0, "2-4"].)");
    return clip;
}

/// Either key takes the place of all the clips that the grid had.
void applyClipKeys(Grid& grid, const Json& json) {
    const Json* rows = json.find("rows");
    const Json* listed = json.find("clips");
    if (rows == nullptr && listed == nullptr) return;
    grid.columns.reset();
    grid.rows.clear();
    if (rows != nullptr)
        for (const Json& row : rows->array()) grid.rows.push_back(row.string());

    std::vector<GridClip> clips;
    for (const Json::Member& clip : membersOf(listed))
        clips.push_back(naming("clip " + quote(clip.key), [&] { return parseGridClip(clip.key, clip.value); }));
    grid.clips = clips.empty() ? nullptr : std::make_shared<const std::vector<GridClip>>(std::move(clips));
}

void applyOwnKeys(Grid& grid, const Json& json) {
    const std::optional<Size> cell = sizeIn(json, "grid");
    const std::optional<Size> count = sizeIn(json, "count");
    if (const auto characters = sizeIn(json, "characters")) grid.characters = characters;
    if (cell || count) grid.cell = cell;
    if (count || (cell && !grid.characters)) grid.count = count;
    if (grid.characters && !grid.count)
        throw json.error(R"("characters" needs "count": the columns and rows of each, such as [3, 4])");

    grid.margin = gapIn(json, "margin", grid.margin);
    grid.spacing = gapIn(json, "spacing", grid.spacing);
    if (const Json* key = json.find("key")) grid.key = key->isNull() ? std::nullopt : std::optional{colorOf(*key)};
    if (const auto duration = durationIn(json)) grid.duration = duration;
    if (const Json* lone = json.find("loneRows")) grid.loneRows = lone->boolean();
    applyClipKeys(grid, json);
    if (const Json* columns = json.find("columns")) grid.columns = columns->integer(1, maxCanvasSide);
}

void applyLayoutText(Grid& grid, std::string_view text) {
    const Json json = parseJson(text);
    allowKeys(json, {"comment"}, std::span{gridKeys}.subspan(1));  // A layout cannot name another.
    grid = {.key = grid.key, .duration = grid.duration};
    applyOwnKeys(grid, json);
}

void applyLayout(Grid& grid, const Json& name, const std::filesystem::path& folder, ReadContext& context) {
    if (extensionOf(pathFromAnySystem(name.string())) == ".json") {
        const std::optional<std::filesystem::path> file = context.find(folder, name.string());
        if (!file) throw name.error("there is no layout file " + quote(name.string()), "Check the path.");
        const Bytes bytes = context.read(*file);
        return naming(toUtf8(*file), [&] { applyLayoutText(grid, asText(bytes)); });
    }
    const auto layout = std::ranges::find(builtInLayouts, lowerCase(trim(name.string())), &BuiltInLayout::name);
    if (layout == builtInLayouts.end())
        throw name.error(unknownName("layout", name.string(), builtInLayouts, &BuiltInLayout::name).what());
    applyLayoutText(grid, layout->text);
}

}  // namespace

void applyGridKeys(Grid& grid, const Json& json, const std::filesystem::path& folder, ReadContext& context) {
    if (const Json* layout = json.find("layout")) applyLayout(grid, *layout, folder, context);
    applyOwnKeys(grid, json);
}

Json::Object gridKeysOf(const SheetOptions& options) {
    Json::Object keys;
    if (!options.layout.empty()) keys.push_back({"layout", options.layout});
    if (options.grid) keys.push_back({"grid", Json::Array{options.grid->width, options.grid->height}});
    if (!options.rows.empty()) keys.push_back({"rows", Json::Array{options.rows.begin(), options.rows.end()}});
    if (options.key) keys.push_back({"key", toShortHex(*options.key)});
    return keys;
}

Grid withSheetOptions(Grid grid, ReadContext& context) {
    applyGridKeys(grid, gridKeysOf(context.options().sheets), {}, context);
    return grid;
}

}  // namespace celdye::detail
