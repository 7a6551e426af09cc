#include "importer/build/init/lpc_definitions.hpp"

#include "importer/base/files/folders.hpp"
#include "importer/base/text/json.hpp"
#include "importer/base/text/unicode.hpp"
#include "runtime/combine/merge.hpp"

#include <algorithm>

namespace celdye::detail::lpc {
namespace {

namespace fs = std::filesystem;

struct Material {
    std::string defaultVersion;
    std::string base;  ///< The swatch that art is drawn in, unless it says otherwise.
    std::map<std::string, std::vector<Swatch>, std::less<>> versions;
};

using Materials = std::map<std::string, Material, std::less<>>;

/// Definitions write `null` as well as leaving a key out.
const Json* given(const Json& json, std::string_view key) {
    const Json* value = json.find(key);
    return value == nullptr || value->isNull() ? nullptr : value;
}

std::string textAt(const Json& json, std::string_view key, std::string_view otherwise = {}) {
    const Json* value = given(json, key);
    return value != nullptr ? value->string() : std::string{otherwise};
}

std::vector<std::string> textsAt(const Json& json, std::string_view key) {
    std::vector<std::string> texts;
    if (const Json* list = given(json, key))
        for (const Json& element : list->array()) texts.push_back(element.string());
    return texts;
}

/// `PREFIX1`, `PREFIX2` and so on, up to the first that is missing.
std::vector<const Json*> numberedAt(const Json& json, std::string_view prefix) {
    std::vector<const Json*> values;
    while (const Json* value = given(json, concat(prefix, values.size() + 1))) values.push_back(value);
    return values;
}

std::vector<Color> colorList(const Json& list) {
    std::vector<Color> colors;
    for (const Json& element : list.array()) colors.push_back(parseColor(trim(element.string())));
    return colors;
}

/// Calls `read(file, json)` for each JSON file at any depth.
template <typename Read>
void readEachJson(const fs::path& folder, ReadContext& context, Read read) {
    for (const std::string& name : filesUnder(folder, [](const fs::path& it) { return extensionOf(it) == ".json"; })) {
        const fs::path file = folder / fromUtf8(name);
        try {
            read(file, parseJson(asText(context.read(file))));
        } catch (const Error& error) {
            const std::string shown = printable(toUtf8(file));
            context.warn({concat(shown, ": left out: ", split(error.what(), '\n')[0]), shown});
        }
    }
}

Materials readMaterials(const fs::path& folder, ReadContext& context) {
    Materials materials;
    if (context.list(folder).empty()) return materials;
    readEachJson(folder, context, [&](const fs::path& file, const Json& json) {
        const std::string stem = toUtf8(file.stem());
        const std::size_t gap = stem.find('_');
        if (gap == std::string::npos) throw Error("its name is not MATERIAL_VERSION.json");
        const std::string first = stem.substr(0, gap);
        const std::string second = stem.substr(gap + 1);
        if (first != "meta") {
            std::vector<Swatch> swatches;
            for (const Json::Member& member : json.object()) swatches.push_back({member.key, colorList(member.value)});
            materials[first].versions[second] = std::move(swatches);
        } else if (textAt(json, "type") == "material") {
            materials[second].defaultVersion = textAt(json, "default");
            materials[second].base = textAt(json, "base");
        }
    });
    return materials;
}

template <typename Things>
const auto& thingNamed(const Things& things, std::string_view kind, std::string_view name) {
    const auto found = things.find(name);
    if (found == things.end()) throw Error(concat("palette_definitions has no ", kind, " ", quote(name)));
    return found->second;
}

/// `FIRST.SECOND`, or a `SECOND` that goes with the usual first.
std::pair<std::string, std::string> qualified(const std::string& name, const std::string& usualFirst) {
    const std::size_t dot = name.find('.');
    return dot == std::string::npos ? std::pair{usualFirst, name}
                                    : std::pair{name.substr(0, dot), name.substr(dot + 1)};
}

/// Items of one material that are drawn in the same colours get the same name.
Ramp rampAsDrawn(const Json& recolor, const Material& material, const fs::path& file) {
    const std::string& name = recolor["material"].string();
    if (const Json* own = given(recolor, "source")) {
        const std::string part = textAt(recolor, "type_name");
        return {concat(name, "_", toUtf8(file.stem()), part.empty() ? "" : "_", part),
                colorList(*own),
                {{"source", colorList(*own)}}};
    }
    const auto [version, base] = qualified(textAt(recolor, "base", material.base), material.defaultVersion);
    const std::vector<Swatch>& swatches = thingNamed(material.versions, "version", version);
    const auto drawn = std::ranges::find(swatches, base, &Swatch::name);
    if (drawn == swatches.end()) throw unknownName("swatch", base, swatches, &Swatch::name);
    if (version != material.defaultVersion) return {concat(name, "_", version, "_", base), drawn->colors};
    return {base == material.base ? name : concat(name, "_", base), drawn->colors};
}

/// Returns the ramp's name.
std::string addRecolor(std::map<std::string, Ramp>& ramps, const Json& recolor, const Materials& materials,
                       const fs::path& file) {
    const std::string& own = recolor["material"].string();
    const Material& material = thingNamed(materials, "material", own);
    const Ramp drawn = rampAsDrawn(recolor, material, file);
    if (drawn.colors.empty()) throw recolor.error("it is drawn in no colours");
    Ramp& ramp = ramps.try_emplace(drawn.name, drawn).first->second;
    for (const std::string& palette : textsAt(recolor, "palettes")) {
        const auto [from, version] = qualified(palette, own);
        const std::string start =
            concat(from == own ? "" : from + ".", version == material.defaultVersion ? "" : version + ".");
        for (const Swatch& swatch : thingNamed(thingNamed(materials, "material", from).versions, "version", version))
            if (std::ranges::count(ramp.swatches, start + swatch.name, &Swatch::name) == 0)
                ramp.swatches.push_back({start + swatch.name, swatch.colors});
    }
    return drawn.name;
}

/// An item fits only the bodies that its first plane has.
std::vector<Plane> planesOf(const Json& json) {
    std::vector<Plane> planes;
    for (const Json* layer : numberedAt(json, "layer_")) {
        Plane& plane = planes.emplace_back(Plane{.customAnimation = textAt(*layer, "custom_animation")});
        if (const Json* z = given(*layer, "zPos")) plane.z = z->integer(-maxZ, maxZ);
        for (const std::string_view body : bodyTypes)
            if (!textAt(*layer, body).empty() && !textAt(json["layer_1"], body).empty())
                plane.folders[textAt(*layer, body)].emplace_back(body);
    }
    if (planes.empty()) throw json.error(R"(it has no "layer_1")");
    return planes;
}

Definition definitionOf(const Json& json, const fs::path& file) {
    Definition item{.file = file,
                    .slot = plainName(json["type_name"].string()),
                    .name = plainName(json["name"].string()),
                    .planes = planesOf(json),
                    .animations = textsAt(json, "animations"),
                    .tags = textsAt(json, "tags"),
                    .requiredTags = textsAt(json, "required_tags"),
                    .excludedTags = textsAt(json, "excluded_tags")};
    if (item.slot.empty() || item.name.empty()) throw json.error(R"(its "name" or "type_name" is empty)");
    if (given(json, "animations") == nullptr)
        item.animations = {"spellcast", "thrust", "walk", "slash", "shoot", "hurt", "watering"};
    if (const Json* matches = given(json, "match_body_color")) item.matchesBody = matches->boolean();
    if (given(json, "recolors") == nullptr) item.variants = textsAt(json, "variants");
    if (const Json* slots = given(json, "replace_in_path"))
        for (const Json::Member& slot : slots->object())
            for (const Json::Member& word : slot.value.object())
                item.folderWords[slot.key][linkName(word.key)] = word.value.string();
    if (const Json* credits = given(json, "credits"))
        for (const Json& credit : credits->array())
            item.credits.push_back({textAt(credit, "file"), textsAt(credit, "authors"), textsAt(credit, "licenses"),
                                    textsAt(credit, "urls"), textAt(credit, "notes")});
    return item;
}

}  // namespace

Definitions readDefinitions(const fs::path& checkout, ReadContext& context) {
    const Materials materials = readMaterials(checkout / "palette_definitions", context);
    Definitions all;
    readEachJson(checkout / "sheet_definitions", context, [&](const fs::path& file, const Json& json) {
        const Json* ignore = given(json, "ignore");
        if (toUtf8(file.filename()).starts_with("meta_") || (ignore != nullptr && ignore->boolean())) return;
        Definition item = definitionOf(json, file);
        if (const Json* recolors = given(json, "recolors")) {
            std::vector<const Json*> parts = numberedAt(*recolors, "color_");
            if (parts.empty()) parts = {recolors};
            for (const Json* part : parts)
                item.dyes.push_back({part == parts[0] ? item.slot : plainName(textAt(*part, "type_name", item.slot)),
                                     addRecolor(all.ramps, *part, materials, file)});
        }
        all.items.push_back(std::move(item));
    });
    return all;
}

std::string plainName(std::string_view name) {
    std::string plain = composeName(trim(name));
    std::ranges::replace_if(
        plain, [](char letter) { return std::string_view{R"(/\:*{})"}.find(letter) != std::string_view::npos; }, '-');
    return plain;
}

std::string linkName(std::string_view name) {
    std::string key = foldName(plainName(name));
    std::erase_if(key, [](char letter) { return letter == '(' || letter == ')'; });
    std::ranges::replace(key, ' ', '_');
    return key;
}

std::string dyeTagStart(std::string_view key) { return concat("dye:", key, "="); }

}  // namespace celdye::detail::lpc
