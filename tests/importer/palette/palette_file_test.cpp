#include <celdye/palette_file.hpp>

#include "importer/base/image/image_file.hpp"
#include "importer/palette/formats/formats.hpp"
#include "importer/palette/recolor/aseprite_chunks.hpp"
#include "runtime/support/read_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/scratch.hpp"

#include <array>
#include <random>

namespace celdye::test {
namespace {

using namespace paint;

PaletteFile paletteIn(std::string_view name, std::string_view content) {
    Scratch scratch;
    return loadPalette(scratch.write(name, content));
}

PaletteFile paletteInPicture(const Picture& picture) {
    return paletteIn("strip.png", detail::asText(detail::encodePng(picture)));
}

Picture swatchRow(const Colors& colors, Size swatch) {
    Picture picture{{swatch.width * static_cast<int>(colors.size()), swatch.height}};
    for (std::size_t i = 0; i < colors.size(); ++i)
        picture.paste(Picture{swatch, colors[i]}, {swatch.width * static_cast<int>(i), 0});
    return picture;
}

struct SavedAs {
    const char* file;
    PaletteFormat format;
    bool keepsAlpha;
    bool keepsNames;
};

constexpr std::array<SavedAs, 10> everyPaletteFormat{{{"a.json", PaletteFormat::Json, true, true},
                                                      {"a.gpl", PaletteFormat::Gimp, true, true},
                                                      {"a.pal", PaletteFormat::Jasc, true, false},
                                                      {"a.hex", PaletteFormat::Hex, true, false},
                                                      {"a.txt", PaletteFormat::PaintNet, true, false},
                                                      {"a.act", PaletteFormat::Act, false, false},
                                                      {"a.ase", PaletteFormat::AdobeSwatch, false, true},
                                                      {"a.png", PaletteFormat::Png, true, false},
                                                      {"a.pal", PaletteFormat::Riff, false, false},
                                                      {"a.json", PaletteFormat::Lospec, false, false}}};

}  // namespace

TEST_CASE("each written palette format reads back equal") {
    const Scratch scratch;
    std::mt19937 random{5};
    const auto byte = [&random] { return static_cast<std::uint8_t>(random()); };
    for (const SavedAs& saved : everyPaletteFormat) {
        for (const std::size_t count : {1, 2, 96, 256}) {
            CAPTURE(saved.file, count);
            PaletteFile palette;
            while (palette.colors.size() < count)
                palette.colors.push_back({byte(), byte(), byte(), saved.keepsAlpha ? byte() : std::uint8_t{255}});
            if (count == 2) palette.colors[1] = palette.colors[0];
            if (saved.keepsNames) palette.names.assign(count, "12 \"Grün\": 夜 🎨");
            const bool pastPaintNet = std::string_view{saved.file} == "a.txt" && count > 96;
            CHECK(savePalette(palette, scratch / saved.file, saved.format).size() == (pastPaintNet ? 1 : 0));
            CHECK(loadPalette(scratch / saved.file) == palette);
        }
    }
}

TEST_CASE("our JSON keeps names and display order, and other formats say what they drop") {
    const Scratch scratch;
    const PaletteFile palette{{red, {1, 2, 3, 4}, blue}, {"", "glass"}, {2, 0, 1}, "Night"};
    savePalette(palette, scratch / "a.JSON");
    CHECK(loadPalette(scratch / "a.JSON") == palette);

    const Warnings losses = savePalette(palette, scratch / "a.act", PaletteFormat::Act);
    REQUIRE(losses.size() == 3);
    CHECK_THAT(losses[0].message, mentions("alpha"));
    CHECK_THAT(losses[1].message, mentions("names"));
    CHECK_THAT(losses[2].message, mentions("order"));
}

TEST_CASE("a version 1 JSON palette stays readable, and a later version is refused") {
    CHECK(paletteIn("a.json", R"({"version": 1, "name": "N", "colors": ["#ff0000ff", "#00000000"],
                                  "names": ["r"], "order": [1, 0]})") ==
          PaletteFile{{red, transparent}, {"r"}, {1, 0}, "N"});
    CHECK_THROWS_WITH(paletteIn("a.json", R"({"version": 3, "colors": []})"), mentions("version 3"));
    CHECK_THROWS_WITH(paletteIn("a.json", R"({"version": 2, "colors": ["#fff"], "replaces": ["#000", "#111"]})"),
                      mentions("replaces 2"));
    CHECK_THROWS_WITH(paletteIn("a.json", R"({"version": 1, "colors": [], "ordr": []})"), mentions("\"order\""));
    CHECK_THROWS_WITH(paletteIn("a.json", R"({"colors": ["ff0000", "00ff00"], "order": [0, 0]})"), mentions("once"));
}

TEST_CASE("a text palette is the same however it was saved or typed") {
    const Colors both{red, blue};
    CHECK(paletteIn("a.GPL", "\xef\xbb\xbfGIMP Palette\r\nName: A\r\n#\r\n255\t0\t0\r\n\r\n  0 0 255 sky").colors ==
          both);
    CHECK(paletteIn("a.pal", "JASC-PAL\r0100\r2\r255 0 0 \r0 0 255\r").colors == both);
    CHECK(paletteIn("a.hex", "# warm, then cold\n #FF0000 ; red\n\n0x0000ff\n").colors == both);
    CHECK(paletteIn("a.txt", "#f00, #0000ffff").colors == both);
    CHECK(paletteIn("a.txt", ";a comment\nFFFF0000\n0000ff\n").colors == both);
    CHECK(paletteIn("a.json", R"({"name": null, "colors": ["FF0000", "#0000ff"]})").colors == both);
    CHECK(paletteIn("named wrongly.hex", "GIMP Palette\n255 0 0\n0 0 255\n").colors == both);
}

TEST_CASE("a mistake in a text palette is refused with its line") {
    CHECK_THROWS_WITH(paletteIn("a.hex", "112233\r\n\r\n44556g"), mentions("a.hex: line 3"));
    CHECK_THROWS_WITH(paletteIn("a.hex", "112233\n445"), mentions("line 2"));
    CHECK_THROWS_WITH(paletteIn("a.gpl", "GIMP Palette\n1 2 256"), mentions("line 2"));
    CHECK_THROWS_WITH(paletteIn("a.gpl", "GIMP Palette\nChannels: RGBA\n1 2 3 name"), mentions("line 3"));
    CHECK_THROWS_WITH(paletteIn("a.gpl", "GIMP Palette\n1 2 3 Gr\xfcn"), mentions("UTF-8"));
    CHECK_THROWS_WITH(paletteIn("a.pal", "JASC-PAL\n0100\n3\n1 2 3\n"), mentions("says 3 colours"));
    CHECK_THROWS_WITH(paletteIn("a.hex", ""), mentions("no colours"));
}

TEST_CASE("a palette past the limit of entries is refused") {
    std::string text;
    for (int i = 0; i <= 65'535; ++i) text += "123456\n";
    CHECK_THROWS_WITH(paletteIn("a.hex", text), mentions("limit of 65535"));
}

TEST_CASE("a binary palette that is cut short is refused") {
    for (const PaletteFormat format : {PaletteFormat::Riff, PaletteFormat::AdobeSwatch}) {
        const detail::Bytes bytes = encodePalette({{red, blue}}, format);
        for (std::size_t length = 0; length < bytes.size(); ++length)
            CHECK_THROWS_AS(detail::decodePalette(detail::ByteSpan{bytes}.first(length), format), Error);
    }
    CHECK_THROWS_WITH(paletteIn("a.act", "short"), mentions("768"));
}

TEST_CASE("an .act file's transparent index counts unless it is the 0 that Aseprite always writes") {
    const std::string table(768, '\0');
    CHECK(paletteIn("a.act", table).colors.size() == 256);
    CHECK(paletteIn("a.act", table + std::string{0, 2, 0, 0}).colors == Colors{black, black});
    CHECK(paletteIn("a.act", table + std::string{0, 2, 0, 1}).colors == Colors{black, transparent});
}

TEST_CASE("Adobe swatches in groups and in other colour models become RGB") {
    using namespace detail;
    Bytes file{'A', 'S', 'E', 'F', 0, 1, 0, 0, 0, 0, 0, 4, 0xc0, 1, 0, 0, 0, 0};
    const auto add = [&file](std::string_view model, const std::vector<float>& values) {
        file.insert(file.end(), {0, 1, 0, 0, 0, static_cast<std::uint8_t>(6 + 4 * values.size()), 0, 0});
        appendBytes(file, asBytes(model));
        for (const float value : values) appendNumber<float, std::endian::big>(file, value);
    };
    add("Gray", {0.2F});
    add("CMYK", {0, 1, 1, 0});
    add("LAB ", {0.5429F, 80.81F, 69.89F});
    CHECK(paletteIn("a.ase", asText(file)).colors == Colors{{51, 51, 51}, red, red});
}

TEST_CASE("a PNG strip gives its swatches at any scale, repeats and all") {
    const Colors colors{red, red, transparent, blue};
    CHECK(paletteInPicture(swatchRow(colors, {1, 1})).colors == colors);
    CHECK(paletteInPicture(swatchRow(colors, {32, 32})).colors == colors);
    CHECK(paletteInPicture(swatchRow(colors, {3, 20})).colors == colors);
    CHECK(paletteInPicture(pictureOfRows({{red, red}, {red, red}, {blue, blue}, {blue, blue}})).colors ==
          Colors{red, blue});
    CHECK(paletteInPicture(pictureOfRows({{red, transparent}, {blue, red}})).colors == Colors{red, blue});
}

TEST_CASE("a grid of swatches is read place by place, and enlarged art is not") {
    const auto enlarged = [](const std::vector<Colors>& rows, Size swatch) {
        Picture picture{
            {swatch.width * static_cast<int>(rows[0].size()), swatch.height * static_cast<int>(rows.size())}};
        for (int y = 0; const Colors& row : rows) picture.paste(swatchRow(row, swatch), {0, swatch.height * y++});
        return picture;
    };
    const Size swatch = GENERATE(Size{1, 1}, Size{8, 8}, Size{5, 3});
    CHECK(paletteInPicture(enlarged({{red, green, red}, {blue, blue, transparent}}, swatch)).colors ==
          Colors{red, green, red, blue, blue});
    const Colors even{red, blue, red, blue, red};
    const Colors odd{blue, red, blue, red, blue};
    CHECK(paletteInPicture(enlarged({even, odd, even}, swatch)).colors == Colors{red, blue});
}

TEST_CASE("a sprite's palette is read whole past 256 entries") {
    Colors colors;
    for (int i = 0; i < 300; ++i)
        colors.push_back({static_cast<std::uint8_t>(i), static_cast<std::uint8_t>(i / 256), 9});
    const detail::Bytes hero = detail::readFile(heroFile("hero.aseprite"));
    const detail::Bytes chunk = detail::aseprite::makePaletteChunk(colors);
    detail::aseprite::File sprite = detail::aseprite::splitFile(hero);
    sprite.frames[0].chunks.push_back({detail::aseprite::ChunkType::Palette, chunk});
    CHECK(paletteIn("a.aseprite", detail::asText(detail::aseprite::joinFile(sprite))).colors == colors);
}

TEST_CASE("a sprite, its sheet and its export have one palette, whatever the sprite's extension") {
    const Scratch scratch;
    std::filesystem::copy_file(heroFile("hero.aseprite"), scratch / "hero.ase");
    const Colors colors = loadPalette(scratch / "hero.ase").colors;
    REQUIRE(colors.size() == 45);
    CHECK(colors[5] == Color{0xc8, 0xe8, 0xff, 0xa0});
    CHECK(loadPalette(heroFile("hero.png")).colors == colors);
    CHECK(loadPalette(heroFile("hero.json")).colors == colors);
}

}  // namespace celdye::test
