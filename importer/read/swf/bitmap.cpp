#include "importer/read/swf/library.hpp"

#include "importer/base/image/image_file.hpp"
#include "importer/base/image/zlib.hpp"
#include "runtime/color/blend.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>

namespace celdye::detail::swf {
namespace {

enum class LosslessFormat : std::uint8_t { Indexed = 3, Rgb15 = 4, Argb = 5 };

/// Some files hold colours brighter than their alpha allows, which a player clamps.
std::uint32_t packPremultiplied(Color color) {
    const auto channel = [color](std::uint8_t value) { return std::uint32_t{std::min(value, color.a)}; };
    return channel(color.a) << 24 | channel(color.r) << 16 | channel(color.g) << 8 | channel(color.b);
}

void reserveBitmap(Size size, ReadContext& context) {
    checkLimit(std::max(size.width, size.height), maxCanvasSide, "pixels along a bitmap");
    context.reservePixels(std::uint64_t{4} * areaOf(size));
}

Color readLosslessPixel(BitReader& row, LosslessFormat format, std::span<const Color> palette, bool withAlpha) {
    if (format == LosslessFormat::Indexed) {
        const std::size_t index = row.u8();
        return index < palette.size() ? palette[index] : transparent;
    }
    if (format == LosslessFormat::Rgb15) {
        const auto channel = [&row] { return static_cast<std::uint8_t>((row.bits(5) * 255 + 15) / 31); };
        row.flag();
        return {channel(), channel(), channel()};
    }
    const ByteSpan argb = row.take(4);
    return {argb[1], argb[2], argb[3], withAlpha ? argb[0] : std::uint8_t{255}};
}

/// Flash writes the tables and the picture as two JPEG streams, one after the other. This makes them one.
Bytes joinJpegStreams(ByteSpan data) {
    constexpr std::uint8_t startOfImage = 0xd8;
    constexpr std::uint8_t endOfImage = 0xd9;
    constexpr std::uint8_t startOfScan = 0xda;
    Bytes joined{0xff, startOfImage};
    while (data.size() >= 4 && data[0] == 0xff && data[1] != startOfScan) {
        const bool boundary = data[1] == startOfImage || data[1] == endOfImage;
        const std::size_t size = boundary ? 2 : std::min<std::size_t>(2 + (data[2] << 8 | data[3]), data.size());
        if (!boundary) appendBytes(joined, data.first(size));
        data = data.subspan(size);
    }
    appendBytes(joined, data);
    return joined;
}

}  // namespace

Bitmap readLosslessBitmap(Tag& tag, ReadContext& context) {
    const bool withAlpha = tag.code == TagCode::DefineBitsLossless2;
    const auto format = static_cast<LosslessFormat>(tag.body.u8());
    if (format < LosslessFormat::Indexed || format > LosslessFormat::Argb)
        throw damaged(concat("there is no bitmap format ", static_cast<int>(format)));
    Bitmap bitmap{.size = {tag.body.u16(), tag.body.u16()}};
    reserveBitmap(bitmap.size, context);

    std::vector<Color> palette(format == LosslessFormat::Indexed ? tag.body.u8() + 1 : 0);
    const std::size_t pixelSize = std::size_t{1} << (static_cast<int>(format) - 3);
    const std::size_t stride = (pixelSize * bitmap.size.width + 3) / 4 * 4;
    const Bytes data =
        inflateExactly(tag.body.rest(), palette.size() * (withAlpha ? 4 : 3) + stride * bitmap.size.height);

    BitReader reader{data};
    for (Color& color : palette) color = reader.color(withAlpha);
    bitmap.pixels.reserve(areaOf(bitmap.size));
    for (int y = 0; y < bitmap.size.height; ++y) {
        BitReader row{reader.take(stride)};
        for (int x = 0; x < bitmap.size.width; ++x)
            bitmap.pixels.push_back(packPremultiplied(readLosslessPixel(row, format, palette, withAlpha)));
    }
    return bitmap;
}

Bitmap readJpegBitmap(Tag& tag, ByteSpan tables, ReadContext& context) {
    const bool withAlpha = tag.code == TagCode::DefineBitsJpeg3 || tag.code == TagCode::DefineBitsJpeg4;
    const std::size_t imageBytes = withAlpha ? tag.body.read<std::uint32_t>() : tag.body.remaining();
    if (tag.code == TagCode::DefineBitsJpeg4) tag.body.u16();  // The strength of a deblocking filter.

    Bytes file;
    if (tag.code == TagCode::DefineBits) appendBytes(file, tables);
    appendBytes(file, tag.body.take(imageBytes));
    const bool jpeg = !file.empty() && file.front() == 0xff;
    if (jpeg) file = joinJpegStreams(file);

    reserveBitmap(imageSize(file), context);
    const DecodedImage decoded = decodeImage(file, context.options().maxPixelBytes);
    const Picture picture = toPicture(decoded.image, decoded.palette);
    const std::span<const Color> colors = picture.pixels();
    const Bytes alpha = jpeg && tag.body.remaining() > 0 ? inflateExactly(tag.body.rest(), colors.size()) : Bytes{};

    Bitmap bitmap{picture.size(), std::vector<std::uint32_t>(colors.size())};
    for (std::size_t i = 0; i < colors.size(); ++i) {
        // A JPEG's colours are premultiplied by its separate alpha already.
        const auto [r, g, b, a] = colors[i];
        bitmap.pixels[i] = packPremultiplied(
            {multiplyAlpha(r, a), multiplyAlpha(g, a), multiplyAlpha(b, a), alpha.empty() ? a : alpha[i]});
    }
    return bitmap;
}

}  // namespace celdye::detail::swf
