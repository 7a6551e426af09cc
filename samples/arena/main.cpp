// A top-down game of equipment and hitboxes: strike a guard, and take a piece of what it wears.
#include <celdye/import.hpp>

#include "../common/walker.hpp"
#include "../common/window.hpp"

namespace {

celdye::Matrix placeOf(const sample::Walker& walker) {
    return celdye::Matrix::translation(celdye::fromSfml(walker.position));
}

/// The weapon is its own hitbox, so a longer one reaches further.
bool strikes(const sample::Walker& attacker, const sample::Walker& target) {
    const celdye::Character& character = attacker.character;
    const celdye::ItemId held = character.look().worn("held");
    if (!held) return false;
    const auto weapon =
        character.marker(character.asset()->slot("held").items[held.index()].layers.front(), placeOf(attacker));
    const auto hurtbox = target.character.slice("hurtbox", placeOf(target));
    return weapon && hurtbox && weapon->bounds.intersects(hurtbox->bounds);
}

void plunder(celdye::Character& winner, celdye::Character& loser) {
    loser.flash(celdye::white, sf::milliseconds(120));
    for (const char* slot : {"hat", "offhand", "held", "top"}) {
        if (const celdye::ItemId prize = loser.look().worn(slot)) {
            winner.wear(slot, prize);
            loser.wear(slot, "none");
            return;
        }
    }
}

void play(std::span<char*> arguments) {
    sample::Window window{"celdye: arrows walk, Space attacks", arguments};
    const celdye::Look recruit{celdye::importAsset(SAMPLES_DIR "/hero/wardrobe.json")};
    sample::Walker player{recruit, {0, 16}};
    std::vector<sample::Walker> guards;
    for (const float x : {-90.F, -40.F, 40.F, 90.F})
        guards.emplace_back(recruit.rolled(guards.size()), sf::Vector2f{x, 16});
    celdye::Batch batch;
    batch.setSortByY(true);

    bool attacking = false;
    for (sf::Clock clock; window.nextFrame();) {
        const sf::Time step = clock.restart();
        attacking = window.pressed(sample::Key::Space) || (attacking && !player.character.finished());
        if (attacking)
            player.character.play("attack_" + player.facing, {.restart = player.character.finished()});
        else
            player.walk(sample::Window::steering(), step);

        const celdye::Events events = player.character.update(step);
        const bool lands = std::ranges::count(events, "hit", &celdye::Event::name) > 0;
        batch.clear();
        for (sample::Walker& guard : guards) {
            if (lands && strikes(player, guard)) plunder(player.character, guard.character);
            guard.character.update(step);
            batch.add(guard.character, guard.position);
        }
        batch.add(player.character, player.position);
        window.lookAt({0, 0}, 5);
        window.clear({150, 128, 92});
        window.draw(batch);
        window.display();
    }
}

}  // namespace

int main(int argc, char** argv) { return sample::run(argc, argv, play); }
