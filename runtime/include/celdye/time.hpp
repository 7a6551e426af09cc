#pragma once

#include <chrono>

namespace celdye {

/// Whole microseconds, so that every machine plays alike.
using Time = std::chrono::microseconds;

/// A parameter that takes any `std::chrono` duration or an `sf::Time`.
class AnyTime {
public:
    template <typename Rep, typename Period>
    constexpr AnyTime(std::chrono::duration<Rep, Period> time) : time_(std::chrono::round<Time>(time)) {}

    template <typename SfmlTime>
        requires requires(SfmlTime time) { time.asMicroseconds(); }
    constexpr AnyTime(SfmlTime time) : time_(time.asMicroseconds()) {}

    [[nodiscard]] constexpr Time get() const noexcept { return time_; }

private:
    Time time_;
};

}  // namespace celdye
