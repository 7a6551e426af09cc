// A small action game: walk, turn and swing against 200 enemies, change equipment, and save in mid-swing.
#include <celdye/import.hpp>

#include "../common/window.hpp"

#include <cmath>
#include <fstream>
#include <iomanip>
#include <utility>

namespace {

using namespace std::chrono_literals;
using sample::Key;
const celdye::PlayOptions swing{.channel = "arms", .layers = {"torso", "top", "held"}, .priority = 1};
constexpr const char* saveFile = "arena.sav";

struct Fighter {
    celdye::Sprite sprite;
    int health = 2;
};
using Fighters = std::vector<Fighter>;  // The player is the first.

Fighters muster(const celdye::AssetPtr& hero) {
    Fighters all{{celdye::Sprite{celdye::Look{hero, "knight"}.dyed("cloth", "azure").dyed("plume", "blue")}, 500}};
    const celdye::RollOptions redTeam{.swatchWeights = {{"skin", "goblin", 0.1F}},
                                      .swatches = {{"cloth", {"crimson"}}, {"plume", {"red"}}}};
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        all.push_back({celdye::Sprite{celdye::Look{hero}.rolled(seed, redTeam)}});
        const auto place = static_cast<float>(seed);
        all.back().sprite.setPosition(sf::Vector2f{std::cos(2.4F * place), std::sin(2.4F * place)} * (70 + 2 * place));
    }
    return all;
}

void walk(celdye::Sprite& sprite, sf::Vector2f heading, float distance) {
    const float length = std::hypot(heading.x, heading.y);
    if (length > 0) sprite.move(heading / length * distance);
    sprite.face(heading);
    sprite.play(length > 0 ? "walk" : "idle");
}

void hunt(celdye::Sprite& enemy, sf::Vector2f prey, sf::Time step) {
    if (enemy.paused()) return;  // It has fallen.
    const sf::Vector2f gap = prey - enemy.getPosition();
    const float distance = std::hypot(gap.x, gap.y);
    enemy.face(gap);
    walk(enemy, distance > 18 && distance < 80 ? gap : sf::Vector2f{}, 16 * step.asSeconds());
    if (distance <= 18 && enemy.finished("arms")) enemy.play("attack", swing);
}

/// The weapon's own pixels are its hitbox, so a longer one reaches further.
void strike(const celdye::Sprite& attacker, std::span<Fighter> targets) {
    const celdye::Collider weapon{attacker, celdye::fromSfml(attacker.getTransform()), {}, "held"};
    for (auto& [sprite, health] : targets) {
        if (health == 0 || !overlaps(weapon, {sprite, celdye::fromSfml(sprite.getTransform()), "hurtbox"})) continue;
        sprite.flash(celdye::white, 120ms);
        if (--health > 0) continue;
        sprite.pause();
        sprite.tweak({.offset = {12, -3}, .angle = -90});
    }
}

void save(const Fighters& all) {
    std::ofstream file{saveFile};
    for (const auto& [it, health] : all)
        file << it.getPosition().x << ' ' << it.getPosition().y << ' ' << health << ' ' << std::quoted(it.save());
}

void load(Fighters& all) try {
    std::ifstream file{saveFile};
    Fighters loaded = all;
    for (auto& [sprite, health] : loaded) {
        sf::Vector2f position;
        std::string text;
        file >> position.x >> position.y >> health >> std::quoted(text);
        sprite.setPosition(position);
        sprite.restore(text);
    }
    all = std::move(loaded);
} catch (const celdye::Error& error) {
    std::printf("%s: %s\n", saveFile, error.what());
}

/// A row of what is worn. Tab picks a slot, and Enter puts on its next item.
struct Menu {
    std::size_t chosen = 0;
    std::vector<sf::Texture> icons{};
    std::optional<celdye::Look> shown{};

    void run(sample::Window& window, celdye::Character& player) {
        const std::span<const celdye::Slot> slots = player.asset()->slots();
        if (window.pressed(Key::Tab)) chosen = (chosen + 1) % slots.size();
        const celdye::ItemId worn = player.look().worn(slots[chosen].name);
        const celdye::ItemId next{worn ? worn.index() + 1 : 0};
        if (window.pressed(Key::Enter))
            player.wear(slots[chosen].name, next.index() < slots[chosen].items.size() ? next : celdye::ItemId{});
        if (std::exchange(shown, player.look()) != player.look()) {
            icons.clear();
            for (const celdye::Slot& slot : slots)
                icons.push_back(toTexture(renderIcon(*shown, slot.name, shown->worn(slot.name))));
        }
        window.lookAt({140, 72}, 4);
        for (std::size_t i = 0; i < icons.size(); ++i) {
            sf::RectangleShape frame{{28, 28}};
            frame.setPosition({30 * static_cast<float>(i) - 14, -14});
            frame.setFillColor(i == chosen ? sf::Color{240, 220, 150} : sf::Color{70, 64, 84});
            window.draw(frame);
            sf::Sprite icon{icons[i]};
            icon.setPosition(frame.getPosition() + (frame.getSize() - sf::Vector2f{icons[i].getSize()}) / 2.F);
            window.draw(icon);
        }
    }
};

void play(std::span<char*> arguments) {
    sample::Window window{"celdye: arrows walk, Space attacks, Tab and Enter equip, F5 saves, F9 loads", arguments};
    Fighters all = muster(celdye::importAsset(SAMPLES_DIR "/hero/wardrobe.json"));
    Menu menu;
    celdye::Batch batch;
    batch.setSortByY(true);
    batch.setGroundLayers({"shadow"});
    for (sf::Clock clock; window.nextFrame();) {
        const sf::Time step = clock.restart();
        if (window.pressed(Key::F5)) save(all);
        if (window.pressed(Key::F9)) load(all);
        auto& [player, health] = all.front();
        if (health > 0) walk(player, sample::Window::steering(), 48 * step.asSeconds());
        if (health > 0 && window.pressed(Key::Space)) player.play("attack", swing);
        window.lookAt(player.getPosition(), 4);
        batch.clear(window.getView());
        for (Fighter& fighter : all) {
            const bool isEnemy = &fighter != &all.front();
            const std::span<Fighter> foes = isEnemy ? std::span{all}.first(1) : std::span{all}.subspan(1);
            if (isEnemy) hunt(fighter.sprite, player.getPosition(), step);
            for (const celdye::Event& event : fighter.sprite.update(step))
                if (event.name == "hit") strike(fighter.sprite.at(event), foes);
            batch.add(fighter.sprite);
        }
        window.clear({150, 128, 92});
        window.draw(batch);
        menu.run(window, player);
        window.display();
    }
}

}  // namespace

int main(int argc, char** argv) { return sample::run(argc, argv, play); }
