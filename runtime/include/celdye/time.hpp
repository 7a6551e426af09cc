#pragma once

#include <chrono>

namespace celdye {

/// Whole microseconds, so that every machine plays alike.
using Time = std::chrono::microseconds;

/// A parameter that takes any `std::chrono` duration or an `sf::Time`.
///
/// A duration counts as at most two centuries either way, and as none if it is not a number.
class AnyTime {
public:
    template <typename Rep, typename Period>
    constexpr AnyTime(std::chrono::duration<Rep, Period> time) {
        constexpr Time longest = std::chrono::years{200};
        const std::chrono::duration<double> roughly = time;
        if (roughly > -longest && roughly < longest) {
            time_ = std::chrono::round<Time>(time);
        } else if (roughly > Time{} || roughly < Time{}) {
            time_ = roughly > Time{} ? longest : -longest;
        }
    }

    template <typename SfmlTime>
        requires requires(SfmlTime time) { time.asMicroseconds(); }
    constexpr AnyTime(SfmlTime time) : time_(time.asMicroseconds()) {}

    [[nodiscard]] constexpr Time get() const noexcept { return time_; }

private:
    Time time_{};
};

}  // namespace celdye
