#include <celdye/check.hpp>
#include <celdye/combine.hpp>
#include <celdye/credits.hpp>
#include <celdye/export.hpp>
#include <celdye/pack.hpp>
#include <celdye/pack_file.hpp>

#include "tests/importer/art_folder.hpp"

#include <set>

namespace celdye::test {

using namespace paint;

namespace {

using Names = std::vector<std::string>;

/// Cells of 2x1: the body is on the left and the top on the right. Only the adult runs, and only in the shirt.
class Town : public ArtFolder {
public:
    Town() {
        for (const char* clip : {"walk", "run"}) {
            row(fmt::format("body/big_adult_{}.png", clip), {red, transparent});
            row(fmt::format("top/big_adult/shirt/{}.png", clip), {transparent, green});
        }
        row("body/child_walk.png", {blue, transparent});
        row("body/statue_walk.png", {black, black});
        row("top/child/shirt/walk.png", {transparent, white});
        row("top/big_adult/coat/walk.png", {transparent, black});
    }

    static std::string keys(std::string_view more = {}, std::string_view sources = {}) {
        return fmt::format(R"("bodies": ["big_adult", "child"], "sheets": {{"grid": [2, 1]}}, "sources": [
            {{"layer": "body", "files": "body/{{body}}_{{clip}}.png"}},
            {{"layer": "top/{{item}}", "files": "top/{{body}}/{{item}}/{{clip}}.png"}}, {}], {})",
                           sources, more);
    }
    AssetPtr asset(std::string_view more = {}, std::string_view sources = {}) {
        const ImportResult imported = import(keys(more, sources));
        CHECK(allMessages(imported.warnings).empty());
        return loadPack(makePack(*imported.asset));
    }
};

constexpr std::string_view townCredits = R"("credits": [
    {"items": ["body"], "authors": ["body artist"], "licenses": ["CC0"]},
    {"items": ["top/shirt"], "authors": ["=shirt *artist*"], "licenses": ["GPL 3.0", "CC-BY 4.0"], "notes": "a \"b\""},
    {"items": ["top/coat"], "authors": ["coat artist"], "licenses": ["GPL 3.0"], "urls": ["https://example.com"]}])";

Names itemNames(const Asset& asset, std::string_view slot) {
    Names names;
    for (const Item& item : asset.slot(slot).items) names.push_back(item.name);
    return names;
}

std::set<std::string> rolledOutfits(const Look& look, const RollOptions& options = {}) {
    std::set<std::string> outfits;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const Look rolled = look.rolled(seed, options);
        std::string text = look.asset()->bodies()[rolled.body().index()].name;
        for (const auto& [slot, item] : rolled.choices().worn)
            text += ' ' + look.asset()->slot(slot).items[item.index()].name;
        outfits.insert(text);
    }
    return outfits;
}

}  // namespace

TEST_CASE("one item has art for several bodies, and a change of body keeps the outfit") {
    const AssetPtr town = Town{}.asset();
    CHECK(town->slots().size() == 1);
    CHECK(itemNames(*town, "top") == Names{"coat", "shirt"});
    const Look adult = Look{town}.wearing("top", "shirt");
    const Look child = adult.withBody("child");
    CHECK(clipPixels(adult, "walk") == Colors{red, green});
    CHECK(clipPixels(child, "walk") == Colors{blue, white});
    CHECK(clipPixels(child.showingOnly(std::array{town->layerId("top/shirt")}), "walk") == Colors{transparent, white});
    CHECK(child != adult);
    CHECK(child.withBody("big_adult") == adult);
    CHECK_THROWS_WITH(adult.withBody("chlid"), mentions("Did you mean \"child\""));

    Warnings warnings;
    CHECK(Look::restore(town, child.save(), warnings) == child);
    CHECK(Look::decode(town, child.encode()) == child);
    Character restored{adult};
    CHECK(restored.restore(Character{child}.save()).empty());
    CHECK(restored.look() == child);
}

TEST_CASE("a source's body must be a listed one") {
    CHECK_THROWS_WITH(Town{}.asset("", R"({"files": "body/statue_walk.png", "body": "chlid"})"),
                      mentions("\"body\": no body \"chlid\""));
}

