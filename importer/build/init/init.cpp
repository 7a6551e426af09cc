#include <celdye/init.hpp>

#include <celdye/look.hpp>

#include "importer/base/files/folders.hpp"
#include "importer/base/files/output_plan.hpp"
#include "importer/base/text/unicode.hpp"
#include "importer/build/init/find_sources.hpp"
#include "importer/build/init/lpc_wardrobe.hpp"
#include "importer/build/init/propose_ramps.hpp"
#include "importer/build/wardrobe/trace.hpp"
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
{{{set}
  // Bottom layer first, in an order that is guessed from the names.
  // A source can also be a pattern: {{"layer": "hat/{{item}}", "files": "hats/{{item}}/{{clip}}.png"}}
  "sources": [{sources}
  ],{leftOut}

  // How plain images are cut, such as {{"layout": "lpc"}} or {{"grid": [64, 64], "rows": ["up", "left", "down", "right"]}}{guess}
  "sheets": {sheets},

  // Clips made by flipping others, such as {{"*_left": "*_right"}}
  "mirror": {mirror},

  // Layers that mark a place and are never drawn, such as ["grip"]
  "markers": [],

  // Rules for items, such as {{"hat/helmet": {{"hides": ["hair"], "tags": ["heavy"]}}}}
  "items": {{{items}}},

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

std::string sourcesText(const Json::Array& sources) {
    std::string text;
    for (const Json& source : sources) text += concat(text.empty() ? "" : ",", "\n    ", oneLineJson(source));
    return text;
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

/// No body may go without a head, so such an item falls back to the first that is drawn for a body which it lacks.
std::string fallbacksText(const AssetPtr& asset) {
    std::vector<Look> bodies;
    for (const Body& body : asset->bodies()) bodies.push_back(Look{asset}.withBody(body.name));
    std::string text;
    for (const Slot& slot : asset->slots()) {
        if (!isSkinSlot(slot.name) || !isBasicSlot(slot.name)) continue;
        for (const Item& item : slot.items) {
            const auto standsIn = [&](const Item& other) {
                return std::ranges::any_of(bodies, [&](const Look& body) {
                    return !body.canWear(slot.name, item.name) && body.canWear(slot.name, other.name);
                });
            };
            if (const auto other = std::ranges::find_if(slot.items, standsIn); other != slot.items.end())
                text += concat(text.empty() ? "" : ",", "\n    ", oneLineJson(concat(slot.name, "/", item.name)), ": ",
                               oneLineJson(Json::Object{{"fallback", other->name}}));
        }
    }
    return text.empty() ? text : concat("\n    // Guessed, for the bodies that these are not drawn for.", text, "\n  ");
}

Json colorList(std::span<const Color> colors) {
    Json::Array list;
    for (const Color color : colors) list.emplace_back(toShortHex(color));
    return list;
}

std::string rampsText(const Asset& asset, bool byIndex) {
    std::string text;
    for (const ProposedRamp& ramp : proposeRamps(artOf(asset), byIndex)) {
        const Json colors = colorList(ramp.colors);
        const Json steps = byIndex ? Json::Array{ramp.indices.begin(), ramp.indices.end()} : colors;
        text += fmt::format("{}\n    {}: {{\"{}\": {}, \"swatches\": {{\"original\": {}}}}}", text.empty() ? "" : ",",
                            oneLineJson(ramp.name), byIndex ? "indices" : "colors", oneLineJson(steps),
                            oneLineJson(colors));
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

/// What the artist chose, or else each slot's first item. A group called `masks` is likely not meant to be seen,
/// and in a big set only the plain clothes are.
std::string wearText(const AssetPtr& asset, bool isSet) {
    const bool dressesPlainly = isSet && std::ranges::count_if(asset->slots(), isBasicSlot, &Slot::name) > 1;
    const Look look{asset};
    const bool keepVisible = hasOwnChoice(look);
    std::string text;
    std::size_t lastEntryEnd = 0;
    for (const Slot& slot : asset->slots()) {
        Json::Array names;
        for (const Item& item : slot.items) names.emplace_back(item.name);
        const auto shown =
            std::ranges::count_if(slot.items, [&](const Item& item) { return look.shows(item.layers[0]); });
        const bool staysEmpty = lowerCase(slot.name) == "masks" || (dressesPlainly && !isBasicSlot(slot.name));
        const ItemId worn = keepVisible ? look.worn(slot.name) : staysEmpty ? ItemId{} : ItemId{0};
        const std::string choice = worn ? slot.items[worn.index()].name : "none";
        const bool leftOut = keepVisible && shown > 1;
        if (!leftOut && lastEntryEnd != 0) text.insert(lastEntryEnd, ",");
        text += concat("\n        // ", oneLineJson(names), "\n        ", leftOut ? "// " : "", oneLineJson(slot.name),
                       ": ", oneLineJson(choice));
        if (!leftOut) lastEntryEnd = text.size();
    }
    return text;
}

/// One line for each file, or for each run of them that a folder's name leaves out.
std::string noteLeftOut(std::span<const InitFile> files, ReadContext& context) {
    std::string text;
    const auto topOf = [](const InitFile& file) { return split(file.path, '/').front(); };
    for (auto file = files.begin(); file != files.end(); ++file) {
        if (file->leftOut.empty()) continue;
        const auto end = std::find_if(file, files.end(), [&](const InitFile& it) {
            return it.leftOut != file->leftOut || topOf(it) != topOf(*file);
        });
        constexpr std::ptrdiff_t mostListed = 3;
        std::string name = printable(file->path);
        if (end - file > mostListed)
            name += concat(" and the ", end - std::exchange(file, end - 1) - 1, " files after it");
        context.warn({concat(name, ": left out: ", printable(file->leftOut)), name});
        text += concat("\n  // Left out: ", oneLineJson(Json::Array{name, printable(file->leftOut)}));
    }
    return text;
}

Json::Object learnedRampsJson(std::span<const LearnedRamp> learned) {
    Json::Object ramps;
    for (const auto& [ramp, layers, opaque] : learned) {
        Json::Object swatches;
        for (const Swatch& swatch : ramp.swatches) swatches.push_back({swatch.name, colorList(swatch.colors)});
        ramps.push_back({ramp.name, Json::Object{{"layers", Json::Array(layers.begin(), layers.end())},
                                                 {"colors", colorList(ramp.colors)},
                                                 {"opaque", opaque},
                                                 {"swatches", std::move(swatches)}}});
    }
    return ramps;
}

/// Plans the long tables as files beside the wardrobe, and returns the keys that only a set has.
std::string planSet(OutputPlan& plan, const FoundSources& found, const std::filesystem::path& output) {
    Json::Array included;
    const auto addTable = [&](std::string_view name, const char* key, Json table) {
        const auto file = std::filesystem::path{output}.replace_extension(concat(name, ".json"));
        const std::string text = writeJson(Json::Object{{"comment", blankSeal(initCall)}, {key, std::move(table)}});
        plan.add(file, sealText(text, initCall), sealedBy(initCall));
        included.emplace_back(toUtf8(file.filename()));
    };
    if (!found.ramps.empty()) addTable("swatches", "ramps", learnedRampsJson(found.ramps));
    if (!found.credits.empty()) addTable("credits", "credits", found.credits);

    std::string text;
    if (!included.empty())
        text += concat(
            "\n  // Swatches are learned exactly from the recoloured files. Which credit is whose is a guess.\n  "
            "\"include\": ",
            oneLineJson(included), ",\n");
    if (!found.bodies.empty())
        text += concat("\n  // Guessed from the folders' names. The first is the default.\n  \"bodies\": ",
                       oneLineJson(Json::Array(found.bodies.begin(), found.bodies.end())), ",\n");
    return text;
}

}  // namespace
}  // namespace detail

InitResult writeStartingWardrobe(std::span<const std::filesystem::path> inputs, const std::filesystem::path& output,
                                 const InitOptions& options) {
    using namespace detail;
    if (inputs.size() == 1 && lpc::isCheckout(inputs[0])) return {lpc::writeWardrobe(inputs[0], output, options)};
    const FileKind untouched = sealedBy(initCall, true);
    OutputPlan{{.force = options.force}}.check(output, untouched);

    ReadContext context{options.import};
    FoundSources found = findSources(inputs, context);
    const std::string leftOut = noteLeftOut(found.files, context);
    // The options are in the keys now, where a source's own grid can override them.
    ImportOptions plain = options.import;
    plain.sheets = {};
    ReadContext trial{plain};
    Trace trace;
    const Json::Array bodies(found.bodies.begin(), found.bodies.end());
    const AssetPtr asset =
        importWardrobe(Json::Object{{"sources", found.sources}, {"sheets", found.sheets}, {"bodies", bodies}},
                       output.filename(), trial, trace);
    for (const Warning& warning : trial.warnings()) context.warn(warning);

    // Sources are named from the wardrobe's folder, which need not exist yet.
    const std::filesystem::path folder = weakly_canonical(absolute(output)).parent_path();
    for (Json& source : found.sources) source = sourceFrom(folder, source);
    for (Json::Member& member : found.sheets)
        if (member.key == "layout" && extensionOf(fromUtf8(member.value.string())) == ".json")
            member.value = sourceFrom(folder, member.value);

    OutputPlan plan{{trial.filesRead(), options.force}};
    for (const std::filesystem::path& file : context.filesRead()) plan.protect(file);
    const std::string text =
        fmt::format(wardrobeForm, fmt::arg("seal", blankSeal(initCall)), fmt::arg("set", planSet(plan, found, output)),
                    fmt::arg("sources", sourcesText(found.sources)), fmt::arg("leftOut", leftOut),
                    fmt::arg("sheets", oneLineJson(found.sheets)),
                    fmt::arg("guess", found.sheetsComment.empty() ? "" : "\n  //" + found.sheetsComment),
                    fmt::arg("items", fallbacksText(asset)), fmt::arg("mirror", oneLineJson(proposeMirror(*asset))),
                    fmt::arg("ramps", found.ramps.empty() ? rampsText(*asset, trace.orderedPalette) : ""),
                    fmt::arg("wear", wearText(asset, !found.ramps.empty())));
    plan.add(output, sealText(text, initCall), untouched);
    plan.write();
    return {context.warnings(), std::move(found.files)};
}

std::string describeAsJson(std::span<const InitFile> files) {
    using namespace detail;
    std::string text;
    for (const InitFile& file : files) {
        Json::Object entry{{"path", printable(file.path)}};
        if (!file.leftOut.empty()) entry.push_back({"leftOut", printable(file.leftOut)});
        if (!file.layer.empty()) entry.push_back({"layer", file.layer});
        if (!file.clips.empty()) entry.push_back({"clips", Json::Array(file.clips.begin(), file.clips.end())});
        if (!file.body.empty()) entry.push_back({"body", file.body});
        if (!file.ramp.empty()) entry.push_back({"dye", Json::Object{{file.ramp, file.swatch}}});
        text += concat(text.empty() ? "" : ",", "\n  ", oneLineJson(entry));
    }
    return concat("{\"files\": [", text, "\n]}\n");
}

}  // namespace celdye
