#include <celdye/export.hpp>
#include <celdye/import.hpp>
#include <celdye/render.hpp>

#include "importer/base/image/image_file.hpp"
#include "importer/read/parts/part_file.hpp"
#include "runtime/asset/make_asset.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/frames.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/scratch.hpp"

#include <random>

namespace celdye::test {
namespace {

using namespace std::chrono_literals;

const std::filesystem::path robotFile = CELDYE_SOURCE_DIR "/samples/cutout/robot.xml";

/// Beside the file lies `bar.png`: four red pixels over four blue ones.
AssetPtr importPartText(const std::string& text, const ImportOptions& options = {}) {
    Scratch scratch;
    Picture bar{{4, 2}, paint::red};
    bar.paste(Picture{{4, 1}, paint::blue}, {0, 1});
    scratch.write("bar.png", detail::encodePng(bar));
    return importAsset(scratch.write("parts.xml", text), options);
}

/// The parts `a`, which is red, and `b`, which is blue, in a clip of these frames.
AssetPtr importPartFrames(const std::string& frames) {
    return importPartText(R"(<parts canvasWidth="10" canvasHeight="10" frameRate="10">
        <image name="red" file="bar.png" height="1"/> <image name="blue" file="bar.png" y="1"/>
        <part name="a" image="red" pivotX="1"/> <part name="b" image="blue"/>
        <clip name="go">)" +
                          frames + "</clip></parts>");
}

void checkSameClips(const Look& look, const AssetPtr& copy, int tolerance) {
    REQUIRE(copy->clips().size() == look.asset()->clips().size());
    for (const Clip& clip : look.asset()->clips()) {
        CAPTURE(clip.name);
        CHECK(copy->clip(clip.name).repeat == clip.repeat);
        CHECK(copy->duration(clip.name) == look.asset()->duration(clip.name));
        Character before{look};
        Character after{copy};
        before.play(clip.name);
        after.play(clip.name);
        for (int step = 0; step < 3; ++step) {
            CHECK(pictureDistance(render(before), render(after)) <= tolerance);
            CHECK(before.update(170ms).size() == after.update(170ms).size());
        }
    }
}

}  // namespace

TEST_CASE("a pose scales and turns its part about the pivot") {
    const AssetPtr asset =
        importPartFrames(R"(<frame><pose part="a" x="5" y="2" rotation="90" scaleY="-1" alpha="0.2"/></frame>)");
    Picture expected{{10, 10}};
    expected.paste(Picture{{1, 4}, {255, 0, 0, 51}}, {5, 1});
    CHECK(timelineFrame(asset) == expected);
}

