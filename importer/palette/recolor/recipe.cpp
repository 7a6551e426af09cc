#include <celdye/recolor.hpp>

#include <celdye/palette_file.hpp>
#include <celdye/picture_file.hpp>

#include "importer/base/files/folders.hpp"
#include "importer/base/image/color_tally.hpp"
#include "importer/palette/formats/art_palette.hpp"
#include "importer/palette/formats/formats.hpp"
#include "importer/palette/recolor/color_map.hpp"
#include "importer/palette/recolor/survey.hpp"
#include "runtime/color/shading.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>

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

/// A swatch that is shorter than its ramp leaves the last steps as drawn.
Recoloring toSwatch(const Ramp& ramp, const Swatch& swatch) {
    Recoloring recoloring{.from = ramp.colors, .to = ramp.colors, .name = swatch.name};
    std::copy_n(swatch.colors.begin(), std::min(swatch.colors.size(), ramp.colors.size()), recoloring.to.begin());
    return recoloring;
}

Recoloring toColor(const Material& material, Color picked) {
    Recoloring recoloring{.from = material.shades, .to = material.shades, .name = toShortHex(picked).substr(1)};
    std::ranges::transform(material.shades, recoloring.to.begin(), Shading{material.shades, material.main, picked});
    return recoloring;
}

Material asMaterial(const std::vector<Color>& ramp) { return {ramp, ramp[ramp.size() / 2]}; }

class RecipeLoader {
public:
    RecipeLoader(const RecolorRecipe& recipe, Warnings& warnings, std::vector<std::filesystem::path>& filesRead,
                 std::span<const std::filesystem::path> inputs, const RecolorOptions& options)
        : recipe_(recipe), warnings_(warnings), filesRead_(filesRead), inputs_(inputs), options_(options) {}

    std::vector<Recoloring> loadChanges() {
        if (!recipe_.table.empty()) return loadRows();
        if (!recipe_.dyes.empty()) return loadDyes();
        if (recipe_.like.empty()) return loadPalettes();
        filesRead_.insert(filesRead_.end(), recipe_.like.begin(), recipe_.like.end());
        Recoloring learned =
            learnRecoloring(loadPicture(recipe_.like.front()), loadPicture(recipe_.like.back()), warnings_);
        learned.name = toUtf8(recipe_.like.back().stem());
        return {learned};
    }

    Grade loadGrades() {
        Grade grade = recipe_.gradient.empty() ? Grade{} : Grade::gradient(recipe_.gradient);
        for (const std::string& text : recipe_.grades)
            grade = grade.then(loadGrade(text, settledByArt({}), filesRead_));
        return grade;
    }

private:
    [[nodiscard]] RecolorInputs art() const { return {inputs_, options_, true}; }

    [[nodiscard]] TableOptions settledByArt(const std::filesystem::path& table) const {
        TableOptions options{.tolerance = recipe_.nearest ? 255 : recipe_.tolerance};
        if (!inputs_.empty()) options.art = [this, table] { return colorsOfArt(art(), options_, table); };
        return options;
    }

    std::vector<Recoloring> loadPalettes() {
        const std::vector<Color> from =
            recipe_.from.empty() ? std::vector<Color>{} : loadPalette(recipe_.from, filesRead_).colors;
        if (recipe_.to.empty()) return {{.from = from, .to = from, .name = toUtf8(recipe_.from.stem())}};

        std::vector<Recoloring> recolorings;
        for (const std::filesystem::path& file : findPaletteFiles(recipe_.to)) {
            const PaletteFile to = loadPalette(file, filesRead_);
            PalettePair pair{from.empty() ? to.replaces : from, to.colors};
            if (!from.empty()) {
                pair = loadImagePair(recipe_.from, file).value_or(pair);
                naming(toUtf8(file), [&] { checkSameLength(pair.from, pair.to); });
            } else if (recipe_.nearest || recipe_.toIndices) {
                pair.from = pair.to;
            }
            recolorings.push_back({.from = pair.from, .to = pair.to, .name = toUtf8(file.stem())});
        }
        return recolorings;
    }

