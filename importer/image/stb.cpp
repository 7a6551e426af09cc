#include "importer/image/stb.hpp"

#include "importer/image/pixels.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"

#include <cstdlib>
#include <limits>
#include <memory>

// SFML contains its own stb_image, so ours must not be seen outside this file.
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#include <stb_image.h>

namespace celdye::detail {

Size jpegOrBmpSize(ByteSpan bytes) {
    checkLimit(bytes.size(), std::numeric_limits<int>::max(), "bytes");
    Size size;
    if (stbi_info_from_memory(bytes.data(), static_cast<int>(bytes.size()), &size.width, &size.height, nullptr) == 0)
        throw Error("this is not a PNG, GIF, JPEG or BMP image, or it is damaged", "Save it again as a PNG.");
    if (size.width <= 0 || size.height == 0 || size.height == std::numeric_limits<int>::min())
        throw damagedImage("image", "it has no size");
    // A BMP that is stored from the top down has a negative height.
    return {size.width, std::abs(size.height)};
}

Image decodeJpegOrBmp(ByteSpan bytes, std::uint64_t maxBytes) {
    Size size = jpegOrBmpSize(bytes);
    checkImageBytes(size, PixelFormat::Direct, maxBytes);
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels{
        stbi_load_from_memory(bytes.data(), static_cast<int>(bytes.size()), &size.width, &size.height, nullptr,
                              STBI_rgb_alpha),
        &stbi_image_free};
    if (!pixels) throw damagedImage("image", stbi_failure_reason());
    return {.size = size, .bytes = {pixels.get(), pixels.get() + areaOf(size) * bytesPerPixel(PixelFormat::Direct)}};
}

}  // namespace celdye::detail
