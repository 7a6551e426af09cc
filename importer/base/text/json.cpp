#include "importer/base/text/json.hpp"
#include "runtime/support/text.hpp"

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

Json::Json(double value) : value_(value) {}
Json::Json(std::string value) : value_(std::move(value)) {}
Json::Json(std::string_view value) : Json(std::string{value}) {}
Json::Json(const char* value) : Json(std::string{value}) {}
Json::Json(Array elements) : value_(std::move(elements)) {}
Json::Json(Object members) : value_(std::move(members)) {}

template <typename Type>
const Type& Json::as(std::string_view expected) const {
    if (const Type* value = std::get_if<Type>(&value_)) return *value;
    throw error(concat(subject(), " must be ", expected));
}

bool Json::boolean() const { return as<bool>("true or false"); }
double Json::number() const { return isInteger() ? static_cast<double>(integer()) : as<double>("a number"); }
std::int64_t Json::integer() const { return as<std::int64_t>("a whole number"); }
const std::string& Json::string() const { return as<std::string>("text in double quotes"); }
const Json::Array& Json::array() const { return as<Array>("a list: [...]"); }
const Json::Object& Json::object() const { return as<Object>("an object: {...}"); }

int Json::integer(int least, int most) const {
    const double value = isNumber() ? number() : NAN;
    if (value >= least && value <= most && static_cast<int>(value) == value) return static_cast<int>(value);
    throw error(concat(subject(), " must be a whole number from ", least, " to ", most));
}

const Json* Json::find(std::string_view key) const noexcept {
    if (const auto* members = std::get_if<Object>(&value_))
        for (const Member& member : *members)
            if (member.key == key) return &member.value;
    return nullptr;
}

const Json& Json::operator[](std::string_view key) const {
    if (const Json* value = find(key)) return *value;
    throw error(concat(subject(), isObject() ? " has no " : " must be an object with ", quote(key)));
}

Error Json::error(std::string_view problem, std::string_view remedy) const {
    const Error plain{problem, remedy};
    return line_ == 0 ? plain : plain.in(concat("line ", line_));
}

std::string Json::subject() const {
    if (key_.empty()) return "the value";
    return concat(element_ ? "an entry of " : "", quote(key_));
}

std::string oneLineJson(const Json& json) {
    std::string out;
    appendOnOneLine(out, json, std::string::npos);
    return out;
}

std::string writeJson(const Json& json) {
    std::string out;
    appendIndented(out, json, 0);
    return out + '\n';
}

}  // namespace celdye::detail
