#pragma once

#include <chrono>

namespace celdye {

/// Whole microseconds, so that every machine plays alike.
using Time = std::chrono::microseconds;

/// A `Time` that is made from any `std::chrono` duration or an `sf::Time`.
///
/// A duration counts as at most two centuries either way, and as none if it is not a number.
class AnyTime : public Time {
public:
    constexpr AnyTime() noexcept : Time(0) {}

    /// From a standard duration.
    template <typename Rep, typename Period>
    constexpr AnyTime(std::chrono::duration<Rep, Period> time) : Time(bounded(time)) {}

    /// From an `sf::Time`.
    template <typename SfmlTime>
        requires requires(SfmlTime time) { time.asMicroseconds(); }
    constexpr AnyTime(SfmlTime time) : Time(time.asMicroseconds()) {}

    /// As a plain `Time`.
    [[nodiscard]] constexpr Time get() const noexcept { return *this; }

private:
    template <typename Duration>
    static constexpr Time bounded(Duration time) {
        constexpr Time longest = std::chrono::years{200};
        const std::chrono::duration<double> roughly = time;
        if (roughly > -longest && roughly < longest) return std::chrono::round<Time>(time);
        if (roughly > Time{}) return longest;
        return roughly < Time{} ? -longest : Time{};
    }
};

}  // namespace celdye
