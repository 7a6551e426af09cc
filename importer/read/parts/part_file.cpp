#include "importer/read/parts/part_file.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <set>

namespace celdye::detail::parts {
namespace {

struct Allowed {
    std::vector<std::string_view> attributes;
    std::vector<std::string_view> children;
};

const Allowed& allowedIn(std::string_view element) {
    static const std::map<std::string_view, Allowed> schema{
        {"parts",
         {{"version", "frameRate", "smooth", "canvasX", "canvasY", "canvasWidth", "canvasHeight"},
          {"image", "part", "clip"}}},
        {"image", {{"name", "file", "x", "y", "width", "height"}, {}}},
        {"part",
         {{"name", "image", "pivotX", "pivotY", "order", "x", "y", "rotation", "scaleX", "scaleY", "skew", "alpha"},
          {}}},
        {"clip", {{"name", "repeat", "canvasX", "canvasY", "canvasWidth", "canvasHeight"}, {"frame"}}},
        {"frame", {{"duration"}, {"event", "pose"}}},
        {"event", {{"name"}, {}}},
        {"pose",
         {{"part", "image", "pivotX", "pivotY", "order", "x", "y", "rotation", "scaleX", "scaleY", "skew", "alpha"},
          {}}},
    };
    return schema.at(element);
}

void checkElement(const XmlElement& element) {
    const auto expectAmong = [](std::span<const std::string_view> known, std::string_view name, std::string_view kind,
                                const XmlElement& where) {
        if (std::ranges::find(known, name) == known.end()) throw where.error(unknownName(kind, name, known).what());
    };
    const Allowed& allowed = allowedIn(element.name);
    std::set<std::string_view> seen;
    for (const XmlElement::Attribute& attribute : element.attributes) {
        expectAmong(allowed.attributes, attribute.name, "key", element);
        if (!seen.insert(attribute.name).second) throw element.error(concat(quote(attribute.name), " is given twice"));
    }
    for (const XmlElement& child : element.children) {
        expectAmong(allowed.children, child.name, "element", child);
        checkElement(child);
    }
}

XmlElement fromDictionary(const XmlElement& dictionary, std::string name) {
    if (dictionary.name != "dict") throw dictionary.error(concat("each ", name, " must be a <dict>"));
    XmlElement element{.name = std::move(name), .line = dictionary.line};
    const std::vector<XmlElement>& entries = dictionary.children;
    for (std::size_t i = 0; i < entries.size(); i += 2) {
        if (entries[i].name != "key" || i + 1 == entries.size() || entries[i + 1].name == "key")
            throw entries[i].error("a <dict> must hold one value after each <key>");
        const std::string& key = entries[i].text;
        const XmlElement& value = entries[i + 1];
        if (value.name == "array" && key.ends_with('s')) {
            for (const XmlElement& item : value.children)
                element.children.push_back(fromDictionary(item, key.substr(0, key.size() - 1)));
        } else {
            element.attributes.push_back(
                {key, value.name == "true" || value.name == "false" ? value.name : value.text});
        }
    }
    return element;
}

XmlElement toValue(const XmlElement::Attribute& attribute) {
    const auto& [name, text] = attribute;
    if (name == "smooth") return {.name = text};
    if (name == "name" || name == "file" || name == "image" || name == "part") return {.name = "string", .text = text};
    return {.name = text.find('.') == std::string::npos ? "integer" : "real", .text = text};
}

/// Children of one kind must be next to each other.
XmlElement toDictionary(const XmlElement& element) {
    XmlElement dictionary{.name = "dict"};
    std::vector<XmlElement>& entries = dictionary.children;
    for (const XmlElement::Attribute& attribute : element.attributes) {
        entries.push_back({.name = "key", .text = attribute.name});
        entries.push_back(toValue(attribute));
    }
    std::string_view kind;
    for (const XmlElement& child : element.children) {
        if (child.name != kind) {
            kind = child.name;
            entries.push_back({.name = "key", .text = child.name + "s"});
            entries.push_back({.name = "array"});
        }
        entries.back().children.push_back(toDictionary(child));
    }
    return dictionary;
}

}  // namespace

void checkSchema(const XmlElement& parts) {
    if (const int version = parts.integer("version", partFileVersion); version != partFileVersion)
        throw parts.error(concat("this is a part file of version ", version), "Use a newer celdye.");
    checkElement(parts);
}

XmlElement fromPlist(const XmlElement& plist) {
    const auto listsClips = [](const XmlElement& entry) { return entry.name == "key" && entry.text == "clips"; };
    if (plist.children.size() != 1 || std::ranges::none_of(plist.children.front().children, listsClips))
        throw Error(R"(this property list is not a part file: it has no "clips")",
                    "For a sheet of whole frames, export it as Sparrow XML.");
    return fromDictionary(plist.children.front(), "parts");
}

std::string writePlist(const XmlElement& parts) {
    XmlElement plist{.name = "plist", .attributes = {{"version", "1.0"}}};
    plist.children.push_back(toDictionary(parts));
    return writeXml(plist,
                    R"(plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd")");
}

Matrix toMatrix(const Transform& transform) noexcept {
    const Vec2 across = Matrix::rotation(transform.rotation).apply({transform.scale.x, 0});
    const Vec2 down = Matrix::rotation(transform.rotation + transform.skew).apply({0, transform.scale.y});
    return {across.x, across.y, down.x, down.y, transform.position.x, transform.position.y};
}

Transform toTransform(const Matrix& matrix) noexcept {
    const auto degrees = [](float y, float x) { return std::atan2(y, x) * 180 / std::numbers::pi_v<float>; };
    const auto [a, b, c, d, x, y] = matrix;
    const float side = a * d - b * c < 0 ? -1 : 1;
    const float rotation = degrees(b, a);
    return {.position = {x, y},
            .rotation = rotation,
            .scale = {std::hypot(a, b), side * std::hypot(c, d)},
            .skew = std::remainder(degrees(-side * c, side * d) - rotation, 360.F)};
}

}  // namespace celdye::detail::parts
