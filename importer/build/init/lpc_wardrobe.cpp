#include "importer/build/init/lpc_wardrobe.hpp"

#include "importer/base/files/output_plan.hpp"
#include "importer/base/text/unicode.hpp"
#include "importer/build/init/lpc_sheets.hpp"

#include <algorithm>

namespace celdye::detail::lpc {
namespace {

namespace fs = std::filesystem;

template <typename Texts>
Json::Array listOf(const Texts& texts) {
    return {texts.begin(), texts.end()};
}

std::string itemPath(const Sheet& sheet) { return concat(sheet.definition->slot, "/", sheet.item); }

/// The first sheet of each item.
std::vector<const Sheet*> itemsOf(std::span<const Sheet> sheets) {
    std::vector<const Sheet*> items;
    for (const Sheet& sheet : sheets)
        if (items.empty() || itemPath(*items.back()) != itemPath(sheet)) items.push_back(&sheet);
    return items;
}

/// By slot and the `linkName` of a definition, the items that it became.
using ItemNames = std::map<std::pair<std::string, std::string>, std::vector<std::string>>;

/// Null if the sheet is only for items that are not there.
Json sourceOf(const Sheet& sheet, const std::string& root, const ItemNames& items) {
    const Definition& item = *sheet.definition;
    const std::string plane = sheet.plane == 0 ? "" : concat(":", sheet.plane + 1);
    Json::Object source{{"files", concat(root, "/", sheet.path)},
                        {"layer", concat(item.slot, plane, "/", sheet.item)},
                        {"body", listOf(sheet.bodies)},
                        {"z", item.planes[sheet.plane].z}};
    Json::Object when;
    for (const auto& [slot, definitions] : sheet.when) {
        Json::Array names;
        for (const std::string& name : definitions)
            if (const auto found = items.find({slot, name}); found != items.end())
                names.insert(names.end(), found->second.begin(), found->second.end());
        if (names.empty()) return {};
        when.push_back({slot, std::move(names)});
    }
    if (!when.empty()) source.push_back({"when", std::move(when)});
    return source;
}

/// A table for each form of sheet.
Json::Object sourceTables(std::span<const Sheet> sheets, const std::string& root) {
    ItemNames items;
    for (const Sheet* item : itemsOf(sheets))
        items[{item->definition->slot, linkName(item->definition->name)}].push_back(item->item);
    std::map<SheetForm, Json::Array> sources;
    for (const Sheet& sheet : sheets)
        if (Json source = sourceOf(sheet, root, items); !source.isNull())
            sources[sheet.form].push_back(std::move(source));
    Json::Object tables;
    for (auto& [form, list] : sources)
        tables.push_back({form.name(), Json::Object{{"sheets", form.grid()}, {"sources", std::move(list)}}});
    return tables;
}

Json::Object itemRules(std::span<const Sheet> sheets) {
    Json::Object rules;
    for (const Sheet* sheet : itemsOf(sheets)) {
        const Definition& item = *sheet->definition;
        Json::Array tags = listOf(item.tags);
        for (const Definition::Dye& dye : item.dyes) tags.emplace_back(dyeTagStart(dye.key) + dye.ramp);
        Json::Object rule;
        if (!tags.empty()) rule.push_back({"tags", std::move(tags)});
        if (!item.requiredTags.empty()) rule.push_back({"requires", listOf(item.requiredTags)});
        if (!item.excludedTags.empty()) rule.push_back({"excludes", listOf(item.excludedTags)});
        if (!rule.empty()) rules.push_back({itemPath(*sheet), std::move(rule)});
    }
    return rules;
}

/// Each near colour is one more step. A swatch that is too short leaves the steps that it lacks as drawn.
Json::Object rampRule(const Ramp& ramp, const std::map<std::uint32_t, std::size_t>& nearColors) {
    const auto stepsOf = [&](std::span<const Color> colors) {
        const auto at = [&](std::size_t step, Color drawn) {
            return toShortHex(step < colors.size() ? colors[step] : drawn);
        };
        Json::Array steps;
        for (std::size_t step = 0; step < ramp.colors.size(); ++step) steps.emplace_back(at(step, ramp.colors[step]));
        for (const auto& [rgb, step] : nearColors)
            steps.emplace_back(at(step, {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
                                         static_cast<std::uint8_t>(rgb)}));
        return steps;
    };
    Json::Object swatches;
    for (const Swatch& swatch : ramp.swatches) swatches.push_back({swatch.name, stepsOf(swatch.colors)});
    return {{"colors", stepsOf({})}, {"swatches", std::move(swatches)}};
}

Json::Object rampRules(std::span<const Sheet> sheets, const std::map<std::string, Ramp>& ramps) {
    std::map<std::string, std::set<std::string>> layers;
    std::map<std::string, std::map<std::uint32_t, std::size_t>> nearColors;
    std::string skin;
    std::set<std::string> tiedToSkin;
    for (const Sheet& sheet : sheets) {
        const Definition& item = *sheet.definition;
        for (const Definition::Dye& dye : item.dyes) layers[dye.ramp].insert(itemPath(sheet));
        if (!item.dyes.empty() && item.slot == "body" && skin.empty()) skin = item.dyes[0].ramp;
        if (!item.dyes.empty() && item.matchesBody) tiedToSkin.insert(item.dyes[0].ramp);
        for (const auto& [ramp, colors] : sheet.nearColors) nearColors[ramp].insert(colors.begin(), colors.end());
    }
    Json::Object rules;
    for (const auto& [name, paths] : layers) {
        Json::Object rule = rampRule(ramps.at(name), nearColors[name]);
        if (!skin.empty() && name != skin && tiedToSkin.contains(name)) rule.push_back({"follows", skin});
        rule.push_back({"layers", listOf(paths)});
        rules.push_back({name, std::move(rule)});
    }
    return rules;
}

/// The one whose path is the longest start of the sheet's, or all of the item's if none is.
std::span<const Attribution> attributionsOf(const Sheet& sheet) {
    const Attribution* best = nullptr;
    for (const Attribution& credit : sheet.definition->credits)
        if (sheet.path.starts_with(credit.pathStart) &&
            (best == nullptr || credit.pathStart.size() > best->pathStart.size()))
            best = &credit;
    if (best == nullptr) return sheet.definition->credits;
    return {best, 1};
}

Json::Array creditRules(std::span<const Sheet> sheets) {
    std::vector<const Attribution*> used;
    std::map<const Attribution*, std::set<std::string>> items;
    for (const Sheet& sheet : sheets) {
        for (const Attribution& credit : attributionsOf(sheet)) {
            if (items[&credit].empty()) used.push_back(&credit);
            items[&credit].insert(itemPath(sheet));
        }
    }
    Json::Array rules;
    for (const Attribution* credit : used)
        rules.emplace_back(Json::Object{{"items", listOf(items[credit])},
                                        {"authors", listOf(credit->authors)},
                                        {"licenses", listOf(credit->licenses)},
                                        {"urls", listOf(credit->urls)},
                                        {"notes", credit->notes}});
    return rules;
}

Json::Array bodiesOf(std::span<const Sheet> sheets) {
    Json::Array bodies;
    for (const std::string_view body : bodyTypes)
        if (std::ranges::any_of(sheets, [&](const Sheet& it) { return std::ranges::count(it.bodies, body) != 0; }))
            bodies.emplace_back(body);
    return bodies;
}

/// A body and a head that fit, and a human's where there is one.
Json::Object startingWear(std::span<const Sheet> sheets, const std::string& body) {
    Json::Object wear;
    for (const char* slot : {"body", "head"}) {
        const auto rank = [&](const Sheet& sheet) {
            if (sheet.definition->slot != slot || std::ranges::count(sheet.bodies, body) == 0) return 0;
            return linkName(sheet.item) == "human_" + body ? 2 : 1;
        };
        if (const Sheet& best = *std::ranges::max_element(sheets, {}, rank); rank(best) > 0)
            wear.push_back({slot, best.item});
    }
    return wear;
}

Bytes sealedJson(std::string_view about, const Json& json) {
    return sealText(concat("// ", about, "\n// Once you edit this file, no command replaces it unasked (",
                           blankSeal("init"), ").\n", writeJson(json)),
                    "init");
}

}  // namespace

bool isCheckout(const fs::path& folder) {
    std::error_code unreachable;
    return fs::is_directory(folder / "sheet_definitions", unreachable);
}

Warnings writeWardrobe(const fs::path& checkout, const fs::path& output, const InitOptions& options) {
    OutputPlan{{.force = options.force}}.check(output, sealedBy("init", true));
    ReadContext context{options.import};
    const Definitions definitions = readDefinitions(checkout, context);
    const fs::path spritesheets = checkout / "spritesheets";
    const std::vector<Sheet> sheets = findSheets(spritesheets, definitions, context);
    if (sheets.empty())
        throw Error("has no sheet that the definitions name", "Check out the whole repository.")
            .in(toUtf8(spritesheets));

    const std::string folder = toUtf8(output.stem()) + "-tables";
    const fs::path place = output.parent_path() / fromUtf8(folder);
    const std::string root = toUtf8(fs::proximate(fs::absolute(spritesheets), fs::absolute(place)));
    if (!isUtf8(root + folder))
        throw Error("a wardrobe cannot hold a name that is not UTF-8", "Rename it.").in(printable(root));
    Json::Object tables = sourceTables(sheets, root);
    tables.push_back({"items", Json::Object{{"items", itemRules(sheets)}}});
    tables.push_back({"ramps", Json::Object{{"ramps", rampRules(sheets, definitions.ramps)}}});
    tables.push_back({"credits", Json::Object{{"credits", creditRules(sheets)}}});

    OutputPlan plan{{context.filesRead(), options.force}};
    Json::Array includes;
    for (const Json::Member& table : tables) {
        includes.emplace_back(concat(folder, "/", table.key, ".json"));
        plan.add(place / (table.key + ".json"), sealedJson("A table of a celdye wardrobe.", table.value),
                 sealedBy("init"));
    }
    const Json::Array bodies = bodiesOf(sheets);
    const Json::Object look{{"wear", startingWear(sheets, bodies[0].string())}};
    plan.add(
        output,
        sealedJson("A celdye wardrobe of the Universal LPC generator. Delete the animations that you do not need.",
                   Json::Object{{"bodies", bodies}, {"include", includes}, {"looks", Json::Object{{"default", look}}}}),
        sealedBy("init", true));
    plan.write();
    return context.warnings();
}

}  // namespace celdye::detail::lpc
