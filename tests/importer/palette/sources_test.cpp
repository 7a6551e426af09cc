#include <celdye/recolor.hpp>
#include <celdye/render.hpp>

#include "importer/base/image/gif.hpp"
#include "importer/base/image/image_file.hpp"
#include "importer/base/image/png.hpp"
#include "importer/base/image/zlib.hpp"
#include "importer/palette/recolor/aseprite_chunks.hpp"
#include "importer/read/aseprite/chunks.hpp"
#include "runtime/support/read_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/image_files.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/scratch.hpp"

namespace celdye::test {
namespace {

using namespace detail;
using namespace paint;
using aseprite::ChunkType;
using aseprite::ColorMode;

constexpr std::uint64_t sourceBudget = 1 << 20;

Bytes recoloredFile(const Bytes& file, const Recoloring& recoloring, RecolorOptions options = {}) {
    Scratch scratch;
    options.output = scratch / "out";
    const RecolorReport report = recolorFiles(std::vector{scratch.write("art", file)}, {&recoloring, 1}, options);
    if (!report.failures.empty()) throw Error{report.failures.front()};
    return readFile(scratch / "out/art");
}

Bytes pngWithChunk(std::string_view type, std::string_view data) {
    Bytes png = encodePng(pictureOfRow({red}));
    Bytes chunk;
    appendPngChunk(chunk, type, asBytes(data));
    insertPngChunks(png, chunk);
    return png;
}

/// Two frames, of which the second changes only its right pixel.
Bytes patchedGif() {
    return writeGif({.size = {2, 1},
                     .palette = {red, green},
                     .extensions = {{0xfe, {{'h', 'i'}}}},
                     .patches = {{.area = {0, 0, 2, 1}, .indices = {0, 1}, .centiseconds = 7},
                                 {.area = {1, 0, 1, 1}, .indices = {0}, .palette = {white}, .centiseconds = 31}}});
}

std::vector<Colors> framesOf(const Gif& gif) {
    GifPlayer player{gif, sourceBudget};
    return {shownPixels(player.next()), shownPixels(player.next())};
}

/// A sprite of 2x1 pixels, with a chunk that no version of Aseprite knows. A tiled one has them as its tile 1.
Bytes smallSprite(ColorMode mode, const Bytes& pixels, bool tiled = false) {
    const auto words = [](std::initializer_list<int> values) {
        Bytes bytes;
        for (const int value : values) appendNumber<std::uint16_t>(bytes, static_cast<std::uint16_t>(value));
        return bytes;
    };
    Bytes header = words({0, 0, 0, 0, 2, 1, 8 * static_cast<int>(mode)});
    header.resize(128);
    header[32] = 3;
    const Bytes palette = aseprite::makeOldPaletteChunk(Colors{black, red, green});
    const Bytes layer = words({1, tiled ? 2 : 0, 0, 0, 0, 0, 255, 0, 0, 0, 0});

    Bytes tiles(pixels.size());
    appendBytes(tiles, pixels);
    const Bytes stream = deflate(tiles);
    Bytes tileset = words({0, 0, 6, 0, 2, 0, 2, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, static_cast<int>(stream.size()), 0});
    appendBytes(tileset, stream);

    Bytes cel = words({0, 0, 0, (tiled ? 3 : 2) << 8 | 255, 0, 0, 0, 0, tiled ? 1 : 2, 1});
    if (tiled) appendBytes(cel, words({32, 0xffff, 0x1fff, 0, 0x8000, 0, 0x4000, 0, 0x2000, 0, 0, 0, 0, 0}));
    appendBytes(cel, deflate(tiled ? words({1, 0}) : pixels));

    std::vector<aseprite::Chunk> chunks{{ChunkType::OldPalette, palette},
                                        {ChunkType::Layer, layer},
                                        {ChunkType::Cel, cel},
                                        {ChunkType{0x7777}, asBytes("unknown")}};
    if (tiled) chunks.insert(chunks.begin(), {ChunkType::Tileset, tileset});
    return aseprite::joinFile({.headerBytes = header, .frames = {{100, chunks}}});
}

Colors spritePixels(const Bytes& sprite) {
    Scratch scratch;
    return shownPixels(render(Character{importAsset(scratch.write("a.aseprite", sprite))}));
}

}  // namespace

TEST_CASE("an indexed PNG stays indexed, and entries of one colour can part ways") {
    const Colors palette{transparent, red, red, green};
    const Bytes png = indexedPng({3, 1}, Bytes{2, 0, 1}, palette);
    const Colors from = GENERATE(false, true) ? palette : Colors{};
    const DecodedImage result = decodeImage(recoloredFile(png, {from, {black, blue, white, green}}), sourceBudget);
    CHECK(result.image == decodeImage(png, sourceBudget).image);
    CHECK(result.palette == Colors{transparent, blue, white, green});
}

TEST_CASE("an indexed PNG's own indices go into the red of an RGBA one") {
    const Bytes png = indexedPng({2, 1}, Bytes{2, 1}, Colors{transparent, red, red});
    CHECK(decodeImage(recoloredFile(png, {.toIndices = true}), sourceBudget).image.bytes ==
          Bytes{2, 0, 0, 255, 1, 0, 0, 255});
}

TEST_CASE("an RGBA PNG becomes indexed only on request, and up to 256 colours") {
    const auto formatOf = [](const Colors& pixels, const RecolorOptions& options) {
        const DecodedImage result =
            decodeImage(recoloredFile(encodePng(pictureOfRow(pixels)), {{red}, {blue}}, options), sourceBudget);
        CHECK(toPicture(result.image, result.palette).at(0, 0) == blue);
        return result.image.format;
    };
    Colors many{red};
    for (int alpha = 0; alpha < 256; ++alpha) many.push_back({1, 2, 3, static_cast<std::uint8_t>(alpha)});
    CHECK(formatOf({red}, {}) == PixelFormat::Direct);
    CHECK(formatOf({red}, {.keepRgba = false}) == PixelFormat::Indexed);
    CHECK(formatOf(many, {.keepRgba = false}) == PixelFormat::Direct);
}

TEST_CASE("a PNG keeps its type and depth, as far as they hold the new colours") {
    constexpr WideColor wideWhite{65535, 65535, 65535, 65535};
    const auto [type, other, target, kept] = GENERATE(table<PngType, WideColor, Color, PngType>({
        {{true, false, 8}, {257, 514, 771, 65535}, blue, {true, false, 8}},
        {{true, false, 8}, {257, 514, 771, 0}, blue, {true, false, 8}},
        {{true, false, 8}, {257, 514, 771, 65535}, {0, 0, 255, 9}, {true, true, 8}},
        {{true, true, 16}, {1, 1000, 30000, 40000}, blue, {true, true, 16}},
        {{false, false, 16}, {1000, 1000, 1000, 65535}, black, {false, false, 16}},
        {{false, true, 8}, {257, 257, 257, 514}, blue, {true, true, 8}},
        {{false, false, 1}, {0, 0, 0, 65535}, black, {false, false, 1}},
        {{false, false, 2}, {21845, 21845, 21845, 65535}, {9, 9, 9}, {false, false, 8}},
    }));
    const Bytes png = recoloredFile(encodePng({2, 1}, std::vector{wideWhite, other}, type), {{white}, {target}});
    CHECK(readPngHeader(png).type == kept);
    CHECK(toPicture(decodeImage(png, sourceBudget).image).at(0, 0) == target);
    CHECK(decodeWidePng(png, sourceBudget)[1] == other);
}

TEST_CASE("an indexed PNG keeps its depth, or becomes RGBA on request") {
    const int depth = GENERATE(1, 2, 4, 8);
    const Bytes png = IndexedPngWriter{{3, 1}, Bytes{1, 0, 1}, depth}.write(Colors{green, red});
    const Bytes same = recoloredFile(png, {{red}, {blue}});
    CHECK(readPngHeader(same).type.depth == depth);
    CHECK(decodeImage(same, sourceBudget).image.bytes == Bytes{1, 255, 0, 255, 1, 255});
    CHECK(toPicture(decodeImage(recoloredFile(png, {{red}, {blue}}, {.toRgba = true}), sourceBudget).image) ==
          pictureOfRow({blue, green, blue}));
}

TEST_CASE("indices have no colour space") {
    const std::string type = GENERATE("gAMA", "cHRM", "sRGB");
    const Bytes png = pngWithChunk(type, std::string(type == "gAMA" ? 4 : type == "cHRM" ? 32 : 1, '\1'));
    CHECK_THAT(std::string{asText(recoloredFile(png, {{red}, {blue}}))}, mentions(type));
    CHECK_THAT(std::string{asText(recoloredFile(png, {.from = {red}, .toIndices = true}))}, !mentions(type));
}

TEST_CASE("colours go by index only where the files agree on what each index is") {
    Scratch scratch;
    const auto run = [&](const Bytes& indices, const Colors& palette) {
        scratch.write("in/a.png", indexedPng({2, 1}, Bytes{0, 1}, Colors{red, green}));
        scratch.write("in/b.png", indexedPng({2, 1}, indices, palette));
        return recolorFiles(std::vector{scratch / "in"}, std::vector<Recoloring>{{.to = {white, black}}},
                            {.output = scratch / "out"});
    };
    CHECK_THROWS_WITH(run({0, 1}, {green, red}), mentions("--from") && mentions("b.png"));
    CHECK_THROWS_WITH(run({2, 2}, {black, black, red}), mentions("--from"));
    CHECK_FALSE(exists(scratch / "out"));
    CHECK(run({2, 3}, {red, black, red, blue}).written == 2);
    CHECK_THROWS_WITH(recoloredFile(patchedGif(), {.to = {blue}}), mentions("--from"));
}

TEST_CASE("a PNG keeps its text") {
    const std::string_view credit{"Author\0Someone", 14};
    CHECK_THAT(std::string{asText(recoloredFile(pngWithChunk("tEXt", credit), {{red}, {blue}}))}, mentions("Someone"));
}

TEST_CASE("a GIF keeps its frames, timing and extensions, also when a colour is erased") {
    const Color target = GENERATE(as<Color>{}, blue, transparent);
    const Gif gif = readGif(recoloredFile(patchedGif(), {{red, white}, {black, target}}), sourceBudget);
    REQUIRE(gif.patches.size() == 2);
    CHECK(framesOf(gif) == std::vector<Colors>{{black, green}, {black, target}});
    CHECK(gif.patches[0].centiseconds == 7);
    CHECK(gif.patches[1].centiseconds == 31);
    CHECK(gif.extensions.size() == 1);
}

TEST_CASE("a sprite is recoloured in each colour mode, in cels and in tiles, and keeps unknown chunks") {
    const bool tiled = GENERATE(false, true);
    const Color target = GENERATE(as<Color>{}, blue, transparent, Color{9, 9, 9});
    const Recoloring change{{red, white}, {target, target}};
    const Bytes rgba = recoloredFile(smallSprite(ColorMode::Rgba, {255, 0, 0, 255, 0, 255, 0, 255}, tiled), change);
    CHECK(spritePixels(rgba) == Colors{target, green});
    CHECK_THAT(std::string{asText(rgba)}, mentions("unknown"));
    CHECK(spritePixels(recoloredFile(smallSprite(ColorMode::Indexed, {1, 2}, tiled), change)) == Colors{target, green});

    const Bytes grey = recoloredFile(smallSprite(ColorMode::Greyscale, {255, 255, 0, 255}, tiled), change);
    CHECK(spritePixels(grey) == Colors{target, black});
    CHECK(aseprite::splitFile(grey).header.mode == (target == blue ? ColorMode::Rgba : ColorMode::Greyscale));
}

TEST_CASE("an indexed sprite changes in nothing but the swapped entry") {
    const Bytes hero = readFile(heroFile("hero.aseprite"));
    const Color outline{0x24, 0x18, 0x28};
    const Bytes changed = recoloredFile(hero, {{outline}, {{1, 2, 3}}});
    CHECK(spritePixels(changed) != spritePixels(hero));
    CHECK(recoloredFile(changed, {{{1, 2, 3}}, {outline}}) == hero);
}

}  // namespace celdye::test
