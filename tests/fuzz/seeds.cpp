#include "tests/fuzz/seeds.hpp"
#include "tests/support/image_files.hpp"

#include <celdye/pack.hpp>
#include <celdye/pieces.hpp>

#include "importer/base/image/animation.hpp"
#include "importer/base/image/gif.hpp"
#include "importer/base/image/image_file.hpp"
#include "importer/palette/formats/formats.hpp"
#include "runtime/support/read_file.hpp"
#include "tests/importer/read/swf/swf_builder.hpp"
#include "tests/support/packs.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/sketch.hpp"
#include "tests/support/zip_file.hpp"

#include <set>

namespace celdye::test::fuzz {

using namespace detail;
using namespace paint;

Seeds textSeeds(const char* folder) {
    const std::filesystem::directory_iterator entries{fromUtf8(CELDYE_SOURCE_DIR) / "tests/fuzz/seeds" / folder};
    Seeds seeds;
    for (const auto& file : std::set<std::filesystem::path>{begin(entries), end(entries)})
        seeds.push_back(readFile(file));
    return seeds;
}

Seeds packSeeds() { return {makePack(*assetWithEveryField()), makePack(*dollSketch().asset())}; }

Seeds pieceSeeds() {
    Seeds seeds = splitPack(*dollSketch().asset()).pieces;
    for (Bytes& piece : seeds) piece.resize(piece.size() - 4);
    return seeds;
}

namespace {

std::vector<Look> seedLooks() {
    const Look guard{dollSketch().asset(), "guard"};
    const Look dyed = guard.dyed("hat.cloth", blue).showing("body", false).swapping("body", "hat/cap");
    const Look repainted = guard.withPalette(Colors{red, white}).showingOnly(std::array{LayerId{0}});
    return {guard, dyed, repainted};
}

}  // namespace

Seeds lookSeeds() {
    Seeds seeds;
    for (const Look& look : seedLooks()) appendBytes(seeds.emplace_back(), asBytes(look.save()));
    return seeds;
}

Seeds encodedLookSeeds() {
    Seeds seeds;
    for (const Look& look : seedLooks()) seeds.emplace_back(look.encode()).resize(look.encode().size() - 4);
    return seeds;
}

Seeds characterSeeds() {
    using namespace std::chrono_literals;
    Character hero{duelist()};
    Seeds seeds;
    const auto keep = [&] {
        const std::string text = hero.save();
        appendBytes(seeds.emplace_back(), asBytes(std::string_view{text}.substr(0, text.rfind("\ncheck "))));
    };
    keep();
    hero.crossFade("walk_up", 1s, {.speed = -1.5F, .wrap = Wrap::PingPong, .cue = "cue", .cueBefore = 10ms});
    hero.play("attack", {.channel = "arms", .layers = {"arms"}, .holdAfter = 1s, .fadeOut = 2s});
    hero.queue("attack", {.channel = "arms", .start = 10ms, .stop = 200ms, .holdBefore = 5ms});
    hero.flash(white, 1s);
    hero.tweak({.angle = 10});
    hero.tweak("legs", {.offset = {1, 2}});
    hero.update(350ms);
    keep();
    return seeds;
}

Seeds pngSeeds() {
    const Colors row{red, green, transparent, {1, 2, 3, 4}};
    Bytes direct = encodePng(pictureOfRows({row, row, Colors(4, blue), row}));
    Bytes chunks;
    appendPngChunk(chunks, "gAMA", Bytes{0, 0, 0xb1, 0x8f});
    appendPngChunk(chunks, "tEXt", Bytes{'a', 0, 'b'});
    insertPngChunks(direct, chunks);
    return {direct, indexedPng({4, 4}, Bytes{0, 1, 2, 3, 1, 1, 0, 0, 2, 2, 2, 2, 3, 1, 0, 1}, row)};
}

Seeds gifSeeds() {
    using enum Gif::Disposal;
    return {writeGif({.size = {2, 2},
                      .palette = {red, green},
                      .extensions = {{0xfe, {{'h', 'i'}}}},
                      .patches = {{.area = {0, 0, 2, 2}, .indices = {0, 1, 1, 0}, .disposal = Clear, .centiseconds = 7},
                                  {.area = {1, 0, 1, 1}, .indices = {0}, .palette = {white}, .disposal = Restore},
                                  {.area = {0, 1, 2, 1}, .indices = {0, 1}, .transparentIndex = 1}}})};
}

Seeds imageSeeds() {
    const auto [tables, picture] = swf::greyJpeg();
    const Bytes jpeg = swf::join({{tables.begin(), tables.end() - 2}, {picture.begin() + 2, picture.end()}});
    const Bytes bmp{'B', 'M', 30, 0, 0, 0, 0, 0, 0, 0, 26, 0, 0, 0, 12, 0, 0, 0, 1, 0, 1, 0, 1, 0, 24, 0, 1, 2, 3, 0};
    const Bytes tga{0, 0, 10, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 1, 0, 24, 0, 0x81, 1, 2, 3, 0, 4, 5, 6};
    return {pngSeeds().front(), pngSeeds().back(), gifSeeds().front(), jpeg, bmp, tga};
}

Seeds animationSeeds() {
    const std::vector<TimedPicture> frames{{pictureOfRow({red, transparent}), std::chrono::milliseconds{70}},
                                           {pictureOfRow({{1, 2, 3, 4}, blue}), std::chrono::milliseconds{20}}};
    return {gifOf(frames, true), encodeApng(frames, true), encodeWebp(frames, false)};
}

Seeds layerStackSeeds() {
    return {toBytes(R"(<image w="4" h="4"><stack><stack name="hat" opacity="0.5" isolation="auto">
        <layer name="cap" src="a.png" x="1" y="-1" composite-op="svg:multiply"/>
        <layer src="b.png" visibility="hidden"/></stack><text/><layer name="body" src="a.png"/></stack></image>)")};
}

Bytes openRasterOf(ByteSpan stack) {
    return zipOf(
        {{"stack.xml", {stack.begin(), stack.end()}}, {"a.png", pngSeeds().front()}, {"b.png", pngSeeds().back()}});
}

Seeds paletteSeeds() {
    const PaletteFile palette{{red, {1, 2, 3, 4}, blue}, {"red", "é"}, {2, 0, 1}, "title"};
    Seeds seeds;
    for (const PaletteFormat format : paletteFormats)
        seeds.push_back(swf::join({{static_cast<std::uint8_t>(seeds.size())}, encodePalette(palette, format)}));
    return seeds;
}

const std::map<std::string, Bytes>& neighbours() {
    static const std::map<std::string, Bytes> files{
        {"sheet.png", pngSeeds().front()},
        {"indexed.png", pngSeeds().back()},
        {"hat/cap/walk.png", pngSeeds().front()},
        {"hat/hood/walk.png", pngSeeds().back()},
        {"cape/walk_1.png", pngSeeds().front()},
        {"cape/walk_2.png", pngSeeds().back()},
        {"sprite.aseprite", asepriteSeeds().front()},
        {"doll.celdye", packSeeds().back()},
        {"sheet.json", textSeeds("export").front()},
        {"base.json", textSeeds("wardrobe").front()},
        {"set.tsx", textSeeds("tiled").back()},
        {"thing.tx", toBytes(R"(<template><tileset source="set.tsx"/><object gid="2"/></template>)")},
        {"parts.xml", textSeeds("parts").back()},
        {"Animation.json", textSeeds("animate").back()},
        {"spritemap1.json", textSeeds("spritemap").front()},
    };
    return files;
}

}  // namespace celdye::test::fuzz
