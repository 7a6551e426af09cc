#include "importer/json/json.hpp"

#include <fmt/format.h>

#include <cmath>

namespace celdye::detail {
namespace {

constexpr std::size_t lineWidth = 100;

void appendString(std::string& out, std::string_view text) {
    out += '"';
    for (const char letter : text) {
        if (letter == '"' || letter == '\\')
            out += {'\\', letter};
        else if (letter == '\n')
            out += "\\n";
        else if (static_cast<unsigned char>(letter) < ' ')
            out += fmt::format("\\u{:04x}", static_cast<int>(letter));
        else
            out += letter;
    }
    out += '"';
}

void appendScalar(std::string& out, const Json& json) {
    if (json.isString())
        appendString(out, json.string());
    else if (json.isBool())
        out += json.boolean() ? "true" : "false";
    else if (json.isInteger())
        out += std::to_string(json.integer());
    else if (json.isNumber() && std::isfinite(json.number()))
        out += fmt::format("{}", json.number());
    else
        out += "null";
}

std::size_t childCount(const Json& json) {
    if (json.isArray()) return json.array().size();
    return json.isObject() ? json.object().size() : 0;
}

/// Writes the child's key, if it has one, and gives its value.
const Json& beginChild(std::string& out, const Json& parent, std::size_t index) {
    if (parent.isArray()) return parent.array()[index];
    appendString(out, parent.object()[index].key);
    out += ": ";
    return parent.object()[index].value;
}

/// Stops early once `out` is longer than `limit`.
void appendOnOneLine(std::string& out, const Json& json, std::size_t limit) {
    if (!json.isArray() && !json.isObject()) return appendScalar(out, json);
    out += json.isArray() ? '[' : '{';
    for (std::size_t i = 0; i < childCount(json) && out.size() <= limit; ++i) {
        if (i > 0) out += ", ";
        appendOnOneLine(out, beginChild(out, json, i), limit);
    }
    out += json.isArray() ? ']' : '}';
}

void appendIndented(std::string& out, const Json& json, std::size_t indent) {
    const std::size_t start = out.size();
    const std::size_t limit = out.rfind('\n') + 1 + lineWidth;
    appendOnOneLine(out, json, limit);
    if (out.size() <= limit || childCount(json) == 0) return;

    out.resize(start);
    out += json.isArray() ? '[' : '{';
    for (std::size_t i = 0; i < childCount(json); ++i) {
        out += i > 0 ? ",\n" : "\n";
        out.append(indent + 2, ' ');
        appendIndented(out, beginChild(out, json, i), indent + 2);
    }
    out += '\n';
    out.append(indent, ' ');
    out += json.isArray() ? ']' : '}';
}

}  // namespace

std::string writeJson(const Json& json) {
    std::string out;
    appendIndented(out, json, 0);
    return out + '\n';
}

}  // namespace celdye::detail
