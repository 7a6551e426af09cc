// Animated GIF, PNG and WebP.
#pragma once

#include "importer/base/image/image_file.hpp"

#include <functional>

namespace celdye::detail {

/// Takes each whole frame of an animation in turn.
using FrameSink = std::function<void(const Picture&, Time)>;

/// 1 for a still image. No pixels are decoded.
[[nodiscard]] std::size_t countFrames(ByteSpan image);

/// Draws its frames as a browser does, and returns how many times it plays; 0 is endless.
/// Throws `Error` if it is damaged or one frame needs over `maxBytes`.
int playAnimation(ByteSpan image, std::uint64_t maxBytes, const FrameSink& show);

/// Both keep every pixel. There must be a frame, and all must be of one size. `plays` counts unless it loops.
[[nodiscard]] Bytes encodeApng(std::span<const TimedPicture> frames, bool loops, int plays = 1);
[[nodiscard]] Bytes encodeWebp(std::span<const TimedPicture> frames, bool loops, int plays = 1);

// Each format's share of the above.

[[nodiscard]] std::size_t countGifFrames(ByteSpan bytes);
int playGif(ByteSpan bytes, std::uint64_t maxBytes, const FrameSink& show);

[[nodiscard]] std::size_t countPngFrames(ByteSpan bytes);
int playApng(ByteSpan bytes, std::uint64_t maxBytes, const FrameSink& show);

[[nodiscard]] bool isWebp(ByteSpan bytes) noexcept;
[[nodiscard]] std::size_t countWebpFrames(ByteSpan bytes);
[[nodiscard]] Size webpSize(ByteSpan bytes);
/// Its first frame.
[[nodiscard]] Image decodeWebp(ByteSpan bytes, std::uint64_t maxBytes);
int playWebp(ByteSpan bytes, std::uint64_t maxBytes, const FrameSink& show);

/// Browsers show a frame of 10 ms or less for 100, and files count on that.
[[nodiscard]] constexpr Time asBrowsersShow(Time delay) noexcept {
    return delay <= std::chrono::milliseconds{10} ? std::chrono::milliseconds{100} : delay;
}

}  // namespace celdye::detail