TEST_CASE("the most particular art that has a clip is drawn, for a body or for what another slot wears") {
    Town town;
    town.row("any.png", {white, transparent});
    town.row("under.png", {green, transparent});
    town.row("blank.png", {transparent, transparent});
    const AssetPtr asset = town.asset("", R"(
        {"layer": "hair/bob", "files": "under.png", "clip": "walk", "when": {"top": ["c*"]}},
        {"layer": "hair/bob", "files": "blank.png", "clip": "walk", "body": "child"},
        {"layer": "hair/bob", "files": "any.png", "clip": "walk"}, {"layer": "hair/bob", "files": "any.png", "clip": "run"})");
    const Look bob = Look{asset}.wearing("hair", "bob");
    CHECK(clipPixels(bob, "walk") == Colors{white, transparent});
    CHECK(clipPixels(bob.wearing("top", "coat"), "walk") == Colors{green, black});
    CHECK(clipPixels(bob.wearing("top", "coat"), "run") == Colors{white, transparent});
    CHECK(clipPixels(bob.withBody("child"), "walk") == Colors{blue, transparent});
}

TEST_CASE("bodies with different numbers of frames each show all of theirs over the clip") {
    ArtFolder art;
    art.row("a.png", {red, green});
    art.row("b.png", {blue, white, black});
    const AssetPtr asset = art.import(R"("bodies": ["a", "b"],
        "sources": [{"layer": "body", "files": "{body}.png", "grid": [1, 1], "duration": 300}])")
                               .asset;
    CHECK(asset->duration("default") == std::chrono::milliseconds{600});
    CHECK(asset->frameDuration(1) == std::chrono::milliseconds{100});
    CHECK(clipPixels(Look{asset}) == Colors{red, red, green, green});
    CHECK(clipPixels(Look{asset}.withBody("b")) == Colors{blue, white, white, black});
}

TEST_CASE("check numbers a body's frames as its own file does") {
    ArtFolder art;
    art.row("a.png", {red, green});
    art.row("b.png", {blue, white, transparent, black});
    CHECK_THAT(allMessages(checkArt(art.wardrobe(R"("bodies": ["a", "b"],
                   "sources": [{"layer": "top/shirt", "files": "{body}.png", "grid": [1, 1]}])"))),
               mentions(R"(b.png: item "top/shirt" for "b" is missing from frame 3 of)"));
}

TEST_CASE("a body's own marker takes the place of the one for every body") {
    ArtFolder art;
    art.row("left.png", {red, transparent});
    art.row("right.png", {transparent, red});
    const Look look{art.import(R"("bodies": ["a", "b"], "markers": ["grip"], "sources": [
        {"layer": "grip", "files": "left.png", "body": "b"}, {"layer": "grip", "files": "right.png"}])")
                        .asset};
    CHECK(Character{look}.marker("grip").value_or(MarkerPose{}).bounds == Box{0, -1, 1, 1});
    CHECK(Character{look.withBody("b")}.marker("grip").value_or(MarkerPose{}).bounds == Box{-1, -1, 1, 1});
}

TEST_CASE("z orders each item's plane, in a wardrobe, in one made of its pack, and in an add-on") {
    ArtFolder art;
    art.row("body.png", {red, red, transparent});
    art.row("belt.png", {transparent, blue, blue});
    art.row("cape.png", {green, green, green});
    const AssetPtr base = art.import(R"("sources": [{"layer": "belt", "files": "belt.png", "z": 20},
        {"layer": "body", "files": "body.png"}, {"layer": "cape/long", "files": "cape.png", "z": -5},
        {"layer": "cape/short", "files": "cape.png", "z": 10}])")
                              .asset;
    art.write("base.celdye", makePack(*base));
    const AssetPtr addOn = art.import(R"("sources": [{"layer": "cape/new", "files": "cape.png", "z": -1}])").asset;
    Warnings warnings;
    for (const AssetPtr& asset : {combine(base, std::array{addOn}, warnings), art.import(R"("sources": ["base.celdye",
            {"layer": "cape/new", "files": "cape.png", "z": -1}])")
                                                                                  .asset}) {
        CHECK(clipPixels(Look{asset}.wearing("cape", "long")) == Colors{red, blue, blue});
        CHECK(clipPixels(Look{asset}.wearing("cape", "short")) == Colors{green, blue, blue});
        CHECK(clipPixels(Look{asset}.wearing("cape", "new")) == Colors{red, blue, blue});
    }
}

