#include <celdye/import.hpp>

#include "importer/base/image/image_file.hpp"
#include "runtime/asset/make_asset.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/frames.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/scratch.hpp"

#include <fmt/format.h>

namespace celdye::test {
namespace {

/// The sprites "r", "g" and "b" are one pixel each. "bar" is red, green and blue from left to right once turned back.
ImportResult importAtlas(std::string_view animation, const ImportOptions& options = {}) {
    Scratch scratch;
    Picture sheet{{1, 3}, paint::red};
    sheet.at(0, 1) = paint::green;
    sheet.at(0, 2) = paint::blue;
    const auto sprite = [](std::string_view name, int y, int height) {
        return fmt::format(R"({{"SPRITE": {{"name": "{}", "x": 0, "y": {}, "w": 1, "h": {}, "rotated": {}}}}})", name,
                           y, height, height > 1);
    };
    const auto spritemap = [](const std::string& sprites) {
        return "\xef\xbb\xbf"
               R"({"ATLAS": {"SPRITES": [)" +
               sprites + R"(]}, "meta": {"image": "sheet.png"}})";
    };
    scratch.write("sheet.png", detail::encodePng(sheet));
    scratch.write("spritemap1.json", spritemap(sprite("r", 0, 1) + "," + sprite("g", 1, 1)));
    scratch.write("spritemap2.json", spritemap(sprite("b", 2, 1) + "," + sprite("bar", 0, 3)));
    return importWithReport(scratch.write("Animation.json", animation), options);
}

/// A stage with these layers, and the symbol "rgb", which shows each colour for a frame.
ImportResult importLayers(const std::string& layers, const ImportOptions& options = {}) {
    return importAtlas(R"({"AN": {"SN": "main", "TL": {"L": [)" + layers + R"(]}}, "MD": {"FRT": 10},
        "SD": {"S": [{"SN": "rgb", "TL": {"L": [{"LN": "colour", "FR": [
            {"I": 0, "DU": 1, "E": [{"ASI": {"N": "r"}}]},
            {"I": 1, "DU": 1, "E": [{"ASI": {"N": "g"}}]},
            {"I": 2, "DU": 1, "E": [{"ASI": {"N": "b"}}]}]}]}}]}})",
                       options);
}

AssetPtr importInstance(const std::string& fields) {
    return importLayers(R"({"LN": "a", "FR": [{"I": 0, "DU": 4, "E": [{"SI": {"SN": "rgb", )" + fields + "}}]}]}")
        .asset;
}

std::string colorsOverTime(const AssetPtr& asset) {
    std::string letters;
    for (int frame = 0; frame < asset->frameCount(); ++frame) {
        const Color color = timelineFrame(asset, frame).at(0, 0);
        letters += color == paint::red ? 'r' : color == paint::green ? 'g' : color == paint::blue ? 'b' : '.';
    }
    return letters;
}

}  // namespace

TEST_CASE("an Animate atlas reads the same with long and short keys, and turns rotated sprites back") {
    const AssetPtr brief = importAtlas(R"({"AN": {"SN": "main", "TL": {"L": [{"LN": "body", "FR": [
        {"N": "idle", "I": 0, "DU": 2, "E": [{"SI": {"SN": "limb", "IN": "arm", "ST": "MC",
            "M3D": [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 5, 7, 0, 1], "C": {"M": "CA", "AM": 0.2}}}]}]}]}},
        "SD": {"S": [{"SN": "limb", "TL": {"L": [{"LN": "skin", "FR": [{"I": 0, "DU": 1, "E": [
            {"ASI": {"N": "bar", "MX": [1, 0, 0, 1, -1, 0]}}]}]}]}}]}, "MD": {"FRT": 10}})")
                               .asset;
    const AssetPtr full = importAtlas(R"({"ANIMATION": {"SYMBOL_name": "main", "TIMELINE": {"LAYERS": [
        {"Layer_name": "body", "Frames": [{"name": "idle", "index": 0, "duration": 2, "elements": [
            {"SYMBOL_Instance": {"SYMBOL_name": "limb", "Instance_Name": "arm", "symbolType": "movieclip",
                "Matrix3D": {"m00": 1, "m01": 0, "m10": 0, "m11": 1, "m30": 5, "m31": 7},
                "color": {"mode": "Alpha", "alphaMultiplier": 0.2}}}]}]}]}},
        "SYMBOL_DICTIONARY": {"Symbols": [{"SYMBOL_name": "limb", "TIMELINE": {"LAYERS": [
            {"Layer_name": "skin", "Frames": [{"index": 0, "duration": 1, "elements": [
                {"ATLAS_SPRITE_instance": {"name": "bar", "Position": {"x": -1, "y": 0}}}]}]}]}}]},
        "metadata": {"framerate": 10}})")
                              .asset;

    CHECK(detail::artOf(*brief) == detail::artOf(*full));
    CHECK(allLayerPaths(*brief) == std::vector<std::string>{"arm", "arm/skin"});
    CHECK(brief->clip("idle").canvas == Rect{4, 7, 3, 1});
    CHECK(brief->duration("idle") == std::chrono::milliseconds{200});
    CHECK(timelineFrame(brief).at(0, 0) == Color{255, 0, 0, 51});
    CHECK(timelineFrame(brief).at(2, 0) == Color{0, 0, 255, 51});
}

