#include <celdye/render.hpp>

#include "importer/base/image/animation.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/image_files.hpp"
#include "tests/support/memory_files.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/zip_file.hpp"

#include <fmt/format.h>

namespace celdye::bench {
namespace {

constexpr int sheetCell = 64;
constexpr Size sheetCells{13, 21};

/// The dressed hero's frames, over and over, in as many cells as a classic LPC sheet has.
std::vector<detail::TimedPicture> heroCells() {
    Character hero{importAsset(test::heroFile("wardrobe.json"))};
    hero.play(hero.asset()->timeline(), {.wrap = Wrap::Loop});
    std::vector<detail::TimedPicture> cells;
    for (int i = 0; i < sheetCells.width * sheetCells.height; ++i) {
        cells.push_back({Picture{{sheetCell, sheetCell}}, std::chrono::milliseconds{100}});
        cells.back().picture.paste(render(hero), {8, 8});
        hero.update(hero.asset()->frameDuration(hero.frame()));
    }
    return cells;
}

/// Each kind of source, made of the same frames.
struct SheetFiles {
    SheetFiles() {
        Picture whole{{sheetCells.width * sheetCell, sheetCells.height * sheetCell}};
        std::string entries;
        for (int i = 0; i < std::ssize(cells); ++i) {
            const Point corner{i % sheetCells.width * sheetCell, i / sheetCells.width * sheetCell};
            whole.paste(cells[i].picture, corner);
            frames.push_back(detail::encodePng(cells[i].picture));
            files.add(fmt::format("frames/walk_{}.png", i), frames.back());
            entries += fmt::format(R"({0}"walk_{1}.png": {{"frame": {{"x": {2}, "y": {3}, "w": {4}, "h": {4}}}}})",
                                   i > 0 ? "," : "", i, corner.x, corner.y, sheetCell);
        }
        sheet = detail::encodePng(whole);
        atlas = fmt::format(R"({{"frames": {{{}}}, "meta": {{"image": "sheet.png"}}}})", entries);
        files.add("sheet.png", sheet);
        files.add("atlas.json", detail::asBytes(atlas));
        files.add("grid.json", detail::asBytes(R"({"sheets": {"grid": [64, 64]}, "sources": ["sheet.png"]})"));
        files.add("layout.json", detail::asBytes(R"({"sheets": {"layout": "lpc"}, "sources": ["sheet.png"]})"));
        files.add("frames.json", detail::asBytes(R"({"sources": [{"files": "frames/{clip}_{frame}.png"}]})"));
    }

    std::vector<detail::TimedPicture> cells = heroCells();
    std::vector<detail::Bytes> frames;
    detail::Bytes sheet;
    std::string atlas;
    test::MemoryFiles files;
};

void benchSheets(Report& report) {
    SheetFiles art;
    const std::uint64_t maxBytes = ImportOptions{}.maxPixelBytes;
    const auto decode = [&](detail::ByteSpan image) { (void)detail::decodeImage(image, maxBytes); };
    const auto compare = [&](std::string_view kind, const char* input, const std::function<void()>& baseline) {
        const auto import = [&] { (void)importAsset(input, {.files = &art.files, .threads = 1}); };
        const std::vector<double> seconds = medianSeconds(21, {import, baseline});
        Report::note(fmt::format("import {:.2f} ms, decoding {:.2f} ms", seconds[0] * 1e3, seconds[1] * 1e3));
        report.atMost(fmt::format("{} to Asset, against only decoding", kind), seconds[0] / seconds[1], 1.5);
    };
    compare("a grid", "grid.json", [&] { decode(art.sheet); });
    compare("an LPC sheet", "layout.json", [&] { decode(art.sheet); });
    compare("an atlas", "atlas.json", [&] { decode(art.sheet); });
    compare("numbered frames", "frames.json", [&] { std::ranges::for_each(art.frames, decode); });

    for (const auto& [kind, film] : {std::pair{"an animated GIF", test::gifOf(art.cells, true)},
                                     {"an APNG", detail::encodeApng(art.cells, true)},
                                     {"an animated WebP", detail::encodeWebp(art.cells, true)}}) {
        art.files.add("film", film);
        compare(kind, "film",
                [&, &bytes = film] { detail::playAnimation(bytes, maxBytes, [](const Picture&, Time) {}); });
    }

    const detail::Bytes layers = test::zipOf(
        {{"stack.xml", detail::toBytes(R"(<image w="832" h="1344"><stack><layer src="a.png"/></stack></image>)")},
         {"a.png", art.sheet}});
    art.files.add("layers.ora", layers);
    compare("OpenRaster", "layers.ora", [&] { decode(art.sheet); });
}

const Benchmark sheetsBenchmark{"import-sheets", benchSheets};

}  // namespace
}  // namespace celdye::bench