TEST_CASE("a look says which clips it can play, and fall-backs fill the gaps") {
    Town town;
    const AssetPtr plain = town.asset();
    CHECK(Look{plain}.wearing("top", "shirt").playableClips().size() == 2);
    CHECK(Look{plain}.wearing("top", "coat").playableClips() == std::vector{plain->clipId("walk")});
    CHECK_FALSE(Look{plain}.withBody("child").canPlay("run"));
    CHECK_FALSE(Look{plain}.withBody("child").canWear("top", "coat"));

    const Look coat = Look{town.asset(R"("items": {"top/*": {"fallback": "shirt"}})")}.wearing("top", "coat");
    CHECK(coat.canPlay("run"));
    CHECK(clipPixels(coat, "walk") == Colors{red, black});
    CHECK(clipPixels(coat, "run") == Colors{red, green});
    CHECK(clipPixels(coat.withBody("child"), "walk") == Colors{blue, white});

    const Look held = Look{town.asset(R"("fallbacks": {"r*": "walk"})")}.wearing("top", "coat");
    CHECK(clipPixels(held, "run") == Colors{red, black});
    CHECK(clipPixels(held.wearing("top", "shirt").withBody("child"), "run") == Colors{blue, white});
}

TEST_CASE("clips that mix show an item or its fall-back, and never both") {
    Town town;
    town.row("top/big_adult/coat/walk.png", {black, transparent});
    const Look coat = Look{town.asset(R"("items": {"top/coat": {"fallback": "shirt"}})")}.wearing("top", "coat");
    const auto mixed = [&](const char* under, const char* over, float weight) {
        Character character{coat};
        character.play(under);
        character.play(over, {.channel = "arms", .layers = {"top"}, .weight = weight});
        return shownPixels(render(character));
    };
    CHECK(mixed("walk", "run", 1) == Colors{red, green});
    CHECK(mixed("run", "walk", 1) == Colors{black, transparent});
    CHECK(mixed("walk", "run", 0.25F) == Colors{black, transparent});
    CHECK(mixed("run", "walk", 0.25F) == Colors{red, green});
}

TEST_CASE("a sheet's empty row is no gap") {
    Town town;
    town.row("top/big_adult/coat/run.png", {transparent, transparent});
    const Look coat = Look{town.asset(R"("items": {"top/coat": {"fallback": "top/shirt"}})")}.wearing("top", "coat");
    CHECK(coat.canPlay("run"));
    CHECK(clipPixels(coat, "run") == Colors{red, transparent});
}

TEST_CASE("rolls fit the body, and have the clips and licences that are asked for") {
    const Look look{Town{}.asset(townCredits)};
    using Outfits = std::set<std::string>;
    CHECK(rolledOutfits(look) == Outfits{"big_adult", "big_adult coat", "big_adult shirt", "child", "child shirt"});
    CHECK(rolledOutfits(look.withBody("child"), {.keepBody = true}) == Outfits{"child", "child shirt"});
    CHECK(rolledOutfits(look, {.clips = {"run"}}) == Outfits{"big_adult", "big_adult shirt"});
    CHECK(rolledOutfits(look, {.keepBody = true, .licenses = {"cc*"}}) == Outfits{"big_adult", "big_adult shirt"});
    CHECK(rolledOutfits(look.wearing("top", "coat"), {.keepSlots = {SlotId{0}}}) == Outfits{"big_adult coat"});
    CHECK_THROWS_WITH(look.withBody("child").rolled(1, {.keepBody = true, .clips = {"run"}}),
                      mentions("lacks the clip \"run\""));
    CHECK_THROWS_WITH(look.rolled(1, {.licenses = {"GPL 3.0"}}), mentions("the layer \"body/big_adult\""));
}

TEST_CASE("items require and exclude others, which rolls obey and check reports") {
    Town town;
    town.row("hat/cap.png", {white, transparent});
    town.row("hat/hood.png", {black, transparent});
    const Look look{town.asset(R"("items": {"top/coat": {"tags": ["warm"]}, "hat/hood": {"requires": ["warm"]},
        "hat/cap": {"excludes": ["top/c*"]}}, "looks": {"odd": {"wear": {"hat": "hood"}}})",
                               R"({"layer": "hat/{item}", "files": "hat/{item}.png", "clip": "walk"})")};
    CHECK(rolledOutfits(look, {.keepBody = true}) == std::set<std::string>{"big_adult", "big_adult cap",
                                                                           "big_adult coat", "big_adult coat hood",
                                                                           "big_adult shirt", "big_adult shirt cap"});
    CHECK(look.wearing("hat", "cap").wearing("top", "coat").conflicts() == Names{R"("hat/cap" excludes "top/coat")"});
    CHECK_FALSE(look.wearing("hat", "cap").canWear("top", "coat"));
    CHECK_FALSE(look.canWear("hat", "hood"));
    CHECK(look.wearing("top", "coat").canWear("hat", "hood"));

    const std::string findings = allMessages(checkArt(town / "wardrobe.json", {.grouped = false}));
    CHECK_THAT(findings, mentions(R"(in the look "odd", "hat/hood" requires "warm")"));
    CHECK_THAT(findings, mentions(R"(item "top/coat" for "big_adult" is missing from clip "run")"));
    CHECK_THAT(findings, !mentions("top/shirt"));
}

TEST_CASE("a ramp follows another's dye, by the swatch's name or else by its colours") {
    const AssetPtr town = Town{}.asset(R"("ramps": {
        "skin": {"colors": ["#ff0000"], "swatches": {"dark": ["#000000"], "pale": ["#ffffff"]}},
        "face": {"colors": ["#00ff00"], "follows": "skin", "swatches": {"dark": ["#0000ff"], "own": ["#ff0000"]}}})");
    const Look look = Look{town}.wearing("top", "shirt");
    CHECK(clipPixels(look.dyed("skin", "dark"), "walk") == Colors{black, blue});
    CHECK(clipPixels(look.dyed("skin", "pale"), "walk") == Colors{white, white});
    CHECK(clipPixels(look.dyed("face", "own").dyed("skin", "dark"), "walk") == Colors{black, red});
    for (std::uint64_t seed = 0; seed < 20; ++seed) CHECK(look.rolled(seed).colors("face") != Colors{red});
}

TEST_CASE("a saved look survives a renamed item and swatch") {
    Town town;
    const AssetPtr asset = town.asset(R"("items": {"top/coat": {"aliases": ["jacket"]}},
        "ramps": {"skin": {"colors": ["#ff0000"], "swatches": {"pale": ["#ffffff"]}, "aliases": {"light": "pale"}}})");
    Warnings warnings;
    const Look look = Look::restore(asset, R"(celdye look 1 wear "top" "jacket" dye "" "skin" "light")", warnings);
    CHECK(warnings.empty());
    CHECK(look == Look{asset}.wearing("top", "coat").dyed("skin", "pale"));
    CHECK_THROWS_WITH(town.asset(R"("items": {"top/coat": {"aliases": ["shirt"]}})"), mentions("already stands for"));
}

TEST_CASE("a stamp is placed on each frame by each body's marker, or by a table") {
    ArtFolder art;
    art.png("a.png", {{red, transparent, transparent, red}, {transparent, red, transparent, transparent}});
    art.png("b.png", {{transparent, red, red, transparent}, {red, transparent, red, transparent}});
    art.png("cap.png", {{green}, {blue}});
    const std::string keys =
        R"("bodies": ["a", "b"], "markers": ["head"], "sheets": {"grid": [2, 1], "rows": ["down", "up"]},
        "sources": [{"layer": "head", "files": "{body}.png", "clip": "walk"},
                    {"layer": "cap", "files": "cap.png", "stamp": "head", "grid": [1, 1], "rows": ["down", "up"]}])";
    const Look marked{art.import(keys).asset};
    CHECK(clipPixels(marked, "walk_down") == Colors{green, transparent, transparent, green});
    CHECK(clipPixels(marked, "walk_up") == Colors{transparent, blue, transparent, transparent});
    CHECK(clipPixels(marked.withBody("b"), "walk_up") == Colors{blue, transparent, blue, transparent});

    const Look listed{art.import(keys + R"(, "anchors": {"head": {"*_up": [null, [1, 0]], "*": [[0, 0]]}})").asset};
    CHECK(clipPixels(listed, "walk_down") == Colors{green, transparent, green, transparent});
    CHECK(clipPixels(listed, "walk_up") == Colors{transparent, transparent, transparent, blue});
    CHECK_THROWS_WITH(art.import(keys + R"(, "anchors": {"head": {"*": [null, null, null]}})"),
                      mentions("has 2 frames"));
}

TEST_CASE("credits are written for a look or for everything, with names kept as text") {
    const AssetPtr town = Town{}.asset(townCredits);
    const std::vector<Credit> worn = Look{town}.wearing("top", "shirt").credits();
    CHECK(describeCredits(*town, worn, CreditsFormat::Csv) == R"(art,authors,licenses,urls,notes
"body","body artist","CC0","",""
"top/shirt","'=shirt *artist*","GPL 3.0; CC-BY 4.0","","a ""b"""
)");
    CHECK_THAT(describeCredits(*town, worn, CreditsFormat::Markdown),
               mentions("## top/shirt\n\n- By: =shirt \\*artist\\*\n"));
    CHECK_THAT(describeCredits(*town, town->credits()), mentions("top/coat\n  By: coat artist\n  Licence: GPL 3.0\n"));

    Scratch scratch;
    saveCredits(*town, town->credits(), scratch / "a.md");
    saveCredits(*town, worn, scratch / "a.md");
    CHECK(scratch.readText("a.md") == describeCredits(*town, worn, CreditsFormat::Markdown));
    CHECK_THROWS_AS(saveCredits(*town, worn, scratch.write("own.md", "# Credits\n")), Error);
}

TEST_CASE("a pack keeps only what a game uses") {
    const AssetPtr town = Town{}.asset(std::string{townCredits} + R"(,
        "ramps": {"skin": {"colors": ["#ff0000"], "swatches": {"dark": ["#000000"], "pale": ["#ffffff"]}}},
        "looks": {"default": {"wear": {"top": "coat"}, "dye": {"skin": "pale"}}, "kid": {"body": "child"}})");
    const AssetPtr children = keepOnly(town, {.bodies = {"child"}, .clips = {"walk"}});
    CHECK(itemNames(*children, "top") == Names{"shirt"});
    CHECK(children->frameCount() == 1);
    CHECK(children->credits().size() == 2);
    CHECK(clipPixels(Look{children, "kid"}, "walk") == Colors{blue, white});

    const AssetPtr coats = keepOnly(town, {.items = {"top/c*"}, .swatches = {"*/pale"}, .bodies = {"big*"}});
    CHECK(coats->ramp("skin").swatches.size() == 1);
    CHECK(coats->looks() == Names{"default"});
    CHECK(clipPixels(Look{coats}, "walk") == Colors{white, black});
    CHECK(makePack(*coats).size() < makePack(*town).size());
    CHECK(itemNames(*keepOnly(town, {.licenses = {"CC0", "CC-BY 4.0"}}), "top") == Names{"shirt"});
    CHECK_THROWS_WITH(keepOnly(town, {.items = {"top/caot"}}), mentions("Did you mean \"top/coat\""));
}

TEST_CASE("an add-on, or a wardrobe over a pack, brings art for a body and keeps rules and credits") {
    Town town;
    const AssetPtr base = town.asset(std::string{townCredits} + R"(, "items": {"top/coat": {"fallback": "shirt"}})");
    town.write("base.celdye", makePack(*base));
    town.row("small.png", {transparent, red});
    const std::string coat = R"({"layer": "top/coat", "files": "small.png", "clip": "walk", "body": "child"}],
        "bodies": ["child"], "credits": [{"items": ["top/coat/child"], "authors": ["add-on artist"]}])";
    Warnings warnings;
    for (const AssetPtr& asset : {combine(base, std::array{town.import("\"sources\": [" + coat).asset}, warnings),
                                  town.import(R"("sources": ["base.celdye", )" + coat).asset}) {
        const Look look = Look{asset}.wearing("top", "coat");
        CHECK(clipPixels(look.withBody("child"), "walk") == Colors{blue, red});
        CHECK(clipPixels(look.withBody("big_adult"), "run") == Colors{red, green});
        CHECK(look.withBody("child").credits().size() == 2);
        CHECK(asset->credits().size() == 4);
    }
    CHECK(warnings.empty());
}

TEST_CASE("the sample folk leave the hero as it is, and come back whole from each kind of export") {
    const ImportResult folk = importWithReport(heroFile("../folk/wardrobe.json"));
    const AssetPtr hero = importAsset(heroFile("wardrobe.json"));
    CHECK(folk.warnings.empty());
    const Look chief{folk.asset, "chief"};
    const Scratch scratch;
    CHECK(exportLayers(chief, scratch / "split").empty());
    CHECK(exportSprite(chief, scratch / "chief.aseprite").empty());
    const Look split{importAsset(scratch / "split/wardrobe.json")};
    const Look sprite{importAsset(scratch / "chief.aseprite")};
    for (const char* clip : {"walk_down", "attack_up", "idle_right"}) {
        CHECK(clipPixels(Look{folk.asset, "knight"}, clip) == clipPixels(Look{hero, "knight"}, clip));
        CHECK(clipPixels(chief, clip) != clipPixels(chief.withBody("human"), clip));
        CHECK(clipPixels(chief, clip) != clipPixels(chief.wearing("hat", "none"), clip));
        CHECK(clipPixels(sprite, clip) == clipPixels(chief, clip));
        CHECK(clipPixels(split, clip) == clipPixels(chief, clip));
        CHECK(clipPixels(split.withBody("human"), clip) == clipPixels(chief.withBody("human"), clip));
    }
}

}  // namespace celdye::test
