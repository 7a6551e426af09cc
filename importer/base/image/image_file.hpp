#pragma once

#include <celdye/color.hpp>
#include <celdye/geometry.hpp>
#include <celdye/picture.hpp>
#include <celdye/time.hpp>

#include "runtime/asset/art.hpp"
#include "runtime/support/bytes.hpp"

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace celdye::detail {

/// An image file's pixels. An indexed PNG stays indexed: its pixels are opaque, and its palette has the alpha.
struct DecodedImage {
    Image image;
    std::vector<Color> palette;
};

[[nodiscard]] bool isPng(ByteSpan bytes) noexcept;

[[nodiscard]] inline bool isBmp(ByteSpan bytes) noexcept { return asText(bytes).starts_with("BM"); }

/// Whether it starts as one of the formats of `decodeImage` does. A TGA has no signature to tell it by.
[[nodiscard]] bool hasImageSignature(ByteSpan bytes) noexcept;

/// Reads the header only, so that a caller can check the size before decoding.
[[nodiscard]] Size imageSize(ByteSpan bytes);

/// Reads PNG, GIF, WebP, JPEG, BMP or TGA, or its first frame. Throws `Error` if it is damaged or needs over
/// `maxBytes`.
[[nodiscard]] DecodedImage decodeImage(ByteSpan bytes, std::uint64_t maxBytes);

[[nodiscard]] Picture toPicture(const Image& image, std::span<const Color> palette = {});
[[nodiscard]] Image toImage(const Picture& picture);

[[nodiscard]] Bytes encodePng(const Picture& picture);
/// Both have 24 bits a pixel, or 32 if any pixel is not opaque.
[[nodiscard]] Bytes encodeBmp(const Picture& picture);
[[nodiscard]] Bytes encodeTga(const Picture& picture);

struct TimedPicture {
    Picture picture;
    Time duration{};
};

/// The frames must be of one size. It warns of what a GIF cannot hold.
[[nodiscard]] Bytes encodeGif(std::span<const TimedPicture> frames, bool loops, Warnings& warnings);

// What the readers and writers of every image format share.

[[nodiscard]] inline ByteSpan rgbaBytes(std::span<const Color> pixels) noexcept {
    return {reinterpret_cast<const std::uint8_t*>(pixels.data()), pixels.size_bytes()};
}

/// Throws an `Error` that names the limit if an image of this size needs over `maxBytes`.
void checkImageBytes(Size size, PixelFormat format, std::uint64_t maxBytes);

/// `format` is such as "PNG", and `cause` is what its decoder said.
[[nodiscard]] Error damagedImage(std::string_view format, std::string_view cause);

/// For JPEG, BMP and TGA.
[[nodiscard]] Size sizeByStb(ByteSpan bytes);
[[nodiscard]] Image decodeByStb(ByteSpan bytes, std::uint64_t maxBytes);

}  // namespace celdye::detail
