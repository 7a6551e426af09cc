#include <celdye/import_look.hpp>

#include "runtime/asset/make_asset.hpp"
#include "tests/importer/art_folder.hpp"

#include <random>

namespace celdye::test {
namespace {

using namespace paint;

/// Four cells of 2x1 in each of two rows. Rows are often short, and sheets often missing.
void scatterSheets(ArtFolder& art, std::string_view folder, std::mt19937& random) {
    for (const char* clip : {"walk", "run"}) {
        if (random() % 4 == 0 && clip == std::string_view{"run"} && folder != "body/adult") continue;
        std::vector<Colors> rows(2, Colors(8, transparent));
        for (Colors& row : rows)
            for (std::size_t x = std::min<std::size_t>(random() % 14, 8); x-- > 0;)
                row[x] = std::array{transparent, red, Color{0, 9, static_cast<std::uint8_t>(random())}}[random() % 3];
        art.png(fmt::format("{}/{}.png", folder, clip), rows);
    }
}

/// Sheets of 64x64 in which each cell of 32x32 has a square of this side.
std::filesystem::path wardrobeOfSquares(ArtFolder& art, int sheets, int side) {
    Picture picture{{64, 64}};
    for (int y = 0; y < 64; ++y)
        for (int x = 0; x < 64; ++x) picture.at(x, y) = x % 32 < side && y % 32 < side ? red : transparent;
    for (int i = 0; i < sheets; ++i) art.write(fmt::format("hats/{}.png", i), detail::encodePng(picture));
    return art.wardrobe(R"("sources": [{"files": "hats/{item}.png", "layer": "hat/{item}", "grid": [32, 32]}])");
}

}  // namespace

TEST_CASE("one look that is imported alone draws as it does from the whole wardrobe") {
    int lightened = 0;
    for (unsigned seed = 1; seed <= 12; ++seed) {
        CAPTURE(seed);
        std::mt19937 random{seed};
        ArtFolder art;
        for (const char* folder : {"body/adult", "body/child", "hair/a", "hair/b", "hair/c", "hair/d", "hat/a", "hat/b",
                                   "flat", "cut", "guide"})
            scatterSheets(art, folder, random);
        art.row("pin.png", {green});
        const std::filesystem::path wardrobe =
            art.wardrobe(fmt::format(R"({}
            "bodies": ["adult", "child"], "sheets": {{"grid": [2, 1], "rows": ["up", "down"]}},
            "sources": [{{"layer": "body", "files": "body/{{body}}/{{clip}}.png"}},
                        {{"layer": "hair/{{item}}", "files": "hair/{{item}}/{{clip}}.png"}},
                        {{"layer": "hair/a", "files": "flat/{{clip}}.png", "when": {{"hat": ["b"]}}}},
                        {{"layer": "hat/{{item}}", "files": "hat/{{item}}/{{clip}}.png"}},
                        {{"layer": "cut", "files": "cut/{{clip}}.png"}},
                        {{"layer": "spare/guide", "files": "guide/{{clip}}.png"}},
                        {{"layer": "hat/pin", "files": "pin.png", "stamp": "spare/guide"}}],
            "mirror": {{"*_back": "*_up"}},
            "items": {{"hair/b": {{"fallback": "c"}}, "hat/a": {{"masks": {{"hair": "cut"}}}}}},
            "ramps": {{"dye": {{"colors": ["#f00"], "swatches": {{"blue": ["#00f"]}}}}}})",
                                     seed % 2 == 0 ? R"("fallbacks": {"run_*": "walk_*"},)" : ""));
        const AssetPtr whole = importAsset(wardrobe);
        for (unsigned pick = 0; pick < 6; ++pick) {
            const auto choose = [&](const AssetPtr& asset) {
                return Look{asset}
                    .withBody(BodyId{pick % 2})
                    .wearing("hair", pick / 2 == 0 ? "a" : "b")
                    .wearing("hat", std::array{"a", "b", "pin"}[(pick + seed) % 3])
                    .dyed("dye", "blue");
            };
            const AssetPtr part = importLook(wardrobe, {choose}).asset;
            REQUIRE(std::ranges::equal(part->clips(), whole->clips()));
            for (const Clip& each : whole->clips())
                REQUIRE(clipPixels(choose(part), each.name) == clipPixels(choose(whole), each.name));
            const std::string clip = whole->clips()[random() % whole->clips().size()].name;
            CAPTURE(clip);
            REQUIRE(clipPixels(choose(importLook(wardrobe, {choose, {clip}}).asset), clip) ==
                    clipPixels(choose(whole), clip));
            lightened += detail::artOf(*part).images.size() < detail::artOf(*whole).images.size() ? 1 : 0;
        }
    }
    CHECK(lightened > 30);
}

TEST_CASE("a look that is imported alone needs room only for its own sheets") {
    ArtFolder art;
    const std::filesystem::path wardrobe = wardrobeOfSquares(art, 40, 32);
    const ImportOptions options{.maxPixelBytes = 40'000};
    CHECK_THROWS_WITH(importAsset(wardrobe, options), mentions("limit of 40000 bytes"));
    const auto choose = [](const AssetPtr& asset) { return Look{asset}.wearing("hat", "7"); };
    CHECK(clipPixels(choose(importLook(wardrobe, {choose}, options).asset)) == Colors(std::size_t{64} * 64, red));
}

TEST_CASE("one clip of a look is imported without decoding the sheets of others") {
    ArtFolder art;
    art.row("body/walk.png", {red, green});
    art.row("body/run.png", {blue, transparent});
    const std::filesystem::path wardrobe =
        art.wardrobe(R"("sources": [{"files": "body/{clip}.png", "layer": "body", "grid": [1, 1]}])");
    const AssetPtr asset = importLook(wardrobe, {[](const AssetPtr& it) { return Look{it}; }, {"walk"}}).asset;
    CHECK(clipPixels(Look{asset}, "walk") == Colors{red, green});
    CHECK(detail::artOf(*asset).images.size() == 2);
}

TEST_CASE("the limit on pixels counts what is kept of sheets, and refuses far too many of them unread") {
    ArtFolder art;
    const ImportOptions options{.maxPixelBytes = 40'000};
    CHECK(importAsset(wardrobeOfSquares(art, 16, 4), options)->slot("hat").items.size() == 16);
    CHECK_THROWS_WITH(importAsset(wardrobeOfSquares(art, 16, 20), options), mentions("limit of 40000 bytes"));

    // Were any of these decoded, the error would be of the damage.
    const std::filesystem::path wardrobe = wardrobeOfSquares(art, 20, 4);
    std::string damaged = art.readText("hats/0.png");
    damaged.replace(damaged.find("IDAT") + 4, 8, 8, '\xff');
    art.write("hats/0.png", damaged);
    CHECK_THROWS_WITH(importAsset(wardrobe, options), mentions("limit of 40000 bytes"));
    CHECK_THROWS_WITH(importAsset(wardrobe), mentions("damaged"));
}

}  // namespace celdye::test
