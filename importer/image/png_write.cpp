// spng would compress with zlib, and again for each palette. The chunks are simple enough to write here.
#include "importer/image/pixels.hpp"
#include "importer/image/png.hpp"
#include "importer/image/png_chunks.hpp"
#include "importer/io/zlib.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <spng.h>

#include <algorithm>
#include <array>

namespace celdye::detail {
namespace {

constexpr std::size_t longestChunk = std::size_t{1} << 30;

Bytes startPng(Size size, std::uint8_t depth, spng_color_type type) {
    if (size.width < 1 || size.height < 1) throw Error(concat("a PNG cannot be ", size.width, "x", size.height));
    Bytes header;
    appendNumber<std::int32_t, std::endian::big>(header, size.width);
    appendNumber<std::int32_t, std::endian::big>(header, size.height);
    appendBytes(header, Bytes{depth, static_cast<std::uint8_t>(type), 0, 0, SPNG_INTERLACE_NONE});
    Bytes png{pngSignature.begin(), pngSignature.end()};
    appendPngChunk(png, "IHDR", header);
    return png;
}

/// Each of the `rows` starts with its filter. None is used: filters only hide the repeats that pixel art is made of.
void finishPng(Bytes& png, ByteSpan rows) {
    const Bytes compressed = deflate(rows);
    for (ByteReader rest{compressed}; rest.remaining() > 0;)
        appendPngChunk(png, "IDAT", rest.take(std::min(rest.remaining(), longestChunk)));
    appendPngChunk(png, "IEND", {});
}

template <std::size_t Depth>
Bytes packRows(Size size, ByteSpan indices) {
    static_assert(Depth == 4 || Depth == 8);
    constexpr std::size_t perByte = 8 / Depth;
    const auto width = static_cast<std::size_t>(size.width);
    const std::size_t stride = 1 + (width + perByte - 1) / perByte;
    Bytes rows(stride * static_cast<std::size_t>(size.height));
    // Runs of a fixed length, into a buffer that nothing else can alias, are what compilers vectorise at every level.
    std::array<std::uint8_t, 32> run{};
    const std::size_t runs = (stride - 1 + run.size() - 1) / run.size();
    Bytes padded(runs * run.size() * perByte);
    for (std::size_t y = 0; y < static_cast<std::size_t>(size.height); ++y) {
        std::copy_n(&indices[y * width], width, padded.begin());
        for (std::size_t first = 0; first < stride - 1; first += run.size()) {
            const std::uint8_t* const in = &padded[first * perByte];
            for (std::size_t i = 0; i < run.size(); ++i)
                run[i] = Depth == 8 ? in[i] : static_cast<std::uint8_t>(in[2 * i] << 4 | in[2 * i + 1]);
            std::copy_n(run.begin(), std::min(run.size(), stride - 1 - first), &rows[y * stride + 1 + first]);
        }
    }
    return rows;
}

}  // namespace

IndexedPngWriter::IndexedPngWriter(Size size, ByteSpan indices, std::size_t entries) {
    checkLimit(entries, 256, "colours in an indexed PNG");
    const bool nibbles = entries <= 16;
    start_ = startPng(size, nibbles ? 4 : 8, SPNG_COLOR_TYPE_INDEXED);
    finishPng(end_, nibbles ? packRows<4>(size, indices) : packRows<8>(size, indices));
}

Bytes IndexedPngWriter::write(std::span<const Color> palette) const {
    Bytes colors;
    Bytes alphas;
    for (const Color entry : palette) {
        colors.insert(colors.end(), {entry.r, entry.g, entry.b});
        alphas.push_back(entry.a);
    }
    while (!alphas.empty() && alphas.back() == 255) alphas.pop_back();

    Bytes png = start_;
    appendPngChunk(png, "PLTE", colors);
    if (!alphas.empty()) appendPngChunk(png, "tRNS", alphas);
    appendBytes(png, end_);
    return png;
}

Bytes encodeIndexedPng(Size size, ByteSpan indices, std::span<const Color> palette) {
    // A PNG must have an entry for every index that it uses.
    std::vector<Color> entries{palette.begin(), palette.end()};
    const std::size_t used = indices.empty() ? 0 : std::size_t{std::ranges::max(indices)} + 1;
    entries.resize(std::max(entries.size(), used), transparent);
    return IndexedPngWriter{size, indices, entries.size()}.write(entries);
}

Bytes encodePng(const Picture& picture) {
    Bytes png = startPng(picture.size(), 8, SPNG_COLOR_TYPE_TRUECOLOR_ALPHA);
    Bytes rows;
    rows.reserve(picture.pixels().size_bytes() + static_cast<std::size_t>(picture.height()));
    for (int y = 0; y < picture.height(); ++y) {
        rows.push_back(SPNG_FILTER_NONE);
        appendBytes(rows, rgbaBytes({&picture.at(0, y), static_cast<std::size_t>(picture.width())}));
    }
    finishPng(png, rows);
    return png;
}

}  // namespace celdye::detail
