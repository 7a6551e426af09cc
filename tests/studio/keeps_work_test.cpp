#include <celdye/pack.hpp>
#include <celdye/picture_file.hpp>

#include "tests/studio/hero_copy.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/sprite_file.hpp"

namespace celdye::studio {
namespace {

constexpr Color face{240, 200, 160};
constexpr Color trousers{40, 60, 160};
constexpr Color hatBand{9, 9, 9};

/// A session on an RGBA sheet, whose indices follow the order in which its colours appear.
struct SheetCopy {
    test::Scratch folder;
    std::filesystem::path sheet = folder / "sheet.png";
    Session session = start();

    [[nodiscard]] Session start() const {
        draw({face, trousers});
        return Session{Source::onDisk(sheet)};
    }
    void draw(const std::vector<Color>& pixels) const { savePng(test::pictureOfRow(pixels), sheet); }
    void recolor(Color from, Color to) {
        const std::vector<Color>& colors = session.palette().colors;
        const auto entry = static_cast<std::size_t>(std::ranges::find(colors, from) - colors.begin());
        REQUIRE(entry < colors.size());
        session.setPalette(nameEntry(setEntries(session.palette(), {&entry, 1}, to), entry, "edited"));
    }
};

std::vector<Color> pixelsOf(const Look& look) {
    const Picture picture = render(Character{look});
    return {picture.pixels().begin(), picture.pixels().end()};
}

void mute(Session& session) {
    session.setPalette(shiftEntries(session.palette(), session.palette().order, {.saturation = -0.6F}));
}

TEST_CASE_METHOD(SheetCopy, "a palette edit follows its colour when painting moves every index") {
    recolor(trousers, lime);
    session.savePaletteFile(folder / "palette.json");
    draw({hatBand, white, face, trousers});
    session.reload();
    const std::vector<Color> expected{hatBand, white, face, lime};
    CHECK(pixelsOf(session.shownLook()) == expected);
    CHECK(session.palette().names == std::vector<std::string>{"", "", "", "edited"});
    CHECK_FALSE(session.isUnsaved());
    CHECK(pixelsOf(applyPalette(Look{importAsset(sheet)}, loadPalette(folder / "palette.json"))) == expected);

    session.resetPalette();
    session.loadPaletteFile(folder / "palette.json");
    CHECK(pixelsOf(session.shownLook()) == expected);
    CHECK_THAT(session.savePaletteFile(folder / "palette.hex").back().message, test::mentions("each entry replaces"));
}

TEST_CASE_METHOD(SheetCopy, "a palette edit waits for a colour that is painted out and back in") {
    recolor(trousers, lime);
    draw({hatBand, face});
    session.reload();
    recolor(face, white);
    session.savePaletteFile(folder / "palette.json");
    draw({trousers, hatBand, face});
    CHECK(pixelsOf(Session{Source::onDisk(sheet)}.shownLook()) == std::vector{lime, hatBand, white});
}

TEST_CASE_METHOD(SheetCopy, "art opens with the wardrobe and the palette that were saved for it, and no others") {
    const bool paletteFirst = GENERATE(false, true);
    recolor(face, white);
    if (paletteFirst) session.savePaletteFile(folder / "pale.json");
    const std::size_t legs = 1;
    session.addRamp("legs", {&legs, 1});
    session.setLook(session.look().dyed("legs", std::vector{lime}));
    session.saveWardrobe(folder / "mine.json");
    if (!paletteFirst) session.savePaletteFile(folder / "pale.json");
    folder.write("broken.json", R"({"sources": ["sheet.png", "replaces")");

    for (const char* name : {"sheet.png", "mine.json"}) {
        const Session again{Source::onDisk(folder / name)};
        CHECK(pixelsOf(again.shownLook()) == std::vector{white, lime});
        CHECK(again.source().input() == folder / "mine.json");
        CHECK(again.paletteFile() == folder / "pale.json");
        CHECK_FALSE((again.isUnsaved() || again.paletteChangedOnDisk() || again.wardrobeChangedOnDisk()));
    }
    std::filesystem::copy_file(sheet, folder / "other.png");
    CHECK(pixelsOf(Session{Source::onDisk(folder / "other.png")}.shownLook()) == std::vector{face, trousers});
}

TEST_CASE_METHOD(HeroCopy, "a muted palette outlasts a change of look, and is saved whole") {
    const std::string name = GENERATE("default", "mage");
    session.chooseLook(name);
    const Picture knight = savedLook("knight");
    mute(session);
    const Picture muted = shown();
    session.savePaletteFile(folder / "muted.json");
    const std::string palette = folder.readText("muted.json");

    CHECK_FALSE(session.chooseLook("knight"));
    session.chooseLook(name);
    CHECK(shown() == muted);
    CHECK_FALSE(session.paletteIsUnsaved());

    session.chooseLook("ranger");
    REQUIRE(session.wardrobeIsUnsaved());
    session.saveWardrobe(wardrobe);
    session.savePaletteFile(folder / "muted.json");
    CHECK_FALSE(session.isUnsaved());
    CHECK(folder.readText("muted.json") == palette);
    CHECK(render(Character{applyPalette(Look{importAsset(wardrobe), name}, loadPalette(folder / "muted.json"))}) ==
          muted);
    CHECK(savedLook("knight") == knight);
}

TEST_CASE_METHOD(HeroCopy, "a saved palette has none of the showing look's dyes") {
    session.chooseLook("mage");
    paint(1, lime);
    session.savePaletteFile(folder / "mine.json");
    std::vector<Color> expected{session.asset()->palette().begin(), session.asset()->palette().end()};
    expected[1] = lime;
    CHECK(loadPalette(folder / "mine.json").colors == expected);
}

TEST_CASE_METHOD(HeroCopy, "a new look has all that is on the stage, palette edits too") {
    const std::string name = GENERATE("faded", "default");
    const Picture knight = savedLook("knight");
    session.chooseLook("mage");
    mute(session);
    const Picture muted = shown();
    session.addLook(name);
    CHECK(shown() == muted);
    session.saveWardrobe(wardrobe);
    CHECK(savedLook(name) == muted);
    CHECK(savedLook("knight") == knight);
    CHECK(session.problems().empty());
}

TEST_CASE_METHOD(HeroCopy, "saving the default look leaves the others as they were") {
    const int seed = GENERATE(1, 2, 3);
    if (seed == 3) {
        folder.write("hero.celdye", makePack(*session.asset()));
        wardrobe = folder.write("packed.json", R"({"sources": ["hero.celdye"]})");
        session = Session{Source::onDisk(wardrobe)};
    }
    session.addLook("plain");
    session.chooseLook("default");
    session.saveWardrobe(wardrobe);
    // Under a palette too, so that a ramp which was not dyed is seen to stay so.
    const PaletteFile dusk = overlayPalette(loadPalette(wardrobe), {.color = {0, 0, 90}, .strength = 0.5F});
    const auto others = [&] {
        const AssetPtr asset = importAsset(wardrobe);
        std::vector<Picture> pictures;
        for (const char* name : {"knight", "mage", "ranger", "plain"})
            for (const Look& look : {Look{asset, name}, applyPalette(Look{asset, name}, dusk)})
                pictures.push_back(render(Character{look}));
        return pictures;
    };
    const std::vector<Picture> before = others();

    session.setLook(session.look().rolled(seed).dyed("top.cloth", lime).undyed("trim"));
    const Picture rolled = shown();
    session.saveWardrobe(wardrobe);
    CHECK(savedLook("default") == rolled);
    CHECK((others() == before));
    CHECK(session.problems().empty());
}

TEST_CASE_METHOD(SheetCopy, "a change to the default look is refused if another cannot be written down as it is") {
    test::SpriteFile sprite;
    sprite.layer("body", {.type = 1}).layer("a", {.depth = 1}).layer("b", {.depth = 1});
    sprite.cel({.layer = 1}, {face, transparent}).cel({.layer = 2}, {transparent, trousers});
    session = Session{Source::onDisk(folder.write("both.aseprite", sprite.bytes()))};
    session.addLook("both");
    session.chooseLook("default");
    session.setLook(session.look().wearing("body", "a"));
    CHECK_THROWS_WITH(session.keepLook(), test::mentions("\"both\" shows several items"));
    session.addLook("one");
    CHECK(pixelsOf(Look{session.asset(), "both"}) == std::vector{face, trousers});
}

}  // namespace
}  // namespace celdye::studio