    std::vector<Recoloring> loadRows() {
        TableOptions options = settledByArt(recipe_.table);
        options.by = recipe_.by;
        options.base = recipe_.base;
        const Ramp table = loadPaletteTable(recipe_.table, options, filesRead_);
        const std::string file = toUtf8(recipe_.table);
        const auto misfit = [&](const Swatch& row) {
            return concat("row ", quote(row.name), " has ", row.colors.size(), " colours, and the art's has ",
                          table.colors.size());
        };
        std::vector<Recoloring> recolorings;
        for (const std::string& name : recipe_.rows) {
            const Swatch row = naming(file, [&] { return tableRow(table, name); });
            if (row.colors.size() != table.colors.size()) throw Error(misfit(row)).in(file);
            recolorings.push_back(toSwatch(table, row));
        }
        if (!recipe_.rows.empty()) return recolorings;
        for (const Swatch& row : table.swatches) {
            if (row.colors.size() != table.colors.size())
                warnings_.push_back({concat(file, ": ", misfit(row), ", so it is left out"), file});
            else if (row.name != table.name || row.colors != table.colors)
                recolorings.push_back(toSwatch(table, row));
        }
        return recolorings;
    }

    std::vector<Recoloring> loadDyes() {
        std::optional<Material> material;
        AssetPtr asset;
        std::vector<Recoloring> recolorings;
        std::vector<std::string> ramps;
        for (const std::string_view dye : recipe_.dyes) {
            const std::size_t sign = dye.find('=');
            if (sign == std::string_view::npos) {
                const Color picked = parseColor(dye);
                if (!material)
                    material = recipe_.from.empty() ? mainMaterial(art(), options_)
                                                    : asMaterial(loadPalette(recipe_.from, filesRead_).colors);
                recolorings.push_back(toColor(*material, picked));
                ramps.emplace_back();
                continue;
            }
            if (!asset) asset = loadWardrobe();
            const RampId ramp = asset->rampId(trim(dye.substr(0, sign)));
            addRampDyes(recolorings, *asset, ramp, trim(dye.substr(sign + 1)));
            ramps.resize(recolorings.size(), asset->ramp(ramp).name);
        }
        // Ramps can have swatches of the same name.
        if (std::ranges::count(ramps, ramps.front()) == std::ssize(ramps)) return recolorings;
        for (std::size_t i = 0; i < ramps.size(); ++i)
            if (!ramps[i].empty()) recolorings[i].name.insert(0, ramps[i] + "-");
        return recolorings;
    }

    static void addRampDyes(std::vector<Recoloring>& recolorings, const Asset& asset, RampId id,
                            std::string_view swatch) {
        const Ramp& ramp = asset.ramp(id);
        if (swatch.starts_with('#')) return recolorings.push_back(toColor(asMaterial(ramp.colors), parseColor(swatch)));
        if (swatch != "*")
            return recolorings.push_back(toSwatch(ramp, ramp.swatches[asset.swatchId(id, swatch).index()]));
        if (ramp.swatches.empty()) throw Error(concat("the ramp ", quote(ramp.name), " has no swatches"));
        for (const Swatch& each : ramp.swatches) recolorings.push_back(toSwatch(ramp, each));
    }

    AssetPtr loadWardrobe() {
        std::filesystem::path file = recipe_.wardrobe;
        if (file.empty() && inputs_.size() == 1)
            file = isFolder(inputs_[0]) ? inputs_[0] / "wardrobe.json" : inputs_[0];
        if (std::error_code absent; recipe_.wardrobe.empty() && (extensionOf(file) != ".json" || !exists(file, absent)))
            throw Error("a dye by a ramp's name needs a wardrobe", "Name it with --wardrobe.");
        // Its art is no source of colours, and may well be what is recoloured.
        filesRead_.push_back(file);
        return importAsset(file, {.threads = options_.threads});
    }

