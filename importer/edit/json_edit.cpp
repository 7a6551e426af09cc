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

/// The comma that is next after `offset` but for space and comments, or `npos`.
std::size_t commaAfter(std::string_view text, std::size_t offset) {
    for (;;) {
        offset = text.find_first_not_of(" \t\r\n", offset);
        if (text[offset] != '/') return text[offset] == ',' ? offset : std::string_view::npos;
        offset = text[offset + 1] == '/' ? text.find('\n', offset) : text.find("*/", offset + 2) + 2;
    }
}

/// A line that this leaves blank goes too.
void removeMember(std::string& text, const Json::Object& members, Json::Object::const_iterator member) {
    std::size_t comma = commaAfter(text, member->value.range().end);
    if (comma != std::string::npos)
        text.erase(std::exchange(comma, std::string::npos), 1);
    else if (member != members.begin())
        comma = commaAfter(text, std::prev(member)->value.range().end);

    const std::size_t before = text.find_last_not_of(" \t", member->keyBegin - 1);
    const std::size_t after = text.find_first_not_of(" \t\r", member->value.range().end);
    if (text[before] == '\n' && text[after] == '\n')
        text.erase(before + 1, after - before);
    else if (text[before] == ',')
        text.erase(before + 1, member->value.range().end - before - 1);
    else
        text.erase(member->keyBegin, text.find_first_not_of(' ', member->value.range().end) - member->keyBegin);
    if (comma != std::string::npos) text.erase(comma, 1);
}

void renameMember(std::string& text, const Json::Member& member, const std::string& quotedKey) {
    std::size_t end = member.keyBegin + 1;
    while (text[end] != '"') end += text[end] == '\\' ? 2 : 1;
    text.replace(member.keyBegin, end + 1 - member.keyBegin, quotedKey);
}

void renameOrRemove(std::string& text, const JsonEdit& edit) {
    const Json root = detail::parseJson(text);
    const Json* owner = &root;
    for (std::size_t depth = 0; owner != nullptr && depth + 1 < edit.path.size(); ++depth)
        owner = owner->find(edit.path[depth]);
    if (owner == nullptr || owner->find(edit.path.back()) == nullptr) return;
    const auto member = std::ranges::find(owner->object(), edit.path.back(), &Json::Member::key);
    if (edit.kind == JsonEdit::Kind::Remove) return removeMember(text, owner->object(), member);
    // The new key may be there as the `null` that deleted something.
    std::vector<std::string> twin = edit.path;
    twin.back() = detail::parseJson(edit.value).string();
    const Json* taken = owner->find(twin.back());
    if (taken == nullptr || !taken->isNull()) return renameMember(text, *member, edit.value);
    renameOrRemove(text, JsonEdit::removal(twin));
    renameOrRemove(text, edit);
}

/// Makes the edit, or else the first object that it lacks. Returns whether the edit is made.
bool advanceEdit(std::string& text, const JsonEdit& edit) {
    const Json root = detail::parseJson(text);
    const Json* json = &root;
    for (std::size_t depth = 0; depth < edit.path.size(); ++depth) {
        if (const Json* member = json->find(edit.path[depth])) {
            if (member->isNull() && depth + 1 < edit.path.size()) {
                text.replace(member->range().begin, member->range().end - member->range().begin, "{}");
                return false;
            }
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

JsonEdit JsonEdit::renaming(std::vector<std::string> keys, const std::string& key) {
    JsonEdit edit{std::move(keys), key};
    edit.kind = Kind::Rename;
    return edit;
}

JsonEdit JsonEdit::removal(std::vector<std::string> keys) {
    JsonEdit edit{std::move(keys), {}};
    edit.kind = Kind::Remove;
    return edit;
}

std::string applyEdits(std::string text, std::span<const JsonEdit> edits) {
    for (const JsonEdit& edit : edits) {
        if (edit.kind != JsonEdit::Kind::Set) renameOrRemove(text, edit);
        for (bool made = edit.kind != JsonEdit::Kind::Set; !made;) made = advanceEdit(text, edit);
    }
    return text;
}

}  // namespace celdye::studio
