#include <celdye/export.hpp>
#include <celdye/render.hpp>

#include "runtime/asset/make_asset.hpp"
#include "tests/importer/read/swf/swf_builder.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/frames.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/scratch.hpp"

#include <algorithm>
#include <bit>

namespace celdye::test::swf {
namespace {

constexpr unsigned blendLayer = 2;
constexpr unsigned blendAdd = 8;
constexpr unsigned blendSubtract = 9;
constexpr unsigned blendErase = 12;

/// Sprite 2: a red square from 8 to 12.
Bytes redSquare() {
    return join({rectangle(1, {8, 8, 4, 4}, paint::red), sprite(2, {place({.id = 1}), showFrames()})});
}

Picture filtered(const Bytes& filter, const Matrix& matrix = {}) {
    return timelineFrame(assetOf({redSquare(), place({.id = 2, .matrix = matrix, .filter = filter}), showFrames()}));
}

Bytes blur(float width, float height) { return Writer{}.u8(1).fixed(width).fixed(height).u8(1 << 3); }

Bytes blueGlow(unsigned flags) { return Writer{}.u8(2).color(paint::blue).fixed(3).fixed(3).u16(9 << 8).u8(flags | 1); }

bool needsCompositing(const Asset& asset) {
    return std::ranges::any_of(detail::artOf(asset).frames, [](const detail::Frame& frame) {
        return std::ranges::any_of(frame.cels,
                                   [](const auto& cel) { return cel.mask || cel.blend != BlendMode::Normal; });
    });
}

}  // namespace

TEST_CASE("matrices and colour transforms of nested parts combine") {
    const AssetPtr asset = assetOf(
        {rectangle(1, {0, 0, 2, 2}, {200, 100, 0}),
         sprite(2, {place({.id = 1, .matrix = at(2, 0), .color = {{256, 256, 256, 256, 0, 0, 100, 0}}}), showFrames()}),
         place({.id = 2, .matrix = at(10, 0) * Matrix::rotation(90), .color = {{128, 256, 128, 256, 0, 10, 0, 0}}}),
         showFrames()});
    CHECK(timelineFrame(asset).at(9, 3) == Color{100, 110, 50});
}

TEST_CASE("masks nest, end at their clip depth, and ignore their own colour") {
    const Picture picture =
        timelineFrame(assetOf({rectangle(1, {0, 0, 10, 20}, {0, 0, 0, 10}), rectangle(2, {0, 0, 20, 10}, white),
                               rectangle(3, {0, 0, 20, 20}, paint::red), rectangle(4, {0, 15, 20, 1}, paint::green),
                               rectangle(5, {0, 18, 20, 1}, paint::blue), place({.depth = 1, .id = 1, .clipDepth = 4}),
                               place({.depth = 2, .id = 2, .clipDepth = 3}), place({.depth = 3, .id = 3}),
                               place({.depth = 4, .id = 4}), place({.depth = 5, .id = 5}), showFrames()}));
    Picture expected{{20, 20}};
    expected.paste(Picture{{10, 10}, paint::red}, {0, 0});
    expected.paste(Picture{{10, 1}, paint::green}, {0, 15});
    expected.paste(Picture{{20, 1}, paint::blue}, {0, 18});
    CHECK(picture == expected);
}

TEST_CASE("a blend mode acts on what is beneath, as far as the nearest layer") {
    const Bytes ground = join({redSquare(), rectangle(3, {0, 0, 20, 20}, paint::blue), place({.id = 3})});
    CHECK(timelineFrame(assetOf({ground, place({.depth = 2, .id = 2, .blend = blendAdd}), showFrames()})).at(9, 9) ==
          Color{255, 0, 255});

    const Picture holed = timelineFrame(
        assetOf({ground, rectangle(4, {0, 0, 20, 20}, paint::green),
                 sprite(5, {place({.id = 4}), place({.depth = 2, .id = 2, .blend = blendErase}), showFrames()}),
                 place({.depth = 2, .id = 5, .blend = blendLayer}), showFrames()}));
    CHECK(holed.at(9, 9) == paint::blue);
    CHECK(holed.at(2, 2) == paint::green);

    const AssetPtr noLayer = assetOf({ground, place({.depth = 2, .id = 2, .blend = blendErase}), showFrames()});
    CHECK(timelineFrame(noLayer).at(9, 9) == paint::blue);
}

TEST_CASE("add and subtract weigh a translucent colour before the result is clamped") {
    const auto onGrey = [](unsigned blend, std::uint8_t grey) {
        return timelineFrame(assetOf({rectangle(1, {0, 0, 4, 4}, {grey, grey, grey}),
                                      rectangle(2, {0, 0, 4, 4}, {255, 40, 0, 128}), place({.id = 1}),
                                      place({.depth = 2, .id = 2, .blend = blend}), showFrames()}))
            .at(1, 1);
    };
    CHECK(onGrey(blendAdd, 200) == Color{255, 220, 200});
    CHECK(onGrey(blendSubtract, 50) == Color{0, 30, 50});
}

TEST_CASE("a blur keeps the part's colour, and its size and direction on the stage") {
    const Matrix turned = at(20, 0) * Matrix::rotation(90);
    const Picture picture = filtered(blur(3, 0), GENERATE_COPY(Matrix{}, turned));
    CHECK(picture.at(7, 9) == Color{255, 0, 0, 85});
    CHECK(picture.at(8, 9) == Color{255, 0, 0, 170});
    CHECK(picture.at(9, 7) == transparent);
}

TEST_CASE("a glow lies outside or inside a part, and can knock it out") {
    constexpr unsigned withSource = 0x20;
    CHECK(filtered(blueGlow(withSource)).at(7, 9) == paint::blue);
    CHECK(filtered(blueGlow(withSource)).at(8, 9) == paint::red);
    CHECK(filtered(blueGlow(withSource | 0x40)).at(8, 9) == transparent);
    CHECK(filtered(blueGlow(withSource | 0x80)).at(7, 9) == transparent);
    CHECK(filtered(blueGlow(withSource | 0x80)).at(8, 9) == paint::blue);
}

TEST_CASE("a drop shadow falls at its angle and distance") {
    const Picture picture =
        filtered(Writer{}.u8(0).color(paint::blue).fixed(0).fixed(0).fixed(1.5708F).fixed(5).u16(256).u8(0x21));
    CHECK(picture.at(9, 9) == paint::red);
    CHECK(picture.at(9, 15) == paint::blue);
    CHECK(picture.at(15, 9) == transparent);
}

TEST_CASE("a colour matrix mixes channels") {
    Writer filter;
    filter.u8(6);
    for (const int term : {0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 51, 0, 0, 0, 1, 0})
        filter.u32(std::bit_cast<std::uint32_t>(static_cast<float>(term)));
    CHECK(filtered(filter).at(9, 9) == Color{0, 255, 51});
}

TEST_CASE("a filtered part that moves and turns keeps its name and needs one image") {
    const AssetPtr asset = assetOf({redSquare(), place({.id = 2, .name = "lamp", .filter = blur(4, 4)}), showFrames(),
                                    place({.matrix = at(3.3F, 1) * Matrix::rotation(20)}), showFrames()});
    CHECK(asset->findLayer("lamp"));
    CHECK(detail::artOf(*asset).images.size() == 1);
}

TEST_CASE("masks and blends of large moving parts are baked, to the same picture") {
    const bool masks = GENERATE(true, false);
    const auto importAt = [masks](float side, int frames) {
        return importSwf(file(
            join({rectangle(1, {5, 5, side, side}, paint::blue), rectangle(2, {10, 8, side - 9, side - 9}, paint::red),
                  place({.id = 1, .clipDepth = masks ? 2U : 0U}),
                  place({.depth = 2, .id = 2, .name = "coat", .blend = masks ? 0 : blendAdd}), showFrames(frames)})));
    };
    const ImportResult small = importAt(30, 2);
    const ImportResult large = importAt(300, 2);
    CHECK(needsCompositing(*small.asset));
    CHECK(needsCompositing(*importAt(300, 1).asset));
    CHECK_FALSE(needsCompositing(*large.asset));
    CHECK(timelineFrame(large.asset, 1) == timelineFrame(small.asset, 1));
    REQUIRE(large.warnings.size() == 1);
    CHECK_THAT(large.warnings[0].message, mentions(R"("coat" is baked)"));
}

TEST_CASE("a large blend with the stage itself is baked only inside a layer, since the background would change it") {
    const auto importIn = [](unsigned blend) {
        return importSwf(file(join({rectangle(1, {0, 0, 300, 300}, paint::red),
                                    sprite(2, {place({.id = 1, .blend = blendAdd}), showFrames()}),
                                    place({.id = 2, .blend = blend}), showFrames(2)})));
    };
    const ImportResult bare = importIn(0);
    CHECK(render(Character{bare.asset}, {.background = paint::blue}).at(5, 5) == Color{255, 0, 255});
    REQUIRE(bare.warnings.size() == 1);
    CHECK_THAT(bare.warnings[0].message, mentions(R"(blend mode "layer")"));
    CHECK_FALSE(needsCompositing(*importIn(blendLayer).asset));
}

TEST_CASE("exporting parts reports the masks, blend modes and tints that a part file cannot hold") {
    const AssetPtr asset =
        assetOf({redSquare(), place({.id = 1, .clipDepth = 2}), place({.depth = 2, .id = 2, .name = "cut"}),
                 place({.depth = 3, .id = 2, .blend = blendAdd}),
                 place({.depth = 4, .id = 2, .color = {{256, 0, 0, 256, 0, 0, 0, 0}}}), showFrames(2)});
    const Scratch scratch;
    const Warnings warnings = exportParts(Look{asset}, scratch / "out.xml");
    REQUIRE(warnings.size() == 3);
    CHECK_THAT(warnings[0].message, mentions("masks") && mentions("cut/1"));
    CHECK_THAT(warnings[1].message, mentions("blend modes"));
    CHECK_THAT(warnings[2].message, mentions("tints"));
}

}  // namespace celdye::test::swf
