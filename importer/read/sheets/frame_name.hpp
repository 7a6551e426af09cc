#pragma once

#include <compare>
#include <cstddef>
#include <string_view>

namespace celdye::detail {

/// A frame's number, of any length. One with no digits comes before 0.
class FrameNumber {
public:
    FrameNumber() = default;
    explicit FrameNumber(std::string_view digits) noexcept;

    /// With no zeros in front.
    [[nodiscard]] std::string_view digits() const noexcept { return digits_; }

    friend bool operator==(FrameNumber, FrameNumber) = default;
    friend std::strong_ordering operator<=>(FrameNumber a, FrameNumber b) noexcept {
        return a.digits_.size() != b.digits_.size() ? a.digits_.size() <=> b.digits_.size() : a.digits_ <=> b.digits_;
    }

private:
    std::string_view digits_;
};

/// `Walk (07).png` in its pieces, which point into the name.
struct FrameName {
    std::string_view stem;    ///< `Walk`
    std::string_view before;  ///< ` (`
    std::string_view digits;  ///< `07`
    std::string_view after;   ///< `)`

    [[nodiscard]] std::string_view clip() const noexcept { return stem.empty() ? "default" : stem; }
    [[nodiscard]] FrameNumber number() const noexcept { return FrameNumber{digits}; }
};

/// Animate adds this many to a symbol's name, so its `kick20003` is frame 3 of `kick2`.
inline constexpr std::size_t animateDigits = 4;

[[nodiscard]] FrameName splitFrameName(std::string_view name, std::size_t mostDigits = std::string_view::npos);

}  // namespace celdye::detail
