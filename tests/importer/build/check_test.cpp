#include <celdye/check.hpp>

#include "tests/importer/art_folder.hpp"

namespace celdye::test {

using namespace paint;

TEST_CASE("the hero's wardrobe is clean") { CHECK(allMessages(checkArt(heroFile("wardrobe.json"))).empty()); }

TEST_CASE("a hundred items that lack one clip read as one warning") {
    ArtFolder art;
    art.row("body/walk.png", {red});
    art.row("body/jump.png", {red});
    for (int item = 100; item < 200; ++item) art.row(fmt::format("hat/{}/walk.png", item), {blue});
    const auto wardrobe = art.wardrobe(R"("sources": [{"layer": "body", "files": "body/{clip}.png"},
                                                      {"layer": "hat/{item}", "files": "hat/{item}/{clip}.png"}])");
    const Warnings grouped = checkArt(wardrobe);
    REQUIRE(grouped.size() == 1);
    CHECK_THAT(grouped[0].message, mentions("100 alike"));
    CHECK(grouped[0].layer == "hat/100");
    CHECK(grouped[0].clip == "jump");
    CHECK(checkArt(wardrobe, {.grouped = false}).size() == 100);
}

TEST_CASE("check names the file and the frame of a gap, a stray colour and a difference in timing") {
    ArtFolder art;
    art.row("body.png", {red, red, {254, 0, 0}});
    art.row("cap.png", {blue, transparent, blue});
    art.row("cape.png", {green, green});
    const std::string found = allMessages(checkArt(art.wardrobe(R"("sheets": {"grid": [1, 1]},
        "sources": ["body.png", {"files": "cap.png", "layer": "hat/cap", "duration": 50}, "cape.png"],
        "ramps": {"skin": {"colors": ["#f00"]}})")));
    CHECK_THAT(found, mentions(R"(cap.png: item "hat/cap" is missing from frame 2 of clip "default")"));
    CHECK_THAT(found, mentions(R"(body.png: layer "body" has the stray colour #fe0000 on frame 3)"));
    CHECK_THAT(found, mentions("lasts 50 ms on frame 1, but 100 ms"));
    CHECK_THAT(found, mentions(R"(cape.png: layer "cape": clip "default" has 2 frames, but 3)"));
}

TEST_CASE("check reports missing directions, short swatches and rules that match nothing") {
    ArtFolder art;
    art.write("shared.json", R"({"markers": ["grp"]})");
    const std::string found = allMessages(checkArt(art.wardrobe(R"("include": "shared.json", "order": {"run_*": []},
        "ramps": {"skin": {"indices": [12, 13], "swatches": {"tan": ["#fff"]}}, "odd": {"colors": ["#010203"]}},
        "sources": )" + heroSource())));
    for (const char* part : {R"(no clip "attack_left")", R"("tan" has 1 colours)", R"(no clip "run_*")",
                             R"("odd" matches no pixel)", R"(shared.json: line 1: "markers": no layer "grp")"})
        CHECK_THAT(found, mentions(part));
}

}  // namespace celdye::test
