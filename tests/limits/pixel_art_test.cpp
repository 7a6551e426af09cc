#include "importer/base/image/gif.hpp"
#include "importer/base/image/image_file.hpp"
#include "tests/limits/refusal.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sprite_file.hpp"

#include <fmt/format.h>

namespace celdye::test {
namespace {

constexpr std::string_view oneFrame = R"({"frame": {"x": 0, "y": 0, "w": 1, "h": 1}})";

std::string sheetExport(std::string_view frames, std::string_view meta = R"("scale": "1")") {
    return fmt::format(R"({{"frames": [{}], "meta": {{"app": "aseprite", "image": "sheet.png", {}}}}})", frames, meta);
}

/// Each cel decodes to 16 MiB.
detail::Bytes spriteOfLargeCels(int count) {
    const Fields cel = Fields{}.word(2048).word(2048).raw(detail::deflate(detail::Bytes(std::size_t{16} << 20, 255)));
    SpriteFile sprite{{.canvas = {2048, 2048}}};
    sprite.layer("art");
    for (int frame = 0; frame < count; ++frame) sprite.cel({}, SpriteFile::CelType::Compressed, cel).frame();
    return sprite.bytes();
}

}  // namespace

TEST_CASE("the command refuses a canvas past the limit at once") {
    CHECK_THAT(refusalOf(SpriteFile{{.canvas = {16'385, 65'535}}}.bytes()), mentions("limit of 1 to 16384"));
    CHECK_THAT(
        refusalOf(sheetExport(R"({"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "sourceSize": {"w": 16385, "h": 1}})")),
        mentions("limit of 1 to 16384"));
    CHECK_THAT(refusalOf(detail::encodePng(Picture{{16'385, 1}})), mentions("limit of 1 to 16384"));
    CHECK_THAT(refusalOf(R"({"sources": ["sheet.png", {"files": "indexed.png", "offset": [99999, 0]}]})"),
               mentions("16384"));
}

TEST_CASE("the command refuses sheets, atlases and layered images past the limits at once") {
    const std::string runs = copies(9'000, R"("0-15")", ",");
    CHECK_THAT(refusalOf(R"({"sources": ["sheet.png"], "sheets": {"grid": [1, 1], "clips": {"a": [)" + runs + "]}}}"),
               mentions("frames is past the limit of 65535"));
    CHECK_THAT(refusalOf(R"({"frames": [)" + copies(65'536, oneFrame, ",") + "]}"),
               mentions("frames is past the limit of 65535"));
    const std::string layers = copies(65'536, R"(<layer src="a.png"/>)");
    const std::string stack = R"(<image w="1" h="1"><stack>)" + layers + "</stack></image>";
    CHECK_THAT(refusalOf(fuzz::openRasterOf(detail::asBytes(stack))), mentions("layers is past the limit of 65535"));
    const detail::Gif::Patch dot{.area = {0, 0, 1, 1}, .indices = {0}};
    CHECK_THAT(refusalOf(detail::writeGif({.size = {8192, 8192}, .palette = {white, white}, .patches = {9, dot}})),
               mentions("limit"));
}

TEST_CASE("the command refuses too many frames, layers or clips at once") {
    CHECK_THAT(refusalOf(sheetExport(copies(65'536, oneFrame, ","))), mentions("frames is past the limit of 65535"));
    CHECK_THAT(refusalOf(sheetExport(oneFrame, R"("layers": [)" + copies(65'536, R"({"name": "#"})", ",") + "]")),
               mentions("layers is past the limit of 65535"));
    const std::string tags = copies(65'536, R"({"name": "#", "from": 0, "to": 0})", ",");
    CHECK_THAT(refusalOf(sheetExport(oneFrame, R"("frameTags": [)" + tags + "]")),
               mentions("clips is past the limit of 65535"));

    SpriteFile sprite;
    for (int layer = 0; layer < 65'536; ++layer) sprite.layer("art");
    CHECK_THAT(refusalOf(sprite.bytes()), mentions("layers is past the limit of 65535"));
}

TEST_CASE("the command refuses a huge repeat count at once") {
    const auto repeating = [](std::string_view count) {
        return sheetExport(copies(2, oneFrame, ","),
                           fmt::format(R"("frameTags": [{{"name": "a", "from": 0, "to": 1, "repeat": {}}}])", count));
    };
    CHECK_THAT(refusalOf(repeating("65535")), mentions("limit of 65535"));
    CHECK_THAT(refusalOf(repeating(R"("4000000000")")), mentions("limit of 65535"));

    SpriteFile sprite;
    sprite.chunk(SpriteFile::ChunkType::Tags,
                 Fields{}.word(1).zeros(8).word(0).word(9'999).byte(2).word(65'535).zeros(10).string("a"));
    for (int frame = 1; frame < 10'000; ++frame) sprite.frame();
    CHECK_THAT(refusalOf(sprite.bytes()), mentions("limit of 65535"));
}

TEST_CASE("the command refuses too many pixels before it decodes any") {
    CHECK_THAT(refusalOf(spriteOfLargeCels(65)), mentions("limit of 1073741824 bytes"));
}

TEST_CASE("the command refuses a sheet that is cut into too many pixels before it cuts any") {
    std::map<std::string, detail::Bytes> beside{{"sheet.png", detail::encodePng(Picture{{2048, 2048}, white})}};
    const auto limit = mentions("limit of 1073741824 bytes");
    CHECK_THAT(refusalOf(sheetExport(copies(99, R"({"frame": {"x": #, "y": 0, "w": 1900, "h": 2048}})", ",")), beside),
               limit);
    CHECK_THAT(
        refusalOf("<TextureAtlas imagePath='sheet.png'>" +
                      copies(99, "<SubTexture name='a#' x='#' y='0' width='1900' height='2048'/>") + "</TextureAtlas>",
                  beside),
        limit);
    CHECK_THAT(refusalOf("<parts>" + copies(99, "<image name='#' file='sheet.png'/>") + "</parts>", beside), limit);

    const std::string spritemap =
        R"({"meta": {"image": "sheet.png"}, "ATLAS": {"SPRITES": [)" +
        copies(99, R"({"SPRITE": {"name": "#", "x": 0, "y": 0, "w": 2048, "h": 2048}})", ",") + "]}}";
    beside["spritemap1.json"].assign(spritemap.begin(), spritemap.end());
    CHECK_THAT(refusalOf(R"({"AN": {"SN": "a", "TL": {"L": []}}})", beside), limit);
}

TEST_CASE("the command refuses a wardrobe with too many pixels before it decodes any source") {
    const std::map<std::string, detail::Bytes> beside{{"a.png", detail::encodePng(Picture{{2048, 2048}, white})},
                                                      {"a.aseprite", spriteOfLargeCels(1)}};
    for (const char* source : {R"("a.png")", R"("a.aseprite")"})
        CHECK_THAT(refusalOf(R"({"sources": [)" + copies(65, source, ",") + "]}", beside),
                   mentions("limit of 1073741824 bytes"));
}

TEST_CASE("the command says so when art within the limits does not fit in memory") {
    Scratch scratch;
    const Outcome outcome =
        runCeldye({"info", scratch.write("a.aseprite", spriteOfLargeCels(32)).string()}, "ulimit -v 400000;");
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, mentions("a.aseprite: there is not enough memory"));
}

TEST_CASE("the command refuses deep nesting at once") {
    CHECK_THAT(refusalOf(R"({"sources": )" + std::string(1'000'000, '[')), mentions("limit of 64"));
    CHECK_THAT(refusalOf(R"({"sources": [{"files": "sheet.png", "layer": ")" + copies(99, "a", "/") + R"("}]})"),
               mentions("limit of 64"));
    CHECK_THAT(refusalOf(R"({"include": ["input"]})"), mentions("includes itself"));

    SpriteFile sprite;
    for (int depth = 0; depth < 60'000; ++depth) sprite.layer("group", {.type = 1, .depth = depth});
    CHECK_THAT(refusalOf(sprite.bytes()), mentions("limit of 64"));
}

TEST_CASE("the command refuses maps past the limits before it reads their tiles") {
    const detail::Bytes stream = detail::deflate(detail::Bytes(std::size_t{16} << 20));
    SpriteFile sprite{{.canvas = {2048, 2048}}};
    sprite.tileset(0, {1, 1}, 1, detail::Bytes(4)).layer("map", {.type = 2});
    for (int frame = 0; frame < 65; ++frame) sprite.packedTiles({}, {2048, 2048}, stream).frame();
    CHECK_THAT(refusalOf(sprite.bytes()), mentions("limit of 1073741824 bytes"));

    const auto map = [](int side, int layers) {
        return fmt::format(R"(<map width="{0}" height="{0}" tilewidth="1" tileheight="1">{1}</map>)", side,
                           copies(layers, "<layer/>"));
    };
    CHECK_THAT(refusalOf(map(100'000, 1)), mentions("cells in one layer of a map is past the limit"));
    CHECK_THAT(refusalOf(map(8'000, 5)), mentions("limit of 1073741824 bytes"));
    CHECK_THAT(refusalOf(R"(<tileset tilewidth="1" tileheight="1"><tile id="9999999"/></tileset>)"),
               mentions("tiles in one file is past the limit"));
}

}  // namespace celdye::test
