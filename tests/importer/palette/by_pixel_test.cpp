// Changes that depend on where a pixel is, or that give a file a new palette.
#include <celdye/palette_file.hpp>
#include <celdye/recolor.hpp>

#include "importer/base/image/animation.hpp"
#include "importer/base/image/gif.hpp"
#include "runtime/support/read_file.hpp"
#include "tests/importer/art_folder.hpp"
#include "tests/support/image_files.hpp"
#include "tests/support/sprite_file.hpp"

namespace celdye::test {
namespace {

using namespace detail;
using namespace paint;
using namespace std::chrono_literals;

constexpr Color halfGrey{128, 128, 128};

/// One file, recoloured.
class OneResult : public Scratch {
public:
    OneResult(std::string_view name, const Bytes& bytes, const Recoloring& recoloring, RecolorOptions options = {})
        : file(*this / "out" / name) {
        options.output = *this / "out";
        const RecolorReport report = recolorFiles(std::vector{write(name, bytes)}, {&recoloring, 1}, options);
        if (!report.failures.empty()) throw Error{report.failures.front()};
    }

    /// Of every frame.
    [[nodiscard]] Colors pixels() const {
        const AssetPtr asset = importAsset(file);
        Character character{asset};
        character.play(asset->timeline());
        Colors all;
        for (const Beat& beat : beatsOf(*asset, asset->timeline())) {
            std::ranges::copy(shownPixels(render(character)), std::back_inserter(all));
            character.update(beat.duration);
        }
        return all;
    }

