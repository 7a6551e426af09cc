// Art and light with which a renderer's lit pictures are compared with the compositor's.
#pragma once

#include <celdye/render.hpp>

#include "tests/support/drawing.hpp"

#include <functional>
#include <random>

namespace celdye::test {

/// Opaque, in two ramps, with random maps. It has a hat that masks hair, an arm that is not indexed, and a mirrored
/// clip.
inline Sketch reliefSketch() {
    Sketch sketch{{6, 6}, 1};
    sketch.art.pivot = {3, 3};
    sketch.cel("body", 0, "rgbywk/gbywkr/bywkrg/ywkrgb/wkrgb./krgb..");
    sketch.cel("hair/long", 0, "yyy/ggg");
    sketch.cel("hat/cap", 0, "wk", {1, 0});
    sketch.cel("cut", 0, "kk/kk", {1, 0});
    sketch.cel("arm", 0, "ww", {3, 4});
    sketch.art.layers[sketch.layer("cut").index()].role = Layer::Role::Mask;
    sketch.slot("hair");
    sketch.slot("hat").items[0].masks = {{SlotId{0}, sketch.layer("cut")}};
    sketch.art.images[4] = {{2, 1}, detail::PixelFormat::Direct, false, {1, 1}, {200, 90, 30, 255, 20, 120, 220, 255}};
    sketch.art.palettes[0].colors = {transparent,   {200, 60, 50},   {130, 40, 40}, {70, 25, 30},
                                     {60, 90, 200}, {130, 160, 240}, {30, 45, 120}};
    std::minstd_rand random{5};  // NOLINT(cert-msc32-c,cert-msc51-cpp)
    const auto byte = [&](unsigned least, unsigned count) {
        return static_cast<std::uint8_t>(least + random() % count);
    };
    for (const std::size_t image : {0, 2, 4})
        for (detail::Image& it = sketch.art.images[image]; std::ssize(it.surface) < it.size.width * it.size.height;)
            it.surface.push_back({byte(50, 156), byte(50, 156), random() % 5 == 0 ? byte(0, 256) : byte(0, 1)});
    for (const bool mirrored : {false, true})
        sketch.art.clips.push_back({mirrored ? "left" : "right", {0}, 0, sketch.art.canvas, {3, 3}, mirrored});
    return sketch;
}

inline Lighting lampsAndSun(Lighting::Mode mode, int lamps = 2) {
    Lighting lighting{
        {40, 50, 90}, {{.position = {-2, -1}, .strength = 0.3F, .height = 1, .kind = Light::Kind::Directional}}, mode};
    for (int i = 0; i < lamps; ++i)
        lighting.lights.push_back({{static_cast<float>(i % 7 * 3 - 4), static_cast<float>(i % 5 - 2)},
                                   7,
                                   {255, 200, 120},
                                   2.F / static_cast<float>(lamps),
                                   2});
    return lighting;
}

using DrawPicture = std::function<Picture(const Character&, const RenderOptions&)>;

/// Poses come in pairs, of which the second is mirrored: upright, turned, and then faded.
inline void checkLitPoses(const DrawPicture& draw, const Look& look, Lighting::Mode mode) {
    for (int pose = 0; pose < 6; ++pose) {
        Character character{look};
        character.play(pose % 2 == 0 ? "right" : "left");
        if (pose / 2 == 1) character.tweak({.angle = 90});
        const RenderOptions options{.scale = 1 + pose % 3,
                                    .opacity = pose / 2 == 2 ? 0.6F : 1,
                                    .lighting = lampsAndSun(mode, pose == 0 ? 40 : 2)};
        CAPTURE(mode, pose);
        CHECK(largestDifference(draw(character, options), render(character, options)) <= 2);
    }
}

/// Has `draw` draw that art in every pose, in each mode of light.
inline void checkLitAsOnCpu(const DrawPicture& draw) {
    Sketch sketch = reliefSketch();
    const Look plain = Look{sketch.asset()}.showing("arm", false);
    sketch.cel("veil", 0, "bbbbbb/bbbbbb/bbbbbb/bbbbbb").opacity = 150;
    const Look veiled = Look{sketch.asset()}.showing("arm", false);
    sketch.art.frames[0].cels[1].blend = BlendMode::Multiply;
    const std::array looks{plain.wearing("hat", "none"), plain, plain.showing("arm", true), veiled,
                           Look{sketch.asset()}};
    for (std::size_t look = 0; look < looks.size(); ++look) {
        CAPTURE(look);
        for (const auto mode : {Lighting::Mode::Smooth, Lighting::Mode::Ramp}) checkLitPoses(draw, looks[look], mode);
    }
}

}  // namespace celdye::test
