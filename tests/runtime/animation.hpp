#pragma once

#include "tests/support/catch.hpp"
#include "tests/support/sketch.hpp"

#include <algorithm>
#include <array>

namespace celdye::test {

using namespace std::chrono_literals;

/// Legs on the left and arms on the right. `walk` (frames 0 to 3, red then green) has a `step` on the legs of frames 0
/// and 2; `attack` (4 and 5, blue, once) has a `hit` on the arms and a `stamp` on the legs of 5; `wave` (6, yellow) has
/// arms only; `hop` is 0 and 1, three times.
inline AssetPtr fighter() {
    Sketch sketch{{2, 1}, 7};
    for (int frame = 0; frame < 7; ++frame) {
        const std::string letter{"rrggbby"[frame]};
        if (frame < 6) sketch.cel("legs", frame, letter);
        sketch.cel("arms", frame, letter, {1, 0});
    }
    sketch.event(0, "step", "legs");
    sketch.event(2, "step", "legs");
    sketch.event(5, "hit", "arms");
    sketch.event(5, "stamp", "legs");
    sketch.clip("walk", {0, 1, 2, 3});
    sketch.clip("attack", {4, 5}, 1);
    sketch.clip("wave", {6});
    sketch.clip("hop", {0, 1}, 3);
    return sketch.asset();
}

/// How to attack over a walk.
inline PlayOptions onArms() { return {.channel = "arms", .layers = {"arms"}, .priority = 1}; }

inline std::ptrdiff_t hitsIn(const Events& events) { return std::ranges::count(events, "hit", &Event::name); }

/// The events of a step, such as `step@0 loop@400`, with times in milliseconds from `since`.
inline std::string told(const Events& events, Time since = {}) {
    std::string text;
    for (const Event& event : events) {
        text += text.empty() ? "" : " ";
        text += event.kind == Event::Kind::Loop ? "loop" : event.kind == Event::Kind::End ? "end" : event.name;
        if (event.count != 1) text += "*" + std::to_string(event.count);
        const std::int64_t micros = (since + event.time).count();
        text += "@" + std::to_string(micros / 1000) + (micros % 1000 == 0 ? "" : "+" + std::to_string(micros % 1000));
    }
    return text;
}

inline std::int64_t loopsIn(const Events& events) {
    std::int64_t loops = 0;
    for (const Event& event : events) loops += event.kind == Event::Kind::Loop ? event.count : 0;
    return loops;
}

/// The frames at the start of each of the next `count` steps of 100 ms.
inline std::vector<int> framesOver(Character character, int count) {
    std::vector<int> frames;
    for (; count > 0; --count, character.update(100ms)) frames.push_back(character.frame());
    return frames;
}

}  // namespace celdye::test
