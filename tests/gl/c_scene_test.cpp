#include <celdye/celdye.h>

#include <celdye/gl.hpp>
#include <celdye/pack.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/sketch.hpp"

namespace celdye::test {

TEST_CASE("C draws a sorted scene through a context of its own") {
    const gl::HeadlessContext context;
    static const gl::Loader* load = nullptr;
    load = &context.loader();
    gl::Renderer camera{*load};

    const std::vector<std::uint8_t> pack = makePack(*dollSketch().asset());
    celdye_asset* asset = nullptr;
    celdye_look* look = nullptr;
    celdye_character* doll = nullptr;
    celdye_gl* renderer = nullptr;
    celdye_scene* scene = nullptr;
    celdye_asset_load(pack.data(), pack.size(), &asset);
    celdye_look_create(asset, nullptr, &look);
    celdye_character_create(look, &doll);
    celdye_gl_create([](const char* name) { return (*load)(name); }, &renderer);
    REQUIRE(celdye_scene_create(renderer, true, &scene) == CELDYE_OK);

    const Color blue = ink('b');
    const celdye_style shadow{1, {255, 255, 255, 255}, {}, {blue.r, blue.g, blue.b, 255}};
    CHECK(celdye_scene_add(scene, doll, 0, 1, &shadow) == CELDYE_OK);
    CHECK(celdye_scene_add(scene, doll, 0, 0, nullptr) == CELDYE_OK);
    const celdye_box view{0, 0, 3, 4};
    const Picture picture =
        camera.capture({3, 4}, transparent, [&] { CHECK(celdye_gl_draw(renderer, scene, &view) == CELDYE_OK); });
    CHECK(letters(picture) == ".y./.b./.b./.b.");

    celdye_gl_destroy(renderer);
    celdye_scene_destroy(scene);
    celdye_character_destroy(doll);
    celdye_look_destroy(look);
    celdye_asset_destroy(asset);
}

}  // namespace celdye::test
