#include <celdye/recolor.hpp>

#include <celdye/palette_file.hpp>
#include <celdye/picture_file.hpp>

#include "importer/base/files/folders.hpp"
#include "importer/base/image/color_tally.hpp"
#include "importer/palette/formats/art_palette.hpp"
#include "importer/palette/formats/formats.hpp"
#include "importer/palette/recolor/color_map.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

namespace celdye {
namespace detail {
namespace {

bool contradicts(std::span<const RecolorRecipe::Swap> swaps) noexcept {
    for (const RecolorRecipe::Swap& one : swaps)
        for (const RecolorRecipe::Swap& other : swaps)
            if (rgbKey(one.from) == rgbKey(other.from) && one.to != other.to) return true;
    return false;
}

void addSwap(Recoloring& recoloring, RecolorRecipe::Swap swap) {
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
}  // namespace detail

std::string_view RecolorRecipe::fault() const noexcept {
    const bool hasFrom = !from.empty();
    const bool hasTo = !to.empty();
    const bool hasLike = !like.empty();
    const bool hasSwaps = !swaps.empty();
    if (toIndices && (hasLike || hasSwaps || (hasFrom && hasTo)))
        return "--to-indices takes one palette, and no other change";
    if (nearest && !hasFrom && !hasTo && !hasLike) return "--nearest needs a palette to snap to";
    if (hasLike && (hasFrom || hasTo)) return "--like stands in for --from and --to, so give one or the other";
    if (detail::contradicts(swaps)) return "--map gives one colour two targets";
    if (toIndices || nearest) return {};
    if (hasFrom && !hasTo) return "--from needs --to";
    if (hasTo && !hasFrom && hasSwaps) return "--map with --to needs --from";
    return hasTo || hasLike || hasSwaps ? ""
                                        : "say what to change, with --to, --map, --like, --nearest or --to-indices";
}

std::vector<Recoloring> loadRecolorings(const RecolorRecipe& recipe, Warnings& warnings,
                                        std::vector<std::filesystem::path>& filesRead) {
    using namespace detail;
    if (!recipe.fault().empty()) throw Error(recipe.fault());
    filesRead.insert(filesRead.end(), recipe.like.begin(), recipe.like.end());
    std::vector<Recoloring> recolorings =
        recipe.like.empty()
            ? loadPalettes(recipe, filesRead)
            : std::vector{learnRecoloring(loadPicture(recipe.like.front()), loadPicture(recipe.like.back()), warnings)};
    for (Recoloring& recoloring : recolorings) {
        for (const RecolorRecipe::Swap swap : recipe.swaps) addSwap(recoloring, swap);
        recoloring.nearest = recipe.nearest;
        recoloring.toIndices = recipe.toIndices;
    }
    return recolorings;
}

}  // namespace celdye
