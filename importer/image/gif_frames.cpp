// Between whole pictures and a GIF's patches.
#include "importer/image/gif.hpp"
#include "importer/image/image_file.hpp"
#include "importer/image/pixels.hpp"
#include "importer/image/quantize.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <chrono>

namespace celdye::detail {
namespace {

using Centiseconds = std::chrono::duration<std::int64_t, std::centi>;

constexpr Centiseconds longestGifDelay{65'535};

Gif::Extension endlessLoop() {
    const ByteSpan application = asBytes("NETSCAPE2.0");
    return {APPLICATION_EXT_FUNC_CODE, {Bytes{application.begin(), application.end()}, Bytes{1, 0, 0}}};
}

}  // namespace

Picture GifPlayer::next() {
    const Gif::Patch& patch = gif_.patches.at(played_++);
    checkLimit(played_ * canvas_.pixels().size_bytes(), maxBytes_, "bytes of decoded frames");
    const std::vector<Color>& palette = gif_.paletteOf(patch);
    const Rect shown = intersection(patch.area, Rect{0, 0, gif_.size.width, gif_.size.height});

    Picture frame = canvas_;
    for (int y = shown.y; y < shown.bottom(); ++y) {
        const std::uint8_t* const row = &patch.indices[areaOf({patch.area.width, y - patch.area.y})];
        for (int x = shown.x; x < shown.right(); ++x) {
            const std::uint8_t index = row[x - patch.area.x];
            if (index != patch.transparentIndex && index < palette.size()) frame.at(x, y) = palette[index];
        }
    }

    if (patch.disposal == Gif::Disposal::Clear)
        canvas_.paste(Picture{{shown.width, shown.height}}, {shown.x, shown.y});
    else if (patch.disposal != Gif::Disposal::Restore)
        canvas_ = frame;
    return frame;
}

Gif::Patch toGifPatch(const Picture& picture, int centiseconds) {
    ColorTally tally;
    forEachRun(rgbaBytes(picture.pixels()), [&](Color color, std::size_t, std::size_t length) {
        if (showsInGif(color)) tally.add(withAlpha(color, 255), length);
    });
    const Quantized reduced = quantize(tally, 255);

    Gif::Patch patch{.area = {0, 0, picture.width(), picture.height()},
                     .indices = Bytes(picture.pixels().size()),
                     .palette = {Color{}},
                     .transparentIndex = std::uint8_t{0},
                     .disposal = Gif::Disposal::Clear,
                     .centiseconds = centiseconds};
    patch.palette.insert(patch.palette.end(), reduced.palette.begin(), reduced.palette.end());
    forEachRun(rgbaBytes(picture.pixels()), [&](Color color, std::size_t start, std::size_t length) {
        if (!showsInGif(color)) return;
        const std::size_t entry = reduced.entryOf[tally.add(withAlpha(color, 255), 0)];
        std::fill_n(&patch.indices[start], length, static_cast<std::uint8_t>(entry + 1));
    });
    return patch;
}

Bytes encodeGif(std::span<const GifFrame> frames, bool loops) {
    if (frames.empty()) throw Error("a GIF needs at least one frame");
    Gif gif{frames.front().picture.size()};
    if (loops) gif.extensions.push_back(endlessLoop());

    // What rounding takes from one frame goes to the next, so that the whole keeps its length.
    Time owed{};
    for (const GifFrame& frame : frames) {
        if (frame.picture.size() != gif.size) throw Error("the frames of a GIF must all be of one size");
        owed += std::min<Time>(frame.duration, longestGifDelay);
        const Centiseconds delay = std::clamp(std::chrono::round<Centiseconds>(owed), Centiseconds{0}, longestGifDelay);
        owed -= delay;
        gif.patches.push_back(toGifPatch(frame.picture, static_cast<int>(delay.count())));
    }
    return writeGif(gif);
}

}  // namespace celdye::detail
