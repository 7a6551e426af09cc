// Speeds and weights are whole numbers of 65,536ths, so that every machine plays alike and steps add up exactly.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace celdye::detail {

inline constexpr std::int32_t fixedOne = 1 << 16;

/// `value` must be a number between -32,767 and 32,767.
[[nodiscard]] inline std::int32_t toFixed(float value) noexcept {
    return static_cast<std::int32_t>(std::lround(value * fixedOne));
}

[[nodiscard]] constexpr float fromFixed(std::int32_t value) noexcept { return static_cast<float>(value) / fixedOne; }

/// Rounds up, so that a product of weights is zero only if one of them is.
[[nodiscard]] constexpr std::int32_t multiplyWeights(std::int64_t a, std::int64_t b) noexcept {
    return static_cast<std::int32_t>((a * b + fixedOne - 1) / fixedOne);
}

/// `part / whole`, from 0 to 1.
[[nodiscard]] constexpr std::int32_t fractionOf(std::int64_t part, std::int64_t whole) noexcept {
    if (part >= whole) return fixedOne;
    return static_cast<std::int32_t>(std::max<std::int64_t>(part, 0) * fixedOne / whole);
}

}  // namespace celdye::detail
