#include <celdye/init.hpp>
#include <celdye/picture_file.hpp>

#include "tests/importer/art_folder.hpp"

#include <map>

namespace celdye::test {
namespace {

using namespace paint;

constexpr Color navy{0, 0, 90};
constexpr Color moss{0, 90, 0};

/// A folder of one-row drawings, each of which must come back exactly from what `init` says of it.
class SetFolder : public ArtFolder {
public:
    void draw(const std::string& name, const Colors& pixels) {
        row("set/" + name, pixels);
        drawn_[name] = pixels;
    }

    AssetPtr start() {
        result = writeStartingWardrobe(std::vector{*this / "set"}, *this / "wardrobe.json");
        AssetPtr asset = importAsset(*this / "wardrobe.json");
        for (const auto& [name, pixels] : drawn_) {
            CAPTURE(name);
            const InitFile& file = entry(name);
            REQUIRE(file.leftOut.empty());
            Look look = Look{asset}.showingOnly(std::vector{asset->layerId(file.layer)});
            if (!file.body.empty()) look = look.withBody(file.body);
            if (!file.ramp.empty()) look = look.dyed(file.ramp, file.swatch);
            CHECK(clipPixels(look, file.clips.at(0)) == pixels);
        }
        return asset;
    }

    [[nodiscard]] const InitFile& entry(const std::string& name) const {
        const auto found = std::ranges::find(result.files, name, &InitFile::path);
        REQUIRE(found != result.files.end());
        return *found;
    }

