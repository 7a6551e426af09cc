#include "importer/base/image/image_file.hpp"
#include "importer/base/image/png.hpp"
#include "runtime/support/rects.hpp"

#include <spng.h>

#include <algorithm>
#include <cstring>
#include <memory>
#include <new>

namespace celdye::detail {
namespace {

/// Deflate makes at most 1,032 bytes of one, and a pixel takes at least a bit.
constexpr std::uint64_t mostPixelsPerByte = 1032 * 8;

/// spng inflates text and colour profiles, though we use neither.
constexpr std::size_t mostMetadataBytes = std::size_t{1} << 27;

/// A copy with only the entries that its depth can name, if its palette has more. spng refuses that, and browsers do
/// not.
Bytes withPaletteCut(ByteSpan png) {
    constexpr std::size_t depthOffset = 24;
    if (!isPng(png) || png.size() < endOfPngHeader || png[depthOffset] >= 8 ||
        png[depthOffset + 1] != SPNG_COLOR_TYPE_INDEXED)
        return {};
    const std::size_t room = std::size_t{3} << png[depthOffset];
    for (const PngChunk& chunk : splitPng(png)) {
        if (chunk.type != "PLTE" || chunk.checkedData().size() <= room) continue;
        const auto start = static_cast<std::size_t>(chunk.whole.data() - png.data());
        Bytes cut{png.data(), chunk.whole.data()};
        appendPngChunk(cut, "PLTE", chunk.checkedData().first(room));
        appendBytes(cut, png.subspan(start + chunk.whole.size()));
        return cut;
    }
    return {};
}

class PngDecoder {
public:
    explicit PngDecoder(ByteSpan bytes) : mended_(withPaletteCut(bytes)) {
        if (!mended_.empty()) bytes = mended_;
        if (!context_) throw std::bad_alloc{};
        check(spng_set_chunk_limits(context_.get(), mostMetadataBytes, mostMetadataBytes));
        check(spng_set_png_buffer(context_.get(), bytes.data(), bytes.size()));
        check(spng_get_ihdr(context_.get(), &header_));
    }

    [[nodiscard]] Size size() const { return {static_cast<int>(header_.width), static_cast<int>(header_.height)}; }
    [[nodiscard]] PixelFormat format() const {
        return header_.color_type == SPNG_COLOR_TYPE_INDEXED ? PixelFormat::Indexed : PixelFormat::Direct;
    }
    [[nodiscard]] PngType type() const {
        return {(header_.color_type & SPNG_COLOR_TYPE_TRUECOLOR) != 0,
                (header_.color_type & SPNG_COLOR_TYPE_GRAYSCALE_ALPHA) != 0, header_.bit_depth};
    }

    [[nodiscard]] Bytes decode(spng_format layout, int flags) const {
        std::size_t length = 0;
        check(spng_decoded_image_size(context_.get(), layout, &length));
        Bytes pixels(length);
        check(spng_decode_image(context_.get(), pixels.data(), length, layout, flags));
        checkLastChunk();
        return pixels;
    }

    void stream(const std::function<void(ByteSpan)>& take) const {
        if (header_.interlace_method != SPNG_INTERLACE_NONE) return take(decode(SPNG_FMT_RGBA8, SPNG_DECODE_TRNS));
        check(
            spng_decode_image(context_.get(), nullptr, 0, SPNG_FMT_RGBA8, SPNG_DECODE_TRNS | SPNG_DECODE_PROGRESSIVE));
        Bytes row(header_.width * sizeof(Color));
        for (std::uint32_t y = 0; y < header_.height; ++y) {
            if (const int result = spng_decode_row(context_.get(), row.data(), row.size()); result != SPNG_EOI)
                check(result);
            take(row);
        }
        checkLastChunk();
    }

