// 2,001 characters in one draw call. With no display, or with `--gif FILE`, it films the same scene on the CPU.
#include <celdye/import.hpp>
#include <celdye/picture_file.hpp>
#include <celdye/render.hpp>

#include "../common/window.hpp"
#include "crowd.hpp"

namespace {

using sample::Crowd;
using sample::Key;

template <typename Id>
std::vector<Id> allIds(std::size_t count) {
    std::vector<Id> ids;
    ids.reserve(count);
    for (std::size_t i = 0; i < count; ++i) ids.emplace_back(i);
    return ids;
}

void steer(Crowd::Person& player, const sample::Window& window, std::uint64_t seed) {
    celdye::Character& hero = player.character;
    player.heading = sample::Window::steering();
    if (window.pressed(Key::Space)) player.attack();
    if (window.pressed(Key::O))
        hero.setLook(hero.look().rolled(seed, {.keepRamps = allIds<celdye::RampId>(hero.asset()->ramps().size())}));
    if (window.pressed(Key::C))
        hero.setLook(hero.look().rolled(seed, {.keepSlots = allIds<celdye::SlotId>(hero.asset()->slots().size())}));
}

void show(Crowd& crowd, std::span<char*> arguments) {
    std::puts("Arrows or WASD: walk.  Space: attack.  O: outfit.  C: colours.  Z: zoom.  Escape: quit.");
    sample::Window window{"celdye", arguments};
    celdye::Batch batch;
    batch.setSortByY(true);
    batch.setGroundLayers({"shadow"});

    sf::Clock clock;
    sf::Clock second;
    float zoom = 3;
    for (std::uint64_t frame = 0, counted = 0; window.nextFrame(); ++frame) {
        steer(crowd.player(), window, frame);
        if (window.pressed(Key::Z)) zoom = zoom > 1 ? zoom - 1 : (zoom == 1 ? 0.5F : 3);
        crowd.update(clock.restart());

        window.lookAt(crowd.player().position, zoom);
        batch.clear(window.getView());
        for (const Crowd::Person& person : crowd.people())
            batch.add(person.character, person.position,
                      {.outline = &person == &crowd.player() ? celdye::white : celdye::transparent});
        window.clear(celdye::toSfml(Crowd::grass));
        window.draw(batch);
        window.display();

        if (second.getElapsedTime() < sf::seconds(1)) continue;
        const float rate = static_cast<float>(frame - std::exchange(counted, frame)) / second.restart().asSeconds();
        window.setTitle("celdye: 2,001 heroes, " + std::to_string(std::lround(rate)) + " frames a second, " +
                        std::to_string(batch.stats().drawCalls) + " draw call(s)");
    }
}

celdye::Picture photograph(const Crowd& crowd) {
    celdye::Picture scene{{420, 180}, Crowd::grass};
    std::vector<const Crowd::Person*> people;
    for (const Crowd::Person& person : crowd.people()) people.push_back(&person);
    std::ranges::stable_sort(people, {}, [](const Crowd::Person* person) { return person->position.y; });

    for (const Crowd::Person* person : people) {
        const celdye::Rect canvas = person->character.canvas();
        const int left = static_cast<int>(std::lround(person->position.x)) + canvas.x + scene.width() / 2;
        const int top = static_cast<int>(std::lround(person->position.y)) + canvas.y + scene.height() / 2 + 16;
        if (left <= -canvas.width || left >= scene.width() || top <= -canvas.height || top >= scene.height()) continue;
        const celdye::Picture picture = celdye::render(person->character);
        for (int y = std::max(top, 0); y < std::min(top + canvas.height, scene.height()); ++y)
            for (int x = std::max(left, 0); x < std::min(left + canvas.width, scene.width()); ++x)
                scene.at(x, y) = celdye::blend(scene.at(x, y), picture.at(x - left, y - top));
    }
    return scene;
}

void film(Crowd& crowd, const std::string& file) {
    const sf::Time step = sf::milliseconds(70);
    std::vector<celdye::Picture> frames;
    while (frames.size() < 36) {
        if (frames.size() % 18 == 6) crowd.player().attack();
        crowd.update(step);
        frames.push_back(photograph(crowd));
    }
    celdye::saveGif(frames, step, file);
    std::printf("Wrote the scene to %s\n", std::filesystem::absolute(file).string().c_str());
}

void play(std::span<char*> arguments) {
    Crowd crowd{celdye::importAsset(SAMPLES_DIR "/hero/wardrobe.json")};
    if (const std::optional<std::string> file = sample::argument(arguments, "--gif")) return film(crowd, *file);
    if (celdye::hasDisplay()) return show(crowd, arguments);
    std::puts("There is no display to open a window on.");
    film(crowd, "demo.gif");
}

}  // namespace

int main(int argc, char** argv) { return sample::run(argc, argv, play); }
