#include <celdye/tilemap.hpp>

#include "tests/gl/server.hpp"
#include "tests/support/lit_art.hpp"
#include "tests/support/map_sketch.hpp"

namespace celdye::test {
namespace {

/// Six cells by six of every tile and flip, in two layers.
Sketch mosaicSketch() {
    std::minstd_rand random{9};  // NOLINT(cert-msc32-c,cert-msc51-cpp)
    Sketch sketch{{12, 12}, 1};
    addTileset(sketch);
    for (const char* layer : {"ground", "top"}) {
        std::vector<std::uint32_t> tiles(36);
        for (std::uint32_t& tile : tiles)
            tile = random() % 3 == 0 ? 0 : static_cast<std::uint32_t>((random() % 4 + 1) | random() % 8 << 29);
        addTiles(sketch, layer, 6, tiles);
    }
    return sketch;
}

}  // namespace

TEST_CASE("OpenGL lights art as the compositor does") {
    Server server{GENERATE(Api::Core, Api::Es)};
    checkLitAsOnCpu(
        [&](const Character& it, const RenderOptions& options) { return server.renderer.render(it, options); });
}

TEST_CASE("a lit crowd looks the same before and after it is flattened") {
    Server server;
    Sketch sketch = reliefSketch();
    sketch.cel("shadow", 0, "kkkkkk", {0, 5});
    const bool veiled = GENERATE(false, true);
    if (veiled) sketch.art.frames[0].cels[1].opacity = 150;
    const Character one{Look{sketch.asset()}.showing("arm", false).wearing("hat", "none")};
    const Lighting lighting = lampsAndSun(GENERATE(Lighting::Mode::Smooth, Lighting::Mode::Ramp), 11);
    constexpr std::size_t crowd = 100;
    server.renderer.store()->setSoftwareRendering(true);
    Scene scene{server.renderer.store()};
    scene.setLighting(lighting);
    for (int frame = 0; frame < 3; ++frame) {
        scene.clear();
        for (std::size_t i = 0; i < crowd; ++i) scene.add(one, {i + 1 < crowd ? 50.F : 0.F, 0});
        const Picture drawn = server.renderer.capture({6, 6}, transparent, [&] {
            server.renderer.draw(scene, {-3, -3, 6, 6});
        });
        CHECK(largestDifference(drawn, render(one, {.lighting = lighting})) <= 2);
    }
    CHECK(scene.size() == crowd * (veiled ? 3 : 1));
}

TEST_CASE("a look with nothing on adds nothing when it fades in the ramp mode") {
    Scene scene{std::make_shared<TextureStore>()};
    scene.setLighting(lampsAndSun(Lighting::Mode::Ramp));
    Sketch sketch{{1, 1}, 1};
    sketch.cel("a", 0, "r");
    scene.add(Character{Look{sketch.asset()}.showing("a", false)}, {0, 0}, {.tint = {255, 255, 255, 100}});
    CHECK(scene.size() == 0);
}

TEST_CASE("a scene draws the part of a map in view as the compositor does, lit or not") {
    Server server;
    Sketch sketch = mosaicSketch();
    sketch.art.frames[0].cels[1].blend = GENERATE(BlendMode::Normal, BlendMode::Difference);
    Tilemap map{sketch.asset()};
    map.setTile({2, 2}, {TilesetId{0}, 2}, "top");
    map.update(std::chrono::milliseconds{120});
    const Rect area{3, 1, 5, 6};
    Scene scene{server.renderer.store()};
    for (const auto& lighting :
         {std::optional<Lighting>{}, {lampsAndSun(Lighting::Mode::Smooth)}, {lampsAndSun(Lighting::Mode::Ramp)}}) {
        scene.clear(detail::toBox(area));
        scene.setLighting(lighting);
        scene.add(map);
        const Picture drawn =
            server.renderer.capture({10, 12}, transparent, [&] { server.renderer.draw(scene, detail::toBox(area)); });
        CHECK(largestDifference(drawn, render(map, {.area = area, .scale = 2, .lighting = lighting})) <= 2);
    }
}

TEST_CASE("a scene's grade reaches maps, and art with no palette under light") {
    Server server;
    const Grade grade = Grade::gradient(std::vector{ink('b'), ink('y')});
    const Tilemap map{mosaicSketch().asset()};
    Tilemap gradedMap{map.look().graded(grade)};
    Sketch photo{{2, 1}, 1};
    photo.cel("a", 0, "ww").palette = {};
    photo.art.images[0] = {{2, 1}, detail::PixelFormat::Direct, false, {1, 1}, {10, 200, 30, 255, 200, 0, 0, 255}};
    const Look look{photo.asset()};

    Scene scene{server.renderer.store()};
    scene.setGrade(grade);
    const Rect area{0, 0, 6, 6};
    for (const auto& lighting : {std::optional<Lighting>{}, {lampsAndSun(Lighting::Mode::Smooth)}}) {
        scene.clear();
        scene.setLighting(lighting);
        scene.add(map);
        CHECK(largestDifference(server.shoot(scene, {6, 6}), render(gradedMap, {.area = area, .lighting = lighting})) <=
              2);
        scene.clear();
        scene.add(Character{look}, {0, 0});
        CHECK(largestDifference(server.shoot(scene, {6, 6}),
                                render(Character{look.graded(grade)}, {.area = area, .lighting = lighting})) <= 2);
    }
}

TEST_CASE("a map adds only the tiles in view, even from a sheet that is larger than a page") {
    Sketch sketch{{2, 2}, 1};
    addTileset(sketch);
    addTiles(sketch, "ground", 1, {1});
    sketch.cel("wide", 0, std::string(13, '.') + "rg/" + std::string(13, '.') + "by");
    std::swap(sketch.art.images[0], sketch.art.images[1]);
    sketch.art.frames[0].cels.pop_back();
    sketch.art.tileSheets[0] = {{15, 2}, {TilesetId{0}}, {{}, {{13, 0, 2, 2}}, {}, {}, {}}};
    Tilemap map{Look{sketch.asset()}, "set", {40, 40}};
    for (int i = 0; i < 40 * 40; ++i) map.setTile({i % 40, i / 40}, {TilesetId{0}});

    Server server{Api::Core, {.pageSize = 16}};
    Scene scene{server.renderer.store()};
    scene.clear(Box{0, 0, 4, 2});
    scene.add(map, Matrix::translation({-21, -20}));
    CHECK(scene.size() == 6);  // Three tiles, each on two pages.
    CHECK(letters(server.shoot(scene, {4, 2})) == "grgr/ybyb");
}

TEST_CASE("characters sort between a map's layers, and among its tiles by y") {
    Sketch sketch{{2, 4}, 1};
    addTileset(sketch);
    addTiles(sketch, "ground", 1, {2, 2});
    addTiles(sketch, "trees", 1, {3, 3});
    Tilemap map{sketch.asset()};
    Server server;
    const auto drawn = [&] {
        Scene scene{server.renderer.store()};
        scene.add(Character{prop("r/r/r")}, {0, 0}, {.key = 3});
        scene.add(map);
        return letters(server.shoot(scene, {1, 4}));
    };
    CHECK(drawn() == "r/r/r/g");
    map.sortByY("trees");
    CHECK(drawn() == "r/r/w/g");
    map.setKey("trees", Scene::lastKey);
    CHECK(drawn() == "w/r/w/g");
}

TEST_CASE("a scene draws slices as the compositor does") {
    Server server;
    Sketch sketch = panelSketch("rgbyr/wkywg/bkrgy/rgbkr");
    sketch.cel("over", 0, "kk/k.");
    const Character panel{sketch.asset()};
    for (const Size size : {Size{5, 4}, {11, 5}, {8, 9}, {4, 3}, {1, 1}}) {
        for (const RenderOptions& options :
             {RenderOptions{.slice = {"panel", size}},
              {.scale = 2, .slice = {"panel", size, true}},
              {.opacity = 0.5F, .slice = {"panel", size}},
              {.slice = {"panel", size}, .lighting = lampsAndSun(Lighting::Mode::Smooth)}}) {
            CAPTURE(size, options.scale, options.opacity);
            CHECK(largestDifference(server.renderer.render(panel, options), render(panel, options)) <= 2);
        }
    }
}

TEST_CASE("light can come and go, keeps its maps while the textures grow, and leaves outlines alone") {
    Server server;
    const Character capped{Look{reliefSketch().asset()}.showing("arm", false)};
    Scene scene{server.renderer.store()};
    scene.add(capped, {3, 3});
    const std::size_t unlitBytes = server.renderer.store()->stats().textureBytes;
    const Lighting lighting = lampsAndSun(Lighting::Mode::Smooth);
    scene.setLighting(lighting);
    CHECK(scene.size() == 0);
    scene.add(capped, {0, 0});
    const auto shoot = [&] {
        return server.renderer.capture({6, 6}, transparent, [&] { server.renderer.draw(scene, {-3, -3, 6, 6}); });
    };
    CHECK(largestDifference(shoot(), render(capped, {.lighting = lighting})) <= 2);
    CHECK(server.renderer.store()->stats().textureBytes > unlitBytes);

    Sketch wide{{600, 1}, 1};
    wide.cel("a", 0, std::string(600, 'k'));
    wide.cel("b", 0, "r");
    Scene unlit{server.renderer.store()};
    unlit.add(Character{wide.asset()}, {0, 0}, {.tint = {255, 255, 255, 100}});
    CHECK(largestDifference(shoot(), render(capped, {.lighting = lighting})) <= 2);

    scene.clear();
    scene.setLighting(Lighting{{0, 0, 0}});
    scene.add(Character{prop("r")}, {1, 0}, {.outline = white});
    CHECK(letters(server.shoot(scene, {3, 1})) == "wkw");
}

}  // namespace celdye::test
