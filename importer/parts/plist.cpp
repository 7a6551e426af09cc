#include "importer/parts/plist.hpp"

#include "runtime/support/text.hpp"

#include <algorithm>

namespace celdye::detail::parts {
namespace {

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

}  // namespace celdye::detail::parts
