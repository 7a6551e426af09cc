#pragma once

#include "tests/runtime/animation.hpp"

#include <array>
#include <random>

namespace celdye::test {

/// Orders a random thing of a character.
class Director {
public:
    explicit Director(unsigned seed) : random_(seed) {}

    std::size_t below(std::size_t count) { return random_() % count; }

    void direct(Character& hero) {
        // Half the time by the name without its direction.
        const std::string_view name = hero.asset()->clips()[below(hero.asset()->clips().size())].name;
        const std::string_view clip = below(2) == 0 ? name : name.substr(0, name.find('_'));
        const PlayOptions options = someOptions();
        switch (below(14)) {
            case 0: hero.queue(clip, options); break;
            case 1: hero.crossFade(clip, maybeTime(), options); break;
            case 2: hero.fade(options.channel, options.weight, maybeTime()); break;
            case 3: hero.stop(options.channel, maybeTime()); break;
            case 4: hero.setSpeed(options.speed, options.channel); break;
            case 5: hero.setOptions(options); break;
            case 6: hero.seek(maybeTime(), options.channel); break;
            case 7: hero.face(static_cast<Direction>(below(8))); break;
            case 8: hero.setTimeScale(std::array{1.F, 0.F, 0.31F, 1.4F}[below(4)]); break;
            case 9: below(3) == 0 ? hero.pause(options.channel) : hero.resume(); break;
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

inline std::string stateOf(const Character& hero) {
    std::string state = letters(hero);
    for (const std::string_view channel : hero.channels())
        state += " " + std::string{channel} + ":" + std::to_string(hero.time(channel).count());
    for (const char* layer : {"legs", "arms"})
        for (const Driver& driver : hero.drivers(layer)) state += " " + std::to_string(driver.weight);
    return state;
}

}  // namespace celdye::test
