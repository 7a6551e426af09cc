#include "importer/base/image/zlib.hpp"
#include "tests/fuzz/seeds.hpp"
#include "tests/importer/read/swf/swf_builder.hpp"
#include "tests/support/pictures.hpp"

namespace celdye::test::swf {
namespace {

/// A file that shows the character 1.
Bytes showing(std::initializer_list<Bytes> definitions) {
    return file(join({join(definitions), place({.id = 1}), showFrames()}), {8, 8});
}

Bytes nestedTimelines() {
    const Bytes button = Writer{}.u16(3).u8(1).u16(2).u16(1).matrix({}).u8(0);
    return showing({rectangle(2, {1, 1, 4, 4}, paint::red), tag(7, button),
                    sprite(1, {label("a"), place({.id = 2, .clipDepth = 2}),
                               place({.depth = 2, .id = 3, .name = "part", .blend = 3}), showFrames(), label("event:b"),
                               place({.depth = 2, .matrix = at(2, 1), .color = {{256, 9, 9, 99, 1, 2, 3, 4}}}),
                               showFrames(), removeAt(1), showFrames()}),
                    tag(76, Writer{}.u16(1).u16(1).string("Hero"))});
}

Bytes gradientAndStroke() {
    const Matrix small = Matrix::scaling({0.01F, 0.01F});
    const Bytes gradient = Writer{}.u8(0x12).matrix(small).u8(2).u8(0).color(paint::red).u8(255).color(paint::blue);
    return showing({shape(1, {gradient, solid(white)}, {{{{0, 0}, {5, 0}, {5, 5}, {0, 0}}, 1, 2, 1}},
                          {Writer{}.u16(20).color(paint::red)})});
}

Bytes bitmapFill(const Bytes& bitmap) {
    const Bytes fill = Writer{}.u8(0x41).u16(2).matrix(Matrix::scaling({20, 20}));
    return showing({bitmap, shape(1, {fill}, {outline({0, 0, 4, 4})})});
}

Bytes morphing() {
    const Bytes styles = Writer{}.u8(1).u8(0).color(paint::red).color(paint::blue).u8(0);
    const Bytes ends = join({records({outline({0, 0, 4, 4})}), records({outline({2, 0, 4, 4})})});
    return showing({tag(46, Writer{}.u16(2).rect({}).rect({}).u32(0).bytes(styles).bytes(ends)),
                    sprite(1, {place({.id = 2}), showFrames(), place({.ratio = 0x8000}), showFrames()})});
}

Bytes staticText() {
    const Bytes font = Writer{}.u16(2).u16(0).u8(0).u16(1).u16(4).u16(0).bytes(records({outline({0, -999, 500, 999})}));
    Writer text;
    text.u16(1).rect({}).matrix({}).u8(8).u8(8);
    text.u8(0x8e).u16(2).color(paint::blue).u16(100).u16(80).u8(2).bytes({0, 60, 0, 60}).u8(0);
    return showing({tag(75, font), tag(33, text)});
}

Bytes filtered() {
    const Bytes shadow = Writer{}.u8(0).color(paint::blue).fixed(2).fixed(2).fixed(1).fixed(2).u16(256).u8(0x21);
    const Bytes blur = Writer{}.u8(1).fixed(2).fixed(3).u8(1 << 3);
    return showing({rectangle(2, {1, 1, 2, 2}, paint::red),
                    sprite(1, {place({.id = 2, .filter = shadow}), place({.depth = 2, .id = 2, .filter = blur}),
                               place({.depth = 3, .id = 2, .filter = join({{6}, Bytes(80, 0x3f)})}), showFrames()})});
}

}  // namespace
}  // namespace celdye::test::swf

namespace celdye::test {

fuzz::Seeds fuzz::swfSeeds() {
    using namespace swf;
    const auto [tables, picture] = greyJpeg();
    const Bytes jpeg = join({tables, picture});
    return {nestedTimelines(),
            gradientAndStroke(),
            morphing(),
            staticText(),
            filtered(),
            bitmapFill(tag(20, Writer{}.u16(2).u8(3).u16(2).u16(1).u8(1).bytes(detail::deflate(Bytes(10, 1))))),
            bitmapFill(tag(35, Writer{}.u16(2).u32(jpeg.size()).bytes(jpeg).bytes(detail::deflate(Bytes(64, 128)))))};
}

}  // namespace celdye::test
