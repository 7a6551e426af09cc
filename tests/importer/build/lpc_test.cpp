#include <celdye/init.hpp>
#include <celdye/lpc.hpp>
#include <celdye/pack.hpp>

#include "tests/importer/art_folder.hpp"

namespace celdye::test {
namespace {

using namespace paint;

constexpr Color pale{200, 180, 160};
constexpr Color dusky{90, 60, 30};
constexpr Color mossy{60, 120, 60};

/// Definitions in the generator's form, over sheets that have a few pixels at the centre of each cell.
class Checkout : public Scratch {
public:
    Checkout() {
        write("palette_definitions/meta_old.json", R"({"type": "version"})");
        write("palette_definitions/skin/meta_skin.json", R"({"type": "material", "default": "old", "base": "pale"})");
        write("palette_definitions/skin/skin_old.json",
              R"({"pale": ["#c8b4a0"], "very_dusky": ["#5a3c1e", "#000000"]})");
        write("palette_definitions/skin/skin_new.json", R"({"mossy": ["#3c783c"]})");
        write("palette_definitions/iris/meta_iris.json", R"({"type": "material", "default": "old", "base": "blue"})");
        write("palette_definitions/iris/iris_old.json", R"({"blue": ["#0000ff"], "green": ["#00ff00"]})");
        write("sheet_definitions/meta_all.json", R"({"label": "All"})");

        define("trunk", R"("name": "Plain Trunk", "type_name": "body", "animations": ["walk", "slash"],
            "layer_1": {"zPos": 10, "male": "trunk/m/", "female": "trunk/f/"},
            "recolors": {"material": "skin", "palettes": ["old", "new"]},
            "credits": [{"file": "trunk", "authors": ["Unused"], "licenses": ["CC0"]},
                        {"file": "trunk/", "authors": ["Author A"], "licenses": ["CC0"], "urls": [], "notes": ""}])");
        sheet("trunk/m/walk", 9, {pale});
        sheet("trunk/m/slash", 6, {pale});
        sheet("trunk/f/walk", 13, {pale, {201, 179, 160}});

        define("heads/round", R"("name": "Round", "type_name": "head", "tags": ["person"],
            "layer_1": {"male": "round/", "female": "round/"}, "match_body_color": true,
            "recolors": {"color_1": {"material": "skin", "base": "very_dusky", "palettes": ["old", "new"]},
                         "color_2": {"material": "iris", "type_name": "eyes", "palettes": ["old"]}})");
        sheet("round/walk", 9, {transparent, transparent, dusky, blue});
        define("heads/long", R"("name": "Long One", "type_name": "head", "variants": ["plain"], "tags": ["person"],
            "layer_1": {"male": "long/"})");
        sheet("long/walk/plain", 9, {transparent, transparent, black});

        define("smile", R"("name": "Smile", "type_name": "face", "variants": ["wide"], "required_tags": ["person"],
            "replace_in_path": {"head": {"Round": "r", "Long_One": "l", "Absent": "r"}},
            "layer_1": {"zPos": 101, "male": "smile/${head}/"})");
        sheet("smile/r/walk/wide", 9, {transparent, transparent, red});
        sheet("smile/l/walk/wide", 9, {transparent, transparent, green});

        define("club", R"("name": "Big Club", "type_name": "weapon", "variants": ["dark oak", "ash"],
            "animations": ["walk", "slash_oversize"], "layer_1": {"zPos": 5, "male": "club/"},
            "layer_2": {"zPos": 150, "custom_animation": "slash_oversize", "male": "club/swing/"})");
        for (const auto& [variant, color] : {std::pair{"dark_oak", black}, std::pair{"ash", white}}) {
            sheet(fmt::format("club/walk/{}", variant), 9, {color, color});
            sheet(fmt::format("club/swing/{}", variant), 6, {color}, 192);
        }
    }

    void define(std::string_view name, std::string_view keys) {
        write(fmt::format("sheet_definitions/{}.json", name), fmt::format("{{{}}}", keys));
    }

    /// Only the second cell of the row that faces down is drawn in.
    void sheet(std::string_view name, int columns, const Colors& pixels, int cell = 64) {
        Picture picture{{columns * cell, 4 * cell}};
        std::ranges::copy(pixels, &picture.at(cell + cell / 2, 2 * cell + cell / 2));
        write(fmt::format("spritesheets/{}.png", name), detail::encodePng(picture));
    }

    [[nodiscard]] std::string start() const {
        return allMessages(writeStartingWardrobe(std::vector{path()}, *this / "out/people.json").warnings);
    }

    [[nodiscard]] AssetPtr asset() const { return importAsset(*this / "out/people.json"); }
};

/// The four pixels from the centre of the cell that the sheets draw in.
Colors centerOf(const Look& look, std::string_view clip = "walk_down", Time time = {}) {
    Character character{look};
    character.play(clip);
    character.update(time);
    return shownPixels(render(character, {.area = Rect{0, -32, 4, 1}}));
}

Look characterOf(const AssetPtr& asset, std::string_view text) {
    Warnings warnings;
    Look look = parseLpcCharacter(asset, text, warnings);
    CHECK(allMessages(warnings).empty());
    return look;
}

}  // namespace

TEST_CASE("a checkout of the LPC generator becomes a wardrobe whose pack wears its links") {
    const Checkout checkout;
    CHECK(checkout.start().empty());
    const AssetPtr asset = loadPack(makePack(*importWithReport(checkout / "out/people.json").asset));
    CHECK(importWithReport(checkout / "out/people.json").warnings.empty());
    const auto pixelsOf = [&](std::string_view link) { return centerOf(characterOf(asset, link)); };
    const Color none = transparent;

    CHECK(asset->clip("walk_down").frames.size() == 8);
    CHECK(pixelsOf("https://example.org/#sex=male&body=Plain_Trunk_pale") == Colors{pale, none, none, none});
    // Old links differ in case, and the second pixel is off by one.
    CHECK(pixelsOf("#?body=plain_trunk_very_dusky&sex=female&weapon=none") == Colors{dusky, dusky, none, none});
    CHECK(pixelsOf("#eyes=Eye_Color_green&body=Plain_Trunk_pale&head=Round_new.mossy") ==
          Colors{pale, none, mossy, green});
    CHECK(pixelsOf("#head=Round_pale&face=Smile_wide") == Colors{none, none, red, blue});
    CHECK(pixelsOf("#head=Long_One_plain&face=Smile") == Colors{none, none, green, none});
    CHECK(centerOf(Look{asset}.wearing("head", "Round").dyed("skin", "new.mossy")) == Colors{mossy, none, mossy, blue});

    const Look armed = characterOf(asset, "#body=Plain_Trunk&weapon=Big_Club_dark%20oak");
    CHECK(centerOf(armed) == Colors{pale, black, none, none});
    CHECK(centerOf(armed, "slash_down", std::chrono::milliseconds{130}) == Colors{black, none, none, none});
    REQUIRE(armed.credits().size() == 1);
    CHECK(armed.credits()[0].authors == std::vector<std::string>{"Author A"});
    CHECK(characterOf(asset, "#face=Smile_wide").conflicts().size() == 1);
}

TEST_CASE("a character that the LPC generator saved is the look of its link") {
    Checkout checkout;
    (void)checkout.start();
    const AssetPtr asset = checkout.asset();
    const Look linked = characterOf(asset, "#sex=female&head=Round_new.mossy&eyes=Eye_green&weapon=Big_Club_ash");
    CHECK(characterOf(asset, R"json({"version": 2, "bodyType": "female", "selections": {
        "head": {"name": "Round (new mossy)", "variant": "", "recolor": "new.mossy"},
        "eyes": {"name": "Eye (green)", "variant": null, "recolor": "green", "subId": 1},
        "weapon": {"name": "Big Club (ash)", "variant": "ash"}}})json") == linked);

    Warnings warnings;
    const auto file =
        checkout.write("old.json", "\xef\xbb\xbf{\"version\": 1, \"url\": \"#head=Round_teal&hat=Fez\"}\r\n");
    CHECK(loadLpcCharacter(asset, file, warnings).choices().worn.empty());
    CHECK_THAT(allMessages(warnings), mentions("head=Round_teal") && mentions("hat=Fez"));
    CHECK_THROWS_WITH(characterOf(asset, "https://example.org/"), mentions("not a character"));
    CHECK_THROWS_WITH(characterOf(asset, "#sex=giant"), mentions("giant"));
}

TEST_CASE("init names what it leaves out of the LPC generator, and keeps the rest") {
    Checkout checkout;
    checkout.write("sheet_definitions/torn.json", "{");
    checkout.define("hidden", R"("ignore": true)");
    checkout.define("lost",
                    R"("name": "Lost", "type_name": "hat", "variants": ["walk"], "layer_1": {"male": "lost/"})");
    checkout.define("stray", R"("name": "Stray", "type_name": "hat", "variants": ["ash"],
        "layer_1": {"male": "../spritesheets/club/"}, "layer_2": {"male": "club/", "custom_animation": "tool_rod"})");
    checkout.sheet("club/walk/ash", 5, {white});
    checkout.write("spritesheets/trunk/m/slash.png", "");

    const std::string warnings = checkout.start();
    CHECK_THAT(warnings, mentions("torn.json: left out") && mentions(R"(has no sheet in "lost/")") &&
                             mentions("tool_rod") && mentions("ash.png: left out: it is 320x256") &&
                             mentions("slash.png: left out") && !mentions("hidden"));
    CHECK_FALSE(checkout.asset()->findSlot("hat"));
    CHECK(centerOf(Look{checkout.asset()}.wearing("head", "none"))[0] == pale);

    checkout.write("out/people-tables/ramps.json", checkout.readText("out/people-tables/ramps.json") + "// mine");
    CHECK_THROWS_WITH(checkout.start(), mentions("ramps.json") && mentions("--force"));
}

}  // namespace celdye::test
