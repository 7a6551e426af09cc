#include <celdye/credits.hpp>

#include "importer/base/files/output_plan.hpp"
#include "runtime/asset/asset_data.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace celdye {
namespace detail {
namespace {

/// By format. An older file is known by its start, so none is what a person would be likely to write.
constexpr std::array<std::string_view, 3> creditsHeadings{
    "Credits for the character art", "# Credits for the character art", "art,authors,licenses,urls,notes"};

/// The item that a layer belongs to, or else the layer as the artist named it.
std::string creditedName(const AssetData& asset, const std::string& path) {
    const LayerId layer = asset.layersByPath.find(path);
    if (!layer) return path;
    if (const LayerFacts& facts = asset.facts(layer); facts.slot)
        return concat(asset.dressing.slots[facts.slot.index()].name, "/", itemOf(asset, {facts.slot, facts.item}).name);
    return asset.layer(layer).condition ? asset.layer(asset.layer(layer).parent).path : path;
}

/// With the names of items in place of layers.
std::vector<Credit> gatherCredits(const AssetData& asset, std::span<const Credit> credits) {
    using Texts = std::vector<std::string>;
    std::map<std::tuple<Texts, Texts, Texts, std::string>, std::size_t> places;
    std::set<std::pair<std::size_t, std::string>> named;
    std::vector<Credit> gathered;
    for (const auto& [layers, authors, licenses, urls, notes] : credits) {
        const auto [place, isNew] = places.try_emplace({authors, licenses, urls, notes}, gathered.size());
        if (isNew) gathered.push_back({{}, authors, licenses, urls, notes});
        for (const std::string& path : layers)
            if (const std::string name = creditedName(asset, path); named.emplace(place->second, name).second)
                gathered[place->second].layers.push_back(name);
    }
    return gathered;
}

std::string joined(std::span<const std::string> texts, std::string_view separator) {
    return fmt::format("{}", fmt::join(texts, separator));
}

/// Later lines are indented, to stay within their entry.
std::string creditText(std::string_view text, bool markdown) {
    std::string safe;
    for (const char letter : trim(text)) {
        if (markdown && std::string_view{"\\`*_[]<>#|&~"}.find(letter) != std::string_view::npos) safe += '\\';
        if (letter == '\n') safe += "\n    ";
        if (letter == '\t' || static_cast<unsigned char>(letter) >= ' ') safe += letter;
    }
    return safe;
}

std::string creditEntry(const Credit& credit, bool markdown) {
    std::string entry =
        concat(markdown ? "\n## " : "\n", creditText(joined(credit.layers, ", "), markdown), markdown ? "\n\n" : "\n");
    const auto addLine = [&](std::string_view label, const std::string& text) {
        if (!trim(text).empty()) entry += concat(markdown ? "- " : "  ", label, ": ", creditText(text, markdown), "\n");
    };
    addLine("By", joined(credit.authors, ", "));
    addLine("Licence", joined(credit.licenses, " or "));
    for (const std::string& url : credit.urls) addLine("From", url);
    addLine("Notes", credit.notes);
    return entry;
}

/// A spreadsheet would run a field that starts like a formula.
std::string csvField(std::string_view text) {
    std::string field =
        !text.empty() && std::string_view{"=+-@\t\r"}.find(text[0]) != std::string_view::npos ? "\"'" : "\"";
    for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
    return field + '"';
}

std::string creditRow(const Credit& credit) {
    return fmt::format("{},{},{},{},{}\n", csvField(joined(credit.layers, "; ")),
                       csvField(joined(credit.authors, "; ")), csvField(joined(credit.licenses, "; ")),
                       csvField(joined(credit.urls, "; ")), csvField(credit.notes));
}

bool isCreditsFile(ByteSpan bytes) {
    const std::string_view text = asText(bytes);
    return std::ranges::count(creditsHeadings, trim(text.substr(0, text.find('\n')))) != 0;
}

}  // namespace
}  // namespace detail

std::string describeCredits(const Asset& asset, std::span<const Credit> credits, CreditsFormat format) {
    using namespace detail;
    std::string text = concat(creditsHeadings.at(static_cast<std::size_t>(format)), "\n");
    for (const Credit& credit : gatherCredits(asset.data(), credits))
        text +=
            format == CreditsFormat::Csv ? creditRow(credit) : creditEntry(credit, format == CreditsFormat::Markdown);
    return text;
}

void saveCredits(const Asset& asset, std::span<const Credit> credits, const std::filesystem::path& file,
                 const OutputOptions& options) {
    using namespace detail;
    const std::string extension = lowerCase(toUtf8(file.extension()));
    const CreditsFormat format = extension == ".md"    ? CreditsFormat::Markdown
                                 : extension == ".csv" ? CreditsFormat::Csv
                                                       : CreditsFormat::Text;
    writeOutput(file, toBytes(describeCredits(asset, credits, format)), {"a list of credits", isCreditsFile}, options);
}

}  // namespace celdye
