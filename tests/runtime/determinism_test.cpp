#include "tests/runtime/animation.hpp"

#include <array>
#include <random>

namespace celdye::test {
namespace {

/// Orders a random thing of a character.
class Director {
public:
    explicit Director(unsigned seed) : random_(seed) {}

    std::size_t below(std::size_t count) { return random_() % count; }

    void direct(Character& hero) {
        const ClipId clip{below(hero.asset()->clips().size())};
        const PlayOptions options = someOptions();
        switch (below(9)) {
            case 0: hero.queue(clip, options); break;
            case 1: hero.crossFade(clip, maybeTime(), options); break;
            case 2: hero.fade(options.channel, options.weight, maybeTime()); break;
            case 3: hero.stop(options.channel, maybeTime()); break;
            case 4: hero.setSpeed(options.speed, options.channel); break;
            case 5: hero.setOptions(options); break;
            case 6: hero.seek(maybeTime(), options.channel); break;
            default: hero.play(clip, options);
        }
    }

private:
    Time maybeTime() {
        if (below(2) == 0) return {};
        return Time{below(2) == 0 ? below(300'000) : below(4) * 50'000};
    }

    PlayOptions someOptions() {
        PlayOptions options{.channel = std::array{"main", "a", "b"}[below(3)],
                            .priority = static_cast<int>(below(2)),
                            .weight = std::array{1.F, 1.F, 0.5F, 0.3F}[below(4)],
                            .mode = static_cast<MixMode>(below(3)),
                            .speed = std::array{1.F, 1.F, -1.F, 0.37F, -1.21F, 1.3F}[below(6)],
                            .wrap = static_cast<Wrap>(below(4)),
                            .start = Time{below(2) == 0 ? 0 : below(20'000)},
                            .holdBefore = maybeTime(),
                            .holdAfter = maybeTime(),
                            .fadeIn = maybeTime(),
                            .fadeOut = maybeTime(),
                            .fadeOthers = below(4) == 0,
                            .cue = below(2) == 0 ? "cue" : "",
                            .cueBefore = maybeTime(),
                            .keepPhase = below(4) == 0};
        if (below(2) == 0) options.layers.push_back(LayerId{below(2)});
        if (below(4) == 0) options.beginAt = maybeTime();
        return options;
    }

    std::mt19937 random_;
};

std::string stateOf(const Character& hero) {
    std::string state = letters(hero);
    for (const std::string_view channel : hero.channels())
        state += " " + std::string{channel} + ":" + std::to_string(hero.time(channel).count());
    for (const char* layer : {"legs", "arms"})
        for (const Driver& driver : hero.drivers(layer)) state += " " + std::to_string(driver.weight);
    return state;
}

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
    const AssetPtr asset = fighter();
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
