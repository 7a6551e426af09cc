#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

namespace celdye::detail {

/// Spreads every bit of `value` over all 64. This is SplitMix64's finaliser.
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t value) noexcept {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
    return value ^ (value >> 31);
}

/// A 64-bit hash for finding things in memory. Different contents can have the same one, so only a comparison of the
/// contents decides. It depends on byte order, so it is never stored.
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

#ifdef CELDYE_COLLIDING_HASH
    [[nodiscard]] std::uint64_t value() const noexcept {
        return 0;
    }  // NOLINT(readability-convert-member-functions-to-static)
#else
    [[nodiscard]] std::uint64_t value() const noexcept { return scramble(state_); }
#endif

private:
    std::uint64_t state_ = 0x243f6a8885a308d3;
};

/// A key of any length that keeps all that it was made from. Floats compare by their bits, so a NaN finds itself.
class ExactKey {
public:
    struct Hash {
        std::size_t operator()(const ExactKey& key) const noexcept { return key.hasher_.value(); }
    };

    /// Keeps its memory.
    void clear() noexcept {
        words_.clear();
        hasher_ = {};
    }

    ExactKey& add(std::uint64_t word) {
        words_.push_back(word);
        hasher_.add(word);
        return *this;
    }

    /// The value must have no padding.
    template <typename T>
    ExactKey& addBits(const T& value) {
        std::array<std::uint64_t, (sizeof value + 7) / 8> words{};
        std::memcpy(words.data(), &value, sizeof value);
        for (const std::uint64_t word : words) add(word);
        return *this;
    }

    [[nodiscard]] std::size_t bytes() const noexcept { return words_.size() * sizeof(std::uint64_t); }

    friend bool operator==(const ExactKey& a, const ExactKey& b) noexcept { return a.words_ == b.words_; }

private:
    std::vector<std::uint64_t> words_;
    Hasher hasher_;
};

}  // namespace celdye::detail
