#include "importer/palette/recolor/survey.hpp"

#include "importer/base/files/parallel.hpp"
#include "importer/palette/formats/art_palette.hpp"
#include "importer/palette/recolor/paint.hpp"
#include "runtime/color/shading.hpp"
#include "runtime/support/read_file.hpp"

#include <algorithm>
#include <map>
#include <mutex>

namespace celdye::detail {
namespace {

using PixelCounts = std::map<std::uint32_t, std::uint64_t>;  ///< By `rgbKey`.

/// Sums what `count(source, counts)` finds in each picture and sprite. A file that fails is reported when its turn to
/// be recoloured comes, unless nothing else was found.
template <typename Count>
PixelCounts surveyArt(const RecolorInputs& inputs, unsigned threads, const std::filesystem::path& except, Count count) {
    std::mutex mutex;
    PixelCounts all;
    std::map<std::size_t, Error> failures;
    const auto survey = [&](std::size_t number) {
        const RecolorInputs::File& file = inputs.files[number];
        std::error_code absent;
        if (file.role != RecolorInputs::Role::Art || equivalent(fromUtf8(file.source), except, absent)) return;
        try {
            PixelCounts own;
            const Bytes bytes = inputs.read(file);
            count(inputs.open(file, bytes, PngOutput::AsItWas), own);
            const std::scoped_lock lock{mutex};
            for (const auto& [key, pixels] : own) all[key] += pixels;
        } catch (const Error& error) {
            const std::scoped_lock lock{mutex};
            failures.emplace(number, error);
        }
    };
    parallelFor(inputs.files.size(), survey, threads);
    if (all.empty() && !failures.empty()) throw failures.begin()->second;
    return all;
}

void countColors(const RecolorSource& source, PixelCounts& counts) {
    for (const SourceColor& entry : source.colors)
        if (entry.drawn && entry.color.a != 0) ++counts[rgbKey(entry.color)];
}

/// Each format knows where its pixels lie only while it writes them, so the source is written to be watched.
void countPixels(const RecolorSource& source, const Stencil& stencil, PixelCounts& counts) {
    if (std::ranges::any_of(source.colors, &SourceColor::cycled)) return countColors(source, counts);
    Paint watching{std::vector<Color>(source.colors.size())};
    std::ranges::transform(source.colors, watching.colors.begin(), &SourceColor::color);
    ColorTally tally;
    watching.retouch = [&](const Picture& picture, const Runs&, const Whereabouts& where) {
        Picture inside = picture;
        if (!stencil.isEverywhere())
            stencil.forEachOutside(picture.size(), where, [&](std::size_t i) { inside.pixels()[i] = transparent; });
        tallyDrawnColors(tally, inside);
    };
    static_cast<void>(source.write(watching));
    for (std::size_t i = 0; i < tally.colors().size(); ++i) counts[rgbKey(tally.colors()[i])] += tally.counts()[i];
}

struct CountedColor {
    Color color;
    Oklab lab;
    std::uint64_t pixels;

    [[nodiscard]] float lightness() const noexcept { return lab.lightness; }
};

/// Those that could be shades of `main`, and then those that could be shades of whichever of these is next to them.
std::vector<CountedColor> shadesOf(const CountedColor& main, std::vector<CountedColor> colors) {
    const auto others =
        std::ranges::partition(colors, [&](const CountedColor& it) { return couldBeShadeOf(main.lab, it.lab); });
    std::vector<CountedColor> sure{colors.begin(), others.begin()};
    std::ranges::sort(sure, {}, &CountedColor::lightness);
    std::vector<CountedColor> shades = sure;
    for (const CountedColor& other : others) {
        const auto lighter = std::ranges::upper_bound(sure, other.lightness(), {}, &CountedColor::lightness);
        const bool isShadow = other.lightness() < main.lightness();
        if (lighter == (isShadow ? sure.end() : sure.begin())) continue;
        if (couldBeShadeOf((isShadow ? lighter : lighter - 1)->lab, other.lab)) shades.push_back(other);
    }
    return shades;
}

}  // namespace

std::vector<Color> colorsOfArt(const RecolorInputs& inputs, const RecolorOptions& options,
                               const std::filesystem::path& except) {
    std::vector<Color> colors;
    for (const auto& [key, files] : surveyArt(inputs, options.threads, except, countColors))
        colors.push_back(colorOfKey(key));
    return colors;
}

Material mainMaterial(const RecolorInputs& inputs, const RecolorOptions& options) {
    const Stencil stencil{options.only};
    std::vector<CountedColor> colors;
    const auto count = [&](const RecolorSource& source, PixelCounts& counts) { countPixels(source, stencil, counts); };
    for (const auto& [key, pixels] : surveyArt(inputs, options.threads, {}, count))
        colors.push_back({colorOfKey(key), toOklab(colorOfKey(key)), pixels});
    if (colors.empty()) throw Error("there is nothing to dye: every pixel there is transparent");
    std::ranges::stable_sort(colors, std::greater{}, &CountedColor::pixels);

    // Of the commonest colours, the one whose shades cover most. An outline often has most pixels, but it is dark.
    constexpr std::size_t mostTried = 32;
    const float darkest = std::ranges::min(colors, {}, &CountedColor::lightness).lightness();
    Material best;
    double mostCovered = 0;
    for (const CountedColor& main : std::span{colors}.first(std::min(colors.size(), mostTried))) {
        const std::vector<CountedColor> shades = shadesOf(main, colors);
        double covered = main.lab.lightness == darkest ? 0 : static_cast<double>(main.pixels);
        for (const CountedColor& shade : shades) covered += static_cast<double>(shade.pixels);
        if (covered <= mostCovered) continue;
        mostCovered = covered;
        best = {std::vector<Color>(shades.size()), main.color};
        std::ranges::transform(shades, best.shades.begin(), &CountedColor::color);
    }
    return best;
}

}  // namespace celdye::detail
