#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <tuple>
#include <utility>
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
        if constexpr (colliding) {
            ++state_;
        } else {
            state_ = (state_ ^ value) * 0x9e3779b97f4a7c15;
            state_ ^= state_ >> 32;
        }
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

    [[nodiscard]] std::uint64_t value() const noexcept {
        if constexpr (colliding) return state_ <= 16 ? 0 : state_;
        return scramble(state_);
    }

private:
    // For testing: the hash only counts words, and gives all short contents the same value. With one value for
    // everything, finding the twins among real art's images would take minutes.
#ifdef CELDYE_COLLIDING_HASH
    static constexpr bool colliding = true;
#else
    static constexpr bool colliding = false;
#endif

    std::uint64_t state_ = colliding ? 0 : 0x243f6a8885a308d3;
};

/// A key of any length that keeps all that it was made from. Floats compare by their bits, so a NaN finds itself.
class ExactKey {
public:
    struct Hash {
        std::size_t operator()(const ExactKey& key) const noexcept { return key.hasher_.value(); }
    };

    ExactKey() = default;
    /// Leaves the spare room behind.
    ExactKey(const ExactKey& other)
        : words_(other.used().begin(), other.used().end()), count_(other.count_), hasher_(other.hasher_) {}
    ExactKey& operator=(const ExactKey&) = delete;

    /// Keeps its memory.
    void clear() noexcept {
        count_ = 0;
        hasher_ = {};
    }

    ExactKey& add(std::uint64_t word) { return addBits(word); }

    /// The value must have no padding. One large value costs far less than several small ones.
    template <typename T>
    ExactKey& addBits(const T& value) {
        std::array<std::uint64_t, (sizeof value + 7) / 8> words{};
        std::memcpy(words.data(), &value, sizeof value);
        const std::size_t first = std::exchange(count_, count_ + words.size());
        if (count_ > words_.size()) words_.resize(count_);
        std::memcpy(&words_[first], words.data(), sizeof words);
        hasher_.add(std::apply(
            [](auto... word) {
                std::uint64_t folded = 0;
                ((folded = std::rotl(folded, 11) + word), ...);
                return folded;
            },
            words));
        return *this;
    }

    [[nodiscard]] std::size_t bytes() const noexcept { return used().size_bytes(); }

    friend bool operator==(const ExactKey& a, const ExactKey& b) noexcept {
        return a.count_ == b.count_ && std::equal(a.used().begin(), a.used().end(), b.used().begin());
    }

private:
    [[nodiscard]] std::span<const std::uint64_t> used() const noexcept { return {words_.data(), count_}; }

    std::vector<std::uint64_t> words_;
    std::size_t count_ = 0;
    Hasher hasher_;
};

}  // namespace celdye::detail
