#include <celdye/film.hpp>

#include "importer/base/image/animation.hpp"
#include "tests/importer/art_folder.hpp"
#include "tests/support/image_files.hpp"
#include "tests/support/zip_file.hpp"

namespace celdye::test {

using namespace paint;
using namespace std::chrono_literals;
using detail::Bytes;

namespace {

/// A frame that is one pixel of the sheet's first row.
std::string atlasDot(std::string_view name, int x, std::string_view more = {}) {
    return fmt::format(R"("{}": {{"frame": {{"x": {}, "y": 0, "w": 1, "h": 1}}{}}})", name, x, more);
}

AssetPtr importAtlas(ArtFolder& art, const std::vector<std::string>& frames, std::string_view more = {}) {
    std::string list;
    for (const std::string& frame : frames) list += (list.empty() ? "" : ",") + frame;
    return importAsset(
        art.write("atlas.json", fmt::format(R"({{"frames": {{{}}}, "meta": {{"image": "a.png"}}{}}})", list, more)));
}

std::vector<Time> frameDurations(const Asset& asset) {
    std::vector<Time> durations(static_cast<std::size_t>(asset.frameCount()));
    for (int frame = 0; frame < asset.frameCount(); ++frame) durations[frame] = asset.frameDuration(frame);
    return durations;
}

/// An animated PNG of one row, whose ordinary image is not a frame.
class ApngRow {
public:
    ApngRow(int width, int frames) {
        const Bytes cover = detail::encodePng(Picture{{width, 1}, black});
        bytes.assign(cover.begin(), cover.end() - detail::pngChunkFraming);
        Bytes control;
        detail::appendPngChunk(control, "acTL", numbers({frames, 3}));
        detail::insertPngChunks(bytes, control);
    }

    void add(int x, const Colors& pixels, std::uint8_t disposal, std::uint8_t blend) {
        Bytes control = numbers({sequence_++, static_cast<int>(pixels.size()), 1, x, 0});
        control.insert(control.end(), {0, 5, 0, 0, disposal, blend});
        detail::appendPngChunk(bytes, "fcTL", control);
        const Bytes png = detail::encodePng(pictureOfRow(pixels));
        Bytes data = numbers({sequence_++});
        detail::appendBytes(data, detail::splitPng(png).back().checkedData());
        detail::appendPngChunk(bytes, "fdAT", data);
    }

    Bytes bytes;

private:
    static Bytes numbers(std::initializer_list<int> fields) {
        Bytes all;
        for (const int field : fields) detail::appendNumber<std::int32_t, std::endian::big>(all, field);
        return all;
    }

