#include "tests/runtime/director.hpp"

namespace celdye::test {
namespace {

std::string creep(Character& hero, Time length, Director& director) {
    std::string events;
    for (Time done{}; done < length;) {
        const Time step =
            std::min(length - done, Time{director.below(3) == 0 ? director.below(3) : director.below(60'000)});
        const std::string more = told(hero.update(step), done);
        events += (events.empty() || more.empty() ? "" : " ") + more;
        done += step;
    }
    return events;
}

}  // namespace

TEST_CASE("one long step and many short ones give the same pose and events") {
    const AssetPtr asset = GENERATE(fighter(), duelist());
    std::size_t heard = 0;
    for (unsigned seed = 1; seed <= 300; ++seed) {
        CAPTURE(seed);
        Director director{seed};
        Character leaper{asset};
        for (int scene = 0; scene < 8; ++scene) {
            director.direct(leaper);
            Character creeper = leaper;
            const Time length{1 + director.below(900'000)};
            const std::string events = creep(creeper, length, director);
            REQUIRE(events == told(leaper.update(length)));
            REQUIRE(stateOf(creeper) == stateOf(leaper));
            heard += events.size();
        }
    }
    CHECK(heard > 10'000);
}

TEST_CASE("a step long enough to skip cycles ends where short ones do, with as many loops") {
    for (unsigned seed = 1; seed <= 100; ++seed) {
        CAPTURE(seed);
        Director director{seed};
        Character leaper{fighter()};
        for (int i = 0; i < 4; ++i) director.direct(leaper);
        Character creeper = leaper;
        std::int64_t loops = 0;
        for (int i = 0; i < 60; ++i) loops += loopsIn(creeper.update(500ms));
        REQUIRE(loopsIn(leaper.update(30s)) == loops);
        REQUIRE(stateOf(leaper) == stateOf(creeper));
    }
}

TEST_CASE("a copied character replays identically") {
    const auto perform = [](Character& hero, unsigned seed) {
        Director director{seed};
        std::string log;
        for (int scene = 0; scene < 10; ++scene) {
            director.direct(hero);
            log += told(hero.update(Time{director.below(400'000)}));
            log += stateOf(hero);
        }
        return log;
    };
    for (unsigned seed = 1; seed <= 50; ++seed) {
        Character hero{fighter()};
        perform(hero, seed);
        Character snapshot = hero;
        const std::string first = perform(hero, seed + 1000);
        REQUIRE(perform(snapshot, seed + 1000) == first);
    }
}

}  // namespace celdye::test
