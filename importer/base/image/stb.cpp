#include "importer/base/image/image_file.hpp"

#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <memory>
#include <numeric>

// SFML contains its own stb_image, so ours must not be seen outside this file.
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_ONLY_TGA
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
// Before 2.28, a JPEG that lacks a table has it read from memory that was never set, and can trip an assertion.
#define STBI_MALLOC(size) std::calloc(size, 1)
#define STBI_REALLOC std::realloc
#define STBI_FREE std::free
#define STBI_ASSERT(condition) static_cast<void>(condition)
// A damaged JPEG overflows its arithmetic, which only garbles pixels.
#ifdef __clang__
#pragma clang attribute push(__attribute__((no_sanitize("signed-integer-overflow", "shift"))), apply_to = function)
#endif
#include <stb_image.h>
#ifdef __clang__
#pragma clang attribute pop
#endif

namespace celdye::detail {
namespace {

void checkHuffmanTables(ByteReader tables) {
    while (tables.remaining() > 0) {
        const ByteSpan codesOfEachLength = tables.take(17).subspan(1);
        const int codes = std::accumulate(codesOfEachLength.begin(), codesOfEachLength.end(), 0);
        if (codes > 256) throw damagedImage("JPEG", "a Huffman table has over 256 codes");
        tables.take(codes);
    }
}

/// Before 2.28, stb_image writes past its Huffman tables if a file's are too long.
void checkJpegSegments(ByteSpan bytes) {
    constexpr int huffmanTables = 0xc4;
    constexpr int firstRestart = 0xd0;
    constexpr int endOfImage = 0xd9;
    constexpr int markerStart = 0xff;
    if (bytes.empty() || bytes.front() != markerStart) return;
    ByteReader reader{bytes};
    for (int last = 0, next = 0; reader.remaining() > 0; last = next) {
        next = reader.read<std::uint8_t>();
        if (last != markerStart || next == 0 || next == markerStart) continue;
        if (next == endOfImage) return;
        if (next >= firstRestart && next < endOfImage) continue;
        const ByteSpan segment = reader.take(std::max<int>(reader.read<std::uint16_t, std::endian::big>() - 2, 0));
        if (next == huffmanTables) checkHuffmanTables(ByteReader{segment});
    }
}

/// Gives stb_image its bytes, and notes if it wants more than there are: by itself it takes those for zeros.
struct StbFeed {
    ByteSpan rest;
    const char* buffer = nullptr;  ///< Its own, which it fills as far as it can. Any other read needs every byte.
    bool ranOut = false;

    static int read(void* self, char* out, int wanted) {
        StbFeed& feed = *static_cast<StbFeed*>(self);
        if (feed.buffer == nullptr) feed.buffer = out;
        const int count = std::min(wanted, static_cast<int>(feed.rest.size()));
        feed.ranOut = feed.ranOut || (count < wanted && (count == 0 || out != feed.buffer));
        std::copy_n(asText(feed.rest).begin(), count, out);
        skip(self, count);
        return count;
    }
    static void skip(void* self, int count) {
        ByteSpan& rest = static_cast<StbFeed*>(self)->rest;
        rest = rest.subspan(std::min(static_cast<std::size_t>(count), rest.size()));
    }
    static int atEnd(void* self) { return static_cast<StbFeed*>(self)->rest.empty() ? 1 : 0; }
};

}  // namespace

Size sizeByStb(ByteSpan bytes) {
    checkLimit(bytes.size(), std::numeric_limits<int>::max(), "bytes");
    checkJpegSegments(bytes);
    Size size;
    if (stbi_info_from_memory(bytes.data(), static_cast<int>(bytes.size()), &size.width, &size.height, nullptr) == 0)
        throw Error("this is not a PNG, GIF, WebP, JPEG, BMP or TGA image, or it is damaged",
                    "Save it again as a PNG.");
    if (size.width <= 0 || size.height == 0 || size.height == std::numeric_limits<int>::min())
        throw damagedImage("image", "it has no size");
    // A BMP that is stored from the top down has a negative height.
    return {size.width, std::abs(size.height)};
}

Image decodeByStb(ByteSpan bytes, std::uint64_t maxBytes) {
    Size size = sizeByStb(bytes);
    checkImageBytes(size, PixelFormat::Direct, maxBytes);
    // A JPEG has a marker at its end, which many lack. The others are long enough for their pixels, or else cut short.
    constexpr std::size_t longestTgaRun = 128;
    const bool jpeg = bytes.front() == 0xff && bytes[1] == 0xd8;
    const auto cutShort = [] { return damagedImage("image", "it is too short for its size"); };
    if (!jpeg && areaOf(size) / longestTgaRun > bytes.size()) throw cutShort();

    StbFeed feed{bytes};
    constexpr stbi_io_callbacks callbacks{&StbFeed::read, &StbFeed::skip, &StbFeed::atEnd};
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels{
        stbi_load_from_callbacks(&callbacks, &feed, &size.width, &size.height, nullptr, STBI_rgb_alpha),
        &stbi_image_free};
    if (!pixels) throw damagedImage("image", stbi_failure_reason());
    if (!jpeg && feed.ranOut) throw cutShort();
    return {.size = size, .bytes = {pixels.get(), pixels.get() + areaOf(size) * bytesPerPixel(PixelFormat::Direct)}};
}

}  // namespace celdye::detail
