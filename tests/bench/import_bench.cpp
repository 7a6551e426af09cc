#include <celdye/pack.hpp>

#include "importer/base/image/image_file.hpp"
#include "runtime/asset/make_asset.hpp"
#include "runtime/support/read_file.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/image_files.hpp"
#include "tests/support/memory_files.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/sprite_file.hpp"

#include <fmt/format.h>
#include <libdeflate.h>
#include <nlohmann/json.hpp>

#include <memory>

namespace celdye::bench {
namespace {

using detail::Bytes;
using detail::ByteSpan;

constexpr int importRounds = 31;

/// The hero is in memory on both sides of each ratio, so that no disk is timed.
struct HeroFiles {
    HeroFiles() {
        files.add("hero.aseprite", sprite);
        files.add("hero.json", json);
        files.add("hero.png", sheet);
    }

    Bytes sprite = detail::readFile(test::heroFile("hero.aseprite"));
    Bytes json = detail::readFile(test::heroFile("hero.json"));
    Bytes sheet = detail::readFile(test::heroFile("hero.png"));
    test::MemoryFiles files;
};

void benchPack(Report& report) {
    HeroFiles hero;
    const AssetPtr imported = hero.files.import("hero.json").asset;
    const Bytes pack = makePack(*imported);
    require(detail::artOf(*loadPack(pack)) == detail::artOf(*imported), "the pack holds the export's art");

    const std::vector<double> seconds =
        medianSeconds(importRounds, {[&] { (void)hero.files.import("hero.json"); }, [&] { (void)loadPack(pack); }});
    Report::note(
        fmt::format("export {:.2f} ms, pack of {} bytes {:.2f} ms", seconds[0] * 1e3, pack.size(), seconds[1] * 1e3));
    report.atLeast("loading the hero's pack, times faster than importing its export", seconds[0] / seconds[1], 10);
}

/// Each cel goes into a buffer of its own, as it must for any use to be made of it.
std::vector<Bytes> inflateCels(ByteSpan sprite) {
    using namespace detail::aseprite;
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater{
        libdeflate_alloc_decompressor(), &libdeflate_free_decompressor};
    const File file = splitFile(sprite);
    std::vector<Bytes> cels;
    for (const FrameChunks& frame : file.frames) {
        for (const Chunk& chunk : frame.chunks) {
            if (chunk.type != ChunkType::Cel) continue;
            detail::ByteReader reader{chunk.data.subspan(7)};
            if (CelType{reader.read<std::uint16_t>()} != CelType::Compressed) continue;
            reader.take(7);
            const std::size_t width = reader.read<std::uint16_t>();
            Bytes& pixels =
                cels.emplace_back(width * reader.read<std::uint16_t>() * static_cast<int>(file.header.mode));
            const ByteSpan stream = reader.take(reader.remaining());
            require(libdeflate_zlib_decompress(inflater.get(), stream.data(), stream.size(), pixels.data(),
                                               pixels.size(), nullptr) == LIBDEFLATE_SUCCESS,
                    "each cel inflates");
        }
    }
    return cels;
}

void benchAseprite(Report& report) {
    HeroFiles hero;
    const std::vector<double> seconds = medianSeconds(
        importRounds, {[&] { (void)hero.files.import("hero.aseprite"); }, [&] { (void)inflateCels(hero.sprite); }});
    Report::note(fmt::format("import {:.2f} ms, inflating {:.2f} ms", seconds[0] * 1e3, seconds[1] * 1e3));
    report.atMost(".aseprite to Asset, against only inflating its cels", seconds[0] / seconds[1], 2);
}

void benchExport(Report& report) {
    HeroFiles hero;
    const auto parseAndDecode = [&] {
        require(nlohmann::json::parse(detail::asText(hero.json)).contains("frames"), "the JSON parses");
        (void)detail::decodeImage(hero.sheet, ImportOptions{}.maxPixelBytes);
    };
    const std::vector<double> seconds =
        medianSeconds(importRounds, {[&] { (void)hero.files.import("hero.json"); }, parseAndDecode});
    Report::note(fmt::format("import {:.2f} ms, parsing and decoding {:.2f} ms", seconds[0] * 1e3, seconds[1] * 1e3));
    report.atMost("JSON export to Asset, against only parsing the JSON and decoding the PNG", seconds[0] / seconds[1],
                  1.5);
}

constexpr int layersInBigSprites = 20;
constexpr int celSide = 8;

/// No two are alike, so that de-duplication has its hardest case.
Bytes distinctCel(int number) {
    Bytes pixels(celSide * celSide, 1);
    for (std::size_t i = 0; number > 0; ++i, number /= 3) pixels[i] = static_cast<std::uint8_t>(1 + number % 3);
    return pixels;
}

const std::initializer_list<Color> bigSpriteColors{transparent, white, {200, 0, 0}, {0, 0, 200}};

void addSprite(test::MemoryFiles& files, const std::string& name, int cels) {
    test::SpriteFile sprite{{.canvas = {celSide, celSide}, .bitsPerPixel = 8}};
    sprite.palette(bigSpriteColors);
    for (int layer = 0; layer < layersInBigSprites; ++layer) sprite.layer(fmt::format("layer {}", layer));
    for (int cel = 0; cel < cels; ++cel) {
        if (cel > 0 && cel % layersInBigSprites == 0) sprite.frame();
        sprite.cel({.layer = cel % layersInBigSprites}, {celSide, celSide}, distinctCel(cel));
    }
    files.add(name, sprite.bytes());
}

void addExport(test::MemoryFiles& files, const std::string& name, int cels) {
    const int frames = cels / layersInBigSprites;
    Bytes sheet;
    std::string entries;
    for (int cel = 0; cel < cels; ++cel) {
        detail::appendBytes(sheet, distinctCel(cel));
        entries +=
            fmt::format(R"({0}"big (layer {1}) {2}.aseprite": {{"frame": {{"x": 0, "y": {3}, "w": {4}, "h": {4}}}}})",
                        cel > 0 ? "," : "", cel / frames, cel % frames, cel * celSide, celSide);
    }
    files.add(name + ".png", test::indexedPng({celSide, cels * celSide}, sheet, bigSpriteColors));
    files.add(name,
              detail::asBytes(fmt::format(R"({{"frames": {{{}}}, "meta": {{"image": "{}.png"}}}})", entries, name)));
}

void benchGrowth(Report& report, std::string_view kind, void (*add)(test::MemoryFiles&, const std::string&, int)) {
    constexpr int few = 1'000;
    constexpr int many = 100'000;
    test::MemoryFiles files;
    add(files, "few", few);
    add(files, "many", many);
    require(detail::artOf(*files.import("many").asset).images.size() == many, "every cel is imported");

    const std::vector<double> seconds =
        medianSeconds(7, {[&] { (void)files.import("few"); }, [&] { (void)files.import("many"); }});
    Report::note(fmt::format("1,000 cels {:.2f} ms, 100,000 cels {:.1f} ms", seconds[0] * 1e3, seconds[1] * 1e3));
    report.atMost(fmt::format("{}: import time for each cel at 100,000 cels, against 1,000", kind),
                  (seconds[1] / many) / (seconds[0] / few), 2);
}

void benchImportGrowth(Report& report) {
    benchGrowth(report, ".aseprite", addSprite);
    benchGrowth(report, "JSON export", addExport);
}

const Benchmark packBenchmark{"pack", benchPack};
const Benchmark asepriteBenchmark{"import-aseprite", benchAseprite};
const Benchmark exportBenchmark{"import-export", benchExport};
const Benchmark growthBenchmark{"import-growth", benchImportGrowth};

}  // namespace
}  // namespace celdye::bench
