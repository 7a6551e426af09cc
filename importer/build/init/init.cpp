#include <celdye/init.hpp>

#include <celdye/look.hpp>

#include "importer/base/files/folders.hpp"
#include "importer/base/files/output_plan.hpp"
#include "importer/base/text/unicode.hpp"
#include "importer/build/init/find_sources.hpp"
#include "importer/build/init/lpc_wardrobe.hpp"
#include "importer/build/init/propose_ramps.hpp"
#include "importer/build/wardrobe/trace.hpp"
#include "importer/read/sheets/read_grid.hpp"
#include "runtime/asset/make_asset.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace celdye {
namespace detail {
namespace {

constexpr std::string_view initCall = "init";
constexpr std::string_view wardrobeForm =
    R"(// A celdye wardrobe. `celdye check` lists what is missing from it, and `celdye render` shows it.
// Once you edit this file, no command replaces it unasked ({seal}).
{{
  // Bottom layer first. A source can also be a pattern: {{"layer": "hat/{{item}}", "files": "hats/{{item}}/{{clip}}.png"}}
  "sources": [{sources}
  ],{leftOut}

  // How plain images are cut, such as {{"layout": "lpc"}} or {{"grid": [64, 64], "rows": ["up", "left", "down", "right"]}}{guess}
  "sheets": {sheets},

  // Clips made by flipping others, such as {{"*_left": "*_right"}}
  "mirror": {mirror},

  // Layers that mark a place and are never drawn, such as ["grip"]
  "markers": [],

  // Rules for items, such as {{"hat/helmet": {{"hides": ["hair"], "tags": ["heavy"]}}}}
  "items": {{}},

  // Guessed from the colours in use. Name each after its material, delete the rest, and add swatches of equal length.
  "ramps": {{{ramps}
  }},

  "looks": {{
    "default": {{
      // The slots that were found, each under a list of its items. "none" leaves one empty.
      "wear": {{{wear}
      }}
    }}
  }}
}}
)";

/// The values that are written here are short, so no text of theirs has a raw line break.
std::string oneLine(const Json& json) {
    std::string text;
    const std::string written = writeJson(json);
    for (const std::string_view line : split(written, '\n')) text += concat(text.ends_with(',') ? " " : "", trim(line));
    return text;
}

std::string sourcesText(const Json::Array& sources) {
    std::string text;
    for (const Json& source : sources) text += concat(text.empty() ? "" : ",", "\n    ", oneLine(source));
    return text;
}

/// The wardrobe's `sheets`, and a comment on where they came from.
struct SheetKeys {
    Json::Object keys;
    std::string comment{};
};

/// Adds a guess to the keys that were given, unless they have the grid. A guess that does not fit is only mentioned.
SheetKeys chooseSheets(const FoundSources& found, const ImportOptions& options) {
    const Json::Object given = gridKeysOf(options.sheets);
    if (options.sheets.grid || !options.sheets.layout.empty()) return {given};
    Json::Object keys = guessSheetsOf(found.sheets);
    if (options.sheets.key) std::erase_if(keys, [](const Json::Member& member) { return member.key == "key"; });
    if (keys.empty()) return {given};

    keys.insert(keys.end(), given.begin(), given.end());
    try {
        ReadContext trial{options};
        Grid grid;
        applyGridKeys(grid, keys, {}, trial);
        for (const std::filesystem::path& sheet : found.sheets)
            naming(toUtf8(sheet), [&] { return readGrid(readFile(sheet), sheet, grid, trial); });
    } catch (const Error& error) {
        return {given, concat("\n  // Most look like ", oneLine(keys),
                              ", but not all: ", printable(split(error.what(), '\n').front()))};
    }
    return {keys, "\n  // Guessed from the pixels."};
}

Json::Object proposeMirror(const Asset& asset) {
    Json::Object rules;
    for (const auto& [made, drawn] : {std::pair{"_left", "_right"}, std::pair{"_right", "_left"}}) {
        const std::string_view from = drawn;
        const std::string_view to = made;
        const auto lacksTwin = [&](const Clip& clip) {
            return clip.name.ends_with(from) &&
                   !asset.findClip(concat(clip.name.substr(0, clip.name.size() - from.size()), to));
        };
        if (std::ranges::any_of(asset.clips(), lacksTwin)) rules.push_back({concat("*", to), concat("*", from)});
    }
    return rules;
}

std::string rampsText(const Asset& asset, bool byIndex) {
    std::string text;
    for (const ProposedRamp& ramp : proposeRamps(artOf(asset), byIndex)) {
        Json::Array colors;
        for (const Color color : ramp.colors) colors.emplace_back(toShortHex(color));
        const Json steps = byIndex ? Json::Array{ramp.indices.begin(), ramp.indices.end()} : colors;
        text += fmt::format("{}\n    {}: {{\"{}\": {}, \"swatches\": {{\"original\": {}}}}}", text.empty() ? "" : ",",
                            oneLine(ramp.name), byIndex ? "indices" : "colors", oneLine(steps), oneLine(colors));
    }
    return text;
}

/// Whether the artist chose what is visible. Exports show every item, and patterns none.
bool hasOwnChoice(const Look& look) {
    const Asset& asset = *look.asset();
    return !std::ranges::all_of(asset.layers(), &Layer::visible) &&
           std::ranges::any_of(asset.slots(),
                               [&](const Slot& slot) { return static_cast<bool>(look.worn(slot.name)); });
}

/// What the artist chose, or else each slot's first item. A group called `masks` is likely not meant to be seen.
std::string wearText(const AssetPtr& asset) {
    const Look look{asset};
    const bool keepVisible = hasOwnChoice(look);
    std::string text;
    std::size_t lastEntryEnd = 0;
    for (const Slot& slot : asset->slots()) {
        Json::Array names;
        for (const Item& item : slot.items) names.emplace_back(item.name);
        const auto shown =
            std::ranges::count_if(slot.items, [&](const Item& item) { return look.shows(item.layers[0]); });
        const bool holdsMasks = lowerCase(slot.name) == "masks";
        const ItemId worn = keepVisible ? look.worn(slot.name) : holdsMasks ? ItemId{} : ItemId{0};
        const std::string choice = worn ? slot.items[worn.index()].name : "none";
        const bool leftOut = keepVisible && shown > 1;
        if (!leftOut && lastEntryEnd != 0) text.insert(lastEntryEnd, ",");
        text += concat("\n        // ", oneLine(names), "\n        ", leftOut ? "// " : "", oneLine(slot.name), ": ",
                       oneLine(choice));
        if (!leftOut) lastEntryEnd = text.size();
    }
    return text;
}

}  // namespace
}  // namespace detail

