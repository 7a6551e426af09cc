#include "importer/build/bake/bake.hpp"
#include "importer/base/files/parallel.hpp"
#include "runtime/asset/make_asset.hpp"
#include "tests/importer/art_folder.hpp"
#include "tests/support/sprite_file.hpp"

namespace celdye::test {

using namespace paint;

TEST_CASE("a plain PNG is one frame, with its pivot at the bottom centre") {
    ArtFolder art;
    art.png("gem.png", {{transparent, red, transparent}, {transparent, {0, 0, 255, 9}, transparent}});
    const AssetPtr gem = importAsset(art / "gem.png");
    CHECK(gem->clip("default").pivot == Point{1, 2});
    CHECK(detail::artOf(*gem).images.at(0).size == Size{1, 2});
    CHECK(clipPixels(Look{gem}) == Colors{transparent, red, transparent, transparent, {0, 0, 255, 9}, transparent});
}

TEST_CASE("cels are cropped to the canvas, and equal images are kept once") {
    ArtFolder art;
    SpriteFile sprite;
    sprite.layer("a").cel({.position = {-1, 0}}, {blue, red, green, blue}).frame().cel({}, {red, green});
    const AssetPtr asset = importAsset(art.write("s.aseprite", sprite.bytes()));
    CHECK(detail::artOf(*asset).images.size() == 1);
    CHECK(clipPixels(Look{asset}) == Colors{red, green, red, green});
}

TEST_CASE("an RGBA sprite is indexed in the order of its own palette") {
    ArtFolder art;
    SpriteFile sprite;
    sprite.palette({black, green}).layer("a").cel({}, {red, green});
    const AssetPtr asset = importAsset(art.write("s.aseprite", sprite.bytes()));
    CHECK(Colors(asset->palette().begin(), asset->palette().end()) == Colors{black, green, red});
}

TEST_CASE("an image of more than 256 colours keeps them all") {
    ArtFolder art;
    Colors pixels;
    for (int i = 0; i < 300; ++i)
        pixels.push_back({static_cast<std::uint8_t>(i), static_cast<std::uint8_t>(i / 256), 0});
    art.row("photo.png", pixels);
    CHECK(clipPixels(Look{importAsset(art / "photo.png")}) == pixels);
}

TEST_CASE("repeated names are numbered, and event lines become events") {
    ArtFolder art;
    SpriteFile sprite;
    sprite.layer("a").layer("a").cel({.layer = 1}, {transparent}).userText("note\r\n Event: step \r\nevent:");
    const ImportResult imported = importWithReport(art.write("s.aseprite", sprite.bytes()));
    CHECK_THAT(allMessages(imported.warnings), mentions("s.aseprite: two layers"));
    REQUIRE(imported.asset->frameEvents(0).size() == 1);
    CHECK(imported.asset->frameEvents(0)[0] == FrameEvent{"step", imported.asset->layerId("a #2")});
}

TEST_CASE("a file that is no art is refused by name") {
    ArtFolder art;
    CHECK_THROWS_WITH(importAsset(art.write("notes.txt", "hello")), mentions("notes.txt: this is not a kind of file"));
    CHECK_THROWS_WITH(importAsset(art.write("none.json", "")), mentions("none.json: the file is empty"));
}

TEST_CASE("parallel jobs report the first failure in their order") {
    const auto job = [](std::size_t index) {
        if (index % 7 == 5) throw Error(std::to_string(index));
    };
    CHECK_THROWS_WITH(detail::parallelFor(100, job, GENERATE(1U, 4U)), "5");
}

}  // namespace celdye::test
