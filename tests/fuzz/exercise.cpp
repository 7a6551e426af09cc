#include "tests/fuzz/exercise.hpp"

#include <celdye/combine.hpp>
#include <celdye/tilemap.hpp>

namespace celdye::test::fuzz {
namespace {

using namespace std::chrono_literals;

bool isSmall(const Asset& asset) { return asset.frameCount() <= 100 && asset.layers().size() <= 100; }

void inspect(const Character& character) {
    const Asset& asset = *character.asset();
    const Rect canvas = character.canvas();
    (void)render(character, {.area = Rect{canvas.x, canvas.y, 8, 8}});
    (void)character.bounds();
    (void)character.contains({1, -1});
    for (std::size_t i = 0; i < asset.slices().size(); ++i) (void)character.slice(SliceId{i});
    if (!asset.layers().empty()) (void)character.marker(LayerId{asset.layers().size() - 1});
}

void exerciseProps(const AssetPtr& asset) {
    const Rect corner{0, 0, 8, 8};
    const Lighting lighting{.lights = {{}}, .mode = Lighting::Mode::Ramp};
    if (!asset->slices().empty()) (void)render(Character{asset}, {.slice = {SliceId{0}, Size{5, 3}, true}});
    if (asset->tilesets().empty()) return;
    Tilemap map{asset};
    map.update(70ms);
    (void)render(map, {.area = corner, .lighting = lighting});
}

}  // namespace

void exercise(Character character) {
    inspect(character);
    character.update(60ms);
    character.face(Direction::Up);
    character.crossFade(character.asset()->timeline(), 200ms);
    character.update(110ms);
    inspect(character);
    character.restore(character.save());
    character.update(24h * 365);
}

void exercise(const Look& look) {
    exercise(Character{look});
    (void)Look::decode(look.asset(), look.encode());
    Warnings warnings;
    (void)Look::restore(look.asset(), look.save(), warnings);
}

void exercise(const AssetPtr& asset) {
    if (!isSmall(*asset)) return;
    exercise(Look{asset});
    exerciseProps(asset);
    if (!asset->slots().empty() || !asset->ramps().empty()) inspect(Character{Look{asset}.rolled(1)});
}

void exerciseWithItself(const AssetPtr& asset) {
    if (!isSmall(*asset)) return;
    Warnings warnings;
    inspect(Character{combine(asset, {&asset, 1}, warnings)});
    inspect(Character{borrowClips(asset, asset, "borrowed_")});
}

}  // namespace celdye::test::fuzz
