#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

namespace celdye::detail {

/// Spreads every bit of `value` over all 64. This is SplitMix64's finaliser.
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t value) noexcept {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
    return value ^ (value >> 31);
}

/// A 64-bit hash for keys held in memory. It depends on byte order, so it is never stored.
class Hasher {
public:
    Hasher& add(std::uint64_t value) noexcept {
        state_ = (state_ ^ value) * 0x9e3779b97f4a7c15;
        state_ ^= state_ >> 32;
        return *this;
    }

    /// The values must have no padding.
    template <typename T>
    Hasher& addAll(std::span<const T> values) noexcept {
        std::span<const std::byte> bytes = std::as_bytes(values);
        add(bytes.size());
        std::uint64_t word = 0;
        for (; bytes.size() >= sizeof word; bytes = bytes.subspan(sizeof word)) {
            std::memcpy(&word, bytes.data(), sizeof word);
            add(word);
        }
        for (const std::byte byte : bytes) word = word << 8 | std::to_integer<std::uint64_t>(byte);
        return add(word);
    }

    /// The value must have no padding.
    template <typename T>
    Hasher& addBits(const T& value) noexcept {
        return addAll(std::span<const T>{&value, 1});
    }

    [[nodiscard]] std::uint64_t value() const noexcept { return scramble(state_); }

private:
    std::uint64_t state_ = 0x243f6a8885a308d3;
};

}  // namespace celdye::detail
