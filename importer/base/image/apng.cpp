// An animated PNG is a PNG with more frames in chunks of its own. Each is decoded or encoded as a PNG by itself.
#include "importer/base/image/animation.hpp"
#include "importer/base/image/png.hpp"
#include "runtime/color/blend.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <array>

namespace celdye::detail {
namespace {

constexpr std::endian pngOrder = std::endian::big;

struct ApngFrame {
    enum class Disposal : std::uint8_t { Keep, Clear, Restore };

    Rect area;
    Time duration;
    Disposal disposal;
    bool blends;
    Bytes data{};
};

ApngFrame parseFrameControl(ByteSpan data, Size canvas) {
    ByteReader reader{data};
    reader.take(4);
    const auto next = [&] { return std::int64_t{reader.read<std::uint32_t, pngOrder>()}; };
    const auto [width, height, x, y] = std::array{next(), next(), next(), next()};
    if (width == 0 || height == 0 || x + width > canvas.width || y + height > canvas.height)
        throw damagedImage("PNG", "a frame lies outside the picture");
    const Time numerator = std::chrono::seconds{reader.read<std::uint16_t, pngOrder>()};
    const int denominator = reader.read<std::uint16_t, pngOrder>();
    const Time delay = numerator / (denominator == 0 ? 100 : denominator);
    const auto disposal = ApngFrame::Disposal{reader.read<std::uint8_t>()};
    if (disposal > ApngFrame::Disposal::Restore) throw damagedImage("PNG", "a frame's disposal is unknown");
    return {{static_cast<int>(x), static_cast<int>(y), static_cast<int>(width), static_cast<int>(height)},
            delay == Time{} ? asBrowsersShow(delay) : delay,
            disposal,
            reader.read<std::uint8_t>() != 0};
}

struct Apng {
    ByteSpan pixelType{};  ///< What follows the size in the header.
    Bytes colorChunks{};
    std::vector<ApngFrame> frames{};
    std::uint32_t plays = 0;
};

/// The ordinary image is the first frame only if a frame's control comes before it.
Apng parseApng(ByteSpan bytes, Size canvas) {
    Apng apng;
    std::uint32_t statedFrames = 0;
    for (const PngChunk& chunk : splitPng(bytes)) {
        if (chunk.type == "PLTE" || chunk.type == "tRNS") {
            appendBytes(apng.colorChunks, chunk.whole);
        } else if (chunk.type == "fcTL") {
            apng.frames.push_back(parseFrameControl(chunk.checkedData(), canvas));
        } else if (chunk.type == "IHDR" || chunk.type == "acTL" || chunk.type == "IDAT" || chunk.type == "fdAT") {
            ByteReader reader{chunk.checkedData()};
            if (chunk.type == "IHDR") {
                apng.pixelType = reader.take(13).subspan(8);
            } else if (chunk.type == "acTL") {
                statedFrames = reader.read<std::uint32_t, pngOrder>();
                apng.plays = reader.read<std::uint32_t, pngOrder>();
            } else if (!apng.frames.empty()) {
                if (chunk.type == "fdAT") reader.take(4);
                appendBytes(apng.frames.back().data, reader.take(reader.remaining()));
            }
        }
    }
    if (apng.frames.size() != statedFrames)
        throw damagedImage("PNG", concat("it has ", apng.frames.size(), " of its ", statedFrames, " frames"));
    return apng;
}

Picture decodeApngFrame(const Apng& apng, const ApngFrame& frame, std::uint64_t maxBytes) {
    Bytes header;
    appendNumber<std::uint32_t, pngOrder>(header, frame.area.width);
    appendNumber<std::uint32_t, pngOrder>(header, frame.area.height);
    appendBytes(header, apng.pixelType);
    Bytes png = toBytes(pngSignature);
    appendPngChunk(png, "IHDR", header);
    appendBytes(png, apng.colorChunks);
    appendPngChunk(png, "IDAT", frame.data);
    appendPngChunk(png, "IEND", {});
    const DecodedImage decoded = decodePng(png, maxBytes);
    return toPicture(decoded.image, decoded.palette);
}

Bytes frameControl(std::uint32_t sequence, const TimedPicture& frame) {
    // A delay is a fraction of a second, with 16 bits above and below. Coarser units serve longer ones.
    constexpr std::int64_t most = UINT16_MAX;
    std::int64_t perSecond = 10'000;
    const auto ticks = [&] { return (frame.duration.count() * perSecond + 500'000) / 1'000'000; };
    while (perSecond > 1 && ticks() > most) perSecond /= 10;

    Bytes control;
    appendNumber<std::uint32_t, pngOrder>(control, sequence);
    for (const int field : {frame.picture.width(), frame.picture.height(), 0, 0})
        appendNumber<std::uint32_t, pngOrder>(control, field);
    for (const std::int64_t field : {std::clamp<std::int64_t>(ticks(), 1, most), perSecond})
        appendNumber<std::uint16_t, pngOrder>(control, static_cast<std::uint16_t>(field));
    control.insert(control.end(), 2, 0);  // It stays, and the next replaces it.
    return control;
}

}  // namespace

std::size_t countPngFrames(ByteSpan bytes) {
    for (const PngChunk& chunk : splitPng(bytes)) {
        if (chunk.type == "IDAT") break;
        if (chunk.type == "acTL") return ByteReader{chunk.checkedData()}.read<std::uint32_t, pngOrder>();
    }
    return 1;
}

int playApng(ByteSpan bytes, std::uint64_t maxBytes, const FrameSink& show) {
    const Size size = readPngHeader(bytes).size;
    checkImageBytes(size, PixelFormat::Direct, maxBytes);
    const Apng apng = parseApng(bytes, size);
    Picture canvas{size};
    for (const ApngFrame& frame : apng.frames) {
        const Point corner{frame.area.x, frame.area.y};
        Picture patch = decodeApngFrame(apng, frame, maxBytes);
        for (int y = 0; frame.blends && y < patch.height(); ++y)
            for (int x = 0; x < patch.width(); ++x)
                patch.at(x, y) = over(canvas.at(corner.x + x, corner.y + y), patch.at(x, y));

        Picture afterwards{frame.disposal == ApngFrame::Disposal::Keep ? Size{} : patch.size()};
        if (frame.disposal == ApngFrame::Disposal::Restore) afterwards.paste(canvas, {-corner.x, -corner.y});
        canvas.paste(patch, corner);
        show(canvas, frame.duration);
        canvas.paste(afterwards, corner);
    }
    return static_cast<int>(std::min<std::uint32_t>(apng.plays, INT32_MAX));
}

Bytes encodeApng(std::span<const TimedPicture> frames, bool loops, int plays) {
    Bytes apng;
    std::uint32_t sequence = 0;
    for (const TimedPicture& frame : frames) {
        const Bytes png = encodePng(frame.picture);
        const bool first = apng.empty();
        if (first) {
            Bytes control;
            appendNumber<std::uint32_t, pngOrder>(control, static_cast<std::uint32_t>(frames.size()));
            appendNumber<std::uint32_t, pngOrder>(control, loops ? 0 : plays);
            appendBytes(apng, ByteSpan{png}.first(endOfPngHeader));
            appendPngChunk(apng, "acTL", control);
        }
        appendPngChunk(apng, "fcTL", frameControl(sequence++, frame));
        for (const PngChunk& chunk : splitPng(png)) {
            if (chunk.type != "IDAT") continue;
            Bytes data;
            if (!first) appendNumber<std::uint32_t, pngOrder>(data, sequence++);
            appendBytes(data, chunk.checkedData());
            appendPngChunk(apng, first ? "IDAT" : "fdAT", data);
        }
    }
    appendPngChunk(apng, "IEND", {});
    return apng;
}

}  // namespace celdye::detail
