// Looking swatches over: on a card, and as colour-blind players see them.
#include <celdye/palette_tools.hpp>

#include <celdye/import.hpp>

#include "importer/base/files/folders.hpp"
#include "importer/base/image/lettering.hpp"
#include "importer/palette/formats/formats.hpp"
#include "runtime/color/blend.hpp"
#include "runtime/color/oklab.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <utility>

namespace celdye {
namespace detail {
namespace {

/// What linear RGB is multiplied by.
struct Vision {
    std::string_view name;
    std::array<std::array<double, 3>, 3> rows;
};

/// Each deficiency at its fullest, from Machado, Oliveira and Fernandes (2009).
constexpr auto visions = std::to_array<Vision>({
    {"", {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}},
    {"protanopia",
     {{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}}},
    {"deuteranopia",
     {{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}}},
    {"tritanopia",
     {{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}}},
});

// Mean distances in Oklab, in which 0.02 can just be seen side by side.
constexpr float plainlyDifferent = 0.1F;
constexpr float hardlyDifferent = 0.05F;

using SeenSwatch = std::array<std::vector<Oklab>, visions.size()>;

SeenSwatch see(const Swatch& swatch) {
    SeenSwatch seen;
    if (std::ranges::count(swatch.colors, 0, &Color::a) == std::ssize(swatch.colors)) return seen;
    for (std::size_t i = 0; i < visions.size(); ++i) {
        for (const Color color : swatch.colors) {
            const auto channel = [&](std::size_t row) {
                const std::array<double, 3>& weights = visions[i].rows[row];
                return fromLinear(weights[0] * toLinear(color.r) + weights[1] * toLinear(color.g) +
                                  weights[2] * toLinear(color.b));
            };
            seen[i].push_back(toOklab({channel(0), channel(1), channel(2)}));
        }
    }
    return seen;
}

float meanDistance(std::span<const Oklab> one, std::span<const Oklab> other) {
    const std::size_t steps = std::min(one.size(), other.size());
    float sum = 0;
    for (std::size_t i = 0; i < steps; ++i) sum += std::sqrt(squaredDistance(one[i], other[i]));
    return steps == 0 ? 0 : sum / static_cast<float>(steps);
}

/// The deficiencies that make two different swatches alike.
std::string confusedBy(const SeenSwatch& one, const SeenSwatch& other) {
    std::string names;
    if (meanDistance(one[0], other[0]) < plainlyDifferent) return names;
    for (std::size_t i = 1; i < visions.size(); ++i)
        if (meanDistance(one[i], other[i]) < hardlyDifferent)
            names += concat(names.empty() ? "" : " or ", visions[i].name);
    return names;
}

std::string describeSwatch(const Swatch& swatch) {
    return quote(swatch.name) + (swatch.colors.size() == 1 ? concat(" (", toShortHex(swatch.colors[0]), ")") : "");
}

/// Lays pieces out from left to right, and starts a new line where one does not fit.
class CardPage {
public:
    static constexpr Color paper{36, 34, 44};

    CardPage(int width, int gap) : width_(width), gap_(gap) {}

    void add(Picture piece) {
        if (pen_.x + piece.width() > width_) endLine();
        used_ = {std::max(used_.width, pen_.x + piece.width()), std::max(used_.height, pen_.y + piece.height())};
        const Point place = std::exchange(pen_, {pen_.x + piece.width() + gap_, pen_.y});
        pieces_.emplace_back(place, std::move(piece));
    }
    void addLine(std::string_view text) {
        endLine();
        add(drawLettering(text));
        endLine();
    }

    [[nodiscard]] Picture draw(int margin = 0) const {
        const Size size{used_.width + 2 * margin, used_.height + 2 * margin};
        checkCanvas(size);
        Picture page{size, paper};
        for (const auto& [place, piece] : pieces_) {
            for (int y = 0; y < piece.height(); ++y)
                for (int x = 0; x < piece.width(); ++x)
                    page.at(margin + place.x + x, margin + place.y + y) = over(paper, piece.at(x, y));
        }
        return page;
    }

private:
    void endLine() {
        if (pen_.x > 0) pen_ = {0, used_.height + gap_};
    }

