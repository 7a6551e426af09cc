// A set's credits files are written for people: a heading for each piece of art, and under it lines such as
// `LICENSE: CC0`. Where it is unclear whose an item is, it gets every credit of the nearest file.
#include "importer/base/text/unicode.hpp"
#include "importer/build/init/find_sources.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace celdye::detail {
namespace {

struct CreditsEntry {
    std::set<std::string> heading{};
    Json::Array authors{};
    Json::Array licenses{};
    Json::Array urls{};
    std::string notes{};
    std::set<std::string> items{};
};

std::set<std::string> wordSet(std::string_view text) {
    const std::vector<std::string> words = wordsOf(text);
    return {words.begin(), words.end()};
}

/// A comma inside brackets belongs to its name.
void addCommaList(Json::Array& list, std::string_view text) {
    std::string name;
    for (const std::string_view piece : split(text, ',')) {
        name += concat(name.empty() ? "" : ",", piece);
        if (std::ranges::count(name, '(') > std::ranges::count(name, ')')) continue;
        if (!trim(name).empty()) list.emplace_back(trim(name));
        name.clear();
    }
    if (!name.empty()) list.emplace_back(trim(name));
}

void addCreditsLine(CreditsEntry& entry, std::string_view line) {
    const std::size_t colon = line.find(':');
    const std::string key = lowerCase(line.substr(0, colon == std::string_view::npos ? 0 : colon));
    const std::string_view value = trim(line.substr(colon + 1));
    if (key.starts_with("artist") || key.starts_with("author"))
        addCommaList(entry.authors, value);
    else if (key.starts_with("licen"))
        addCommaList(entry.licenses, value);
    else if (key.starts_with("http") || value.starts_with("http"))
        entry.urls.emplace_back(key.starts_with("http") ? line : value);
    else if (const std::string_view note = key == "details" || key == "notes" ? value : line; !note.empty())
        entry.notes += concat(entry.notes.empty() ? "" : " ", note);
}

/// A heading is underlined, or starts with `#`. What comes before the first is about all the art.
std::vector<CreditsEntry> parseCredits(std::string_view text) {
    if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
    std::vector<std::string_view> lines = split(text, '\n');
    std::ranges::transform(lines, lines.begin(), trim);
    const auto isRule = [](std::string_view line) { return line.starts_with("--") || line.starts_with("=="); };
    std::vector<CreditsEntry> entries(1);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (lines[i].empty() || isRule(lines[i])) continue;
        if (lines[i].starts_with('#') || (i + 1 < lines.size() && isRule(lines[i + 1])))
            entries.push_back({wordSet(lines[i].substr(lines[i].starts_with('#') ? lines[i].rfind('#') + 1 : 0))});
        else
            addCreditsLine(entries.back(), lines[i]);
    }
    return entries;
}

/// The headings that have the most words of the item's own name, and then of its whole path, with the fewest others.
void creditItem(std::span<CreditsEntry> entries, const Place& place, const std::set<std::string>& path) {
    const std::set<std::string> own = wordSet(place.item.empty() ? place.slot : place.item);
    const auto fitOf = [&](const CreditsEntry& entry) {
        const auto sharedWith = [&](const std::set<std::string>& words) {
            return std::ranges::count_if(entry.heading, [&](const std::string& word) { return words.contains(word); });
        };
        const bool names = sharedWith(own) == std::ssize(own) || sharedWith(path) == std::ssize(entry.heading);
        return names && !entry.heading.empty()
                   ? std::tuple{sharedWith(own) + 1, 2 * sharedWith(path) - std::ssize(entry.heading)}
                   : std::tuple{std::ptrdiff_t{0}, std::ptrdiff_t{0}};
    };
    const auto best = fitOf(*std::ranges::max_element(entries, {}, fitOf));
    for (CreditsEntry& entry : entries)
        if (entry.heading.empty() || fitOf(entry) == best) entry.items.insert(place.mainLayer());
}

}  // namespace

Json::Array readCredits(const Survey& survey, const Layout& layout, ReadContext& context) {
    std::map<std::filesystem::path, std::vector<CreditsEntry>> byFolder;
    for (const std::filesystem::path& file : survey.credits) {
        const Bytes bytes = context.read(file);
        if (!isUtf8(asText(bytes)))
            context.warn({toUtf8(file) + ": these credits are left out: save the file as UTF-8", toUtf8(file)});
        else
            std::ranges::move(parseCredits(asText(bytes)), std::back_inserter(byFolder[file.parent_path()]));
    }

    std::set<std::pair<std::filesystem::path, std::string>> credited;
    for (std::size_t i = 0; i < survey.files.size(); ++i) {
        const std::optional<Place>& place = layout.places[i];
        if (!place || place->slot.empty()) continue;
        const std::filesystem::path own = fromUtf8(survey.files[i].path).parent_path();
        if (!credited.emplace(own, place->mainLayer()).second) continue;
        std::filesystem::path folder = own;
        while (!byFolder.contains(folder) && folder != folder.parent_path()) folder = folder.parent_path();
        if (byFolder.contains(folder))
            creditItem(byFolder[folder], *place, wordSet(toUtf8(own.lexically_relative(folder))));
    }

    Json::Array credits;
    for (const auto& [folder, entries] : byFolder)
        for (const CreditsEntry& entry : entries)
            if (!entry.items.empty() && !(entry.authors.empty() && entry.licenses.empty() && entry.notes.empty()))
                credits.emplace_back(Json::Object{{"items", Json::Array(entry.items.begin(), entry.items.end())},
                                                  {"authors", entry.authors},
                                                  {"licenses", entry.licenses},
                                                  {"urls", entry.urls},
                                                  {"notes", entry.notes}});
    return credits;
}

}  // namespace celdye::detail
