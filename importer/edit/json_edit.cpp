#include "importer/edit/edit.hpp"

#include "runtime/support/text.hpp"

#include <utility>

namespace celdye::studio {
namespace {

using detail::concat;
using detail::Json;

std::string indentAt(std::string_view text, std::size_t offset) {
    const std::size_t lineStart = text.rfind('\n', offset) + 1;
    return std::string{text.substr(lineStart, text.find_first_not_of(" \t", lineStart) - lineStart)};
}

/// Adds a member after all that is in the object, so that a comment stays beside what it is about.
/// With no value, the member is an empty object that spans two lines, if its parent spans several.
void addMember(std::string& text, const Json& object, const std::string& key, const std::string& value) {
    const Json::Object& members = object.object();
    const std::size_t close = object.range().end - 1;
    const std::size_t afterLast = members.empty() ? object.range().begin + 1 : members.back().value.range().end;

    std::string gap = members.empty() ? "" : " ";
    std::string emptyObject = "{}";
    if (text.find('\n', afterLast) < close) {
        const std::string step = text.find("\n\t") != std::string::npos ? "\t" : "  ";
        gap = text.find("\r\n") != std::string::npos ? "\r\n" : "\n";
        gap += members.empty() ? indentAt(text, close) + step : indentAt(text, members.back().keyBegin);
        emptyObject = '{' + gap + '}';
    }
    text.insert(text.find_last_not_of(" \t\r\n", close - 1) + 1,
                concat(gap, detail::oneLineJson(key), ": ", value.empty() ? emptyObject : value));
    if (!members.empty()) text.insert(afterLast, ",");
}

/// Makes the edit, or else the first object that it lacks. Returns whether the edit is made.
bool advanceEdit(std::string& text, const JsonEdit& edit) {
    const Json root = detail::parseJson(text);
    const Json* json = &root;
    for (std::size_t depth = 0; depth < edit.path.size(); ++depth) {
        if (const Json* member = json->find(edit.path[depth])) {
            json = member;
            continue;
        }
        const std::size_t keysLeft = edit.path.size() - 1 - depth;
        const bool holdsWords = keysLeft == 1 && edit.value.starts_with('"');
        addMember(text, *json, edit.path[depth], keysLeft == 0 ? edit.value : holdsWords ? "{}" : "");
        return keysLeft == 0;
    }
    text.replace(json->range().begin, json->range().end - json->range().begin, edit.value);
    return true;
}

}  // namespace

JsonEdit::JsonEdit(std::vector<std::string> keys, const Json& json)
    : path(std::move(keys)), value(detail::oneLineJson(json)) {}

std::string applyEdits(std::string text, std::span<const JsonEdit> edits) {
    for (const JsonEdit& edit : edits)
        for (bool made = false; !made;) made = advanceEdit(text, edit);
    return text;
}

}  // namespace celdye::studio
