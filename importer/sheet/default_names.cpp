#include "importer/sheet/default_names.hpp"

#include "importer/sheet/name_pattern.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <set>
#include <unordered_set>

namespace celdye::detail::sheet {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

struct DefaultName {
    std::string_view title{};
    std::string_view layer{};
    std::string_view tag{};
    std::optional<int> number{};
};

/// Where the ` (` is that the last character closes. A layer's name can hold brackets of its own, even unpaired.
std::size_t findLayerBracket(std::string_view text) {
    if (!text.ends_with(')')) return nowhere;
    int depth = 0;
    for (std::size_t i = text.size() - 1; i > 0; --i) {
        if (text[i] == ')') ++depth;
        if (text[i] == '(' && --depth <= 0 && text[i - 1] == ' ') return i - 1;
    }
    return text.find(" (");
}

DefaultName parseDefaultName(std::string_view text) {
    DefaultName name;
    const std::size_t dot = text.rfind('.');
    if (dot == nowhere) return name;
    text = text.substr(0, dot);
    if (const std::size_t space = text.rfind(' '); space != nowhere) {
        name.number = parseFrameNumber(text.substr(space + 1));
        if (name.number) text = text.substr(0, space);
    }
    const std::size_t afterLayer = text.rfind(") #");
    const bool endsInLayer = text.ends_with(')') && text.find(" (") < text.find(" #");
    const std::size_t hash = afterLayer != nowhere ? afterLayer + 1 : text.find(" #");
    if (hash != nowhere && (afterLayer != nowhere || !endsInLayer)) {
        name.tag = text.substr(hash + 2);
        text = text.substr(0, hash);
    }
    const std::size_t bracket = findLayerBracket(text);
    if (bracket != nowhere) name.layer = text.substr(bracket + 2, text.size() - bracket - 3);
    name.title = text.substr(0, bracket);
    return name;
}

void addLayers(SheetExport& data, const std::vector<DefaultName>& names) {
    // Where only some names have brackets, they are part of a title, as in `hero (1)`.
    if (std::ranges::any_of(names, [](const DefaultName& name) { return name.layer.empty(); })) return;
    std::unordered_set<std::string_view> seen;
    for (const DefaultName& name : names)
        if (seen.insert(name.layer).second) data.layers.push_back({.layer = {.name = std::string{name.layer}}});
    checkLimit(data.layers.size(), maxCount, "layers");
}

/// One tag for each stretch of entries that name it, laid end to end.
std::vector<Tag> tagsIn(const std::vector<DefaultName>& names) {
    std::vector<Tag> tags;
    for (auto first = names.begin(); first != names.end();) {
        const auto last = std::find_if(first, names.end(), [&](const DefaultName& name) {
            return name.tag != first->tag || name.title != first->title;
        });
        const auto [least, most] = std::ranges::minmax_element(first, last, {}, &DefaultName::number);
        // A tag of one frame has no frame number, so the 2 of `#attack 2` then belongs to its name.
        const bool numberIsName = least->number == most->number && least->number > 0;
        const int from = tags.empty() ? 0 : tags.back().to + 1;
        if (!first->tag.empty()) {
            tags.push_back({.name = numberIsName ? concat(first->tag, " ", *least->number) : std::string{first->tag},
                            .from = from,
                            .to = from + (numberIsName ? 0 : most->number.value_or(0))});
            checkLimit(static_cast<std::uint64_t>(tags.back().to) + 1, maxCoordinate, "frames");
        }
        first = last;
    }
    return tags;
}

/// With `--tagname-format`, each listed name has the entries' name for the tag inside it.
void relabelTags(SheetExport& data, const std::vector<Tag>& named) {
    if (named.size() != data.tags.size()) return;
    const auto holds = [](const Tag& listed, const Tag& inName) { return listed.name.find(inName.name) != nowhere; };
    if (!std::ranges::equal(data.tags, named, holds)) return;
    std::ranges::transform(named, data.tagLabels.begin(), &Tag::name);
}

/// Versions that shorten tags by their ignored frames do it once for each layer, which leaves nonsense in a split
/// export.
void mendShiftedTags(SheetExport& data, const std::vector<DefaultName>& names, ReadContext& context) {
    std::unordered_set<std::string_view> layers;
    std::set<std::pair<std::string_view, std::optional<int>>> frames;
    for (const DefaultName& name : names) {
        layers.insert(name.layer);
        frames.emplace(name.tag, name.number);
    }
    if (layers.size() < 2 || layers.size() * frames.size() <= names.size()) return;
    context.warn({.message = "this version of Aseprite writes wrong tag ranges when it splits layers and ignores empty "
                             "cels. Export with a later one, or without --ignore-empty"});

    const std::vector<Tag> named = tagsIn(names);
    if (!std::ranges::equal(data.tagLabels, named, {}, {}, &Tag::name)) return;
    for (std::size_t i = 0; i < named.size(); ++i) {
        data.tags[i].from = named[i].from;
        data.tags[i].to = named[i].to;
    }
}

}  // namespace

void completeLists(SheetExport& data, ReadContext& context) {
    std::vector<DefaultName> names;
    names.reserve(data.entries.size());
    for (const Entry& entry : data.entries) names.push_back(parseDefaultName(entry.name));

    if (data.layers.empty()) addLayers(data, names);
    if (data.tags.empty()) {
        data.tags = tagsIn(names);
        for (const Tag& tag : data.tags) data.tagLabels.push_back(tag.name);
    } else {
        relabelTags(data, tagsIn(names));
        if (data.tagsCountEntries) mendShiftedTags(data, names, context);
    }
}

}  // namespace celdye::detail::sheet
