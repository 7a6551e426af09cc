// The text of a saved look, which docs/saving.md describes.
#include "runtime/look/look_data.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <array>
#include <iomanip>
#include <sstream>

namespace celdye {
namespace {

/// Version 2 adds `body`. A look with none is written as version 1, which every release reads.
constexpr int savedLookVersion = 2;

struct Statement {
    std::string_view keyword;
    std::size_t wordCount;
    Look (*apply)(const Look&, std::span<const std::string>);
};

std::string joinColors(std::span<const Color> colors) {
    std::string text;
    for (const Color color : colors) text += (text.empty() ? "" : " ") + toHex(color);
    return text;
}

std::vector<Color> splitColors(std::string_view text) {
    std::vector<Color> colors;
    for (const std::string_view word : detail::split(text, ' '))
        if (!word.empty()) colors.push_back(parseColor(word));
    return colors;
}

Look alsoShowingOnly(const Look& look, std::span<const std::string> words) {
    std::vector<LayerId> only = look.data().choices.outfit.only;
    only.push_back(look.asset()->layerId(words[0]));
    return look.showingOnly(only);
}

constexpr auto statements = std::to_array<Statement>({
    {"body", 1, [](const Look& look, auto words) { return look.withBody(words[0]); }},
    {"wear", 2, [](const Look& look, auto words) { return look.wearing(words[0], words[1]); }},
    {"empty", 1, [](const Look& look, auto words) { return look.wearing(words[0], ItemId{}); }},
    {"palette", 1, [](const Look& look, auto words) { return look.withPalette(splitColors(words[0])); }},
    {"dye", 3,
     [](const Look& look, auto words) {
         return look.dyed({words[0], words[1]}, words[2]);
     }},
    {"colors", 3,
     [](const Look& look, auto words) {
         return look.dyed({words[0], words[1]}, splitColors(words[2]));
     }},
    {"undyed", 2,
     [](const Look& look, auto words) {
         return look.undyed({words[0], words[1]});
     }},
    {"show", 1, [](const Look& look, auto words) { return look.showing(words[0], true); }},
    {"hide", 1, [](const Look& look, auto words) { return look.showing(words[0], false); }},
    {"swap", 2, [](const Look& look, auto words) { return look.swapping(words[0], words[1]); }},
    {"only", 1, alsoShowingOnly},
});

template <typename... Words>
void writeStatement(std::ostream& out, std::string_view keyword, const Words&... words) {
    ((out << keyword) << ... << (std::ostringstream{} << ' ' << std::quoted(words)).str()) << '\n';
}

void writeOutfit(std::ostream& out, const Asset& asset, const detail::OutfitChoices& outfit) {
    for (std::size_t i = 0; i < outfit.worn.size(); ++i) {
        if (!outfit.worn[i]) continue;
        const Slot& slot = asset.slots()[i];
        if (const ItemId item = *outfit.worn[i])
            writeStatement(out, "wear", slot.name, slot.items[item.index()].name);
        else
            writeStatement(out, "empty", slot.name);
    }
    for (const auto& [layer, open] : outfit.eyes) writeStatement(out, open ? "show" : "hide", asset.layer(layer).path);
    for (const auto& [layer, source] : outfit.swaps)
        writeStatement(out, "swap", asset.layer(layer).path, asset.layer(source).path);
    for (const LayerId layer : outfit.only) writeStatement(out, "only", asset.layer(layer).path);
}

void writeColors(std::ostream& out, const Look& look) {
    const Asset& asset = *look.asset();
    const detail::LookChoices& choices = look.data().choices;
    const auto slotName = [&](const detail::Dye& dye) { return dye.slot ? asset.slot(dye.slot).name : ""; };

    if (!choices.palette.empty()) writeStatement(out, "palette", joinColors(choices.palette));
    const Look standard{look.asset()};
    for (const detail::Dye& dye : standard.data().choices.dyes) {
        const detail::Dye* kept = choices.dyeFor(dye.slot, dye.ramp);
        if (kept == nullptr || kept->slot != dye.slot)
            writeStatement(out, "undyed", slotName(dye), asset.ramp(dye.ramp).name);
    }
    for (const detail::Dye& dye : choices.dyes) {
        const Ramp& ramp = asset.ramp(dye.ramp);
        if (dye.swatch)
            writeStatement(out, "dye", slotName(dye), ramp.name, ramp.swatches[dye.swatch.index()].name);
        else
            writeStatement(out, "colors", slotName(dye), ramp.name, joinColors(dye.custom));
    }
}

void readHeading(std::istream& in) {
    std::string product;
    std::string kind;
    int version = 0;
    // `ends_with` lets a byte order mark by.
    if (!(in >> product >> kind >> version) || !product.ends_with("celdye") || kind != "look")
        throw Error("this text is not a saved look", "It must start with \"celdye look\", as Look::save writes it.");
    if (version > savedLookVersion)
        throw Error(
            detail::concat("this saved look has version ", version, ", and this celdye reads up to ", savedLookVersion),
            "Update celdye.");
}

}  // namespace

std::string Look::save() const {
    std::ostringstream out;
    out << "celdye look " << (body() ? savedLookVersion : 1) << '\n';
    if (body()) writeStatement(out, "body", asset()->bodies()[body().index()].name);
    writeOutfit(out, *asset(), data_->choices.outfit);
    writeColors(out, *this);
    return out.str();
}

Look Look::restore(AssetPtr asset, std::string_view text, Warnings& warnings) {
    std::istringstream in{std::string{text}};
    readHeading(in);
    Look look{std::move(asset)};
    for (std::string keyword; in >> keyword;) {
        const auto statement = std::ranges::find(statements, keyword, &Statement::keyword);
        if (statement == statements.end())
            throw detail::unknownName("keyword", keyword, statements, &Statement::keyword).in("saved look");
        std::vector<std::string> words(statement->wordCount);
        for (std::string& word : words)
            if (!(in >> std::quoted(word))) throw Error("the saved look is cut short in " + detail::quote(keyword));
        try {
            look = statement->apply(look, words);
        } catch (const Error& gone) {
            warnings.push_back({detail::concat("the look falls back to the default: ", gone.what())});
        }
    }
    return look;
}

}  // namespace celdye
