#include "runtime/asset/make_asset.hpp"
#include "tests/importer/read/aseprite_json/exporter.hpp"
#include "tests/support/catch.hpp"

#include <algorithm>

namespace celdye::test {
namespace {

Color pixelOf(const Asset& asset, int frame, LayerId layer) {
    const detail::Art& art = detail::artOf(asset);
    const detail::Cel* cel = findCel(art.frames.at(frame), layer);
    if (cel == nullptr || !cel->image) return transparent;
    return art.palettes[cel->palette.index()].colors[art.images[cel->image.index()].bytes[0]];
}

/// Whether the clip of that name shows the tag's own cels, each on its own layer.
bool playsTag(const Asset& asset, const Doll& doll, const Doll::Tag& tag, bool split, std::string_view clip = {}) {
    const std::vector<int>& frames = asset.clip(clip.empty() ? tag.name : clip).frames;
    if (std::ssize(frames) != tag.to - tag.from + 1) return false;
    for (int frame = tag.from; frame <= tag.to; ++frame) {
        const int shown = frames[frame - tag.from];
        if (!split && pixelOf(asset, shown, LayerId{0}) != doll.colorOf(0, frame)) return false;
        for (int i = 0; split && i < std::ssize(doll.layers); ++i) {
            const Doll::Layer& layer = doll.layers[i];
            const Color wanted =
                std::ranges::count(layer.emptyFrames, frame) > 0 ? transparent : doll.colorOf(i, frame);
            const LayerId id = asset.layerId(layer.group.empty() ? layer.name : layer.group + "/" + layer.name);
            if (pixelOf(asset, shown, id) != wanted) return false;
        }
    }
    return true;
}

void checkPlays(const Doll& doll, const ExportFlags& flags) {
    CAPTURE(doll.title, flags.format, flags.splitLayers, flags.splitTags, flags.ignoreEmpty, flags.lists);
    const AssetPtr asset = exportAndImport({doll}, flags).asset;
    for (const Doll::Tag& tag : doll.tags) {
        CAPTURE(tag.name);
        CHECK(playsTag(*asset, doll, tag, flags.splitLayers));
    }
}

const Doll awkwardDoll{.title = "body 2",
                       .frames = 10,
                       .layers = {{"body"}, {"short", "hair"}, {"épée (2) 1", "", {0, 3, 4}}, {"body 2", "", {1, 9}}},
                       .tags = {{"idle", 0, 2}, {"walk", 3, 6}, {"walk 2", 7, 7}, {"fall", 8, 9}}};

const Doll nestedDoll{.frames = 9,
                      .layers = {{"skin", "left", {2}}, {"skin", "right", {4}}, {"hat", "", {0, 5}}},
                      .tags = {{"all", 1, 5}, {"middle", 2, 3}, {"end", 7, 8}}};

}  // namespace

TEST_CASE("exports with default names read right with any mix of splitting and ignored cels") {
    for (const Doll& doll : {awkwardDoll, nestedDoll})
        for (int mix = 0; mix < 8; ++mix)
            checkPlays(doll,
                       {.splitLayers = (mix & 1) != 0, .splitTags = (mix & 2) != 0, .ignoreEmpty = (mix & 4) != 0});
}

TEST_CASE("exports with a filename format of their own read right") {
    for (const Doll& doll : {awkwardDoll, nestedDoll}) {
        for (int mix = 0; mix < 4; ++mix) {
            const auto check = [&](const char* format, bool splitTags) {
                checkPlays(doll, {format, (mix & 1) != 0, splitTags, (mix & 2) != 0});
            };
            for (const char* format : {"{group}/{layer}/{frame}", "{frame1}:{layer}", "{title}_{layer}_{frame}.png"})
                check(format, false);
            for (const char* format :
                 {"{tag}-{layer}-{tagframe}", "{layer}|{tag}|{frame}", "{group}/{layer}/{tag}/{frame1}"})
                for (const bool splitTags : {false, true}) check(format, splitTags);
        }
    }
}

TEST_CASE("where names say little, counts place the cels of a complete export") {
    for (const char* format : {"{frame}", "{layer}", "{title}", "{tag}"})
        for (int mix = 0; mix < 4; ++mix) checkPlays(awkwardDoll, {format, (mix & 1) != 0, (mix & 2) != 0});
}

TEST_CASE("an export that cannot say where its cels belong is refused with a command that would work") {
    const Doll twins{.frames = 4, .layers = {{"skin", "left", {2, 3}}, {"skin", "right", {0, 1}}}};
    const auto refusal = mentions("--filename-format \"{group}/{layer}/{frame}\"");
    CHECK_THROWS_WITH(exportAndImport({twins}, {"", true, false, true}), refusal);
    CHECK_THROWS_WITH(exportAndImport({awkwardDoll}, {"{layer}", true, false, true}), refusal);
    CHECK_THROWS_WITH(exportAndImport({awkwardDoll}, {"{layer}-{frame}-{duration}", true, false, true}), refusal);

    const AssetPtr asset = exportAndImport({twins}, {"{group}/{layer}/{frame}", true, false, true}).asset;
    CHECK(playsTag(*asset, twins, {"default", 0, 3}, true));
}

TEST_CASE("with no lists, layers and tags come from the default names") {
    Doll doll = awkwardDoll;
    doll.layers[1].group = "";
    doll.tags[2].name = "hit 2";
    checkPlays(doll, {.splitLayers = true, .splitTags = true, .lists = false});
    checkPlays(doll, {.splitTags = true, .lists = false});
}

TEST_CASE("an export of one tag keeps that tag and warns of the others") {
    const ImportResult result = exportAndImport({awkwardDoll}, {.splitLayers = true, .onlyTag = "fall"});
    CHECK(result.asset->frameCount() == 2);
    CHECK(result.asset->clips().size() == 1);
    CHECK(playsTag(*result.asset, awkwardDoll, awkwardDoll.tags[3], true));
    CHECK(result.warnings.size() == 3);
}

TEST_CASE("a one-frame tag whose name ends in a number is told from a frame of its namesake") {
    const Doll doll{.frames = 4, .tags = {{"hit", 0, 1}, {"hit 2", 2, 2}, {"hit 3", 3, 3}}};
    checkPlays(doll, {.splitTags = true});
    checkPlays(doll, {.splitLayers = true, .splitTags = true});
}

TEST_CASE("two tags of one name are both kept when split") {
    const Doll doll{.frames = 4, .tags = {{"walk", 0, 1}, {"walk", 2, 3}}};
    CHECK(playsTag(*exportAndImport({doll}, {.splitTags = true}).asset, doll, doll.tags[1], false, "walk #2"));
}

TEST_CASE("an ignored empty frame keeps its place, except in versions that shift their tags") {
    Doll doll{.frames = 4, .layers = {{"body", "", {1}}}, .tags = {{"end", 2, 3}}};
    const ImportResult result = exportAndImport({doll}, {.ignoreEmpty = true});
    CHECK(playsTag(*result.asset, doll, doll.tags[0], false));
    REQUIRE(result.warnings.size() == 1);
    CHECK_THAT(result.warnings[0].message, mentions("--ignore-empty"));

    doll.tags = {{"end", 1, 2}, {"lost", 0, -1}};
    const ImportResult old = exportAndImport({doll}, {.ignoreEmpty = true, .version = "1.2.25-x64"});
    CHECK(playsTag(*old.asset, doll, {"end", 2, 3}, false));
    REQUIRE(old.warnings.size() == 1);
    CHECK_THAT(old.warnings[0].message, mentions("tag \"lost\""));
}

TEST_CASE("tag ranges that an old version spoils in a split export are warned of") {
    const ImportResult result =
        exportAndImport({awkwardDoll}, {.splitLayers = true, .ignoreEmpty = true, .version = "1.3-beta7"});
    REQUIRE(result.warnings.size() == 1);
    CHECK_THAT(result.warnings[0].message, mentions("wrong tag ranges"));
}

TEST_CASE("with several sprites in one sheet, tag ranges restart and each clip keeps its canvas") {
    const std::vector<Doll> dolls{
        {.title = "bat1", .frames = 4, .tags = {{"fly", 0, 3}}, .mark = 1},
        {.title = "bat2", .frames = 3, .tags = {{"hang", 0, 0}, {"drop", 1, 2}}, .mark = 2},
        {.title = "rock", .frames = 5, .mark = 3},
        {.title = "ogre", .frames = 2, .layers = {{"skin"}}, .tags = {{"roar", 0, 1}}, .canvas = {3, 2}, .mark = 4}};
    const std::string format = GENERATE("", "{title}/{tag}/{tagframe}");
    const bool splitTags = GENERATE(false, true);
    const AssetPtr asset = exportAndImport(dolls, {.format = format, .splitTags = splitTags}).asset;
    for (const Doll& doll : dolls)
        for (const Doll::Tag& tag : doll.tags) CHECK(playsTag(*asset, doll, tag, false));
    CHECK(asset->clip("fly").canvas == Rect{0, 0, 1, 1});
    CHECK(asset->clip("roar").canvas == Rect{0, 0, 3, 2});
}

}  // namespace celdye::test
