// A pack and a saved look of version 2, and their wardrobe. Every later release must pass this test unchanged.
#include <celdye/import.hpp>
#include <celdye/pack.hpp>
#include <celdye/render.hpp>

#include "tests/support/catch.hpp"

#include <fstream>
#include <iterator>

namespace celdye::test {

TEST_CASE("a version 2 pack, its wardrobe and a look with a body open whole") {
    const std::filesystem::path folder = std::filesystem::path{CELDYE_SOURCE_DIR} / "tests/release/v2/set";
    const AssetPtr set =
        GENERATE(true, false) ? loadPack(folder / "set.celdye") : importAsset(folder / "wardrobe.json");
    const auto pixels = [](const Look& look, const char* clip) {
        Character character{look};
        character.play(clip);
        const Picture picture = render(character);
        return std::vector(picture.pixels().begin(), picture.pixels().end());
    };
    constexpr Color red{255, 0, 0};
    const Look coat = Look{set}.wearing("top", "coat");
    CHECK(pixels(coat, "walk") == std::vector{white, white, red});
    CHECK(pixels(coat, "run") == std::vector{red, Color{0, 255, 0}, transparent});
    CHECK(pixels(coat.wearing("hat", "cap"), "walk") == std::vector{Color{0, 0, 0}, red, Color{0, 0, 255}});
    CHECK(Look{set}.wearing("top", "shirt").wearing("hat", "cap").conflicts().size() == 2);
    REQUIRE(coat.credits().size() == 1);
    CHECK(coat.credits()[0] ==
          Credit{{"top/shirt", "top/coat/adult"}, {"The celdye authors"}, {"MIT"}, {"https://example.com"}, "Tops."});

    std::ifstream file{folder / "look.txt", std::ios::binary};
    Warnings warnings;
    const Look kid = Look::restore(set, std::string{std::istreambuf_iterator{file}, {}}, warnings);
    CHECK(warnings.empty());
    CHECK(kid == Look{set, "kid"});
    CHECK(pixels(kid, "walk") == std::vector{transparent, Color{204, 255, 204}, Color{255, 204, 204}});
}

}  // namespace celdye::test
