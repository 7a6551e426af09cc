#include "importer/read/tiled/tiled_file.hpp"

#include <algorithm>

namespace celdye::detail::tiled {
namespace {

std::string scalarText(const Json& value) { return value.isString() ? value.string() : oneLineJson(value); }

XmlElement& addChild(XmlElement& parent, std::string name, const Json& json) {
    return parent.children.emplace_back(XmlElement{.name = std::move(name), .line = json.line()});
}

void copyAttribute(XmlElement& element, std::string name, const Json* value) {
    if (value != nullptr && !scalarText(*value).empty())
        element.attributes.push_back({std::move(name), scalarText(*value)});
}

/// The members of a class have no types in JSON but their own.
void addProperty(XmlElement& list, const std::string& name, const Json& value, const Json* type) {
    XmlElement& property = addChild(list, "property", value);
    property.attributes.push_back({"name", name});
    if (value.isObject()) {
        XmlElement& members = addChild(property, "properties", value);
        for (const Json::Member& member : value.object()) addProperty(members, member.key, member.value, nullptr);
        return;
    }
    const char* implied = value.isBool() ? "bool" : value.isInteger() ? "int" : value.isNumber() ? "float" : "string";
    property.attributes.push_back({"type", type != nullptr ? type->string() : implied});
    property.attributes.push_back({"value", scalarText(value)});
}

void setTiles(XmlElement& element, const Json& data) {
    if (data.isString()) {
        element.text = data.string();
        return;
    }
    for (const Json& tile : data.array()) element.text += concat(element.text.empty() ? "" : ",", tile.integer());
}

XmlElement elementOf(std::string name, const Json& json);

void addData(XmlElement& layer, const Json& json, const Json::Member& member) {
    XmlElement& data = addChild(layer, "data", member.value);
    const Json* encoding = json.find("encoding");
    data.attributes.push_back({"encoding", encoding != nullptr ? encoding->string() : "csv"});
    copyAttribute(data, "compression", json.find("compression"));
    if (member.key == "data") return setTiles(data, member.value);
    for (const Json& chunk : member.value.array()) data.children.push_back(elementOf("chunk", chunk));
}

void addList(XmlElement& element, const std::string& key, const Json& list) {
    if (key == "layers") {
        for (const Json& layer : list.array()) {
            const std::string& type = layer["type"].string();
            element.children.push_back(elementOf(type == "tilelayer" ? "layer" : type, layer));
        }
    } else if (key == "tilesets" || key == "tiles" || key == "objects") {
        for (const Json& each : list.array())
            element.children.push_back(elementOf(key.substr(0, key.size() - 1), each));
    } else if (key == "animation") {
        XmlElement& animation = addChild(element, key, list);
        for (const Json& frame : list.array()) animation.children.push_back(elementOf("frame", frame));
    } else if (key == "properties") {
        XmlElement& properties = addChild(element, key, list);
        for (const Json& each : list.array())
            addProperty(properties, each["name"].string(), each["value"], each.find("type"));
    } else if (key == "polygon" || key == "polyline") {
        std::string points;
        for (const Json& point : list.array())
            points += concat(scalarText(point["x"]), ",", scalarText(point["y"]), " ");
        addChild(element, key, list).attributes.push_back({"points", std::move(points)});
    }
}

XmlElement elementOf(std::string name, const Json& json) {
    XmlElement element{.name = std::move(name), .line = json.line()};
    const bool typeIsClass = element.name == "tile" || element.name == "object";
    for (const Json::Member& member : json.object()) {
        const std::string& key = member.key;
        const Json& value = member.value;
        if (key == "data" && element.name == "chunk") {
            setTiles(element, value);
        } else if (key == "data" || key == "chunks") {
            addData(element, json, member);
        } else if (key == "image") {
            XmlElement& image = addChild(element, key, value);
            copyAttribute(image, "source", &value);
            copyAttribute(image, "width", json.find("imagewidth"));
            copyAttribute(image, "trans", json.find("transparentcolor"));
        } else if (value.isArray()) {
            addList(element, key, value);
        } else if (value.isObject()) {
            if (key == "tiles" || key == "tileproperties" || (key == "properties" && !value.object().empty()))
                throw value.error("this is the JSON of a Tiled before 1.2", "Open it in a later one, and save it.");
            element.children.push_back(elementOf(key, value));
        } else if (key != "type" || typeIsClass) {
            element.attributes.push_back({key, scalarText(value)});
        }
    }
    return element;
}

}  // namespace

XmlElement asXml(const Json& json) {
    const char* kind = json.find("layers") != nullptr ? "map" : json.find("object") != nullptr ? "template" : "tileset";
    return elementOf(kind, json);
}

std::filesystem::path findLinked(const XmlElement& from, std::string_view attribute,
                                 const std::filesystem::path& folder, ReadContext& context) {
    if (const auto path = context.find(folder, from[attribute])) return path->lexically_normal();
    throw from.error(concat("the file ", quote(from[attribute]), " is missing"),
                     "Put it back, or point to it again in Tiled.");
}

XmlElement readLinked(const std::filesystem::path& file, std::string_view kind, ReadContext& context) {
    const Bytes bytes = context.read(file);
    return naming(toUtf8(file.filename()), [&] {
        const bool isXml = !xmlRootName(bytes).empty() || isUtf16Xml(bytes);
        XmlElement root = isXml ? parseXml(bytes) : asXml(parseJson(asText(bytes)));
        if (root.name != kind) throw Error(concat("this is not a ", kind));
        return root;
    });
}

const XmlElement* childOf(const XmlElement& element, std::string_view name) noexcept {
    const auto child = std::ranges::find(element.children, name, &XmlElement::name);
    return child == element.children.end() ? nullptr : &*child;
}

}  // namespace celdye::detail::tiled