    const RecolorRecipe& recipe_;
    Warnings& warnings_;
    std::vector<std::filesystem::path>& filesRead_;
    std::span<const std::filesystem::path> inputs_;
    const RecolorOptions& options_;
};

/// What is wrong with how a recipe says which colours change, apart from `fault`'s other checks.
std::string_view faultOfSources(const RecolorRecipe& recipe) noexcept {
    const bool hasPalettes = !recipe.from.empty() || !recipe.to.empty();
    const bool hasTable = !recipe.table.empty();
    const bool hasDyes = !recipe.dyes.empty();
    if (!recipe.like.empty() && hasPalettes) return "--like stands in for --from and --to, so give one or the other";
    if (hasTable && (hasPalettes || hasDyes || !recipe.like.empty()))
        return "--table stands in for --from, --to, --like and --dye, so give one or the other";
    if (hasDyes && (!recipe.to.empty() || !recipe.like.empty() || recipe.nearest))
        return "--dye stands in for --to, --like and --nearest, so give one or the other";
    if (!hasTable && (!recipe.rows.empty() || recipe.by || !recipe.base.empty()))
        return "--row, --by and --base need --table";
    if (!hasDyes && !recipe.wardrobe.empty()) return "--wardrobe needs --dye";
    return contradicts(recipe.swaps) ? "--map gives one colour two targets" : "";
}

}  // namespace
}  // namespace detail

std::string_view RecolorRecipe::fault() const noexcept {
    const bool hasFrom = !from.empty();
    const bool hasTo = !to.empty();
    const bool hasPairs = !like.empty() || !table.empty() || !dyes.empty();
    const bool hasSwaps = !swaps.empty();
    const bool hasGrade = !gradient.empty() || !grades.empty();
    if (toIndices && (hasPairs || hasSwaps || hasGrade || shift || (hasFrom && hasTo)))
        return "--to-indices takes one palette, and no other change";
    if (nearest && !hasFrom && !hasTo && !hasPairs) return "--nearest needs a palette to snap to";
    if (const std::string_view wrong = detail::faultOfSources(*this); !wrong.empty()) return wrong;
    if (gradient.size() == 1) return "--gradient needs two colours or more";
    if (dither != Dither::None && (!nearest || shift)) return "--dither goes with --nearest, and not with --shift";
    if (shift && tolerance == 0 && !nearest) return "--shift needs --tolerance or --nearest";
    if (toIndices || nearest) return {};
    if (hasFrom && !hasTo && dyes.empty()) return "--from needs --to";
    if (hasTo && !hasFrom && hasSwaps) return "--map with --to needs --from";
    if (hasTo || hasPairs || hasSwaps || hasGrade) return {};
    return "say what to change, with --to, --table, --dye, --map, --like, --grade, --gradient, --nearest or "
           "--to-indices";
}

std::vector<Recoloring> loadRecolorings(const RecolorRecipe& recipe, Warnings& warnings,
                                        std::vector<std::filesystem::path>& filesRead,
                                        std::span<const std::filesystem::path> inputs, const RecolorOptions& options) {
    using namespace detail;
    if (!recipe.fault().empty()) throw Error(recipe.fault());
    RecipeLoader loader{recipe, warnings, filesRead, inputs, options};
    std::vector<Recoloring> recolorings = loader.loadChanges();
    const Grade grade = loader.loadGrades();
    for (Recoloring& recoloring : recolorings) {
        for (const RecolorRecipe::Swap swap : recipe.swaps) addSwap(recoloring, swap);
        recoloring.nearest = recipe.nearest;
        recoloring.toIndices = recipe.toIndices;
        recoloring.tolerance = recipe.tolerance;
        recoloring.shift = recipe.shift;
        recoloring.grade = grade;
        recoloring.dither = recipe.dither;
        recoloring.cell = recipe.cell;
    }
    return recolorings;
}

}  // namespace celdye
