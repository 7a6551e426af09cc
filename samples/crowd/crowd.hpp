#pragma once

#include "../common/walker.hpp"

#include <random>
#include <utility>
#include <vector>

namespace sample {

/// One hero to steer among 2,000 who stroll about, each dressed and dyed differently.
class Crowd {
public:
    static constexpr celdye::Color grass{74, 122, 72};

    explicit Crowd(const celdye::AssetPtr& hero) {
        people_.push_back({{celdye::Look{hero, "knight"}, {0, 0}}});
        for (std::uint64_t seed = 0; seed < 2000; ++seed) {
            // A sunflower's spiral spreads them evenly, and leaves the middle free.
            const float radius = 24 * std::sqrt(static_cast<float>(seed) + 3);
            const float angle = 2.39996F * static_cast<float>(seed);
            people_.push_back(
                {{celdye::Look{hero}.rolled(seed), {radius * std::cos(angle), radius * std::sin(angle)}}});
        }
    }

    struct Person : Walker {
        sf::Vector2f heading{};
        sf::Time untilWhim{};
        bool attacking = false;

        void attack() {
            if (!std::exchange(attacking, true)) character.play("attack");
        }
    };

    [[nodiscard]] Person& player() { return people_.front(); }
    [[nodiscard]] const std::vector<Person>& people() const { return people_; }

    void update(sf::Time step) {
        for (Person& person : people_) {
            person.untilWhim -= step;
            if (&person != &player() && person.untilWhim <= sf::Time::Zero) followWhim(person);
            if (person.character.finished()) person.attacking = false;
            if (!person.attacking) person.walk(person.heading, step);
            for (const celdye::Event& event : person.character.update(step))
                if (event.name == "hit" && &person == &player()) strike();
        }
    }

private:
    void followWhim(Person& person) {
        const auto axis = [this] { return static_cast<float>(random_() % 3) - 1; };
        person.untilWhim = sf::milliseconds(static_cast<int>(600 + random_() % 1800));
        person.heading = random_() % 3 == 0 ? sf::Vector2f{} : sf::Vector2f{axis(), axis()};
        if (random_() % 10 == 0) person.attack();
    }

    /// Whoever's hurtbox is near the player's grip flashes.
    void strike() {
        const auto at = [](const Person& person) {
            return celdye::Matrix::translation(celdye::fromSfml(person.position));
        };
        const std::optional<celdye::MarkerPose> grip = player().character.marker("grip", at(player()));
        if (!grip) return;
        const celdye::Box blade{grip->position.x - 12, grip->position.y - 12, 24, 24};
        for (Person& other : std::span{people_}.subspan(1))
            if (const auto hurtbox = other.character.slice("hurtbox", at(other));
                hurtbox && hurtbox->bounds.intersects(blade))
                other.character.flash(celdye::white, sf::milliseconds(120));
    }

    std::vector<Person> people_;
    std::minstd_rand random_;
};

}  // namespace sample