    int width_;
    int gap_;
    Point pen_;
    Size used_;
    std::vector<std::pair<Point, Picture>> pieces_;
};

constexpr Size chip{52, 22};
constexpr int chipsInALine = 13;
constexpr int cardWidth = chipsInALine * chip.width + 32;

Picture drawSwatch(const Swatch& swatch) {
    CardPage page{chipsInALine * chip.width, 0};
    page.addLine(swatch.name.empty() ? "-" : swatch.name);
    for (const Color color : swatch.colors) {
        const Picture code = drawLettering(color.a == 0 ? "clear" : toShortHex(color).substr(1));
        Picture tile{{chip.width, chip.height + 2 + code.height()}};
        tile.paste(Picture{chip, color}, {});
        tile.paste(code, {0, chip.height + 2});
        page.add(std::move(tile));
    }
    return page.draw();
}

}  // namespace
}  // namespace detail

std::vector<Ramp> loadSwatches(const std::filesystem::path& file, const TableOptions& options,
                               std::vector<std::filesystem::path>& filesRead) {
    using namespace detail;
    if (options.by || isPaletteTable(file)) {
        TableOptions anyBase = options;
        if (anyBase.base.empty()) anyBase.base = "0";
        return {{.swatches = loadPaletteTable(file, anyBase, filesRead).swatches}};
    }
    const Bytes bytes = readFile(file);
    if (!naming(toUtf8(file), [&] { return ownPalette(bytes, extensionOf(file)); })) {
        const ImportResult imported = importWithReport(file);
        std::ranges::copy(imported.files, std::back_inserter(filesRead));
        std::vector<Ramp> ramps{imported.asset->ramps().begin(), imported.asset->ramps().end()};
        for (Ramp& ramp : ramps)
            if (ramp.swatches.empty()) ramp.swatches.push_back({"as drawn", ramp.colors});
        if (!ramps.empty()) return ramps;
    }
    const PaletteFile palette = loadPalette(file, filesRead);
    Ramp entries{palette.title};
    for (const std::size_t i : palette.displayOrder())
        entries.swatches.push_back({palette.nameOf(i).empty() ? concat(i) : palette.names[i], {palette.colors[i]}});
    return {entries};
}

Warnings findLookAlikes(std::span<const Ramp> ramps) {
    using namespace detail;
    constexpr std::size_t mostCompared = 1024;
    Warnings warnings;
    for (const Ramp& ramp : ramps) {
        checkLimit(ramp.swatches.size(), mostCompared, "swatches to compare");
        std::vector<SeenSwatch> seen(ramp.swatches.size());
        std::ranges::transform(ramp.swatches, seen.begin(), see);
        for (std::size_t one = 0; one < seen.size(); ++one)
            for (std::size_t other = one + 1; other < seen.size(); ++other)
                if (const std::string names = confusedBy(seen[one], seen[other]); !names.empty())
                    warnings.push_back(
                        {concat(ramp.name, ramp.name.empty() ? "" : ": ", describeSwatch(ramp.swatches[one]), " and ",
                                describeSwatch(ramp.swatches[other]), " look alike with ", names)});
    }
    return warnings;
}

Picture drawSwatchCard(std::span<const Ramp> ramps) {
    using namespace detail;
    constexpr std::size_t mostOnACard = 8192;
    constexpr int gap = 8;
    CardPage card{cardWidth, gap};
    std::size_t colors = 0;
    for (const Ramp& ramp : ramps) {
        if (!ramp.name.empty()) card.addLine(concat("[ ", ramp.name, " ]"));
        for (const Swatch& swatch : ramp.swatches) {
            colors += std::max<std::size_t>(swatch.colors.size(), 1);
            checkLimit(colors, mostOnACard, "colours on a card");
            card.add(drawSwatch(swatch));
        }
    }
    return card.draw(gap);
}

}  // namespace celdye
