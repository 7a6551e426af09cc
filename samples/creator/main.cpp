// A character creator that knows nothing of the art: it lists the bodies, slots and ramps, and saves the look as text.
#include <celdye/import.hpp>

#include "../common/window.hpp"

#include <fstream>
#include <iterator>

namespace {

using sample::Key;

constexpr const char* savedLook = "look.txt";

/// The id `step` places on among `count`, where one more place stands for nothing.
template <typename Id>
Id stepped(Id id, std::size_t count, int step) {
    const std::size_t place = ((id ? id.index() : count) + count + 1 + step) % (count + 1);
    return place == count ? Id{} : Id{place};
}

/// Rows are the body, the slots and then the ramps. Returns what the row now says.
std::string changeRow(celdye::Character& hero, std::size_t row, int step) {
    const celdye::Asset& asset = *hero.asset();
    if (row-- == 0) {
        const std::size_t count = asset.bodies().size();
        const celdye::BodyId body{(hero.look().body().index() + count + step) % count};
        if (step != 0) hero.setLook(hero.look().withBody(body));
        return "body: " + asset.bodies()[body.index()].name;
    }
    if (row < asset.slots().size()) {
        const celdye::Slot& slot = asset.slots()[row];
        const celdye::ItemId item = stepped(hero.look().worn(slot.name), slot.items.size(), step);
        hero.wear(slot.name, item);
        return slot.name + ": " + (item ? slot.items[item.index()].name : "none");
    }
    const celdye::Ramp& ramp = asset.ramps()[row - asset.slots().size()];
    const celdye::SwatchId swatch = stepped(hero.look().swatch(ramp.name), ramp.swatches.size(), step);
    if (step != 0) hero.setLook(swatch ? hero.look().dyed(ramp.name, swatch) : hero.look().undyed(ramp.name));
    return ramp.name + ": " + (swatch ? ramp.swatches[swatch.index()].name : "as drawn");
}

void load(celdye::Character& hero) {
    std::ifstream file{savedLook};
    if (!file) return;
    celdye::Warnings warnings;
    hero.setLook(celdye::Look::restore(hero.asset(), std::string{std::istreambuf_iterator{file}, {}}, warnings));
    for (const celdye::Warning& warning : warnings) std::puts(warning.message.c_str());
}

void play(std::span<char*> arguments) {
    std::puts("Up and down: choose.  Left and right: change.  R: roll.  S: save.  L: load.");
    sample::Window window{"celdye", arguments};
    celdye::Sprite hero{celdye::Look{celdye::importAsset(SAMPLES_DIR "/folk/wardrobe.json"), "chief"}};
    hero.play("walk_down");
    const std::size_t rows = 1 + hero.asset()->slots().size() + hero.asset()->ramps().size();
    const auto direction = [&window](Key back, Key on) {
        return (window.pressed(on) ? 1 : 0) - (window.pressed(back) ? 1 : 0);
    };

    std::size_t row = 0;
    std::uint64_t seed = 0;
    for (sf::Clock clock; window.nextFrame();) {
        row = (row + rows + direction(Key::Up, Key::Down)) % rows;
        window.setTitle(changeRow(hero, row, direction(Key::Left, Key::Right)));
        if (window.pressed(Key::R)) hero.setLook(hero.look().rolled(++seed));
        if (window.pressed(Key::S)) std::ofstream{savedLook} << hero.look().save();
        if (window.pressed(Key::L)) load(hero);

        hero.update(clock.restart());
        window.lookAt({0, -18}, 10);
        window.clear({40, 44, 60});
        window.draw(hero);
        window.display();
    }
}

}  // namespace

int main(int argc, char** argv) { return sample::run(argc, argv, play); }