    std::filesystem::path file;
};

Recoloring toBlackAndWhite(Dither dither) {
    return {.from = {black, white}, .to = {black, white}, .nearest = true, .dither = dither};
}

/// Red on `skin` at the left and on `top/shirt` at the right. The second frame is linked to the first, and is the tag
/// `hit`. The slice `left` is the left pixel.
Bytes twoLayerSprite(bool indexed) {
    SpriteFile sprite{{.bitsPerPixel = indexed ? 8 : 32}};
    sprite.palette({black, red, green}).layer("skin").layer("top", {.type = 1}).layer("shirt", {.depth = 1});
    sprite.chunk(SpriteFile::ChunkType::Tags, Fields{}.word(1).zeros(8).word(1).word(1).zeros(13).string("hit"));
    sprite.chunk(SpriteFile::ChunkType::Slice, Fields{}.dwords({1, 0, 0}).string("left").dwords({0, 0, 0, 1, 1}));
    const Bytes pixel = indexed ? Bytes{1} : Bytes{255, 0, 0, 255};
    sprite.cel({0}, {1, 1}, pixel).cel({2, {1, 0}}, {1, 1}, pixel).frame();
    sprite.cel({0}, SpriteFile::CelType::Linked, Fields{}.word(0));
    return sprite.cel({2, {1, 0}}, SpriteFile::CelType::Linked, Fields{}.word(0)).bytes();
}

}  // namespace

TEST_CASE("a tolerance matches the nearest colour within it, and a shift keeps the difference") {
    const Picture art = pictureOfRow({{100, 100, 100}, {102, 99, 100, 80}, {100, 100, 103}, {104, 100, 100}});
    Recoloring recoloring{.from = {{100, 100, 100}, {106, 100, 100}}, .to = {{254, 0, 9}, blue}, .tolerance = 2};
    CHECK(shownPixels(recolor(art, recoloring)) == Colors{{254, 0, 9}, {254, 0, 9, 80}, {100, 100, 103}, blue});
    recoloring.shift = true;
    CHECK(shownPixels(recolor(art, recoloring)) == Colors{{254, 0, 9}, {255, 0, 9, 80}, {100, 100, 103}, blue});
}

TEST_CASE("a grade comes after the swaps, but before a snap") {
    const Grade darker = Grade::overlay({64, 64, 64}, 1, BlendMode::Multiply);
    CHECK(shownPixels(recolor(pictureOfRow({red, white}), {.from = {red}, .to = {blue}, .grade = darker})) ==
          Colors{{0, 0, 64}, {64, 64, 64}});
    Recoloring snap = toBlackAndWhite(Dither::None);
    snap.grade = darker;
    CHECK(shownPixels(recolor(pictureOfRow({white}), snap)) == Colors{black});
}

TEST_CASE("a mask is drawn on transparent or on black, and one cell's serves a whole sheet") {
    const Picture art{{4, 1}, red};
    const Recoloring swap{{red}, {blue}};
    CHECK(shownPixels(recolor(art, swap, pictureOfRow({transparent, black}))) == Colors{red, blue, red, blue});
    CHECK(shownPixels(recolor(art, swap, pictureOfRow({white, black, black, black}))) == Colors{blue, red, red, red});
    CHECK_THROWS_WITH(recolor(art, swap, Picture{{3, 1}, white}), mentions("3x1"));
    CHECK_THROWS_WITH(recolor(art, swap, Picture{{4, 1}}), mentions("empty"));
}

TEST_CASE("every format is recoloured under a mask, and keeps its frames") {
    const std::vector<TimedPicture> film{{pictureOfRow({red, red}), 50ms}, {pictureOfRow({transparent, red}), 70ms}};
    const Picture& still = film[0].picture;
    const auto [name, bytes] = GENERATE_REF(table<std::string, Bytes>({
        {"a.png", encodePng(still)},
        {"indexed.png", indexedPng({2, 1}, Bytes{1, 1}, Colors{green, red})},
        {"a.bmp", encodeBmp(still)},
        {"a.tga", encodeTga(still)},
        {"still.webp", encodeWebp({film.data(), 1}, false)},
        {"a.gif", gifOf(film, true)},
        {"a.apng", encodeApng(film, false, 3)},
        {"a.webp", encodeWebp(film, false, 3)},
    }));
    CAPTURE(name);
    const bool moves = countFrames(bytes) > 1;
    const OneResult masked{name, bytes, {{red}, {blue}}, {.only = {pictureOfRow({transparent, white})}}};
    CHECK(masked.pixels() == (moves ? Colors{red, blue, transparent, blue} : Colors{red, blue}));
    const OneResult erased{name, bytes, {{red}, {transparent}}, {.only = {pictureOfRow({transparent, white})}}};
    CHECK(erased.pixels() == (moves ? Colors{red, transparent, transparent, transparent} : Colors{red, transparent}));
    if (!moves) return;
    std::vector<Time> times;
    const int plays =
        playAnimation(readFile(masked.file), 1 << 20, [&](const Picture&, Time time) { times.push_back(time); });
    CHECK(times == std::vector<Time>{50ms, 70ms});
    CHECK(plays == (isGif(bytes) ? 0 : 3));
}

TEST_CASE("a layer, a tag or a slice parts colours that are the same, also in linked cels") {
    const Bytes sprite = twoLayerSprite(GENERATE(false, true));
    const auto only = [&](const RecolorRegion& region) {
        return OneResult{"a.aseprite", sprite, {{red}, {blue}}, {.only = region}}.pixels();
    };
    CHECK(only({.layers = {"top"}}) == Colors{red, blue, red, blue});
    CHECK(only({.layers = {"shirt"}, .tags = {"hit"}}) == Colors{red, red, red, blue});
    CHECK(only({.slices = {"left"}}) == Colors{blue, red, blue, red});
    CHECK(only({.mask = pictureOfRow({transparent, white})}) == Colors{red, blue, red, blue});
    CHECK_THROWS_WITH(only({.layers = {"top/shrit"}}), mentions("top/shirt"));
    CHECK_THROWS_WITH(OneResult("a.png", encodePng(pictureOfRow({red})), {{red}, {blue}}, {.only = {.tags = {"hit"}}}),
                      mentions("--mask"));
}

TEST_CASE("dithering keeps the mean of an area, and leaves the palette's own colours solid") {
    const Dither dither = GENERATE(Dither::Bayer2, Dither::Bayer4, Dither::Bayer8, Dither::FloydSteinberg);
    const std::uint8_t level = GENERATE(as<std::uint8_t>{}, 64, 128, 191);
    Picture art{{32, 34}, {level, level, level}};
    art.paste(Picture{{32, 1}, black}, {0, 32});
    art.paste(Picture{{32, 1}}, {0, 33});
    const Colors result = shownPixels(recolor(art, toBlackAndWhite(dither)));
    CHECK(std::abs(std::ranges::count(result, white) - level * 4) <= 16);
    CHECK(std::ranges::count(result, white) + std::ranges::count(result, black) == 32 * 33);
    CHECK(std::count(result.end() - 64, result.end() - 32, black) == 32);
}

TEST_CASE("a Bayer pattern stays put on the canvas, whatever the cel or the sheet's cell") {
    SpriteFile sprite{{.canvas = {3, 1}}};
    sprite.layer("a").cel({}, {halfGrey, halfGrey, halfGrey}).frame().cel({0, {1, 0}}, {halfGrey, halfGrey});
    Recoloring recoloring = toBlackAndWhite(Dither::Bayer4);
    CHECK(OneResult{"a.aseprite", sprite.bytes(), recoloring}.pixels() ==
          Colors{white, black, white, transparent, black, white});
    recoloring.cell = {3, 1};
    CHECK(shownPixels(recolor(Picture{{6, 1}, halfGrey}, recoloring)) ==
          Colors{white, black, white, white, black, white});
}

TEST_CASE("art that is reduced to a palette gets that palette") {
    Colors greys(40);
    Bytes indices(greys.size());
    for (std::uint8_t i = 0; i < 40; ++i)
        greys[indices[i] = i] = {std::uint8_t(6 * i), std::uint8_t(6 * i), std::uint8_t(6 * i)};
    const Recoloring reduce = toBlackAndWhite(GENERATE(Dither::None, Dither::Bayer4));
    const Picture art = pictureOfRow(greys);
    const auto pngPalette = [&](const Bytes& png) {
        const OneResult result{"a.png", png, reduce, {.keepRgba = false}};
        CHECK(result.pixels() == shownPixels(recolor(art, reduce)));
        return decodeImage(readFile(result.file), 1 << 20).palette;
    };
    CHECK(pngPalette(indexedPng(art.size(), indices, greys)) == reduce.to);
    CHECK(pngPalette(encodePng(art)) == reduce.to);
    const std::vector<TimedPicture> film{{art, 50ms}};
    CHECK(readGif(readFile(OneResult{"a.gif", gifOf(film, true), reduce}.file), 1 << 20).palette == reduce.to);

    const OneResult sprite{
        "a.aseprite", twoLayerSprite(true), {.from = {red, white}, .to = {blue, white}, .nearest = true}};
    CHECK(loadPalette(sprite.file).colors == Colors{blue, white, transparent});
    CHECK(sprite.pixels() == Colors(4, blue));
}

}  // namespace celdye::test
