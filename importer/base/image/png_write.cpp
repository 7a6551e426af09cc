// spng would compress with zlib, and again for each palette. The chunks are simple enough to write here.
#include "importer/base/image/image_file.hpp"
#include "importer/base/image/png.hpp"
#include "importer/base/image/zlib.hpp"
#include "runtime/support/text.hpp"

#include <spng.h>

#include <algorithm>
#include <array>
#include <functional>
#include <optional>

namespace celdye::detail {
namespace {

constexpr std::size_t longestChunk = std::size_t{1} << 30;

Bytes startPng(Size size, int depth, int type) {
    if (size.width < 1 || size.height < 1) throw Error(concat("a PNG cannot be ", size.width, "x", size.height));
    Bytes header;
    appendNumber<std::int32_t, std::endian::big>(header, size.width);
    appendNumber<std::int32_t, std::endian::big>(header, size.height);
    appendBytes(header,
                Bytes{static_cast<std::uint8_t>(depth), static_cast<std::uint8_t>(type), 0, 0, SPNG_INTERLACE_NONE});
    Bytes png{pngSignature.begin(), pngSignature.end()};
    appendPngChunk(png, "IHDR", header);
    return png;
}

void appendStream(Bytes& png, ByteSpan compressed) {
    for (ByteReader rest{compressed}; rest.remaining() > 0;)
        appendPngChunk(png, "IDAT", rest.take(std::min(rest.remaining(), longestChunk)));
    appendPngChunk(png, "IEND", {});
}

/// Each of the `rows` starts with its filter. None is used: filters only hide the repeats that pixel art is made of.
void finishPng(Bytes& png, ByteSpan rows) { appendStream(png, deflate(rows)); }

/// Fills in the next row, with a byte for each pixel.
using NextRow = std::function<void(std::span<std::uint8_t>)>;

NextRow rowsOf(ByteSpan values) {
    return [rest = ByteReader{values}](std::span<std::uint8_t> row) mutable {
        std::ranges::copy(rest.take(row.size()), row.begin());
    };
}

NextRow rowsOf(std::span<const ColorRun> runs) {
    return [next = runs.begin(), rest = ColorRun{}](std::span<std::uint8_t> row) mutable {
        for (auto out = row.begin(); out != row.end();) {
            if (rest.length == 0) rest = *next++;
            const std::uint32_t length = std::min(rest.length, static_cast<std::uint32_t>(row.end() - out));
            out = std::fill_n(out, length, static_cast<std::uint8_t>(rest.number));
            rest.length -= length;
        }
    };
}

Bytes rowsOfBytes(Size size, const NextRow& nextRow) {
    const auto width = static_cast<std::size_t>(size.width);
    Bytes rows((1 + width) * static_cast<std::size_t>(size.height));
    for (std::size_t filter = 0; filter < rows.size(); filter += 1 + width) nextRow({&rows[filter + 1], width});
    return rows;
}

template <std::size_t Depth>
Bytes packRows(Size size, const NextRow& nextRow) {
    constexpr std::size_t perByte = 8 / Depth;
    const auto width = static_cast<std::size_t>(size.width);
    const std::size_t stride = 1 + (width + perByte - 1) / perByte;
    Bytes rows(stride * static_cast<std::size_t>(size.height));
    // Runs of a fixed length, into a buffer that nothing else can alias, are what compilers vectorise at every level.
    std::array<std::uint8_t, 32> run{};
    const std::size_t runs = (stride - 1 + run.size() - 1) / run.size();
    Bytes padded(runs * run.size() * perByte);
    for (std::size_t y = 0; y < static_cast<std::size_t>(size.height); ++y) {
        nextRow({padded.data(), width});
        for (std::size_t first = 0; first < stride - 1; first += run.size()) {
            const std::uint8_t* const in = &padded[first * perByte];
            for (std::size_t i = 0; i < run.size(); ++i) {
                unsigned packed = 0;
                for (std::size_t part = 0; part < perByte; ++part) packed = packed << Depth | in[perByte * i + part];
                run[i] = static_cast<std::uint8_t>(packed);
            }
            std::copy_n(run.begin(), std::min(run.size(), stride - 1 - first), &rows[y * stride + 1 + first]);
        }
    }
    return rows;
}

Bytes packRows(Size size, const NextRow& nextRow, int depth) {
    if (depth <= 2) return depth == 1 ? packRows<1>(size, nextRow) : packRows<2>(size, nextRow);
    return depth == 4 ? packRows<4>(size, nextRow) : rowsOfBytes(size, nextRow);
}

/// The one colour that all transparent pixels have and no other does, if alpha is only on or off.
std::optional<WideColor> colorKeyOf(std::span<const WideColor> pixels) {
    const auto clear = std::ranges::find(pixels, 0, [](const WideColor& pixel) { return pixel[3]; });
    if (clear == pixels.end()) return std::nullopt;
    const WideColor solid{(*clear)[0], (*clear)[1], (*clear)[2], UINT16_MAX};
    const auto fits = [&](const WideColor& pixel) {
        return pixel == *clear || (pixel[3] == UINT16_MAX && pixel != solid);
    };
    return std::ranges::all_of(pixels, fits) ? std::optional{*clear} : std::nullopt;
}

PngType widened(PngType type, std::span<const WideColor> pixels, bool keyed) {
    const int step = UINT16_MAX / ((1 << type.depth) - 1);
    bool exact = true;
    for (const WideColor& pixel : pixels) {
        type.color = type.color || pixel[0] != pixel[1] || pixel[1] != pixel[2];
        type.alpha = type.alpha || (pixel[3] != UINT16_MAX && !keyed);
        exact = exact && pixel[0] % step == 0;
    }
    if (type.color || type.alpha || !exact) type.depth = std::max(type.depth, 8);
    return type;
}

}  // namespace

IndexedPngWriter::IndexedPngWriter(Size size, ByteSpan indices, int depth)
    : start_(startPng(size, depth, SPNG_COLOR_TYPE_INDEXED)), mostEntries_(std::size_t{1} << depth) {
    finishPng(end_, packRows(size, rowsOf(indices), depth));
}

IndexedPngWriter::IndexedPngWriter(Size size, std::span<const ColorRun> runs, int depth)
    : start_(startPng(size, depth, SPNG_COLOR_TYPE_INDEXED)), mostEntries_(std::size_t{1} << depth) {
    finishPng(end_, packRows(size, rowsOf(runs), depth));
}

Bytes IndexedPngWriter::write(std::span<const Color> palette) const {
    Bytes colors;
    Bytes alphas;
    for (const Color entry : palette.first(std::min(palette.size(), mostEntries_))) {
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

Bytes encodePng(Size size, std::span<const WideColor> pixels, PngType type) {
    const std::optional<WideColor> key = type.alpha ? std::nullopt : colorKeyOf(pixels);
    type = widened(type, pixels, key.has_value());
    const std::size_t colors = type.color ? 3 : 1;
    Bytes png =
        startPng(size, type.depth,
                 (type.color ? SPNG_COLOR_TYPE_TRUECOLOR : 0) | (type.alpha ? SPNG_COLOR_TYPE_GRAYSCALE_ALPHA : 0));
    if (key) {
        Bytes data;
        for (std::size_t i = 0; i < colors; ++i)
            appendNumber<std::uint16_t, std::endian::big>(data,
                                                          static_cast<std::uint16_t>((*key)[i] >> (16 - type.depth)));
        appendPngChunk(png, "tRNS", data);
    }

    Bytes samples;
    const auto append = [&](std::uint16_t sample) {
        if (type.depth == 16) return appendNumber<std::uint16_t, std::endian::big>(samples, sample);
        samples.push_back(static_cast<std::uint8_t>(sample >> (16 - type.depth)));
    };
    for (const WideColor& pixel : pixels) {
        std::for_each_n(pixel.begin(), colors, append);
        if (type.alpha) append(pixel[3]);
    }
    const Size bytes{static_cast<int>(samples.size() / static_cast<std::size_t>(size.height)), size.height};
    finishPng(png, packRows(bytes, rowsOf(samples), std::min(type.depth, 8)));
    return png;
}

Bytes rgbaPngOfStream(Size size, ByteSpan compressed) {
    Bytes png = startPng(size, 8, SPNG_COLOR_TYPE_TRUECOLOR_ALPHA);
    appendStream(png, compressed);
    return png;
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
