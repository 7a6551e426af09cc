// How good the colours are: a picked colour's shades against an artist's, and a reduced palette against pngquant's.
#include <celdye/import.hpp>
#include <celdye/palette_file.hpp>
#include <celdye/palette_table.hpp>
#include <celdye/picture_file.hpp>
#include <celdye/render.hpp>

#include "importer/base/image/nearest.hpp"

#include "runtime/color/oklab.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/scratch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <complex>
#include <cstdlib>

namespace celdye::bench {
namespace {

using Shades = std::vector<Color>;

/// The plain way: each shade keeps its share of the way to black or white, and its hue turns with the middle's.
Shades turnHues(std::span<const Color> ramp, Color picked) {
    const detail::Oklab middle = detail::toOklab(ramp[ramp.size() / 2]);
    const detail::Oklab goal = detail::toOklab(picked);
    const std::complex from{middle.a, middle.b};
    const std::complex to{goal.a, goal.b};
    Shades shades;
    for (const Color step : ramp) {
        const detail::Oklab drawn = detail::toOklab(step);
        const float lightness = drawn.lightness <= middle.lightness
                                    ? goal.lightness * drawn.lightness / middle.lightness
                                    : 1 - (1 - goal.lightness) * (1 - drawn.lightness) / (1 - middle.lightness);
        const std::complex tint{drawn.a, drawn.b};
        const std::complex moved = std::abs(from) < 0.04F ? tint - from + to : tint * to / from;
        shades.push_back(detail::fromOklab({lightness, moved.real(), moved.imag()}));
    }
    return shades;
}

/// The mean distance in Oklab of the other steps, when each ramp is made from each other and its own middle colour.
double shadingError(std::span<const Shades> ramps, Shades (*shade)(std::span<const Color>, Color)) {
    double sum = 0;
    double steps = 0;
    for (const Shades& drawn : ramps) {
        for (const Shades& wanted : ramps) {
            if (&drawn == &wanted) continue;
            const Shades made = shade(drawn, wanted[wanted.size() / 2]);
            for (std::size_t i = 0; i < made.size(); ++i)
                sum += std::sqrt(squaredDistance(detail::toOklab(made[i]), detail::toOklab(wanted[i])));
            steps += static_cast<double>(made.size() - 1);
        }
    }
    return sum / steps;
}

void benchDye(Report& report) {
    const char* const set = std::getenv("CELDYE_SET");
    const auto file =
        std::filesystem::path{set != nullptr ? set : ""} / "_ Guides & Palettes/Color Palettes/Ramps.json";
    if (!exists(file))
        return Report::note("set CELDYE_SET to the Characters folder of ElizaWy/LPC, for its artist's ramps");
    std::vector<std::filesystem::path> read;
    std::vector<Shades> ramps;
    for (const Swatch& row : loadPaletteTable(file, {.base = "0"}, read).swatches) {
        const Shades darkToLight{row.colors.rbegin(), row.colors.rend()};
        if (darkToLight.size() == 6 && std::ranges::count(ramps, darkToLight) == 0) ramps.push_back(darkToLight);
    }
    const double ours = shadingError(ramps, shadeRamp);
    const double plain = shadingError(ramps, turnHues);
    report.atMost("one new colour: error against the artist's ramps, over that of turning the hues", ours / plain, 0.8);
    Report::note(fmt::format("{} ramps: {:.4f} against {:.4f} in Oklab", ramps.size(), ours, plain));
}

/// In RGB, with each pixel at the palette's nearest colour, so that only the palettes are compared.
double meanSquaredError(const Picture& picture, std::span<const Color> palette) {
    std::vector<detail::ColorPoint> points;
    for (const Color color : palette) points.push_back(detail::rgbPoint(color));
    const detail::NearestPoints nearest{points};
    double sum = 0;
    for (const Color pixel : picture.pixels())
        sum += detail::squaredGap(detail::rgbPoint(pixel), points[nearest.to(detail::rgbPoint(pixel))]);
    return sum / static_cast<double>(picture.pixels().size());
}

/// Heroes in many dyes, on an opaque ground.
Picture rolledHeroes() {
    const Look look{importAsset(test::heroFile("wardrobe.json"))};
    const Size cell = look.asset()->size();
    Picture sheet{{8 * cell.width, 8 * cell.height}};
    for (int i = 0; i < 64; ++i)
        sheet.paste(render(Character{look.rolled(i)}, {.background = Color{90, 110, 90}}),
                    {i % 8 * cell.width, i / 8 * cell.height});
    return sheet;
}

void benchQuantize(Report& report) {
    const test::Scratch folder;
    const auto shell = [&](std::string_view line) {
        return std::system(fmt::format("cd '{}' && ({}) >log 2>&1", folder.path().string(), line).c_str()) == 0;
    };
    if (!shell("pngquant --version && convert rose: rose.png && convert wizard: PNG24:wizard.png && convert -seed 1 "
               "-size 512x512 plasma: PNG24:plasma.png"))
        return Report::note("this needs pngquant, and ImageMagick for its sample pictures");
    savePng(rolledHeroes(), folder / "heroes.png");

    double worst = 0;
    for (const char* const name : {"heroes.png", "rose.png", "wizard.png", "plasma.png"}) {
        const Picture picture = loadPicture(folder / name);
        for (const std::size_t count : {4, 16, 64, 128}) {
            require(shell(fmt::format("pngquant --speed 1 --nofs --force -o theirs.png {} {}", count, name)),
                    "pngquant runs");
            const double theirs = meanSquaredError(picture, extractPalette(std::vector{folder / "theirs.png"}).colors);
            const double ours = meanSquaredError(picture, extractPalette(std::vector{folder / name}, count).colors);
            Report::note(fmt::format("{} in {} colours: {:.1f} against {:.1f}", name, count, ours, theirs));
            worst = std::max(worst, ours / theirs);
        }
    }
    report.atMost("quantising: squared error over pngquant's, at its worst", worst, 1);
}

const Benchmark dyeBenchmark{"dye", benchDye};
const Benchmark quantizeBenchmark{"quantize", benchQuantize};

}  // namespace
}  // namespace celdye::bench