TEST_CASE("a graphic symbol follows its loop mode from its first frame") {
    CHECK(colorsOverTime(importInstance(R"("ST": "G", "LP": "LP", "FF": 1)")) == "gbrg");
    CHECK(colorsOverTime(importInstance(R"("ST": "G", "LP": "PO", "FF": 1)")) == "gbbb");
    CHECK(colorsOverTime(importInstance(R"("ST": "G", "LP": "SF", "FF": 1)")) == "gggg");
    CHECK(colorsOverTime(importInstance(R"("ST": "G", "LP": "loopreverse", "FF": 1)")) == "grbg");
    CHECK(colorsOverTime(importInstance(R"("ST": "G", "LP": "playoncereverse", "FF": 1)")) == "grrr");
}

TEST_CASE("a movie clip in an atlas plays on through keyframes, and starts again after a gap") {
    const auto key = [](int index) { return fmt::format(R"({{"I": {}, "E": [{{"SI": {{"SN": "rgb"}}}}]}})", index); };
    const std::string layer = fmt::format(R"({{"FR": [{}, {}, {}, {}]}})", key(0), key(1), key(3), key(4));
    CHECK(colorsOverTime(importLayers(layer).asset) == "rg.rg");
    CHECK(colorsOverTime(importLayers(layer, {.symbol = "rgb"}).asset) == "rgb");
}

TEST_CASE("an instance in an atlas can be tinted, brightened and filtered") {
    const auto firstPixel = [](const std::string& fields) { return timelineFrame(importInstance(fields)).at(0, 0); };
    CHECK(firstPixel(R"("C": {"M": "T", "TC": "#0000FF", "TM": 0.2})") == Color{204, 0, 51});
    CHECK(firstPixel(R"("C": {"M": "CBRT", "BRT": 0.2})") == Color{255, 51, 51});
    CHECK(firstPixel(R"("C": {"M": "AD", "RM": 0.2, "GO": 9})") == Color{51, 9, 0});
    CHECK(firstPixel(R"("F": {"ACF": {"SAT": -100}})") == Color{54, 54, 54});
    CHECK(firstPixel(R"("F": {"BLF": {"BLX": 3, "BLY": 0, "Q": 1}})") == Color{255, 0, 0, 85});
}

TEST_CASE("a mask layer in an atlas cuts the layers that it clips, and the first layer is on top") {
    const Picture picture = timelineFrame(importLayers(R"(
        {"LN": "hole", "LT": "Clp", "FR": [{"E": [{"ASI": {"N": "r", "MX": [1, 0, 0, 1, 2, 0]}}]}]},
        {"LN": "cut", "Clpb": "hole", "FR": [{"E": [{"ASI": {"N": "bar"}}]}]},
        {"LN": "ground", "FR": [{"E": [{"ASI": {"N": "g"}}, {"ASI": {"N": "g", "MX": [1, 0, 0, 1, 2, 0]}}]}]})")
                                              .asset);
    CHECK(picture.at(0, 0) == paint::green);
    CHECK(picture.at(1, 0) == transparent);
    CHECK(picture.at(2, 0) == paint::blue);
}

TEST_CASE("a faulty atlas is refused with the cause") {
    CHECK_THROWS_WITH(importLayers(R"({"FR": [{"E": [{"ASI": {"N": "lost"}}]}]})"), mentions(R"(sprite "lost")"));
    CHECK_THROWS_WITH(importLayers(R"({"FR": [{"E": [{"SI": {"SN": "lost"}}]}]})"), mentions(R"(symbol "lost")"));
    CHECK_THROWS_WITH(importLayers(R"({"FR": [{"E": [{"SI": {"SN": "main"}}]}]})"), mentions("contains itself"));
    CHECK_THROWS_WITH(importLayers(R"({"FR": [{"I": 60000, "DU": 60000}]})"), mentions("65535"));
    CHECK_THROWS_WITH(importAtlas(R"({"ATLAS": {}, "meta": {}})"), mentions("Give the Animation.json"));
}

}  // namespace celdye::test
