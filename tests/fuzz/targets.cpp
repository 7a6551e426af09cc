#include "tests/fuzz/targets.hpp"

#include <celdye/pack.hpp>
#include <celdye/pieces.hpp>

#include "importer/base/image/animation.hpp"
#include "importer/base/image/image_file.hpp"
#include "importer/palette/formats/art_palette.hpp"
#include "importer/palette/formats/formats.hpp"
#include "importer/palette/formats/read_table.hpp"
#include "importer/palette/formats/table_formats.hpp"
#include "importer/palette/recolor/source.hpp"
#include "runtime/support/crc32.hpp"
#include "runtime/support/rects.hpp"
#include "tests/fuzz/exercise.hpp"
#include "tests/support/memory_files.hpp"
#include "tests/support/packs.hpp"
#include "tests/support/sketch.hpp"

namespace celdye::test::fuzz {
namespace {

using namespace detail;

/// Large pictures are valid, and would only slow the search.
constexpr std::uint64_t mostPixels = 1 << 16;

/// Imports `input` from among the `neighbours`, with the bytes as the file `replaced`.
auto importing(const char* input, const char* replaced = nullptr) {
    return [=](ByteSpan bytes) {
        MemoryFiles files;
        for (const auto& [name, content] : neighbours()) files.add(name, content);
        files.add(replaced != nullptr ? replaced : input, bytes);
        exercise(importAsset(input, {.files = &files, .maxPixelBytes = 4 * mostPixels, .threads = 1}));
    };
}

auto seedsIn(const char* folder) { return std::bind_front(textSeeds, folder); }

void readPack(ByteSpan bytes) {
    Bytes pack{bytes.begin(), bytes.end()};
    mendChecksum(pack);
    const AssetPtr asset = loadPack(pack);
    exercise(asset);
    exerciseWithItself(asset);
}

void readPiece(ByteSpan body) {
    static const AssetPtr doll = dollSketch().asset();
    Bytes bytes{body.begin(), body.end()};
    appendNumber<std::uint32_t>(bytes, crc32(body));
    exercise(addPieces(*doll, std::array{ByteSpan{bytes}}));
}

void readLook(ByteSpan bytes) {
    static const AssetPtr doll = dollSketch().asset();
    Warnings warnings;
    exercise(Look::restore(doll, asText(bytes), warnings));
}

void readEncodedLook(ByteSpan body) {
    static const AssetPtr doll = dollSketch().asset();
    Bytes bytes{body.begin(), body.end()};
    appendNumber<std::uint32_t>(bytes, crc32(body));
    exercise(Look::decode(doll, bytes));
}

void readCharacter(ByteSpan body) {
    static const AssetPtr asset = duelist();
    std::string text{asText(body)};
    std::erase(text, '\r');
    Character character{asset};
    character.restore(text + "\ncheck " + std::to_string(crc32(asBytes(text))));
    exercise(character);
}

/// The first byte picks the format.
void readPalette(ByteSpan bytes) {
    if (bytes.empty()) return;
    const PaletteFormat format = paletteFormats[bytes.front() % paletteFormats.size()];
    const ByteSpan file = bytes.subspan(1);
    (void)detectPaletteFormat(file, ".pal");
    if (const auto palette = decodePalette(file, format)) (void)decodePalette(encodePalette(*palette, format), format);
}

/// Makes the checksums of an altered PNG's chunks right again.
Bytes withMendedChunks(ByteSpan image) {
    constexpr std::size_t aroundData = 12;
    Bytes bytes{image.begin(), image.end()};
    for (std::size_t at = 8; isPng(bytes) && at + aroundData <= bytes.size();) {
        std::size_t length = 0;
        for (std::size_t i = 0; i < 4; ++i) length = length << 8 | bytes[at + i];
        if (length > bytes.size() - at - aroundData) break;
        const std::uint32_t sum = crc32(std::span{bytes}.subspan(at + 4, length + 4));
        at += length + aroundData;
        for (std::size_t i = 0; i < 4; ++i) bytes[at - 1 - i] = static_cast<std::uint8_t>(sum >> 8 * i);
    }
    return bytes;
}

/// Writes the source with its own colours, and then with every other one changed and erased.
void repaint(const RecolorSource& source) {
    std::vector<Color> colors;
    colors.reserve(source.colors.size());
    for (const SourceColor& entry : source.colors) colors.push_back(entry.color);
    (void)source.write({colors});
    for (std::size_t i = 0; i < colors.size(); i += 2) colors[i] = {1, 2, 3, 0};
    (void)source.write({colors});
    (void)source.write({.colors = colors, .palette = {white}});
    if (std::ranges::none_of(source.colors, &SourceColor::cycled))
        (void)source.write({colors, [](Picture&, const Runs&, const Whereabouts&) {}});
}

void readImage(ByteSpan image) {
    const Bytes bytes = withMendedChunks(image);
    if (areaOf(imageSize(bytes)) > mostPixels) return;
    (void)decodePalette(bytes, PaletteFormat::Png);
    importing("grid.tga")(bytes);  // The other formats are told by their content.
}

void readLayerStack(ByteSpan stack) { importing("layers.ora")(openRasterOf(stack)); }

void recolorPng(ByteSpan png) {
    const Bytes bytes = withMendedChunks(png);
    if (areaOf(imageSize(bytes)) <= mostPixels) repaint(openPng(bytes, PngOutput::AsItWas));
}

void recolorGif(ByteSpan bytes) {
    if (areaOf(imageSize(bytes)) <= mostPixels) repaint(openGif(bytes));
}

void recolorAnimation(ByteSpan film) {
    const Bytes bytes = withMendedChunks(film);
    if (areaOf(imageSize(bytes)) * countFrames(bytes) <= mostPixels)
        repaint(openSource(bytes, ".tga", PngOutput::AsItWas, {}));
}

void readCube(ByteSpan bytes) {
    const Grade grade = Grade::cube(asText(bytes));
    for (const Color color : {Color{}, white, Color{200, 9, 100}}) (void)grade(color);
}

void readPaletteTable(ByteSpan table) {
    const Bytes bytes = withMendedChunks(table);
    if (hasImageSignature(bytes) && areaOf(imageSize(bytes)) > mostPixels) return;
    MemoryFiles files;
    files.add("table.json", bytes);
    ReadContext context{{.files = &files}};
    const Ramp read = readTable("table.json",
                                {.art =
                                     [] {
                                         return std::vector<Color>{{255, 0, 0}, {0, 255, 0}};
                                     }},
                                context);
    (void)writeJsonTable(read.swatches);
}

Seeds tableSeeds() {
    Seeds seeds = textSeeds("table");
    seeds.push_back(writePictureTable(std::vector<Swatch>{{"day", {{255, 0, 0}, white}}, {"night", {Color{}}}}));
    return seeds;
}

void recolorAseprite(ByteSpan bytes) {
    repaint(openAseprite(bytes));
    repaint(openAseprite(bytes, {Picture{{1, 1}, white}}));
    (void)readAsepritePalette(bytes);
}

}  // namespace

bool Target::accepts(ByteSpan bytes) const {
    try {
        run(bytes);
        return true;
    } catch (const Error&) {
        return false;
    }
}

std::span<const Target> targets() {
    static const std::vector<Target> all{
        {"aseprite", importing("sprite.aseprite"), asepriteSeeds},
        {"export", importing("sheet.json"), seedsIn("export")},
        {"atlas", importing("atlas.json"), seedsIn("atlas")},
        {"tiled", importing("map.tmx"), seedsIn("tiled")},
        {"wardrobe", importing("wardrobe.json"), seedsIn("wardrobe")},
        {"pack", readPack, packSeeds},
        {"piece", readPiece, pieceSeeds},
        {"look", readLook, lookSeeds},
        {"encoded-look", readEncodedLook, encodedLookSeeds},
        {"character", readCharacter, characterSeeds},
#ifdef CELDYE_WITH_FLASH
        {"swf", importing("movie.swf"), swfSeeds},
#endif
        {"animate", importing("Animation.json"), seedsIn("animate")},
        {"spritemap", importing("Animation.json", "spritemap1.json"), seedsIn("spritemap")},
        {"sparrow", importing("sheet.xml"), seedsIn("sparrow")},
        {"parts", importing("parts.xml"), seedsIn("parts")},
        {"palette", readPalette, paletteSeeds},
        {"image", readImage, imageSeeds},
        {"animation", [](ByteSpan film) { importing("film")(withMendedChunks(film)); }, animationSeeds},
        {"open-raster", importing("layers.ora"), [] { return Seeds{openRasterOf(layerStackSeeds().front())}; }},
        {"open-raster-stack", readLayerStack, layerStackSeeds},
        {"recolor-png", recolorPng, pngSeeds},
        {"recolor-gif", recolorGif, gifSeeds},
        {"recolor-animation", recolorAnimation, animationSeeds},
        {"cube", readCube, seedsIn("cube")},
        {"table", readPaletteTable, tableSeeds},
        {"recolor-aseprite", recolorAseprite, asepriteSeeds},
    };
    return all;
}

}  // namespace celdye::test::fuzz
