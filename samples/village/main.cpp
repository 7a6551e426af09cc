// A village at night, in two draw calls: a Tiled map, its people and their lights in one, and a dialogue box in the
// other. Arrows walk. The torch lights the lamps, R keeps light to the palette, and C brings autumn.
#include <celdye/import.hpp>

#include "../common/walker.hpp"
#include "../common/window.hpp"
#include "dialogue.hpp"

#include <variant>

namespace {

constexpr float zoom = 3;
constexpr celdye::Color flame{255, 196, 120};

struct Villager {
    sample::Walker walker;
    std::string says;
};

class Village {
public:
    Village() {
        map_.sortByY("props");
        for (const celdye::Slice& spot : map_.asset()->slices()) {
            const sf::Vector2f home{sf::Vector2i{spot.keys[0].bounds.x, spot.keys[0].bounds.y}};
            if (spot.name == "player")
                player_.position = home;
            else
                villagers_.push_back({{celdye::Look{hero_}.rolled(villagers_.size() + 3), home},
                                      std::get<std::string>(spot.userData.properties.at("says"))});
        }
    }

    void update(sf::Time step) {
        map_.update(step);
        const sf::Vector2f before = player_.position;
        player_.walk(sample::Window::steering(), step);
        if (isBlocked(player_.position)) player_.position = before;
        player_.character.update(step);
        lightLampAt(player_.position);
        for (Villager& villager : villagers_) {
            if (&villager == speaker()) villager.walker.character.face(player_.position - villager.walker.position);
            villager.walker.character.update(step);
        }
    }

    void toggleAutumn() {
        const celdye::Look& look = map_.look();
        map_.setLook(look.swatch("grass") ? look.undyed("grass") : look.dyed("grass", "autumn"));
    }

    /// Follows the player, as far as the edges of the map.
    [[nodiscard]] sf::Vector2f focus(sf::Vector2f seen) const {
        const auto within = [](float at, float half, int length) {
            return std::max(std::min(std::round(at), static_cast<float>(length) - half), half);
        };
        return {within(player_.position.x, seen.x / 2, map_.bounds().width),
                within(player_.position.y, seen.y / 2, map_.bounds().height)};
    }

    /// Whoever is close enough to talk to, or null.
    [[nodiscard]] const Villager* speaker() const {
        const auto close = std::ranges::find_if(villagers_, [this](const Villager& villager) {
            const sf::Vector2f apart = villager.walker.position - player_.position;
            return std::hypot(apart.x, apart.y) < 30;
        });
        return close == villagers_.end() ? nullptr : &*close;
    }

    /// The feet of the lamps of one class of tile.
    [[nodiscard]] std::vector<celdye::Vec2> lamps(std::string_view kind) const {
        std::vector<celdye::Vec2> feet;
        const celdye::Rect cells = map_.cells("props");
        for (int y = 0; y < cells.height; ++y) {
            for (int x = 0; x < cells.width; ++x) {
                if (map_.userData(map_.tileAt({x, y}, "props")).text != kind) continue;
                const celdye::Rect cell = map_.boundsOf({x, y}, "props");
                feet.push_back({static_cast<float>(cell.x + 6), static_cast<float>(cell.bottom())});
            }
        }
        return feet;
    }

    [[nodiscard]] celdye::Lighting lighting(celdye::Lighting::Mode mode) const {
        // Light that keeps to the palette has only a few steps to go down by.
        const bool ramp = mode == celdye::Lighting::Mode::Ramp;
        celdye::Lighting night{.ambient = ramp ? celdye::Color{104, 104, 104} : celdye::Color{62, 70, 118},
                               .mode = mode};
        night.lights.push_back({{player_.position.x, player_.position.y - 10}, 80, flame, 0.9F});
        for (const celdye::Vec2 foot : lamps("lamp")) night.lights.push_back({{foot.x, foot.y - 10}, 110, flame, 1.2F});
        return night;
    }

    void draw(celdye::Batch& batch) const {
        batch.add(map_);
        batch.add(player_.character, player_.position);
        for (const Villager& villager : villagers_)
            batch.add(villager.walker.character, villager.walker.position,
                      {.outline = &villager == speaker() ? celdye::white : celdye::transparent});
    }

private:
    [[nodiscard]] bool isBlocked(sf::Vector2f position) const {
        const celdye::Point cell = map_.cellAt(celdye::fromSfml(position));
        const celdye::Rect cells = map_.cells();
        return cell.x < 0 || cell.y < 0 || cell.x >= cells.width || cell.y >= cells.height ||
               map_.tileAt(cell, "blocked");
    }

    /// A dark lamp's tile says which one it becomes.
    void lightLampAt(sf::Vector2f position) {
        const celdye::Point here = map_.cellAt(celdye::fromSfml(position));
        for (int y = here.y - 1; y <= here.y + 1; ++y) {
            for (int x = here.x - 1; x <= here.x + 1; ++x) {
                const celdye::MapTile tile = map_.tileAt({x, y}, "props");
                const auto& properties = map_.userData(tile).properties;
                if (const auto lit = properties.find("lit"); lit != properties.end())
                    map_.setTile({x, y}, {tile.tileset, static_cast<int>(std::get<std::int64_t>(lit->second))},
                                 "props");
            }
        }
    }

    celdye::AssetPtr hero_ = celdye::importAsset(SAMPLES_DIR "/hero/wardrobe.json");
    celdye::Tilemap map_{celdye::importAsset(SAMPLES_DIR "/village/wardrobe.json")};
    sample::Walker player_{celdye::Look{hero_, "knight"}.wearing("held", "torch"), {}};
    std::vector<Villager> villagers_;
};

void play(std::span<char*> arguments) {
    sample::Window window{"celdye: arrows walk, R keeps light to the palette, C brings autumn", arguments};
    Village village;
    const celdye::Character ui{celdye::importAsset(SAMPLES_DIR "/village/ui.aseprite")};
    celdye::Batch world;
    world.setSortByY(true);
    world.setGroundLayers({"shadow"});
    celdye::Batch screen;
    bool ramp = false;

    for (sf::Clock clock; window.nextFrame();) {
        if (window.pressed(sample::Key::R)) ramp = !ramp;
        if (window.pressed(sample::Key::C)) village.toggleAutumn();
        village.update(clock.restart());
        const sf::Vector2f seen = sf::Vector2f{window.getSize()} / zoom;

        window.clear();
        window.lookAt(village.focus(seen), zoom);
        world.clear(window.getView());
        world.setLighting(village.lighting(ramp ? celdye::Lighting::Mode::Ramp : celdye::Lighting::Mode::Smooth));
        village.draw(world);
        window.draw(world);

        window.lookAt(seen / 2.F, zoom);
        screen.clear();
        const std::size_t dark = village.lamps("dark lamp").size();
        for (std::size_t i = 0; i < dark; ++i) screen.add(ui, {6 + 9 * static_cast<float>(i), 6}, {.slice = {"lamp"}});
        if (const Villager* speaker = village.speaker())
            sample::addDialogue(screen, ui, dark == 0 ? "Every lamp is lit. Thank you!" : speaker->says, seen);
        window.draw(screen);
        window.display();
        if (world.stats().drawCalls + screen.stats().drawCalls > 2)
            throw celdye::Error("the frame took over two draw calls");
    }
}

}  // namespace

int main(int argc, char** argv) { return sample::run(argc, argv, play); }