    [[nodiscard]] Bytes decodeIndices() const {
        const Bytes packed = decode(SPNG_FMT_PNG, 0);
        const std::size_t width = header_.width;
        const std::size_t stride = packed.size() / header_.height;
        const std::size_t depth = header_.bit_depth;
        const unsigned mask = (1U << depth) - 1;
        Bytes pixels(areaOf(size()) * bytesPerPixel(PixelFormat::Indexed));
        for (std::size_t y = 0; y < header_.height; ++y) {
            const std::uint8_t* const in = &packed[y * stride];
            std::uint8_t* const out = &pixels[2 * y * width];
            for (std::size_t x = 0; x < width; ++x) {
                const std::size_t bit = x * depth;
                out[2 * x] =
                    depth == 8 ? in[x] : static_cast<std::uint8_t>(in[bit / 8] >> (8 - depth - bit % 8) & mask);
                out[2 * x + 1] = 255;
            }
        }
        return pixels;
    }

    [[nodiscard]] std::vector<Color> palette(ByteSpan bytes) const {
        spng_plte colors{};
        check(spng_get_plte(context_.get(), &colors));
        // spng drops a tRNS that is too long or out of place, and the transparency with it. Browsers keep what fits.
        const std::vector<PngChunk> chunks = splitPng(bytes);
        const auto transparency = std::ranges::find(chunks, "tRNS", &PngChunk::type);
        const ByteSpan alphas = transparency != chunks.end() ? transparency->checkedData() : ByteSpan{};

        std::vector<Color> entries(colors.n_entries);
        for (std::size_t i = 0; i < entries.size(); ++i) {
            entries[i] = {colors.entries[i].red, colors.entries[i].green, colors.entries[i].blue};
            if (i < alphas.size()) entries[i].a = alphas[i];
        }
        return entries;
    }

private:
    /// The last chunk of pixels has its checksum read only on the way to the next. Nothing after it matters.
    void checkLastChunk() const {
        if (const int result = spng_decode_chunks(context_.get()); result == SPNG_ECHUNK_CRC) check(result);
    }

    static void check(int result) {
        if (result != SPNG_OK) throw damagedImage("PNG", spng_strerror(result));
    }

    Bytes mended_;
    // Each chunk has a checksum already, and the second one over all the pixels is slow.
    std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> context_{spng_ctx_new(SPNG_CTX_IGNORE_ADLER32), &spng_ctx_free};
    spng_ihdr header_{};
};

void checkPngSize(const PngDecoder& decoder, ByteSpan bytes, std::uint64_t maxBytes) {
    checkImageBytes(decoder.size(), decoder.format(), maxBytes);
    if (areaOf(decoder.size()) / mostPixelsPerByte > bytes.size())
        throw damagedImage("PNG", "it is too short for its size");
}

}  // namespace

bool isPng(ByteSpan bytes) noexcept { return asText(bytes).starts_with(pngSignature); }

PngHeader readPngHeader(ByteSpan bytes) {
    const PngDecoder decoder{bytes};
    return {decoder.size(), decoder.format(), decoder.type()};
}

DecodedImage decodePng(ByteSpan bytes, std::uint64_t maxBytes) {
    const PngDecoder decoder{bytes};
    DecodedImage decoded{{.size = decoder.size(), .format = decoder.format()}, {}};
    checkPngSize(decoder, bytes, maxBytes);

    if (decoder.format() == PixelFormat::Indexed) {
        decoded.palette = decoder.palette(bytes);
        decoded.image.bytes = decoder.decodeIndices();
    } else {
        decoded.image.bytes = decoder.decode(SPNG_FMT_RGBA8, SPNG_DECODE_TRNS);
    }
    return decoded;
}

std::vector<WideColor> decodeWidePng(ByteSpan bytes, std::uint64_t maxBytes) {
    const PngDecoder decoder{bytes};
    checkPngSize(decoder, bytes, maxBytes);
    const Bytes samples = decoder.decode(SPNG_FMT_RGBA16, SPNG_DECODE_TRNS);
    std::vector<WideColor> pixels(samples.size() / sizeof(WideColor));
    std::memcpy(pixels.data(), samples.data(), samples.size());
    return pixels;
}

void streamPng(ByteSpan bytes, std::uint64_t maxBytes, const std::function<void(ByteSpan)>& take) {
    const PngDecoder decoder{bytes};
    checkPngSize(decoder, bytes, maxBytes);
    decoder.stream(take);
}

}  // namespace celdye::detail