Warnings writeStartingWardrobe(std::span<const std::filesystem::path> inputs, const std::filesystem::path& output,
                               const InitOptions& options) {
    using namespace detail;
    if (inputs.size() == 1 && lpc::isCheckout(inputs[0])) return lpc::writeWardrobe(inputs[0], output, options);
    const FileKind untouched = sealedBy(initCall, true);
    OutputPlan{{.force = options.force}}.check(output, untouched);
    // Sources are named from the wardrobe's folder, which need not exist yet.
    const std::filesystem::path place = std::filesystem::weakly_canonical(std::filesystem::absolute(output));

    ReadContext context{options.import};
    const Grid grid = withSheetOptions({}, context);
    FoundSources found;
    for (const std::filesystem::path& input : inputs) {
        if (!std::filesystem::exists(input)) throw Error("there is no such file", "Check the path.").in(toUtf8(input));
        findSources(found, input, grid, context);
    }
    Json::Array sources;
    for (const Json& source : found.sources) sources.push_back(sourceFrom(place.parent_path(), source));
    std::string leftOut;
    for (const auto& [file, reason] : found.leftOut) {
        const std::string name = printable(toUtf8(file));
        context.warn({concat(name, ": left out: ", printable(reason)), name});
        leftOut += concat("\n  // Left out: ", oneLine(Json::Array{name, printable(reason)}));
    }

    Trace trace;
    SheetKeys sheets = chooseSheets(found, options.import);
    const AssetPtr asset = importWardrobe(Json::Object{{"sources", found.sources}, {"sheets", sheets.keys}},
                                          output.filename(), context, trace);
    for (Json::Member& member : sheets.keys)
        if (member.key == "layout" && extensionOf(fromUtf8(member.value.string())) == ".json")
            member.value = sourceFrom(place.parent_path(), member.value);
    const std::string text =
        fmt::format(wardrobeForm, fmt::arg("seal", blankSeal(initCall)), fmt::arg("sources", sourcesText(sources)),
                    fmt::arg("leftOut", leftOut), fmt::arg("sheets", oneLine(sheets.keys)),
                    fmt::arg("guess", sheets.comment), fmt::arg("mirror", oneLine(proposeMirror(*asset))),
                    fmt::arg("ramps", rampsText(*asset, trace.orderedPalette)), fmt::arg("wear", wearText(asset)));
    writeOutput(output, sealText(text, initCall), untouched, {context.filesRead(), options.force});
    return context.warnings();
}

}  // namespace celdye