TEST_CASE("a frame can reorder, re-dress and hide parts, and has its own duration and events") {
    const AssetPtr asset = importPartFrames(R"(
        <frame><pose part="b"/><pose part="a"/></frame>
        <frame duration="12.5"><event name="bang"/><pose part="a" order="5"/><pose part="b"/></frame>
        <frame><pose part="a" image="blue"/></frame>)");
    CHECK(timelineFrame(asset, 0).at(0, 0) == paint::blue);
    CHECK(timelineFrame(asset, 1).at(0, 0) == paint::red);
    CHECK(timelineFrame(asset, 2).at(0, 0) == paint::blue);
    CHECK(timelineFrame(asset, 2).at(3, 0) == transparent);
    CHECK(asset->frameDuration(0) == 100ms);
    CHECK(asset->frameDuration(1) == 12'500us);
    CHECK(asset->frameEvents(1)[0].name == "bang");
}

TEST_CASE("a property list and plain XML with the same data give the same art") {
    const AssetPtr plist = importPartText(R"(<plist version="1.0"><dict>
        <key>smooth</key><false/>
        <key>clips</key><array><dict><key>name</key><string>go</string><key>frames</key><array><dict>
            <key>poses</key><array><dict><key>part</key><string>arm/hand</string><key>x</key><real>2.0</real></dict></array>
        </dict></array></dict></array>
        <key>parts</key><array><dict><key>name</key><string>arm/hand</string><key>image</key><string>i</string></dict></array>
        <key>images</key><array><dict><key>name</key><string>i</string><key>file</key><string>bar.png</string></dict></array>
        </dict></plist>)");
    const AssetPtr xml = importPartText(R"(<parts smooth="false"><image name="i" file="bar.png"/>
        <part name="arm/hand" image="i"/><clip name="go"><frame><pose part="arm/hand" x="2"/></frame></clip></parts>)");
    CHECK(detail::artOf(*plist) == detail::artOf(*xml));
    CHECK(allLayerPaths(*plist) == std::vector<std::string>{"arm", "arm/hand"});
    CHECK(plist->clip("go").canvas == Rect{2, 0, 4, 2});
}

TEST_CASE("half resolution keeps a part file's size, in about a quarter of the texels") {
    const auto bytesOf = [](const AssetPtr& asset) {
        std::size_t bytes = 0;
        for (const detail::Image& image : detail::artOf(*asset).images) bytes += image.bytes.size();
        return bytes;
    };
    const AssetPtr full = importAsset(robotFile);
    const AssetPtr half = importAsset(robotFile, {.resolution = 0.5F});
    CHECK(3 * bytesOf(half) < bytesOf(full));
    CHECK(Character{half}.bounds().height == Approx(Character{full}.bounds().height).margin(3));
}

TEST_CASE("a faulty part file is refused with the line and the cause") {
    const auto pose = [](const std::string& fields) {
        return importPartFrames("<frame><pose " + fields + "/></frame>");
    };
    CHECK_THROWS_WITH(pose(R"(part="a" rotaton="1")"), mentions("line 4") && mentions(R"(Did you mean "rotation")"));
    CHECK_THROWS_WITH(pose(R"(part="leg")"), mentions(R"(no part "leg")"));
    CHECK_THROWS_WITH(pose(R"(part="a" image="rde")"), mentions(R"(no image "rde")"));
    CHECK_THROWS_WITH(pose(R"(part="a" x="1,5")"), mentions(R"("x" is "1,5")"));
    CHECK_THROWS_WITH(pose(R"(part="a" x="nan")"), mentions("not a number"));
    CHECK_THROWS_WITH(pose(R"(part="a" x="1" x="2")"), mentions("twice"));
    CHECK_THROWS_WITH(pose(R"(part="a" alpha="255")"), mentions("from 0 to 1"));
    CHECK_THROWS_WITH(pose(R"(part="a"/><pose part="a")"), mentions("two poses"));
    CHECK_THROWS_WITH(importPartFrames(""), mentions("has no frame"));
    CHECK_THROWS_WITH(importPartText(R"(<parts version="2"/>)"), mentions("newer"));
    CHECK_THROWS_WITH(importPartText(R"(<parts><image name="i" file="lost.png"/></parts>)"), mentions("lost.png"));
    CHECK_THROWS_WITH(importPartText("<plist><dict><key>frames</key><dict/></dict></plist>"),
                      mentions("not a part file"));
    CHECK_THROWS_WITH(pose("part='caf\xe9'"), mentions("line 4") && mentions("not UTF-8"));
    CHECK_THROWS_WITH(importPartText({"\xff\xfe<\0p\0", 6}), mentions("UTF-16"));
    CHECK_THROWS_WITH(importPartText("bplist00"), mentions("binary"));
}

TEST_CASE("any matrix survives being spelt as position, rotation, scale and skew") {
    std::mt19937 random{3};
    const auto term = [&random] { return static_cast<float>(random() % 9) / 2 - 2; };
    for (int round = 0; round < 500; ++round) {
        const Matrix matrix{term(), term(), term(), term(), term(), term()};
        const Matrix again = detail::parts::toMatrix(detail::parts::toTransform(matrix));
        for (const auto field : {&Matrix::a, &Matrix::b, &Matrix::c, &Matrix::d, &Matrix::tx, &Matrix::ty})
            REQUIRE(again.*field == Approx(matrix.*field).margin(1e-4));
    }
}

TEST_CASE("an exported part file plays as its source did") {
    const Scratch scratch;
    const std::filesystem::path file = scratch / GENERATE("a & b.xml", "out.plist");
    SECTION("moving parts") {
        const Look look{importAsset(robotFile)};
        CHECK(exportParts(look, file).empty());
        checkSameClips(look, importAsset(file), 1);
        CHECK(allLayerPaths(*importAsset(file)) == allLayerPaths(*look.asset()));
    }
    SECTION("dyed pixel art, with mirrored clips") {
        const Look look = Look{importAsset(heroFile("wardrobe.json"))}.dyed("cloth", "crimson");
        const Warnings warnings = exportParts(look, file);
        CHECK(std::ranges::any_of(warnings, [](const Warning& it) { return mentions("slices").match(it.message); }));
        checkSameClips(look, importAsset(file), 0);
    }
}

TEST_CASE("a clip can be limited to one part, and a rider follows that part") {
    const AssetPtr asset = importAsset(robotFile);
    const Character idle{asset};
    Character waving{asset};
    waving.play("wave", {.channel = "arm", .layers = {"far_arm"}, .priority = 1});
    const Vec2 hand = waving.marker("far_arm/hand")->position;
    CHECK(hand.y < idle.marker("far_arm/hand")->position.y - 20);
    CHECK(waving.marker("near_arm/hand")->position == idle.marker("near_arm/hand")->position);

    const Character rider{
        importPartFrames(R"(<frame><pose part="b" x="-500" y="-500" scaleX="250" scaleY="1000"/></frame>)")};
    const Attachment attachment{.rider = &rider, .marker = "far_arm/hand", .above = "near_arm"};
    const Rect atHand{static_cast<int>(hand.x), static_cast<int>(hand.y), 1, 1};
    CHECK(render(waving, {.area = atHand, .attachments = {&attachment, 1}}).at(0, 0) == paint::blue);
}

TEST_CASE("the sample robot's hand passes between its two poses in a cross-fade") {
    const AssetPtr robot = importAsset(robotFile);
    const auto handAfter = [&robot](std::string_view clip, Time fade) {
        Character character{robot};
        character.crossFade(clip, fade);
        character.update(40ms);
        return character.marker("far_arm/hand")->position.y;
    };
    CHECK(handAfter("wave", 80ms) == Approx((handAfter("idle", 0ms) + handAfter("wave", 0ms)) / 2).margin(0.5));
    CHECK(handAfter("wave", 0ms) < handAfter("idle", 0ms) - 20);
}

}  // namespace celdye::test
