#pragma once

#include <celdye/error.hpp>

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

namespace celdye::detail {

using Bytes = std::vector<std::uint8_t>;
using ByteSpan = std::span<const std::uint8_t>;

[[nodiscard]] inline std::string_view asText(ByteSpan bytes) noexcept {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

[[nodiscard]] inline ByteSpan asBytes(std::string_view text) noexcept {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

[[nodiscard]] inline Bytes toBytes(std::string_view text) { return {text.begin(), text.end()}; }

/// Reads numbers from bytes that it does not own. Reading past their end throws `Error`.
class ByteReader {
public:
    explicit ByteReader(ByteSpan bytes) noexcept : bytes_(bytes) {}
    explicit ByteReader(Bytes&&) = delete;

    [[nodiscard]] std::size_t remaining() const noexcept { return bytes_.size(); }

    ByteSpan take(std::uint64_t count) {
        if (count > bytes_.size())
            throw Error("the data ends too soon", "The file is cut short or damaged. Save or copy it again.");
        const ByteSpan taken = bytes_.first(static_cast<std::size_t>(count));
        bytes_ = bytes_.subspan(taken.size());
        return taken;
    }

    template <typename Number, std::endian Order = std::endian::little>
    Number read() {
        if constexpr (std::floating_point<Number>) {
            using Bits = std::conditional_t<sizeof(Number) == 4, std::uint32_t, std::uint64_t>;
            return std::bit_cast<Number>(read<Bits, Order>());
        } else {
            const ByteSpan raw = take(sizeof(Number));
            std::uint64_t value = 0;
            for (std::size_t i = 0; i < sizeof(Number); ++i)
                value |= std::uint64_t{raw[Order == std::endian::little ? i : sizeof(Number) - 1 - i]} << (8 * i);
            return static_cast<Number>(value);
        }
    }

private:
    ByteSpan bytes_;
};

template <typename Number, std::endian Order = std::endian::little>
void appendNumber(Bytes& bytes, std::type_identity_t<Number> number) {
    if constexpr (std::floating_point<Number>) {
        using Bits = std::conditional_t<sizeof(Number) == 4, std::uint32_t, std::uint64_t>;
        appendNumber<Bits, Order>(bytes, std::bit_cast<Bits>(number));
    } else {
        for (std::size_t i = 0; i < sizeof(Number); ++i) {
            const std::size_t byte = Order == std::endian::little ? i : sizeof(Number) - 1 - i;
            bytes.push_back(static_cast<std::uint8_t>(static_cast<std::uint64_t>(number) >> (8 * byte)));
        }
    }
}

inline void appendBytes(Bytes& bytes, ByteSpan more) { bytes.insert(bytes.end(), more.begin(), more.end()); }

}  // namespace celdye::detail