    InitResult result;

private:
    std::map<std::string, Colors> drawn_;
};

template <typename Things>
std::vector<std::string> namesIn(const Things& things) {
    std::vector<std::string> names;
    names.reserve(things.size());
    for (const auto& thing : things) names.push_back(thing.name);
    return names;
}

using NameList = std::vector<std::string>;

}  // namespace

TEST_CASE("folders of recolours become swatches of one shared ramp") {
    SetFolder set;
    for (const auto& [folder, dark, light] :
         {std::tuple{"", black, white}, {"Sea/", navy, blue}, {"_More/Flat/", moss, moss}}) {
        set.draw(fmt::format("Hair/Bob/{}Walk.png", folder), {dark, light, red, transparent});
        set.draw(fmt::format("Hair/Bob/{}Idle.png", folder), {light, light, transparent, red});
        set.draw(fmt::format("Hair/Bob/_Behind/{}Walk.png", folder), {transparent, transparent, transparent, dark});
        set.draw(fmt::format("Hair/Tuft/{}Walk.png", folder), {transparent, light, dark, dark});
    }
    const AssetPtr asset = set.start();
    CHECK(namesIn(asset->slot("Hair").items) == NameList{"Bob", "Tuft"});
    REQUIRE(namesIn(asset->ramps()) == NameList{"Hair"});
    CHECK(asset->ramp("Hair").colors == Colors{black, white});
    CHECK(namesIn(asset->ramp("Hair").swatches) == NameList{"Flat", "Sea"});
    CHECK(clipPixels(Look{asset}.wearing("Hair", "Bob").dyed("Hair", "Sea"), "Walk") == Colors{navy, blue, red, navy});
    CHECK(set.start()->ramps().size() == 1);
}

TEST_CASE("a colour can be the end of a file's name, or a folder with no drawing beside it") {
    SetFolder set;
    set.draw("hat/cap/walk_dark_blue.png", {navy, blue, transparent});
    set.draw("hat/cap/walk_green.png", {moss, green, transparent});
    set.draw("held/axe/gold/walk.png", {transparent, red, white});
    set.draw("held/axe/iron/walk.png", {transparent, black, white});
    const AssetPtr asset = set.start();
    CHECK(namesIn(asset->clips()) == NameList{"walk"});
    CHECK(namesIn(asset->slot("held").items) == NameList{"axe"});
    CHECK(namesIn(asset->ramp("hat").swatches) == NameList{"dark_blue", "green"});
    CHECK(namesIn(asset->ramp("held").swatches) == NameList{"gold", "iron"});
}

TEST_CASE("a variant that is no exact recolour stays as its own art") {
    SetFolder set;
    const auto draw = [&](std::string_view folder, const Colors& walk, const Colors& idle) {
        set.draw(fmt::format("top/shirt/{}walk.png", folder), walk);
        set.draw(fmt::format("top/shirt/{}idle.png", folder), idle);
    };
    draw("", {white, white, black}, {white, black, transparent});
    draw("red/", {red, red, black}, {red, black, transparent});
    draw("striped/", {red, blue, black}, {red, black, transparent});
    draw("uneven/", {blue, blue, black}, {green, black, transparent});
    draw("sheer/", {{0, 0, 255, 99}, blue, black}, {blue, black, transparent});
    const AssetPtr asset = set.start();
    CHECK(namesIn(asset->ramp("top").swatches) == NameList{"red"});
    CHECK(asset->slot("top").items.size() == 4);
    CHECK(set.entry("top/shirt/uneven/walk.png").layer == "top/shirt uneven");
}

TEST_CASE("translucent pixels dye with the rest, or stay as drawn, as they do in the artist's recolours") {
    SetFolder set;
    const Color faint{255, 255, 255, 3};
    set.draw("top/shirt/walk.png", {white, faint, black});
    set.draw("top/shirt/red/walk.png", {red, faint, black});
    set.draw("wings/moth/walk.png", {faint, white, white});
    set.draw("wings/moth/red/walk.png", {{255, 0, 0, 3}, red, red});
    const AssetPtr asset = set.start();
    CHECK(namesIn(asset->ramps()) == NameList{"top", "wings"});
    CHECK(namesIn(asset->slot("top").items) == NameList{"shirt"});
}

TEST_CASE("items whose swatches disagree keep ramps of their own") {
    SetFolder set;
    set.draw("top/shirt/walk.png", {white, black});
    set.draw("top/shirt/red/walk.png", {red, black});
    set.draw("top/vest/walk.png", {transparent, white});
    set.draw("top/vest/red/walk.png", {transparent, moss});
    CHECK(set.start()->ramps().size() == 2);
}

TEST_CASE("a head shares its body's ramp, and clothes in the same colours do not") {
    SetFolder set;
    for (std::size_t place = 0; const char* item : {"body/plain", "head/round", "top/shirt"}) {
        for (const auto& [folder, color] : {std::pair{"", white}, {"red/", red}}) {
            Colors pixels(3, transparent);
            pixels[place] = color;
            set.draw(fmt::format("{}/{}walk.png", item, folder), pixels);
        }
        ++place;
    }
    CHECK(clipPixels(Look{set.start()}.dyed("body", "red"), "walk") == Colors{red, red, white});
}

TEST_CASE("changing the body of a set keeps the outfit") {
    SetFolder set;
    set.draw("Body/Body 01 - Tall/Walk.png", {white, white});
    set.draw("Body/Body 02 - Short/Walk.png", {transparent, white});
    set.draw("Clothes/Tall/Top/Shirt/Walk.png", {red, transparent});
    set.draw("Clothes/Short/Top/Shirt/walk.png", {transparent, blue});
    const Look look = Look{set.start()}.wearing("Top", "Shirt");
    CHECK(clipPixels(look.withBody("Tall"), "Walk") == Colors{red, white});
    CHECK(clipPixels(look.withBody("Short"), "Walk") == Colors{transparent, blue});
}

TEST_CASE("a body with a head of its own has it in the default look") {
    SetFolder set;
    set.draw("Body/Body 01 - Male/Walk.png", {transparent, white});
    set.draw("Head/Round/Walk.png", {red, transparent});
    set.draw("Clothes/Male/Top/Shirt/Walk.png", {transparent, green});
    set.draw("Child/Body/Walk.png", {transparent, black});
    set.draw("Child/Head/Small/Walk.png", {blue, transparent});
    const Look look{set.start()};
    CHECK(clipPixels(look.withBody("Male"), "Walk") == Colors{red, green});
    CHECK(clipPixels(look.withBody("Child"), "Walk") == Colors{blue, black});
}

TEST_CASE("eyebrows and beards are worn beside hair, and an item's parts beside each other") {
    SetFolder set;
    set.draw("Hair/Eyebrows 01 - Thin/Walk.png", {black, transparent, transparent});
    set.draw("Hair/Facial Hair 01 - Goatee/Walk.png", {transparent, black, transparent});
    set.draw("Hair/Long 01 - Plait/Walk.png", {transparent, transparent, black});
    set.draw("Hair/Short 01 - Crop/Walk.png", {transparent, black, black});
    set.draw("Props/Shield 01 - Round/Wood/Walk.png", {white, white, white});
    set.draw("Props/Shield 01 - Round/Trim/Walk.png", {red, transparent, transparent});
    set.draw("Props/Shield 01 - Round/Patterns/Cross/Walk.png", {blue, blue, transparent});
    const AssetPtr asset = set.start();
    CHECK(namesIn(asset->slots()) ==
          NameList{"Eyebrows", "Facial Hair", "Hair", "Shield Wood", "Shield Patterns", "Shield Trim"});
    CHECK(namesIn(asset->slot("Hair").items) == NameList{"Long 01 - Plait", "Short 01 - Crop"});
    CHECK(clipPixels(Look{asset}, "Walk") == Colors{red, blue, white});
}

TEST_CASE("a broken or oddly sized sheet is named, and an oversize one gets its own cells") {
    SetFolder set;
    savePng(Picture{{8, 8}, white}, set / "set/body/walk.png");
    savePng(Picture{{16, 16}, red}, set / "set/held/pike/walk.png");
    savePng(Picture{{7, 8}, blue}, set / "set/held/odd/walk.png");
    set.write("set/held/cut/walk.png", set.readText("set/body/walk.png").substr(0, 50));
    set.result = writeStartingWardrobe(std::vector{set / "set"}, set / "wardrobe.json",
                                       {.import = {.sheets = {.grid = Size{4, 4}, .rows = {"up", "down"}}}});
    CHECK_THAT(set.entry("held/odd/walk.png").leftOut, mentions("7x8"));
    CHECK_THAT(set.entry("held/cut/walk.png").leftOut, mentions("damaged"));
    CHECK(set.entry("held/pike/walk.png").clips == NameList{"walk_up", "walk_down"});
    const AssetPtr asset = importAsset(set / "wardrobe.json");
    CHECK((asset->clip("walk_up").frames.size() == 2 && asset->clip("walk_up").canvas.width == 8));
}

TEST_CASE("each item of a set gets the credit under its own heading, or else all of them") {
    SetFolder set;
    set.draw("hat/Cap 01/walk.png", {red, transparent, red});
    set.draw("hat/Tall Cap/walk.png", {blue, blue, transparent});
    set.draw("hat/Hood/walk.png", {transparent, green, green});
    set.write("set/hat/Credits.txt",
              "\xef\xbb\xbf"
              "Cap\r\n---\r\n  ARTIST(S): first (one, two), second\r\n  LICENSE: CC0\r\n\r\n"
              "Tall Cap\r\n---\r\n  AUTHOR: third\r\n  SOURCE: https://example.org\r\n  LICENSE: MIT\r\n");
    const Look look{set.start()};
    const auto creditsOf = [&](const char* item) { return look.wearing("hat", item).credits(); };
    REQUIRE(creditsOf("Cap 01").size() == 1);
    CHECK(creditsOf("Cap 01")[0].authors == NameList{"first (one, two)", "second"});
    REQUIRE(creditsOf("Tall Cap").size() == 1);
    CHECK(creditsOf("Tall Cap")[0].licenses == NameList{"MIT"});
    CHECK(creditsOf("Tall Cap")[0].urls == NameList{"https://example.org"});
    CHECK(creditsOf("Hood").size() == 2);
}

}  // namespace celdye::test
