#include "importer/base/image/image_file.hpp"

#include "importer/base/image/animation.hpp"
#include "importer/base/image/gif.hpp"
#include "importer/base/image/png.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace celdye::detail {

static_assert(sizeof(Color) == bytesPerPixel(PixelFormat::Direct), "pictures and direct images share a layout");

bool hasImageSignature(ByteSpan bytes) noexcept {
    const std::string_view text = asText(bytes);
    return isPng(bytes) || isGif(bytes) || isWebp(bytes) || text.starts_with("\xff\xd8\xff") || isBmp(bytes);
}

Size imageSize(ByteSpan bytes) {
    if (isWebp(bytes)) return webpSize(bytes);
    if (isPng(bytes)) return readPngHeader(bytes).size;
    return isGif(bytes) ? gifSize(bytes) : sizeByStb(bytes);
}

DecodedImage decodeImage(ByteSpan bytes, std::uint64_t maxBytes) {
    if (isPng(bytes)) return decodePng(bytes, maxBytes);
    if (isWebp(bytes)) return {decodeWebp(bytes, maxBytes), {}};
    if (!isGif(bytes)) return {decodeByStb(bytes, maxBytes), {}};
    const Gif gif = readGif(bytes, maxBytes);
    return {toImage(GifPlayer{gif, maxBytes}.next()), {}};
}

std::size_t countFrames(ByteSpan image) {
    if (isPng(image)) return countPngFrames(image);
    if (isGif(image)) return countGifFrames(image);
    return isWebp(image) ? countWebpFrames(image) : 1;
}

int playAnimation(ByteSpan image, std::uint64_t maxBytes, const FrameSink& show) {
    if (isPng(image)) return playApng(image, maxBytes, show);
    return isGif(image) ? playGif(image, maxBytes, show) : playWebp(image, maxBytes, show);
}

Picture toPicture(const Image& image, std::span<const Color> palette) {
    Picture picture{image.size};
    const std::span<Color> pixels = picture.pixels();
    if (image.format == PixelFormat::Direct) {
        if (!pixels.empty()) std::memcpy(static_cast<void*>(pixels.data()), image.bytes.data(), pixels.size_bytes());
        return picture;
    }
    std::array<Color, 256> entries;
    entries.fill(transparent);
    std::ranges::copy(palette.first(std::min(palette.size(), entries.size())), entries.begin());
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        pixels[i] = entries[image.bytes[2 * i]];
        pixels[i].a = static_cast<std::uint8_t>((pixels[i].a * image.bytes[2 * i + 1] + 127) / 255);
    }
    return picture;
}

Image toImage(const Picture& picture) {
    const ByteSpan bytes = rgbaBytes(picture.pixels());
    return {.size = picture.size(), .bytes = {bytes.begin(), bytes.end()}};
}

void checkImageBytes(Size size, PixelFormat format, std::uint64_t maxBytes) {
    const std::uint64_t pixels = static_cast<std::uint64_t>(size.width) * static_cast<std::uint64_t>(size.height);
    if (pixels <= maxBytes / bytesPerPixel(format)) return;
    throw Error(concat("an image of ", size.width, "x", size.height, " is past the limit of ", maxBytes >> 20,
                       " MiB of decoded pixels"),
                "Split it into smaller files, or raise the limit.");
}

Error damagedImage(std::string_view format, std::string_view cause) {
    return Error(concat("the ", format, " is cut short or damaged (", cause, ")"), "Save or copy it again.");
}

}  // namespace celdye::detail
