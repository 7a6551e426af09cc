#include <celdye/render.hpp>

#include "importer/base/image/image_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/image_files.hpp"
#include "tests/support/memory_files.hpp"

#include <random>

namespace celdye::test {
namespace {

constexpr Color skin{200, 150, 100};
constexpr Color cloth{10, 20, 200};

/// The sheet is 3x3, with `cloth` in the middle of `skin`.
ImportResult importExport(const std::string& frames, const std::string& meta, const char* sheetName = "art/sheet.png") {
    MemoryFiles files;
    files.add("art/doll.json", detail::asBytes(R"({"frames": {)" + frames + R"(}, "meta": {)" + meta + "}}"));
    files.add(sheetName, indexedPng({3, 3}, detail::Bytes{0, 0, 0, 0, 1, 0, 0, 0, 0}, std::vector{skin, cloth}));
    return files.import("art/doll.json");
}

Picture pictureOf(const ImportResult& result) { return render(Character{result.asset}); }

const std::string onePixel = R"("doll.aseprite": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}})";
const std::string twoLayers = R"json("doll (a).aseprite": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}},
                                     "doll (b).aseprite": {"frame": {"x": 1, "y": 1, "w": 1, "h": 1}})json";
const std::string namesSheet = R"("image": "sheet.png")";
const std::string fullMeta = namesSheet + R"(,
    "frameTags": [{"name": "hit", "from": 0, "to": 0, "direction": "pingpong", "repeat": "3", "color": "#0a14c8ff"}],
    "layers": [{"name": "top", "cels": [{"frame": 0, "data": "event:step"}]},
               {"name": "a", "group": "top", "opacity": 255, "properties": {"stats": {"speed": 1.5, "lives": 3}},
                "cels": [{"frame": 0, "data": "event:step
event:dust"}]},
               {"name": "b", "opacity": 255, "blendMode": "normal", "cels": [{"frame": 0, "zIndex": -1}]},
               {"name": "c", "opacity": 255, "cels": [{"frame": 0, "data": "event:unseen"}]}],
    "slices": [{"name": "box", "keys": [{"frame": 0, "bounds": {"x": 1, "y": 2, "w": 3, "h": 4},
                "center": {"x": 1, "y": 1, "w": 1, "h": 2}, "pivot": {"x": 1, "y": 1}}]}])";

}  // namespace

TEST_CASE("inner padding lies inside an entry's rectangle") {
    const Picture picture = pictureOf(importExport(R"("a": {"frame": {"x": 0, "y": 0, "w": 3, "h": 3}, "duration": 1,
        "spriteSourceSize": {"x": 1, "y": 0, "w": 1, "h": 1}, "sourceSize": {"w": 3, "h": 1}})",
                                                   namesSheet));
    CHECK(std::vector(picture.pixels().begin(), picture.pixels().end()) ==
          std::vector{transparent, cloth, transparent});
}

TEST_CASE("an entry whose trim size does not fit its rectangle is named in a warning") {
    const ImportResult result = importExport(
        R"("odd one": {"frame": {"x": 0, "y": 0, "w": 2, "h": 1}, "duration": 1,
                       "spriteSourceSize": {"x": 0, "y": 0, "w": 1, "h": 1}})",
        namesSheet);
    REQUIRE(result.warnings.size() == 1);
    CHECK_THAT(result.warnings[0].message, mentions("\"odd one\""));
}

TEST_CASE("listed opacity applies to an indexed sheet only, since an RGBA one already has it") {
    const std::string layers = R"(, "layers": [{"name": "a", "opacity": 255}, {"name": "b", "opacity": 100}])";
    CHECK(pictureOf(importExport(twoLayers, namesSheet + layers + R"(, "format": "RGBA8888")")).at(0, 0) == cloth);
    CHECK(pictureOf(importExport(twoLayers, namesSheet + layers + R"(, "format": "I8")")).at(0, 0) ==
          blend(skin, cloth, BlendMode::Normal, 100));
}

TEST_CASE("an export's groups, z-index, user data, tags and slices all arrive") {
    const ImportResult result = importExport(twoLayers, fullMeta);
    const Asset& asset = *result.asset;
    CHECK(pictureOf(result).at(0, 0) == skin);
    CHECK(asset.layer("top/a").userData.properties.at("stats.speed") == UserData::Value{1.5});
    CHECK(asset.layer("top/a").userData.properties.at("stats.lives") == UserData::Value{std::int64_t{3}});
    CHECK(asset.frameEvents(0).size() == 3);
    CHECK(asset.clip("hit").repeat == 3);
    CHECK(asset.clip("hit").userData.color == cloth);
    CHECK(asset.clip("hit").pivot == Point{2, 3});
    CHECK(asset.slices()[0].keys[0].center == Rect{1, 1, 1, 2});
}

TEST_CASE("a cel of a layer that is not listed is refused, and not taken for a frame") {
    CHECK_THROWS_WITH(importExport(twoLayers, namesSheet + R"(, "layers": [{"name": "a"}])"),
                      mentions("--list-layers"));
}

TEST_CASE("a split export whose title changes part way says that it is read as two sprites") {
    const ImportResult result = importExport(std::string{twoLayers}.insert(1, "old "), namesSheet);
    CHECK(result.asset->frameCount() == 2);
    REQUIRE(result.warnings.size() == 1);
    CHECK_THAT(result.warnings[0].message, mentions("different sprites"));
}

TEST_CASE("a flat export has one layer, with the events of all") {
    const AssetPtr asset = importExport(onePixel, fullMeta).asset;
    CHECK(asset->layers().size() == 1);
    CHECK(asset->frameEvents(0).size() == 3);
}

TEST_CASE("the sheet is looked for at its path, then beside the JSON, then under the JSON's name") {
    CHECK(importExport(onePixel, R"("image": "png/sheet.png")", "art/png/sheet.png").warnings.empty());
    CHECK(importExport(onePixel, R"("image": "C:\\Users\\me\\sheet.png")").warnings.empty());
    CHECK(importExport(onePixel, R"("image": "old.png")", "art/doll.png").warnings.size() == 1);
    CHECK_THROWS_WITH(importExport(onePixel, R"("image": "old.png")"), mentions("\"old.png\" is missing"));
}

TEST_CASE("a sheet that does not match its JSON is named") {
    CHECK_THROWS_WITH(importExport(R"("far": {"frame": {"x": 3, "y": 0, "w": 1, "h": 1}})", namesSheet),
                      mentions("frame \"far\" lies outside sheet.png (3x3)"));
    CHECK(importExport(onePixel, namesSheet + R"(, "size": {"w": 1, "h": 1})").warnings.size() == 1);
}

TEST_CASE("an export with altered numbers and letters gives an asset or an Error, and nothing else") {
    constexpr std::string_view letters = "0123456789-ab #()";
    std::mt19937 random{5};
    int refused = 0;
    for (int round = 0; round < 2000; ++round) {
        std::string frames = twoLayers;
        std::string meta = fullMeta;
        std::string& text = round % 2 == 0 ? frames : meta;
        text[random() % text.size()] = letters[random() % letters.size()];
        try {
            importExport(frames, meta);
        } catch (const Error&) {
            ++refused;
        }
    }
    CHECK(refused > 0);
}

}  // namespace celdye::test
