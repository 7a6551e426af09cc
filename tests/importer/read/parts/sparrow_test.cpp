#include <celdye/import.hpp>

#include "importer/base/image/image_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/frames.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/scratch.hpp"

namespace celdye::test {
namespace {

/// The sheet is a red pixel above a blue one.
ImportResult importSparrow(const std::string& sprites, const std::string& image = "sheet.png") {
    Scratch scratch;
    Picture sheet{{1, 2}, paint::red};
    sheet.at(0, 1) = paint::blue;
    scratch.write("sheet.png", detail::encodePng(sheet));
    return importWithReport(scratch.write("sheet.xml",
                                          "\xef\xbb\xbf<?xml version='1.0'?>\r\n<!-- a > b -->\r\n"
                                          "<TextureAtlas imagePath='" +
                                              image + "'>" + sprites + "</TextureAtlas>"));
}

std::string pixelSprite(const std::string& name, const std::string& y = "0") {
    return "<SubTexture name='" + name + "' x='0' y='" + y + "' width='1' height='1'/>";
}

}  // namespace

TEST_CASE("numbered Sparrow sprites make clips, in the order of their numbers") {
    const AssetPtr asset = importSparrow(pixelSprite("walk_10", "1") + pixelSprite("kick20000") +
                                         pixelSprite("walk_9.png") + pixelSprite("logo"))
                               .asset;
    CHECK(asset->clip("walk").frames == std::vector{0, 1});
    CHECK(timelineFrame(asset, 1).at(0, 0) == paint::blue);
    CHECK(asset->clip("kick2").frames == std::vector{2});
    CHECK(asset->clip("logo").frames == std::vector{3});
}

TEST_CASE("a Sparrow sprite is turned back, and put in its frame about its pivot") {
    const AssetPtr asset = importSparrow(R"(<SubTexture name="a" x="0" y="0" width="1" height="2" rotated="true"
        frameX="-1" frameY="-2" frameWidth="5" frameHeight="4" pivotX="2" pivotY="4"/>)")
                               .asset;
    CHECK(asset->clip("a").canvas == Rect{-2, -4, 5, 4});
    Picture expected{{5, 4}};
    expected.at(1, 2) = paint::red;
    expected.at(2, 2) = paint::blue;
    CHECK(timelineFrame(asset) == expected);
}

TEST_CASE("a renamed Sparrow sheet falls back on the image of its own name, with a warning") {
    const Warnings warnings = importSparrow(pixelSprite("a"), "old.png").warnings;
    REQUIRE(warnings.size() == 1);
    CHECK_THAT(warnings[0].message, mentions("old.png"));
}

TEST_CASE("a faulty Sparrow sheet is refused with the place") {
    CHECK_THROWS_WITH(importSparrow(pixelSprite("a", "2")), mentions(R"(sprite "a")") && mentions("outside the sheet"));
    CHECK_THROWS_WITH(importSparrow(pixelSprite("a", "one")), mentions("line 3") && mentions(R"("y" is "one")"));
    CHECK_THROWS_WITH(importSparrow("<SubTexture"), mentions("line 3") && mentions("not valid XML"));
    CHECK_THROWS_WITH(importSparrow(""), mentions("no SubTexture"));

    std::string nested;
    for (int level = 0; level < 64; ++level) nested.insert(0, "<a>").append("</a>");
    CHECK_THROWS_WITH(importSparrow(nested), mentions("nesting"));
}

}  // namespace celdye::test
