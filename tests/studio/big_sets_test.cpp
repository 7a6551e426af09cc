#include <celdye/picture_file.hpp>

#include "tests/studio/hero_copy.hpp"
#include "tools/studio/model/catalogue.hpp"
#include "tools/studio/model/wording.hpp"

#include <thread>

namespace celdye::studio {
namespace {

using Texts = std::vector<std::string>;

/// Sheets of one row, each pixel of which has a colour of its own.
struct SheetFolder : test::Scratch {
    static Color colorAt(int x, std::uint8_t shade) { return {static_cast<std::uint8_t>(x), shade, 9}; }

    void draw(const char* name, int width, std::uint8_t shade) const {
        Picture sheet{{width, 1}};
        for (int x = 0; x < width; ++x) sheet.at(x, 0) = colorAt(x, shade);
        savePng(sheet, *this / name);
    }
    Session open(std::string_view wardrobe) { return Session{Source::onDisk(write("wardrobe.json", wardrobe))}; }
};

Color firstPixelOf(const Session& session) { return render(Character{session.shownLook()}).at(0, 0); }

TEST_CASE("items are found by words in any order and case, by tag, and by fit") {
    SheetFolder folder;
    folder.draw("a.png", 1, 0);
    const Look look =
        folder
            .open(R"({"bodies": ["tall", "small"], "items": {"hat/Épée cap": {"tags": ["warm"]}}, "sources": [
        {"layer": "hat/Épée cap", "files": "a.png"}, {"layer": "hat/bonnet", "files": "a.png", "body": "small"},
        {"layer": "top/cape", "files": "a.png"}]})")
            .look();
    const auto found = [&](const ItemFilter& filter) {
        Texts names;
        for (const Shelf& shelf : findItems(look, filter))
            for (const ItemId item : shelf.items)
                names.push_back(look.asset()->slot(shelf.slot).items[item.index()].name);
        return names;
    };
    CHECK(found({}) == Texts{"Épée cap", "cape"});
    CHECK(found({.search = "HAT", .onlyFitting = false}) == Texts{"Épée cap", "bonnet"});
    CHECK(found({.search = "cap  éPÉE"}) == Texts{"Épée cap"});
    CHECK(found({.tag = "warm"}) == Texts{"Épée cap"});
}

TEST_CASE_METHOD(HeroCopy, "an import runs on another thread, while this one may look at the session") {
    const auto worker = std::make_shared<Worker>();
    Source source = Source::onDisk(wardrobe);
    source.setWorker(worker);
    session = Session{std::move(source)};
    const Picture before = shown();
    int waits = 0;
    worker->await = [&](const std::future<void>& done) {
        ++waits;
        CHECK(worker->job()->title == "Importing wardrobe.json");
        CHECK(shown() == before);
        done.wait();
    };
    session.addRamp("extra", {&trimEntry, 1});
    CHECK((waits == 1 && !worker->job() && worker->progress().done > 0));

    std::thread::id other;
    worker->await = [](const std::future<void>& done) { done.wait(); };
    worker->run("", [&](Progress&) { other = std::this_thread::get_id(); });
    CHECK(other != std::this_thread::get_id());
}

TEST_CASE("a guessed grid, clips and order of layers are corrected in the wardrobe") {
    SheetFolder folder;
    folder.draw("low.png", 8, 1);
    folder.draw("high.png", 8, 2);
    Session session = folder.open(
        R"({"sheets": {"grid": [4, 1], "clips": {"hit": {"cells": [{"cell": 1, "events": ["hit"]}], "repeat": 1}}},
        "sources": [{"layer": "low", "files": "low.png"}, {"layer": "high", "files": "high.png"}]})");
    const auto keys = [&] { return sheetKeysOf(session.wardrobeText(), *session.asset()); };
    const auto setClip = [&](const CellClip& clip) {
        session.editWardrobe(editsForClip(clip, session.wardrobeText(), keys().clips));
    };

    CHECK_THROWS_WITH(session.editWardrobe(editsForGrid({.cell = {3, 1}})), test::mentions("does not divide"));
    session.editWardrobe(editsForGrid({.cell = {2, 1}, .spacing = {1, 0}}));
    CHECK(keys().grid == GridKeys{.cell = {2, 1}, .spacing = {1, 0}});
    CHECK(firstPixelOf(session) == SheetFolder::colorAt(3, 2));

    setClip({"hit", {1}, 50});
    CHECK(session.asset()->duration("hit") == std::chrono::milliseconds{50});
    CHECK((session.asset()->clip("hit").repeat == 1 && session.asset()->frameEvents(0).size() == 1));
    setClip({"walk", {2, 0}});
    setClip({"hit"});
    CHECK(keys().clips.at(0).cells == std::vector{2, 0});
    CHECK(firstPixelOf(session) == SheetFolder::colorAt(6, 2));

    session.editWardrobe({editForOrder(Texts{"high", "low"})});
    CHECK(keys().order == Texts{"high", "low"});
    CHECK(firstPixelOf(session) == SheetFolder::colorAt(6, 1));
}

TEST_CASE("art of more than one palette is edited through ramps, in any of them") {
    SheetFolder folder;
    folder.draw("low.png", 200, 1);
    folder.draw("high.png", 200, 2);
    Session session =
        folder.open(R"({"sources": [{"layer": "low", "files": "low.png"}, {"layer": "high", "files": "high.png"}]})");
    const Character character{session.look()};
    const Hit hit = character.contains({-99.5F, -0.5F}).value();
    session.choosePalette(otherPaletteOf(character, hit).value());
    const std::size_t entry = hit.paletteIndex.value();
    CHECK(session.palette().colors[entry] == SheetFolder::colorAt(0, 2));

    const auto paint = [&] { session.setPalette(setEntries(session.palette(), {&entry, 1}, lime)); };
    CHECK_THROWS_WITH(paint(), test::mentions("no ramp"));
    session.addRamp("spot", {&entry, 1});
    paint();
    CHECK(firstPixelOf(session) == lime);
    session.saveWardrobe(folder / "wardrobe.json");
    CHECK(render(Character{importAsset(folder / "wardrobe.json")}).at(0, 0) == lime);
}

TEST_CASE("a warning is listed with its problem before its path") {
    CHECK(problemFirst({"art/hats/cap.png: it is odd\nMend it.", "art/hats/cap.png"}, "art") ==
          "it is odd (hats/cap.png)");
    CHECK(problemFirst({"the look falls back"}, "art") == "the look falls back");
}

TEST_CASE("a dropped file is found in what file managers send") {
    CHECK(detail::toUtf8(firstFileIn("# note\r\nfile:///my%20art/%E9%A8%8E%\r\nfile:///b\r\n")) == "/my art/騎%");
    CHECK(firstFileIn("file://localhost/a%2") == "/a%2");
    CHECK(firstFileIn("file:/a%41") == "/aA");
    CHECK(firstFileIn("https://example.org/a.png").empty());
}

}  // namespace
}  // namespace celdye::studio
