#include <celdye/import.hpp>
#include <celdye/picture_file.hpp>

#include "importer/base/files/parallel.hpp"
#include "importer/base/image/image_file.hpp"
#include "runtime/support/hash.hpp"
#include "runtime/support/read_file.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/scratch.hpp"

#include <fmt/format.h>

namespace celdye::bench {
namespace {

constexpr std::size_t sheetCount = 2'000;
constexpr std::size_t clipsPerItem = 10;
constexpr std::size_t itemsPerSlot = 20;
constexpr int cellSide = 64;

/// In every cell a different shaded oval, about as large as a garment, in six colours of the item's own.
Picture garmentSheet(std::size_t sheet) {
    const std::uint64_t tint = detail::scramble(sheet / clipsPerItem + 1);
    Picture picture{{8 * cellSide, 4 * cellSide}};
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const int dx = x % cellSide - cellSide / 2;
            const int dy = y % cellSide - cellSide / 2;
            if (2 * dx * dx + dy * dy > 20 * 20) continue;
            const std::uint64_t shade = detail::scramble((sheet * 256 + y / 2) * 512 + x / 2) % 6 * 20;
            const auto channel = [&](int shift) { return static_cast<std::uint8_t>((tint >> shift) % 128 + shade); };
            picture.at(x, y) = {channel(0), channel(8), channel(16)};
        }
    }
    return picture;
}

std::string sheetName(std::size_t sheet) {
    const std::size_t item = sheet / clipsPerItem;
    return fmt::format("slot{}/item{}/clip{}.png", item / itemsPerSlot, item % itemsPerSlot, sheet % clipsPerItem);
}

std::string wardrobeOf(std::string_view slots) {
    return fmt::format(R"({{"sheets": {{"grid": [64, 64], "rows": ["up", "left", "down", "right"]}},
                           "sources": [{{"layer": "{0}/{{item}}", "files": "{0}/{{item}}/{{clip}}.png"}}]}})",
                       slots);
}

void importLargeWardrobe(Report& report) {
    test::Scratch folder;
    detail::parallelFor(sheetCount,
                        [&](std::size_t sheet) { savePng(garmentSheet(sheet), folder / sheetName(sheet)); });
    const std::filesystem::path all = folder.write("all.json", wardrobeOf("{slot}"));
    const std::filesystem::path tenth = folder.write("tenth.json", wardrobeOf("slot0"));

    const auto decode = [&](std::size_t sheet) {
        const detail::Bytes bytes = detail::readFile(folder / sheetName(sheet));
        require(detail::decodeImage(bytes, ImportOptions{}.maxPixelBytes).image.size.width > 0, "a sheet decodes");
    };
    const auto import = [](const std::filesystem::path& wardrobe, std::size_t sheets) {
        require(importWithReport(wardrobe).files.size() == sheets + 1, "the import reads every sheet");
    };
    const std::vector<double> seconds =
        medianSeconds(5, {[&] { detail::parallelFor(sheetCount, decode); }, [&] { import(all, sheetCount); },
                          [&] { import(tenth, sheetCount / 10); }});

    Report::note(fmt::format("2,000 sheets of 512x256 on all cores: decoded in {:.2f} s, imported in {:.2f} s",
                             seconds[0], seconds[1]));
    report.atMost("wardrobe of 2,000 sheets: import over only decoding", seconds[1] / seconds[0], 1.5);
    report.atMost("wardrobe: time for each of 2,000 sheets over each of 200", seconds[1] / seconds[2] / 10, 1.3);
    if (const double megabytes = peakMegabytes({"info", detail::toUtf8(all)}); megabytes > 0)
        report.atMost("wardrobe of 2,000 sheets: peak memory in MB", megabytes, 500);
}

/// One sheet, with `count` swatches and a look for each.
std::string wardrobeOfNames(std::size_t count) {
    std::string swatches;
    std::string looks;
    for (std::size_t i = 0; i < count; ++i) {
        swatches += fmt::format(R"({}"s{}": ["#{:06x}"])", i == 0 ? "" : ",", i, i);
        looks += fmt::format(R"({0}"l{1}": {{"dye": {{"cloth": "s{1}"}}}})", i == 0 ? "" : ",", i);
    }
    return fmt::format(
        R"({{"sources": ["dot.png"], "ramps": {{"cloth": {{"colors": ["#fff"], "swatches": {{{}}}}}}}, "looks": {{{}}}}})",
        swatches, looks);
}

void importManyNames(Report& report) {
    test::Scratch folder;
    savePng(Picture{{1, 1}, white}, folder / "dot.png");
    const auto importing = [&](std::size_t count) {
        return [count, file = folder.write(fmt::format("{}.json", count), wardrobeOfNames(count))] {
            require(importAsset(file)->looks().size() == count + 1, "the import has every look");
        };
    };
    const std::vector<double> seconds = medianSeconds(9, {importing(10'000), importing(1'000)});
    report.atMost("wardrobe: time for each of 10,000 swatches and looks over each of 1,000",
                  seconds[0] / seconds[1] / 10, 1.5);
}

const Benchmark wardrobeBenchmark{"wardrobe", importLargeWardrobe};
const Benchmark namesBenchmark{"names", importManyNames};

}  // namespace
}  // namespace celdye::bench
