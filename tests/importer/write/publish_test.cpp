#include <celdye/pack_file.hpp>
#include <celdye/publish.hpp>

#include "importer/base/files/folders.hpp"
#include "importer/base/text/json.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/sketch.hpp"

namespace celdye::test {
namespace {

/// A stand-in for the built page, and a site beside it.
struct SiteFolder : Scratch {
    SiteFolder() {
        write("page/index.html", "one");
        write("page/celdye.wasm", "code");
    }
    void publish(const AssetPtr& asset, bool force = false) const {
        publishSite(*asset, *this / "site", {*this / "page", "\"Dolls\" </title>", {.force = force}});
    }
    [[nodiscard]] std::size_t artFiles() const { return detail::listFolder(*this / "site/art").size(); }
};

}  // namespace

TEST_CASE("publishing again updates the page, and removes only the art that it no longer has") {
    SiteFolder folder;
    const AssetPtr doll = dollSketch().asset();
    folder.publish(doll);
    CHECK(detail::parseJson(folder.readText("site/site.json"))["title"].string() == "\"Dolls\" </title>");
    CHECK(folder.artFiles() == 5);

    folder.write("page/index.html", "two");
    folder.write("site/art/0-12345678.bin", "mine");
    folder.publish(keepOnly(doll, {.items = {"hair/short"}}));
    CHECK(folder.readText("site/index.html") == "two");
    CHECK(folder.readText("site/art/0-12345678.bin") == "mine");
    CHECK(folder.artFiles() == 3);
}

TEST_CASE("publishing keeps a page that somebody else wrote or edited, unless it is forced") {
    SiteFolder folder;
    const AssetPtr doll = dollSketch().asset();
    folder.write("site/index.html", "my home page");
    CHECK_THROWS_WITH(folder.publish(doll), mentions("index.html"));
    CHECK(folder.artFiles() == 0);

    folder.publish(doll, true);
    folder.write("site/index.html", "one, edited");
    CHECK_THROWS_WITH(folder.publish(doll), mentions("index.html"));
    CHECK(folder.readText("site/index.html") == "one, edited");
}

TEST_CASE("publishing with no built page says how to get one") {
    const Scratch folder;
    CHECK_THROWS_WITH(publishSite(*duelist(), folder / "site", {.page = folder / "page"}), mentions("./dev web"));
}

}  // namespace celdye::test
