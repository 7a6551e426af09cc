#include <celdye/export.hpp>
#include <celdye/palette_file.hpp>

#include "runtime/asset/make_asset.hpp"
#include "tests/importer/art_folder.hpp"
#include "tests/support/sprite_file.hpp"

#include <random>
#include <set>

namespace celdye::test {
namespace {

std::vector<std::pair<Time, std::size_t>> timingAndEvents(const Asset& asset, std::string_view clip) {
    std::vector<std::pair<Time, std::size_t>> beats;
    for (const Beat& beat : beatsOf(asset, asset.clipId(clip)))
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
    tags.word(4).zeros(8);
    for (const char* name : {"walk 2", "a/b", "..\\con", "1"}) {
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
    CHECK(exportSprite(look, scratch / "out/look.aseprite").empty());
    checkPlaysAlike(look, importWithReport(scratch / "out/look.aseprite"));
    CHECK(std::distance(std::filesystem::directory_iterator{scratch.path()}, {}) == 2);
}

TEST_CASE("a sprite keeps the look's layers, palette, slices and markers") {
    const Scratch out;
    const Look mage = Look{importAsset(heroFile("wardrobe.json")), "mage"};
    CHECK(exportSprite(mage, out / "mage.aseprite").empty());
    const ImportResult again = importWithReport(out / "mage.aseprite");
    checkPlaysAlike(mage, again);
    CHECK(loadPalette(out / "mage.aseprite").colors == mage.palette());
    CHECK(again.asset->slot("hat").items.size() == 1);
    CHECK((clipPixels(Look{again.asset}.wearing("held", "none"), "walk_left") ==
           clipPixels(mage.wearing("held", "none"), "walk_left")));

    Character before{mage};
    Character after{again.asset};
    for (Character* character : {&before, &after}) {
        character->play("attack_left");
        character->seek(mage.asset()->duration("attack_left") / 2);
    }
    CHECK(after.marker("grip").value().bounds == before.marker("grip").value().bounds);
    REQUIRE(!mage.asset()->slices().empty());
    const auto boundsOf = [](const std::optional<SlicePose>& pose) { return pose ? pose->bounds : Box{}; };
    for (const Slice& slice : mage.asset()->slices())
        CHECK(boundsOf(after.slice(slice.name)) == boundsOf(before.slice(slice.name)));
}

TEST_CASE("a sprite of turning parts has their very pixels") {
    const Scratch out;
    const Look robot{importAsset(heroFile("../cutout/robot.xml"))};
    CHECK(exportSprite(robot, out / "robot.aseprite").empty());
    Character before{robot};
    Character after{importAsset(out / "robot.aseprite")};
    after.play(robot.asset()->clips()[0].name);
    CHECK(render(after, {.area = before.canvas()}) == render(before));
}

TEST_CASE("a sprite keeps user data, and links equal cels") {
    const UserData data{"note\nevent:step",
                        paint::red,
                        {{"a.b", std::int64_t{-7}}, {"on", true}, {"speed", 1.5}, {"word", std::string{"é"}}}};
    detail::Art art{.canvas = {0, 0, 1, 1}, .pivot = {0, 1}, .pixelRatio = {2, 1}, .userData = data};
    art.layers = {{.name = "body", .path = "body", .userData = data}};
    art.images = {detail::toImage(pictureOfRow({paint::blue}))};
    art.celUserData = {data};
    const detail::Cel cel{.layer = LayerId{0}, .image = detail::ImageId{0}, .userData = detail::UserDataId{0}};
    art.frames.assign(2, {std::chrono::milliseconds{50}, {cel}, {{"step", LayerId{0}}}});
    art.clips = {{.name = "idle", .frames = {0, 1}, .canvas = art.canvas, .pivot = art.pivot, .userData = data}};
    art.slices = {{"box", {{.bounds = {0, 0, 1, 1}}, {1, {0, 0, 3, 3}, Rect{1, 1, 1, 1}}}, data}};

    const Scratch out;
    exportSprite(Look{detail::makeAsset(art, {})}, out / "a.aseprite");
    const AssetPtr again = importAsset(out / "a.aseprite");
    CHECK(again->pixelRatio() == Size{2, 1});
    CHECK(again->userData() == data);
    CHECK(again->layer("body").userData == data);
    CHECK(again->clip("idle").userData == data);
    CHECK(again->slices()[0] == art.slices[0]);
    CHECK(again->celUserData(1, "body") == data);
    CHECK(again->frameEvents(1).size() == 1);
    CHECK(detail::artOf(*again).celUserData.size() == 1);
}

TEST_CASE("a sprite merges what Aseprite cannot draw apart, and keeps the picture") {
    detail::Art art{.canvas = {0, 0, 1, 1}, .pivot = {0, 1}};
    art.layers = {{.name = "base", .path = "base"}, {.name = "glow", .path = "glow"}};
    art.images = {detail::toImage(pictureOfRow({{90, 40, 20}})), detail::toImage(pictureOfRow({{200, 90, 9, 100}}))};
    for (const BlendMode mode : {BlendMode::Multiply, BlendMode::Screen, BlendMode::AddLight})
        art.frames.push_back({std::chrono::milliseconds{50},
                              {{.layer = LayerId{0}, .image = detail::ImageId{0}},
                               {.layer = LayerId{1}, .image = detail::ImageId{1}, .order = 1, .blend = mode}}});
    art.clips = {{.name = "idle", .frames = {0, 1, 2}, .canvas = art.canvas, .pivot = art.pivot}};

    const Scratch out;
    const Look look{detail::makeAsset(art, {})};
    CHECK_THAT(allMessages(exportSprite(look, out / "a.aseprite")), mentions("\"glow\""));
    checkPlaysAlike(look, importWithReport(out / "a.aseprite"));
}

TEST_CASE("split sheets are in the look's colours, and dye as the art does") {
    const Scratch out;
    const Look mage = Look{importAsset(heroFile("wardrobe.json")), "mage"}.dyed("hat.cloth", "saffron");
    CHECK(exportLayers(mage, out / "wardrobe.json").empty());
    const Look split{importAsset(out / "wardrobe.json")};
    CHECK((clipPixels(split, "walk_down") == clipPixels(mage, "walk_down")));
    CHECK((clipPixels(Look{importAsset(out / "hat/wizard/walk_down.json")}, "walk_down") ==
           clipPixels(split.showingOnly(split.asset()->slot("hat").items[split.worn("hat").index()].layers),
                      "walk_down")));
    REQUIRE(split.asset()->ramps().size() == mage.asset()->ramps().size());
    for (const Ramp& ramp : mage.asset()->ramps()) {
        INFO(ramp.name);
        CHECK(split.asset()->ramp(ramp.name).swatches == ramp.swatches);
        const std::string& swatch = ramp.swatches.back().name;
        CHECK((clipPixels(split.dyed(ramp.name, swatch), "attack_left") ==
               clipPixels(mage.dyed(ramp.name, swatch), "attack_left")));
    }
}

TEST_CASE("a split ramp keeps to its own pixels when the look gives it another's colour") {
    ArtFolder art;
    const bool soft = GENERATE(false, true);
    art.row("body.png", {paint::red, paint::blue, soft ? Color{255, 0, 0, 128} : transparent});
    art.row("belt.png", {transparent, transparent, paint::red});
    const AssetPtr asset = art.import(R"("sources": [{"layer": "body", "files": "body.png"},
        {"layer": "belt", "files": "belt.png"}], "ramps": {"cloth": {"colors": ["#f00"], "layers": ["body"],
        "swatches": {"blue": ["#00f"], "white": ["#fff"]}}})")
                               .asset;
    const Look dyed = Look{asset}.dyed("cloth", "blue");
    // Soft alpha needs an RGBA sheet, where the two cannot be told apart.
    CHECK(exportLayers(dyed, art / "blue/wardrobe.json").size() == (soft ? 1 : 0));
    CHECK(exportLayers(Look{asset}, art / "plain/wardrobe.json").empty());
    const Look split{importAsset(art / (soft ? "plain/wardrobe.json" : "blue/wardrobe.json"))};
    CHECK(clipPixels(split.dyed("cloth", "white")) == clipPixels(dyed.dyed("cloth", "white")));
}

TEST_CASE("a drawing of more colours than a palette holds stays one layer, and dyes") {
    ArtFolder art;
    Colors many{paint::red};
    for (int i = 1; i < 600; ++i)
        many.push_back({static_cast<std::uint8_t>(i), static_cast<std::uint8_t>(i / 256), 77, 200});
    art.row("back.png", Colors(many.size(), paint::blue));
    art.row("front.png", many);
    const AssetPtr asset = art.import(R"("sources": [{"layer": "back", "files": "back.png"},
        {"layer": "front", "files": "front.png"}],
        "ramps": {"cloth": {"colors": ["#f00"], "swatches": {"green": ["#0f0"], "white": ["#fff"]}}})")
                               .asset;
    const Look look = Look{asset}.dyed("cloth", "green");
    CHECK(exportSprite(look, art / "a.aseprite").empty());
    const ImportResult sprite = importWithReport(art / "a.aseprite");
    CHECK(sprite.asset->layers().size() == 2);
    checkPlaysAlike(look, sprite);
    CHECK(exportLayers(look, art / "out").empty());
    CHECK((clipPixels(Look{importAsset(art / "out/wardrobe.json")}.dyed("cloth", "white")) ==
           clipPixels(look.dyed("cloth", "white"))));
}

TEST_CASE("split sheets keep untagged frames in their places") {
    SpriteFile sprite;
    sprite.layer("a").layer("b");
    Fields tags;
    tags.word(2).zeros(8);
    tags.word(1).word(2).byte(1).word(0).zeros(10).string("walk");
    tags.word(4).word(4).byte(0).word(0).zeros(10).string("hit");
    sprite.chunk(SpriteFile::ChunkType::Tags, tags);
    for (std::uint8_t frame = 0; frame < 7; ++frame) {
        if (frame > 0) sprite.frame(10 + frame);
        sprite.cel({.layer = 0}, {Color{frame, 0, 0}, transparent})
            .cel({.layer = 1}, {transparent, Color{0, frame, 0}});
    }
    Scratch scratch;
    const Look look{importAsset(scratch.write("sprite.aseprite", sprite.bytes()))};
    exportLayers(look, scratch / "out/wardrobe.json");
    const ImportResult split = importWithReport(scratch / "out/wardrobe.json");
    checkPlaysAlike(look, split);
    REQUIRE(split.asset->frameCount() == 7);
    Character before{look};
    Character after{split.asset};
    before.play(look.asset()->timeline());
    after.play(split.asset->timeline());
    for (int frame = 0; frame < 7; ++frame) {
        CHECK(render(after) == render(before));
        CHECK(split.asset->frameDuration(frame) == look.asset()->frameDuration(frame));
        before.update(look.asset()->frameDuration(frame));
        after.update(look.asset()->frameDuration(frame));
    }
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
    CHECK(
        exportRandomSheets(base.wearing("hat", "a"), {1, 7, {.keepSlots = {SlotId{0}}}}, art / "out/npc.ASE").size() ==
        1);
    CHECK(clipPixels(Look{importAsset(art / "out/npc_1.ASE")}) == Colors{paint::red});
    CHECK_THROWS_WITH(exportRandomSheets(base, {4, 7}, art / "more/npc.json"), mentions("only 3 different looks"));
    CHECK(!std::filesystem::exists(art / "more"));
}

}  // namespace celdye::test
