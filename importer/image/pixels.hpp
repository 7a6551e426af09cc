#pragma once

#include <celdye/color.hpp>
#include <celdye/geometry.hpp>

#include "runtime/asset/art.hpp"
#include "runtime/support/bytes.hpp"

#include <cstdint>
#include <span>
#include <string_view>

// What the readers and writers of every image format share.
namespace celdye::detail {

[[nodiscard]] inline ByteSpan rgbaBytes(std::span<const Color> pixels) noexcept {
    return {reinterpret_cast<const std::uint8_t*>(pixels.data()), pixels.size_bytes()};
}

/// Throws an `Error` that names the limit if an image of this size needs over `maxBytes`.
void checkImageBytes(Size size, PixelFormat format, std::uint64_t maxBytes);

/// `format` is such as "PNG", and `cause` is what its decoder said.
[[nodiscard]] Error damagedImage(std::string_view format, std::string_view cause);

}  // namespace celdye::detail