    int sequence_ = 0;
};

}  // namespace

TEST_CASE("an atlas's names give its clips, and their numbers the order") {
    ArtFolder art;
    art.row("a.png", {red, green, blue});
    const Look look{
        importAtlas(art, {atlasDot("walk_10.png", 2), atlasDot("Idle (2).PNG", 0), atlasDot("walk_2.png", 1),
                          atlasDot("Idle (1).PNG", 1), atlasDot("walk_00001.png", 0), atlasDot("hit/1", 2)})};
    CHECK(clipPixels(look, "walk") == Colors{red, green, blue});
    CHECK(clipPixels(look, "Idle") == Colors{green, red});
    CHECK(clipPixels(look, "hit") == Colors{blue});

    CHECK_THROWS_WITH(importAtlas(art, {atlasDot("walk_1", 0), atlasDot("walk_01", 1)}),
                      mentions(R"(atlas.json: "walk_1" and "walk_01" are both frame 1 of clip "walk")"));
    CHECK_THROWS_WITH(importAtlas(art, {atlasDot("walk_1", 3)}), mentions(R"(frame "walk_1" lies outside a.png)"));
}

TEST_CASE("a rotated and trimmed frame stands upright in its place") {
    ArtFolder art;
    art.png("a.png", {{transparent, transparent}, {blue, red}, {transparent, green}});
    const Look look{importAtlas(art, {R"("hop": {"frame": {"x": 0, "y": 0, "w": 3, "h": 2}, "rotated": true,
        "spriteSourceSize": {"x": 0, "y": 1, "w": 3, "h": 2}, "sourceSize": {"w": 3, "h": 3}})"})};
    const Color none = transparent;
    CHECK(clipPixels(look, "hop") == Colors{none, none, none, none, red, green, none, blue, none});
}

TEST_CASE("an atlas's frames align on their pivots") {
    ArtFolder art;
    art.row("a.png", {red, green});
    const AssetPtr asset = importAtlas(art, {atlasDot("a1", 0, R"(, "pivot": {"x": 1, "y": 1})"),
                                             atlasDot("a2", 1, R"(, "anchor": {"x": 0, "y": 1})")});
    CHECK(clipPixels(Look{asset}, "a") == Colors{red, transparent, transparent, green});
    CHECK(asset->clip("a").pivot == Point{1, 1});
}

TEST_CASE("listed animations come first, and the other frames still make clips") {
    ArtFolder art;
    art.row("a.png", {red, green, blue});
    const std::vector frames{atlasDot("x", 0), atlasDot("y", 1), atlasDot("jump", 2)};
    const Look look{importAtlas(art, frames, R"(, "animations": {"hop": ["y", "x", "y"]})")};
    CHECK(look.asset()->clips().size() == 2);
    CHECK(clipPixels(look, "hop") == Colors{green, red, green});
    CHECK(clipPixels(look, "jump") == Colors{blue});
    CHECK_THROWS_WITH(importAtlas(art, frames, R"(, "animations": {"hop": ["z"]})"),
                      mentions(R"(clip "hop": there is no frame "z")"));
}

TEST_CASE("a clip can span the sheets of Phaser's and Pixi's multi-atlases") {
    ArtFolder art;
    art.row("a.png", {red});
    art.write("b.png", indexedPng({1, 1}, Bytes{0}, Colors{green}));
    const std::string first = atlasDot("run1", 0);
    const std::string second = atlasDot("run2", 0);
    art.write("phaser.json", fmt::format(R"({{"textures": [{{"image": "b.png", "frames": {{{}}}}},
                                                           {{"image": "a.png", "frames": {{{}}}}}]}})",
                                         second, first));
    art.write("pixi.json", fmt::format(R"({{"frames": {{{}}},
        "meta": {{"image": "a.png", "related_multi_packs": ["more.json"]}}}})",
                                       first));
    art.write("more.json", fmt::format(R"({{"frames": {{{}}}, "meta": {{"image": "b.png"}}}})", second));
    for (const char* file : {"phaser.json", "pixi.json"})
        CHECK(clipPixels(Look{importAsset(art / file)}, "run") == Colors{red, green});
}

TEST_CASE("a sheet can lie inside its JSON, and a damaged one is not quoted") {
    ArtFolder art;
    const auto open = [&](std::string_view image) {
        return importAsset(art.write(
            "a.json", fmt::format(R"({{"frames": {{{}}}, "meta": {{"image": "{}"}}}})", atlasDot("a", 0), image)));
    };
    // A GIF of one white pixel.
    CHECK(clipPixels(Look{open("data:image/gif;base64,R0lGODlhAQABAIAAAP///wAAACwAAAAAAQABAAACAkQBADs=")}, "a") ==
          Colors{white});
    CHECK_THROWS_WITH(open("data:image/png;base64,!!"), mentions("the sheet inside it is not base64"));
    CHECK_THROWS_WITH(open("first\\nsecond"), mentions(R"("first...")") && !mentions("second"));
    CHECK_THROWS_WITH(open(std::string(5000, 'x')), !mentions(std::string(300, 'x')));
}

TEST_CASE("an animated GIF keeps its timing and plays as often as it says") {
    ArtFolder art;
    const std::vector<detail::TimedPicture> frames{{pictureOfRow({red}), 70ms}, {pictureOfRow({green}), 200ms}};
    const AssetPtr endless = importAsset(art.write("a.gif", gifOf(frames, true)));
    CHECK(clipPixels(Look{endless}) == Colors{red, green});
    CHECK(frameDurations(*endless) == std::vector<Time>{70ms, 200ms});
    CHECK(endless->clip("default").repeat == 0);
    CHECK(importAsset(art.write("a.gif", gifOf(frames, false)))->clip("default").repeat == 1);
}

