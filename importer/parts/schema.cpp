#include "importer/parts/schema.hpp"

#include "runtime/support/text.hpp"

#include <algorithm>
#include <map>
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

}  // namespace

void checkSchema(const XmlElement& parts) {
    if (const int version = parts.integer("version", partFileVersion); version != partFileVersion)
        throw parts.error(concat("this is a part file of version ", version), "Use a newer celdye.");
    checkElement(parts);
}

}  // namespace celdye::detail::parts
