#include "importer/recolor/recipe.hpp"

#include <celdye/palette_file.hpp>
#include <celdye/picture_file.hpp>

#include "importer/image/color_tally.hpp"
#include "importer/io/naming.hpp"
#include "importer/palette/folders.hpp"
#include "importer/palette/formats.hpp"
#include "importer/palette/image_palette.hpp"
#include "importer/recolor/color_map.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

namespace celdye::detail {
namespace {

bool contradicts(std::span<const ColorSwap> swaps) noexcept {
    for (const ColorSwap& one : swaps)
        for (const ColorSwap& other : swaps)
            if (rgbKey(one.from) == rgbKey(other.from) && one.to != other.to) return true;
    return false;
}

void addSwap(Recoloring& recoloring, ColorSwap swap) {
    bool listed = false;
    for (std::size_t i = 0; i < recoloring.from.size(); ++i) {
        if (recoloring.from[i].a == 0 || rgbKey(recoloring.from[i]) != rgbKey(swap.from)) continue;
        recoloring.to[i] = swap.to;
        listed = true;
    }
    if (listed) return;
    recoloring.from.push_back(withAlpha(swap.from, 255));
    recoloring.to.push_back(swap.to);
}

std::optional<PalettePair> loadImagePair(const std::filesystem::path& from, const std::filesystem::path& to) {
    const Bytes fromBytes = readFile(from);
    const Bytes toBytes = readFile(to);
    if (detectPaletteFormat(fromBytes, extensionOf(from)) != PaletteFormat::Png ||
        detectPaletteFormat(toBytes, extensionOf(to)) != PaletteFormat::Png)
        return std::nullopt;
    return readImagePair(fromBytes, toBytes);
}

std::vector<Recoloring> loadPalettes(const RecolorRecipe& recipe, std::vector<std::filesystem::path>& filesRead) {
    const std::vector<Color> from =
        recipe.from.empty() ? std::vector<Color>{} : loadPalette(recipe.from, filesRead).colors;
    if (recipe.to.empty()) return {{from, from}};

    std::vector<Recoloring> recolorings;
    for (const std::filesystem::path& file : findPaletteFiles(recipe.to)) {
        const PaletteFile to = loadPalette(file, filesRead);
        PalettePair pair{from.empty() ? to.replaces : from, to.colors};
        if (!from.empty()) {
            pair = loadImagePair(recipe.from, file).value_or(pair);
            naming(toUtf8(file), [&] { checkSameLength(pair.from, pair.to); });
        } else if (recipe.nearest || recipe.toIndices) {
            pair.from = pair.to;
        }
        recolorings.push_back({.from = pair.from, .to = pair.to, .name = toUtf8(file.stem())});
    }
    return recolorings;
}

}  // namespace

ColorSwap parseColorSwap(std::string_view text) {
    const std::vector<std::string_view> sides = split(text, '=');
    if (sides.size() != 2) throw Error(quote(text) + " is not a swap", "Write it as '#rrggbb=#rrggbb', in quotes.");
    return {parseColor(sides[0]), lowerCase(trim(sides[1])) == "transparent" ? transparent : parseColor(sides[1])};
}

std::string_view faultIn(const RecolorRecipe& recipe) noexcept {
    const bool from = !recipe.from.empty();
    const bool to = !recipe.to.empty();
    const bool like = !recipe.like.empty();
    const bool swaps = !recipe.swaps.empty();
    if (recipe.toIndices && (like || swaps || (from && to)))
        return "--to-indices takes one palette, and no other change";
    if (recipe.nearest && !from && !to && !like) return "--nearest needs a palette to snap to";
    if (like && (from || to)) return "--like stands in for --from and --to, so give one or the other";
    if (contradicts(recipe.swaps)) return "--map gives one colour two targets";
    if (recipe.toIndices || recipe.nearest) return {};
    if (from && !to) return "--from needs --to";
    if (to && !from && swaps) return "--map with --to needs --from";
    return to || like || swaps ? "" : "say what to change, with --to, --map, --like, --nearest or --to-indices";
}

std::vector<Recoloring> loadRecolorings(const RecolorRecipe& recipe, Warnings& warnings,
                                        std::vector<std::filesystem::path>& filesRead) {
    filesRead.insert(filesRead.end(), recipe.like.begin(), recipe.like.end());
    std::vector<Recoloring> recolorings =
        recipe.like.empty()
            ? loadPalettes(recipe, filesRead)
            : std::vector{learnRecoloring(loadPicture(recipe.like.front()), loadPicture(recipe.like.back()), warnings)};
    for (Recoloring& recoloring : recolorings) {
        for (const ColorSwap swap : recipe.swaps) addSwap(recoloring, swap);
        recoloring.nearest = recipe.nearest;
        recoloring.toIndices = recipe.toIndices;
    }
    return recolorings;
}

}  // namespace celdye::detail