TEST_CASE("a GIF of one frame is a sheet") {
    ArtFolder art;
    art.write("a.gif", gifOf(std::array{detail::TimedPicture{pictureOfRow({red, green}), 20ms}}, false));
    CHECK(importAsset(art / "a.gif", {.sheets = {.grid = Size{1, 1}}})->frameCount() == 2);
}

TEST_CASE("an animated PNG's frames blend, replace, clear and restore") {
    ArtFolder art;
    ApngRow apng{2, 4};
    apng.add(0, {red, red}, 0, 0);
    apng.add(0, {transparent, green}, 2, 1);
    apng.add(0, {blue}, 1, 0);
    CHECK_THROWS_WITH(importAsset(art.write("a.png", apng.bytes)), mentions("3 of its 4 frames"));
    apng.add(1, {transparent}, 0, 0);
    const AssetPtr asset = importAsset(art.write("a.png", apng.bytes));
    Colors cycle = clipPixels(Look{asset});
    CHECK(cycle.size() == std::size_t{3} * 8);
    cycle.resize(8);
    CHECK(cycle == Colors{red, red, red, green, blue, red, transparent, transparent});
    CHECK(frameDurations(*asset) == std::vector<Time>(4, 50ms));
}

TEST_CASE("APNG and WebP films keep translucent pixels and timing") {
    ArtFolder art;
    const Colors pixels{red, {0, 0, 9, 77}, transparent, {1, 2, 3, 200}};
    art.row("a.png", pixels);
    const AssetPtr asset = art.import(R"("sources": ["a.png"], "sheets": {"grid": [2, 1],
        "clips": {"default": [0, {"cell": 1, "duration": 7}]}})")
                               .asset;
    Character character{asset};
    character.play("default");
    for (const char* file : {"film.apng", "film.webp"}) {
        CHECK(saveFilm(character, art / file).empty());
        const AssetPtr film = importAsset(art / file);
        CHECK(clipPixels(Look{film}) == pixels);
        CHECK(frameDurations(*film) == std::vector<Time>{100ms, 7ms});
        CHECK(film->clip("default").repeat == 0);
    }
}

TEST_CASE("a TGA opens, and one that is cut short is refused") {
    ArtFolder art;
    Bytes tga{0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 1, 0, 24, 32, 0, 0, 255, 255, 0, 0};
    CHECK(clipPixels(Look{importAsset(art.write("a.TGA", tga))}) == Colors{red, blue});
    tga.pop_back();
    CHECK_THROWS_WITH(importAsset(art.write("a.TGA", tga)), mentions("cut short"));
}

TEST_CASE("OpenRaster's groups are slots, and its layers keep their places and modes") {
    ArtFolder art;
    const auto open = [&](std::string_view stack) {
        return importWithReport(art.write(
            "a.ora", zipOf({{"stack.xml",
                             detail::toBytes(fmt::format(R"(<image w="2" h="1"><stack>{}</stack></image>)", stack))},
                            {"dot.png", detail::encodePng(pictureOfRow({blue}))},
                            {"bar.png", detail::encodePng(pictureOfRow({red, red}))}})));
    };
    const std::string body = R"(<layer name="body" src="bar.png"/>)";
    const Look look{open(R"(<stack name="hat"><layer name="hood" src="dot.png" visibility="hidden"/>
                            <layer name="cap" src="dot.png" x="1"/></stack>)" +
                         body)
                        .asset};
    CHECK(clipPixels(look) == Colors{red, blue});
    CHECK(clipPixels(look.wearing("hat", "hood")) == Colors{blue, red});

    const std::string shade = R"(<layer src="dot.png" composite-op="svg:multiply"/></stack>)" + body;
    CHECK(clipPixels(Look{open(R"(<stack isolation="auto">)" + shade).asset}) == Colors{black, red});
    CHECK(clipPixels(Look{open("<stack>" + shade).asset}) == Colors{blue, red});
    CHECK_THAT(allMessages(open(R"(<layer src="dot.png" composite-op="krita:dissolve"/>)").warnings),
               mentions("krita:dissolve"));
    CHECK_THROWS_WITH(open(R"(<layer src="gone.png"/>)"), mentions(R"("gone.png" is missing)"));
    CHECK_THROWS_WITH(importAsset(art.write("a.zip", zipOf({{"a", {}}}))), mentions("not an OpenRaster file"));
}

}  // namespace celdye::test
