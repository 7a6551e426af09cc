#include <celdye/file_watcher.hpp>
#include <celdye/picture_file.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

namespace celdye {
namespace {

using namespace std::chrono_literals;

struct WatchedWardrobe {
    test::Scratch folder;
    FileWatcher watcher{0s};

    WatchedWardrobe() {
        savePng(Picture{{2, 2}, white}, folder / "art/a.png");
        folder.write("wardrobe.json", R"({"sources": [{"files": "art/{name}.png", "layer": "{name}"}]})");
        // A folder's time may be too coarse to tell this moment from the next.
        std::filesystem::last_write_time(folder / "art", std::filesystem::last_write_time(folder / "art") - 1h);
    }

    AssetPtr import() { return importAsset(folder / "wardrobe.json", {.files = &watcher}); }
    /// A change is reported by the second look after it, and by no other.
    bool reportsOnce() { return !watcher.changed() && watcher.changed() && !watcher.changed(); }
};

TEST_CASE_METHOD(WatchedWardrobe, "the watcher reports a saved source once, and nothing else") {
    import();
    folder.write("wardrobe.json", folder.readText("wardrobe.json") + " ");
    CHECK(reportsOnce());
    std::filesystem::last_write_time(folder / "art/a.png", std::filesystem::file_time_type::clock::now() - 1h);
    CHECK(reportsOnce());
    import();
    CHECK_FALSE(reportsOnce());
}

TEST_CASE("a look at many files is spread over calls, and misses none of them") {
    test::Scratch folder;
    FileWatcher watcher{0s, 2};
    for (const char* name : {"a", "b", "c", "d", "e"}) watcher.watch(folder.write(name, "1"));
    folder.write(GENERATE("a", "c", "e"), "12");
    std::string reports;
    for (int call = 0; call < 9; ++call) reports += watcher.changed() ? '!' : '.';
    CHECK(reports == ".....!...");
}

TEST_CASE_METHOD(WatchedWardrobe, "the watcher waits while a file is growing") {
    import();
    for (const char* text : {"1", "12", "123"}) {
        folder.write("art/a.png", text);
        CHECK_FALSE(watcher.changed());
    }
    CHECK(watcher.changed());
}

TEST_CASE_METHOD(WatchedWardrobe, "the watcher sees a new file that a pattern matches") {
    import();
    savePng(Picture{{2, 2}, white}, folder / "art/b.png");
    CHECK(reportsOnce());
    CHECK(import()->findLayer("b"));
}

TEST_CASE_METHOD(WatchedWardrobe, "the watcher ignores a new file above the folder of a pattern") {
    std::filesystem::last_write_time(folder.path(), std::filesystem::last_write_time(folder.path()) - 1h);
    import();
    folder.write("game.log", "started");
    CHECK_FALSE(reportsOnce());
}

TEST_CASE_METHOD(WatchedWardrobe, "the watcher sees the file arrive that an import failed for") {
    folder.write("wardrobe.json", R"({"sources": ["late.png"]})");
    CHECK_THROWS_WITH(import(), test::mentions("late.png"));
    savePng(Picture{{2, 2}, white}, folder / "late.png");
    CHECK(reportsOnce());
    CHECK_NOTHROW(import());
}

TEST_CASE_METHOD(WatchedWardrobe, "the watcher leaves the disk alone within its interval") {
    FileWatcher slow{1h};
    REQUIRE(slow.read(folder / "wardrobe.json"));
    folder.write("wardrobe.json", "");
    CHECK_FALSE(slow.changed());
    CHECK_FALSE(slow.changed());
}

TEST_CASE("a watched folder counts a change at any depth") {
    test::Scratch scratch;
    scratch.write("a/b/c.png", "1");
    FileWatcher watcher{Time{}};
    watcher.watch(scratch.path());
    CHECK_FALSE((watcher.changed() || watcher.changed()));
    scratch.write("a/b/c.png", "22");
    CHECK((watcher.changed() || watcher.changed()));
}

}  // namespace
}  // namespace celdye
