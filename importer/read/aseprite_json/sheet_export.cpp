#include "importer/read/aseprite_json/sheet_export.hpp"

#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <span>

namespace celdye::detail::sheet {
namespace {

constexpr int defaultMilliseconds = 100;

std::span<const Json> listAt(const Json& object, std::string_view key) {
    const Json* list = object.find(key);
    return list && !list->isNull() ? std::span{list->array()} : std::span<const Json>{};
}

std::string_view textAt(const Json& object, std::string_view key) {
    const Json* text = object.find(key);
    return text && !text->isNull() ? std::string_view{text->string()} : std::string_view{};
}

template <typename Number>
Number numberAt(const Json& object, std::string_view key, Number otherwise) {
    using Limits = std::numeric_limits<Number>;
    const Json* number = object.find(key);
    return number ? static_cast<Number>(number->integer(Limits::min(), Limits::max())) : otherwise;
}

Point parsePoint(const Json& json) {
    return {json["x"].integer(-maxCoordinate, maxCoordinate), json["y"].integer(-maxCoordinate, maxCoordinate)};
}

Size parseSize(const Json& json) { return {json["w"].integer(0, maxCoordinate), json["h"].integer(0, maxCoordinate)}; }

Rect parseRect(const Json& json) {
    const Point corner = parsePoint(json);
    const Size size = parseSize(json);
    return {corner.x, corner.y, size.width, size.height};
}

Entry parseEntry(std::string_view name, const Json& json) {
    if (const Json* rotated = json.find("rotated"); rotated && rotated->boolean())
        throw rotated->error(concat("frame ", quote(name), " is rotated, which Aseprite never does"),
                             "Pack the sheet again with rotation turned off.");
    const Rect rectangle = parseRect(json["frame"]);
    const Json* trim = json.find("spriteSourceSize");
    const Json* canvas = json.find("sourceSize");
    const Entry entry{name, rectangle, trim ? parseRect(*trim) : Rect{0, 0, rectangle.width, rectangle.height},
                      canvas ? parseSize(*canvas) : Size{rectangle.width, rectangle.height},
                      numberAt<std::uint16_t>(json, "duration", defaultMilliseconds)};
    checkCanvas(entry.canvas);
    return entry;
}

std::vector<Entry> parseEntries(const Json& frames) {
    std::vector<Entry> entries;
    if (frames.isObject())
        for (const Json::Member& member : frames.object()) entries.push_back(parseEntry(member.key, member.value));
    else
        for (const Json& frame : frames.array()) entries.push_back(parseEntry(textAt(frame, "filename"), frame));
    if (entries.empty()) throw frames.error("\"frames\" is empty", "Export a sprite that has something drawn in it.");
    return entries;
}

void addProperties(UserData& data, const std::string& path, const Json& value) {
    const std::string prefix = path.empty() ? path : path + '.';
    if (value.isObject()) {
        for (const Json::Member& member : value.object()) addProperties(data, prefix + member.key, member.value);
    } else if (value.isArray()) {
        for (std::size_t i = 0; i < value.array().size(); ++i) addProperties(data, concat(prefix, i), value.array()[i]);
    } else if (value.isBool()) {
        data.properties[path] = value.boolean();
    } else if (value.isInteger()) {
        data.properties[path] = value.integer();
    } else if (value.isNumber()) {
        data.properties[path] = value.number();
    } else if (value.isString() && value.string() != "[unsupported type]") {
        data.properties[path] = value.string();
    }
    checkLimit(path.size(), maxPropertyPath, "bytes in a property's name");
}

UserData parseUserData(const Json& owner) {
    UserData data{.text = std::string{textAt(owner, "data")}};
    if (const std::string_view color = textAt(owner, "color"); !color.empty()) data.color = parseColor(color);
    if (const Json* properties = owner.find("properties")) addProperties(data, "", *properties);
    return data;
}

Tag::Direction parseDirection(std::string_view name) {
    const auto& names = directionNames;
    if (name.empty()) return Tag::Direction::Forward;
    const auto index = static_cast<std::size_t>(std::ranges::find(names, lowerCase(name)) - names.begin());
    if (index == names.size()) throw unknownName("tag direction", name, names);
    return static_cast<Tag::Direction>(index);
}

/// Aseprite writes the count as a string, and tools that rewrite the file make it a number.
int parseRepeat(const Json* repeat) {
    if (!repeat || repeat->isNull()) return 0;
    if (!repeat->isString()) return repeat->integer(0, maxCount);
    try {
        return parseJson(repeat->string()).integer(0, maxCount);
    } catch (const Error&) {
        throw repeat->error(concat("\"repeat\" must be a whole number from 0 to the limit of ", maxCount));
    }
}

Tag parseTag(const Json& json) {
    return {.name = json["name"].string(),
            .from = json["from"].integer(-maxCoordinate, maxCoordinate),
            .to = json["to"].integer(-maxCoordinate, maxCoordinate),
            .direction = parseDirection(textAt(json, "direction")),
            .repeat = parseRepeat(json.find("repeat")),
            .userData = parseUserData(json)};
}

Slice parseSlice(const Json& json) {
    Slice slice{.name = json["name"].string(), .userData = parseUserData(json)};
    for (const Json& entry : listAt(json, "keys")) {
        Slice::Key key{.frame = entry["frame"].integer(0, maxCount), .bounds = parseRect(entry["bounds"])};
        if (const Json* center = entry.find("center")) key.center = parseRect(*center);
        if (const Json* pivot = entry.find("pivot")) key.pivot = parsePoint(*pivot);
        slice.keys.push_back(key);
    }
    std::ranges::stable_sort(slice.keys, {}, &Slice::Key::frame);
    return slice;
}

ListedLayer parseLayer(const Json& json, bool isGroup) {
    ListedLayer listed{.layer = {.name = json["name"].string(), .group = isGroup, .userData = parseUserData(json)}};
    if (isGroup) return listed;  // Its "cels" only repeat its children's.

    listed.style.opacity = numberAt<std::uint8_t>(json, "opacity", 255);
    if (const std::string_view mode = textAt(json, "blendMode"); !mode.empty())
        listed.style.blend = parseBlendMode(mode);
    for (const Json& cel : listAt(json, "cels"))
        listed.notes[cel["frame"].integer(0, maxCount)] = {
            numberAt<std::uint8_t>(cel, "opacity", 255), numberAt<std::int16_t>(cel, "zIndex", 0), parseUserData(cel)};
    return listed;
}

/// A layer names only its own group, which is the innermost one of that name around the layer before it.
LayerId enterGroup(std::vector<ListedLayer>& layers, std::vector<LayerId>& open, const Json* group) {
    while (!open.empty() && (!group || layers[open.back().index()].layer.name != group->string())) open.pop_back();
    if (!group) return {};
    if (open.empty()) {
        open.emplace_back(layers.size());
        layers.push_back({.layer = {.name = group->string(), .group = true}});
    }
    checkLimit(open.size(), maxNesting, "levels of groups");
    return open.back();
}

std::vector<ListedLayer> parseLayers(std::span<const Json> list) {
    checkLimit(list.size(), maxCount, "layers");
    const bool opacityIsListed = std::ranges::any_of(list, [](const Json& json) { return json.find("opacity"); });
    std::vector<ListedLayer> layers;
    std::vector<LayerId> open;
    for (std::size_t i = 0; i < list.size(); ++i) {
        const Json* groupOfNext = i + 1 < list.size() ? list[i + 1].find("group") : nullptr;
        const bool hasChild = groupOfNext && groupOfNext->string() == list[i]["name"].string();
        const bool isGroup = list[i].find("opacity") ? hasChild && textAt(list[i], "group") != groupOfNext->string()
                                                     : hasChild || opacityIsListed;
        ListedLayer listed = parseLayer(list[i], isGroup);
        listed.layer.parent = enterGroup(layers, open, list[i].find("group"));
        // An export has no flag for it, but this is the name that Aseprite gives a background layer.
        listed.style.background = layers.empty() && listed.layer.name == "Background";
        if (listed.layer.group) open.emplace_back(layers.size());
        layers.push_back(std::move(listed));
    }
    return layers;
}

bool shiftsTags(std::string_view version) {
    const auto isBetween = [&](std::string_view series, int first, int last) {
        int release = 0;
        if (version.starts_with(series))
            std::from_chars(version.data() + series.size(), version.data() + version.size(), release);
        return release >= first && release <= last;
    };
    return isBetween("1.2.", 9, 34) || isBetween("1.3-beta", 1, 14);
}

}  // namespace

SheetExport parseSheetExport(const Json& json) {
    SheetExport data;
    data.entries = parseEntries(json["frames"]);
    const Json* meta = json.find("meta");
    if (!meta) return data;

    data.layers = parseLayers(listAt(*meta, "layers"));
    checkLimit(listAt(*meta, "frameTags").size(), maxCount, "clips");
    for (const Json& tag : listAt(*meta, "frameTags")) {
        data.tags.push_back(parseTag(tag));
        data.tagLabels.push_back(data.tags.back().name);
    }
    for (const Json& slice : listAt(*meta, "slices")) data.slices.push_back(parseSlice(slice));
    data.image = textAt(*meta, "image");
    if (const Json* size = meta->find("size")) data.imageSize = parseSize(*size);
    data.indexed = textAt(*meta, "format") == "I8";
    const std::string_view own = textAt(*meta, "celdye");
    data.inOrder = !own.empty();
    if (own == "layer" && !data.layers.empty() && !data.layers.back().layer.group)
        data.soleLayer = LayerId{data.layers.size() - 1};
    const Json* version = meta->find("version");
    data.tagsCountEntries = version && version->isString() && shiftsTags(version->string());
    return data;
}

}  // namespace celdye::detail::sheet
