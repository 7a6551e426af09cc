#pragma once

#include <celdye/picture.hpp>
#include <celdye/time.hpp>

#include "runtime/asset/art.hpp"
#include "runtime/support/bytes.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace celdye::detail {

/// An image file's pixels. An indexed PNG stays indexed: its pixels are opaque, and its palette has the alpha.
struct DecodedImage {
    Image image;
    std::vector<Color> palette;
};

[[nodiscard]] bool isPng(ByteSpan bytes) noexcept;

/// Reads the header only, so that a caller can check the size before decoding.
[[nodiscard]] Size imageSize(ByteSpan bytes);

/// Reads PNG, JPEG, BMP or the first frame of a GIF. Throws `Error` if it is damaged or needs over `maxBytes`.
[[nodiscard]] DecodedImage decodeImage(ByteSpan bytes, std::uint64_t maxBytes);

[[nodiscard]] Picture toPicture(const Image& image, std::span<const Color> palette = {});
[[nodiscard]] Image toImage(const Picture& picture);

[[nodiscard]] Bytes encodePng(const Picture& picture);

struct GifFrame {
    Picture picture;
    Time duration{};
};

/// The frames must be of one size. It warns of what a GIF cannot hold.
[[nodiscard]] Bytes encodeGif(std::span<const GifFrame> frames, bool loops, Warnings& warnings);

}  // namespace celdye::detail
