#include <celdye/export.hpp>

#include "tests/importer/wardrobe/art_folder.hpp"
#include "tests/support/sprite_file.hpp"

#include <random>
#include <set>

namespace celdye::test {
namespace {

std::vector<std::pair<Time, std::size_t>> timingAndEvents(const Asset& asset, std::string_view clip) {
    std::vector<std::pair<Time, std::size_t>> beats;
    for (const detail::Beat& beat : detail::beatsOf(asset, asset.clipId(clip)))
        beats.emplace_back(beat.duration, asset.frameEvents(beat.frame).size());
    return beats;
}

void checkPlaysAlike(const Look& look, const ImportResult& again) {
    CHECK(allMessages(again.warnings).empty());
    REQUIRE(again.asset->clips().size() == look.asset()->clips().size());
    for (const Clip& clip : look.asset()->clips()) {
        INFO(clip.name);
        CHECK(again.asset->clip(clip.name).repeat == clip.repeat);
        CHECK(again.asset->clip(clip.name).pivot == clip.pivot);
        CHECK(timingAndEvents(*again.asset, clip.name) == timingAndEvents(*look.asset(), clip.name));
        CHECK((clipPixels(Look{again.asset}, clip.name) == clipPixels(look, clip.name)));
    }
}

/// Groups, hidden layers, opacities, blend modes, z-indices, tags of every kind, and awkward names.
detail::Bytes randomSprite(unsigned seed) {
    std::mt19937 random{seed};
    const auto below = [&](int count) { return static_cast<int>(random() % static_cast<unsigned>(count)); };
    const auto color = [&] {
        return Color{static_cast<std::uint8_t>(below(256)), 90, 9, static_cast<std::uint8_t>(below(4) * 85)};
    };
    constexpr int frames = 5;
    SpriteFile sprite;
    sprite.layer("../up").layer("g: (1)", {.type = 1});
    for (const char* name : {"a 2", "A 2", "x) #y"})
        sprite.layer(name, {.flags = below(3) > 0 ? 1 : 0,
                            .depth = 1,
                            .blend = static_cast<BlendMode>(below(4)),
                            .opacity = 128 + below(128)});
    sprite.layer("empty", {.type = 1}).layer("{top}", {.flags = below(2)});

    Fields tags;
    tags.word(3).zeros(8);
    for (const char* name : {"walk 2", "a/b", "..\\con"}) {
        const int from = below(frames);
        tags.word(from).word(from + below(frames - from)).byte(below(4)).word(below(4)).zeros(10).string(name);
    }
    sprite.chunk(SpriteFile::ChunkType::Tags, tags);
    for (int frame = 0; frame < frames; ++frame) {
        if (frame > 0) sprite.frame(1 + below(300));
        for (const int layer : {0, 2, 3, 4, 6})
            if (below(5) > 0) sprite.cel({.layer = layer, .zIndex = below(7) - 3}, {color(), color()});
    }
    return sprite.bytes();
}

}  // namespace

TEST_CASE("the hero plays the same after an export, flat or split") {
    const Scratch out;
    const Look mage{importAsset(heroFile("wardrobe.json")), "mage"};
    exportSheet(mage, out / "mage (old) #2.json");
    checkPlaysAlike(mage, importWithReport(out / "mage (old) #2.json"));

    CHECK(exportLayers(mage, out / "split/wardrobe.json").empty());
    const ImportResult split = importWithReport(out / "split/wardrobe.json");
    checkPlaysAlike(mage, split);
    CHECK(std::filesystem::exists(out / "split/hat/wizard/walk_down.json"));
    CHECK(split.asset->layer("grip").role == Layer::Role::Marker);
    CHECK((clipPixels(Look{split.asset}.wearing("hat", "hood"), "walk_up") ==
           clipPixels(mage.wearing("hat", "hood"), "walk_up")));
}

TEST_CASE("generated sprites play the same after an export, which stays in its folder") {
    Scratch scratch;
    const unsigned seed = GENERATE(1U, 2U, 3U, 4U, 5U, 6U, 7U, 8U, 9U, 10U, 11U, 12U);
    INFO(seed);
    const Look look{importAsset(scratch.write("sprite.aseprite", randomSprite(seed)))};
    exportSheet(look, scratch / "out/flat.json");
    checkPlaysAlike(look, importWithReport(scratch / "out/flat.json"));
    exportLayers(look, scratch / "out/wardrobe.json");
    checkPlaysAlike(look, importWithReport(scratch / "out/wardrobe.json"));
    CHECK(std::distance(std::filesystem::directory_iterator{scratch.path()}, {}) == 2);
}

TEST_CASE("random looks all differ, repeat with their seed, and are refused when there are too few") {
    ArtFolder art;
    art.row("hat/a.png", {paint::red});
    art.row("hat/b.png", {paint::blue});
    art.row("hat/twin.png", {paint::blue});
    const Look base{art.import(R"("sources": [{"layer": "hat/{item}", "files": "hat/{item}.png"}])").asset};
    const std::vector<ExportedLook> looks = exportRandomSheets(base, {3, 7}, art / "out/npc.json");
    std::set<std::string> drawn;
    for (const ExportedLook& baked : looks) drawn.insert(toHex(clipPixels(Look{importAsset(baked.json)})[0]));
    CHECK(drawn.size() == 3);
    CHECK(exportRandomSheets(base, {3, 7}, art / "out/npc.json")[2].look == looks[2].look);
    CHECK_THROWS_WITH(exportRandomSheets(base, {4, 7}, art / "more/npc.json"), mentions("only 3 different looks"));
    CHECK(!std::filesystem::exists(art / "more"));
}

}  // namespace celdye::test
