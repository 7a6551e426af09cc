#include "importer/base/image/image_file.hpp"
#include "importer/base/image/zlib.hpp"
#include "runtime/asset/make_asset.hpp"
#include "tests/importer/read/swf/swf_builder.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/frames.hpp"
#include "tests/support/pictures.hpp"

namespace celdye::test::swf {
namespace {

Picture pictureOf(const Bytes& definitions) {
    return timelineFrame(assetOf({definitions, place({.id = 1}), showFrames()}));
}

/// From red to blue, over `width` pixels either side of the stage's centre.
Picture gradientPicture(unsigned type, unsigned flags, float width) {
    const Matrix matrix = at(10, 10) * Matrix::scaling({width / 819.2F, width / 819.2F});
    const Bytes fill =
        Writer{}.u8(type).matrix(matrix).u8(flags | 2).u8(0).color(paint::red).u8(255).color(paint::blue);
    return pictureOf(shape(1, {fill}, {outline({0, 0, 20, 20})}));
}

/// Bitmap 2, repeated over the stage.
Picture bitmapPicture(const Bytes& bitmap) {
    const Bytes fill = Writer{}.u8(0x42).u16(2).matrix(Matrix::scaling({20, 20}));
    return pictureOf(join({bitmap, shape(1, {fill}, {outline({0, 0, 20, 20})})}));
}

}  // namespace

TEST_CASE("a shape's fill lands on exactly the pixels that it covers") {
    Picture expected{{20, 20}};
    expected.paste(Picture{{5, 4}, paint::red}, {2, 3});
    CHECK(pictureOf(rectangle(1, {2, 3, 5, 4}, paint::red)) == expected);
}

TEST_CASE("fills that share a slanting edge show no seam") {
    const Picture picture = pictureOf(
        shape(1, {solid(paint::red), solid(paint::blue)},
              {{{{0, 0}, {20, 0}, {20, 20}}, 1}, {{{20, 20}, {0, 20}, {0, 0}}, 2}, {{{0, 0}, {20, 20}}, 2, 1}}));
    CHECK(picture.at(15, 2) == paint::red);
    CHECK(picture.at(2, 15) == paint::blue);
    for (int i = 0; i < 20; ++i) CHECK(colorDistance(picture.at(i, i), {128, 0, 128}) <= 10);
}

TEST_CASE("gradients run linearly or radially, and pad, repeat or reflect") {
    constexpr unsigned linear = 0x10;
    CHECK(colorDistance(gradientPicture(linear, 0, 5).at(7, 0), {191, 0, 64}) <= 2);
    CHECK(gradientPicture(linear, 0, 5).at(17, 0) == paint::blue);
    CHECK(colorDistance(gradientPicture(linear, 0x40, 5).at(17, 0), {64, 0, 191}) <= 2);
    CHECK(colorDistance(gradientPicture(linear, 0x80, 5).at(17, 0), {191, 0, 64}) <= 2);
    CHECK(colorDistance(gradientPicture(linear, 0x10, 5).at(7, 0), {225, 0, 137}) <= 2);
    CHECK(colorDistance(gradientPicture(0x12, 0, 10).at(10, 2), {63, 0, 192}) <= 2);
}

TEST_CASE("a stroke has its width, and a hairline stays one pixel wide when enlarged") {
    const auto line = [](unsigned twips, float y) {
        return shape(1, {}, {{{{0, y}, {20, y}}, 0, 0, 1}}, {Writer{}.u16(twips).color(paint::red)});
    };
    const Picture wide = pictureOf(line(80, 10));
    CHECK(wide.at(10, 8) == paint::red);
    CHECK(wide.at(10, 7) == transparent);

    const Picture thin =
        timelineFrame(assetOf({line(0, 2.1F), place({.id = 1, .matrix = Matrix::scaling({5, 5})}), showFrames()}));
    CHECK(colorDistance(thin.at(10, 10), paint::red) <= 2);
    CHECK(thin.at(10, 9).a + thin.at(10, 11).a <= 2);
}

TEST_CASE("lossless bitmaps of each format fill a shape") {
    const auto lossless = [](unsigned code, unsigned format, const Bytes& extra, const Bytes& data) {
        return bitmapPicture(
            tag(code, Writer{}.u16(2).u8(format).u16(2).u16(1).bytes(extra).bytes(detail::deflate(data))));
    };
    const Picture argb = lossless(36, 5, {}, {255, 255, 0, 0, 128, 0, 0, 128});
    CHECK(argb.at(4, 7) == paint::red);
    CHECK(argb.at(5, 7) == Color{0, 0, 255, 128});
    CHECK(lossless(20, 3, {1}, {255, 0, 0, 0, 255, 0, 1, 0, 0, 0}).at(0, 0) == paint::green);
    CHECK(lossless(20, 4, {}, {0x7c, 0x00, 0x00, 0x1f}).at(1, 0) == paint::blue);
}

TEST_CASE("JPEG bitmaps are read with shared tables, as two streams, with alpha, and as PNG") {
    const auto [tables, picture] = greyJpeg();
    const Bytes both = join({tables, picture});
    constexpr Color grey{128, 128, 128};
    CHECK(bitmapPicture(join({tag(8, tables), tag(6, Writer{}.u16(2).bytes(picture))})).at(3, 3) == grey);
    CHECK(bitmapPicture(tag(21, Writer{}.u16(2).bytes({0xff, 0xd9, 0xff, 0xd8}).bytes(both))).at(3, 3) == grey);
    const Bytes alpha = detail::deflate(Bytes(64, 128));
    CHECK(bitmapPicture(tag(35, Writer{}.u16(2).u32(both.size()).bytes(both).bytes(alpha))).at(3, 3) ==
          Color{255, 255, 255, 128});
    CHECK(bitmapPicture(tag(21, Writer{}.u16(2).bytes(detail::encodePng(Picture{{1, 1}, paint::green})))).at(3, 3) ==
          paint::green);
}

TEST_CASE("a bitmap can be placed with no shape, and keeps its own pixels when enlarged a little") {
    const Picture dot{{4, 2}, paint::green};
    const AssetPtr asset = assetOf({tag(21, Writer{}.u16(1).bytes(detail::encodePng(dot))),
                                    place({.id = 1, .matrix = Matrix::scaling({1.25F, 1.25F})}), showFrames()});
    CHECK(timelineFrame(asset).at(2, 1) == paint::green);
    CHECK(detail::toPicture(detail::artOf(*asset).images.at(0)) == dot);
}

TEST_CASE("a morph shape moves and changes colour with its ratio") {
    const Bytes styles = Writer{}.u8(1).u8(0).color(paint::red).color(paint::blue).u8(0);
    const Bytes morph = Writer{}.u16(1).rect({}).rect({}).u32(0).bytes(
        join({styles, records({outline({0, 0, 4, 4})}), records({outline({12, 0, 4, 4})})}));
    const AssetPtr asset =
        assetOf({tag(46, morph), place({.id = 1}), showFrames(), place({.ratio = 0x8000}), showFrames()});
    CHECK(timelineFrame(asset, 0).at(1, 1) == paint::red);
    CHECK(timelineFrame(asset, 1).at(1, 1) == transparent);
    CHECK(colorDistance(timelineFrame(asset, 1).at(8, 1), {128, 0, 128}) <= 1);
}

TEST_CASE("static text draws its font's glyphs at their size and advance") {
    const Bytes glyph = records({outline({0, -1024, 512, 1024})});
    const Bytes font = Writer{}.u16(2).u16(0).u8(0).u16(1).u16(4).u16(0).bytes(glyph);
    Writer text;
    text.u16(1).rect({}).matrix(at(1, 0)).u8(8).u8(8);
    text.u8(0x8e).u16(2).color(paint::blue).u16(10 * 20).u16(8 * 20).u8(2).bytes({0, 6 * 20, 0, 6 * 20}).u8(0);

    Picture expected{{20, 20}};
    expected.paste(Picture{{4, 8}, paint::blue}, {1, 2});
    expected.paste(Picture{{4, 8}, paint::blue}, {7, 2});
    CHECK(pictureOf(join({tag(75, font), tag(33, text)})) == expected);
}

TEST_CASE("shapes are rasterised alike on any number of threads") {
    Writer tags;
    tags.bytes(tag(21, Writer{}.u16(99).bytes(detail::encodePng(Picture{{2, 2}, paint::green}))));
    const Bytes sharedBitmap = Writer{}.u8(0x40).u16(99).matrix(Matrix::scaling({20, 20}));
    for (unsigned id = 1; id <= 16; ++id) {
        tags.bytes(shape(id, {sharedBitmap}, {outline({0, 0, static_cast<float>(id), 9})}));
        tags.bytes(place({.depth = id, .id = id}));
    }
    const Bytes movie = file(tags.bytes(showFrames()));
    CHECK(detail::artOf(*importSwf(movie, {.threads = 1}).asset) ==
          detail::artOf(*importSwf(movie, {.threads = 4}).asset));
}

TEST_CASE("a shape is rasterised once, at the largest size it is shown, times the resolution") {
    const Bytes movie = file(join({rectangle(1, {0, 0, 4, 2}, paint::red), place({.id = 1}), showFrames(),
                                   place({.matrix = Matrix::scaling({3, 2})}), showFrames()}));
    const auto [resolution, texels] = GENERATE(table<float, Size>({{0.5F, {6, 2}}, {1.F, {12, 4}}, {2.F, {24, 8}}}));
    const AssetPtr asset = importSwf(movie, {.resolution = resolution}).asset;
    REQUIRE(detail::artOf(*asset).images.size() == 1);
    CHECK(detail::artOf(*asset).images[0].size == texels);
    CHECK(asset->size() == Size{20, 20});
    CHECK(timelineFrame(asset, 1).at(10, 1) == paint::red);
    CHECK(timelineFrame(asset, 1).at(13, 1) == transparent);
}

}  // namespace celdye::test::swf
