#include "tests/studio/hero_copy.hpp"

#include <algorithm>
#include <functional>
#include <tuple>

namespace celdye::studio {
namespace {

using Command = std::function<void()>;

bool shows(const Picture& picture, Color color) { return std::ranges::count(picture.pixels(), color) > 0; }

TEST_CASE_METHOD(HeroCopy, "undo and redo retrace every kind of edit") {
    const std::vector<std::size_t> outline{1, 2};
    const std::vector<Command> edits{
        [&] { wear("hat", "helmet"); },
        [&] { session.setLook(session.look().dyed("metal", lime)); },
        [&] {
            paint(1, {200, 0, 0});
        },
        [&] { session.setPalette(nameEntry(session.palette(), 3, "ink")); },
        [&] { session.setPalette(moveEntries(session.palette(), outline, 9)); },
        [&] { session.addRamp("outline", outline); },
        [&] { session.addSwatch(session.asset()->rampId("outline"), "red", outline); },
        [&] { session.addLook("guard"); },
        [&] { session.chooseLook("mage"); },
    };
    const auto state = [&] {
        const std::span<const Ramp> ramps = session.asset()->ramps();
        return std::tuple{shown(), session.palette(), std::vector(ramps.begin(), ramps.end()),
                          session.asset()->looks()};
    };
    std::vector states{state()};
    for (const Command& edit : edits) {
        edit();
        REQUIRE((state() != states.back()));
        states.push_back(state());
    }
    for (std::size_t i = edits.size(); i-- > 0;) {
        session.undo();
        CHECK((state() == states[i]));
    }
    CHECK_FALSE(session.canUndo());
    CHECK_FALSE(session.isUnsaved());
    for (std::size_t i = 1; i < states.size(); ++i) {
        session.redo();
        CHECK((state() == states[i]));
    }
}

TEST_CASE_METHOD(HeroCopy, "a whole drag is undone at once") {
    wear("hat", "hood");
    const Picture before = shown();
    session.setDragging(true);
    for (std::uint8_t level = 1; level < 5; ++level) paint(clothEntry, {level, 0, 0});
    session.setDragging(false);
    session.undo();
    CHECK(shown() == before);
}

TEST_CASE_METHOD(HeroCopy, "a palette edit shows on a dyed entry, and gives way to a swatch") {
    session.chooseLook("mage");
    const Picture before = shown();
    paint(clothEntry, lime);
    CHECK(shows(shown(), lime));
    session.dye("cloth", session.asset()->swatchId("cloth", "royal"));
    CHECK(shown() == before);
    CHECK_FALSE(session.isUnsaved());
}

TEST_CASE_METHOD(HeroCopy, "a swatch made from part of a ramp takes over its palette edits") {
    paint(clothEntry, lime);
    const Picture painted = shown();
    session.addSwatch(session.asset()->rampId("cloth"), "acid", {&clothEntry, 1});
    CHECK(shown() == painted);
    CHECK_FALSE(session.paletteIsUnsaved());
    session.saveWardrobe(wardrobe);
    CHECK(savedLook("default") == painted);
}

TEST_CASE_METHOD(HeroCopy, "a name that is taken is refused, and nothing changes") {
    CHECK_THROWS_WITH(session.addRamp("cloth", {&trimEntry, 1}), test::mentions("already"));
    CHECK_THROWS_WITH(session.addSwatch(RampId{0}, "tan", {&trimEntry, 1}), test::mentions("already"));
    CHECK_FALSE(session.canUndo());
}

TEST_CASE_METHOD(HeroCopy, "saving a look changes only what was edited") {
    wear("hat", "wizard");
    session.saveWardrobe(wardrobe);
    CHECK(folder.readText("wardrobe.json") == replaced(original, R"("hat": "none")", R"("hat": "wizard")"));
    CHECK_FALSE(session.isUnsaved());
}

TEST_CASE_METHOD(HeroCopy, "any look comes back from the wardrobe as it was shown") {
    const int seed = GENERATE(1, 2, 3);
    session.setLook(session.look().rolled(seed).dyed("cloth", lime).dyed("hat.cloth", Color{9, 9, 200}).undyed("trim"));
    const Picture before = shown();
    session.addLook("a \"new\" one");
    session.saveWardrobe(wardrobe);
    CHECK(shown() == before);
    CHECK(savedLook("a \"new\" one") == before);
    CHECK(session.problems().empty());
    CHECK_THAT(folder.readText("wardrobe.json"), test::mentions("// Hair shows below the brim only."));
}

TEST_CASE_METHOD(HeroCopy, "a look is saved with its body, and the others keep theirs") {
    Session folk{Source::onDisk(folder.write("folk.json", R"({"include": ["wardrobe.json"], "bodies": ["a", "b"]})"))};
    folk.setLook(folk.look().withBody("b"));
    folk.saveWardrobe(folder / "folk.json");
    const AssetPtr saved = importAsset(folder / "folk.json");
    CHECK(Look{saved}.body() == saved->bodyId("b"));
    CHECK(Look{saved, "knight"}.body() == saved->bodyId("a"));
}

TEST_CASE_METHOD(HeroCopy, "undo goes back past a save") {
    const Picture before = shown();
    session.addRamp("extra", {&trimEntry, 1});
    wear("hat", "helmet");
    session.saveWardrobe(wardrobe);
    session.undo();
    CHECK(shown() == before);
    CHECK(session.isUnsaved());
    session.undo();
    session.saveWardrobe(wardrobe);
    CHECK(folder.readText("wardrobe.json") == original);
}

TEST_CASE_METHOD(HeroCopy, "a reload keeps unsaved edits, and a save then keeps both sides") {
    wear("hat", "helmet");
    paint(clothEntry, lime);
    session.addRamp("extra", {&trimEntry, 1});
    const Picture before = shown();
    CHECK_FALSE(session.wardrobeChangedOnDisk());

    folder.write("wardrobe.json", replaced(original, "\"ranger\"", "/* theirs */ \"scout\""));
    session.reload();
    CHECK(std::ranges::count(session.asset()->looks(), "scout") == 1);
    CHECK(shown() == before);
    CHECK(session.wardrobeChangedOnDisk());

    session.saveWardrobe(wardrobe);
    CHECK_THAT(folder.readText("wardrobe.json"), test::mentions("/* theirs */") && test::mentions("\"extra\""));
    CHECK_FALSE(session.wardrobeChangedOnDisk());
}

TEST_CASE_METHOD(HeroCopy, "undo never takes back somebody else's change") {
    session.addRamp("extra", {&trimEntry, 1});
    session.saveWardrobe(wardrobe);
    folder.write("wardrobe.json", replaced(folder.readText("wardrobe.json"), "ranger", "scout"));
    session.reload();
    CHECK_FALSE(session.wardrobeChangedOnDisk());
    session.undo();
    CHECK(std::ranges::count(session.asset()->looks(), "scout") == 1);
}

TEST_CASE_METHOD(HeroCopy, "a half-written file keeps the last good art and names itself") {
    const std::string name = GENERATE("wardrobe.json", "hero.json", "hero.png");
    session.addRamp("extra", {&trimEntry, 1});
    const Picture before = shown();
    const std::string whole = folder.readText(name);
    folder.write(name, whole.substr(0, whole.size() / 2));
    session.reload();
    CHECK_THAT(session.reloadError(), test::mentions(name));
    CHECK(shown() == before);
    wear("hat", "hood");
    CHECK(shown() != before);

    folder.write(name, whole);
    session.reload();
    CHECK(session.reloadError().empty());
}

TEST_CASE_METHOD(HeroCopy, "edits can be saved while the art is broken") {
    session.addRamp("extra", {&trimEntry, 1});
    wear("hat", "hood");
    const Picture before = shown();
    const std::string sheet = folder.readText("hero.png");
    folder.write("hero.png", "half");
    session.saveWardrobe(wardrobe);
    paint(0, transparent);
    CHECK(shown() == before);

    folder.write("hero.png", sheet);
    session.reload();
    CHECK(savedLook("default") == before);
    CHECK_FALSE(session.wardrobeIsUnsaved());
}

TEST_CASE_METHOD(HeroCopy, "art with no wardrobe gets one that finds it from another folder") {
    session = Session{Source::onDisk(folder / "hero.aseprite")};
    const std::vector<std::size_t> cloth{21, 22, 23, 24};
    wear("top", "silk");
    session.addRamp("cloth", cloth);
    session.setLook(session.look().dyed("cloth", lime));
    const Picture before = shown();
    REQUIRE(shows(before, lime));
    CHECK_THROWS_WITH(session.saveWardrobe(folder / "hero.aseprite"), test::mentions("the art's own files"));

    wardrobe = folder / "sub/mine.json";
    session.saveWardrobe(wardrobe);
    CHECK(savedLook("default") == before);
    CHECK(session.source().isWardrobeFile());
    session.undo();
    CHECK_FALSE(shows(shown(), lime));
}

TEST_CASE_METHOD(HeroCopy, "the bundled hero is saved with its art, but not over other art") {
    session = Session{Source::bundled()};
    CHECK(shown() == savedLook("default"));
    wear("hat", "hood");
    folder.write("taken/hero.png", "mine");
    CHECK_THROWS_WITH(session.saveWardrobe(folder / "taken/wardrobe.json"), test::mentions("hero.png"));
    CHECK(folder.readText("taken/hero.png") == "mine");

    wardrobe = folder / "fresh/wardrobe.json";
    session.saveWardrobe(wardrobe);
    CHECK(savedLook("default") == shown());
}

TEST_CASE_METHOD(HeroCopy, "a palette file keeps colours, names and order") {
    paint(clothEntry, lime);
    session.setPalette(moveEntries(nameEntry(session.palette(), 2, "ink"), {&trimEntry, 1}, 0));
    const PaletteFile made = session.palette();
    CHECK_THROWS_WITH(session.savePaletteFile(folder / "hero.png"), test::mentions("own files"));
    CHECK(session.savePaletteFile(folder / "mine.json").empty());
    CHECK_FALSE(session.isUnsaved());
    CHECK_FALSE(session.paletteChangedOnDisk());

    session.resetPalette();
    CHECK(session.palette().colors != made.colors);
    folder.write("mine.json", folder.readText("mine.json") + " ");
    CHECK(session.paletteChangedOnDisk());
    session.loadPaletteFile(folder / "mine.json");
    CHECK(std::tie(session.palette().colors, session.palette().names, session.palette().order) ==
          std::tie(made.colors, made.names, made.order));
}

TEST_CASE_METHOD(HeroCopy, "the studio replaces a file of another kind only when it is told to") {
    session = Session{Source::onDisk(folder / "hero.aseprite")};
    CHECK_THROWS_WITH(session.saveWardrobe(folder / "hero.json"), test::mentions("not a wardrobe"));
    CHECK_THROWS_WITH(session.savePaletteFile(wardrobe), test::mentions("not a palette"));
    CHECK(folder.readText("wardrobe.json") == original);
    CHECK_THROWS_WITH(session.saveWardrobe(folder / "hero.aseprite", true), test::mentions("own files"));
    session.saveWardrobe(folder / "hero.json", true);
    CHECK_THAT(folder.readText("hero.json"), test::mentions("hero.aseprite") && test::mentions("sources"));
}

TEST_CASE_METHOD(HeroCopy, "a clicked pixel's entry is the one that colours it, and that is highlighted") {
    const Character character{session.shownLook()};
    const std::optional<Hit> hit = character.contains({0.5F, -10.5F});
    REQUIRE(hit);
    const std::size_t entry = entryOf(character, *hit).value();
    CHECK(session.palette().colors[entry] == hit->color);

    const Picture lit = render(Character{highlighted(session.shownLook(), {&entry, 1})});
    paint(entry, lime);
    CHECK(std::ranges::equal(lit.pixels(), shown().pixels(),
                             [](Color a, Color b) { return (a.r != a.g) == (b == lime); }));
}

}  // namespace
}  // namespace celdye::studio
