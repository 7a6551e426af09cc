// Between whole pictures and a GIF's patches.
#include "importer/base/image/animation.hpp"
#include "importer/base/image/color_tally.hpp"
#include "importer/base/image/gif.hpp"
#include "importer/base/image/image_file.hpp"
#include "importer/base/image/quantize.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"
#include "runtime/support/text.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <chrono>

namespace celdye::detail {
namespace {

using Centiseconds = std::chrono::duration<std::int64_t, std::centi>;

/// Browsers show a frame with less for 100 ms.
constexpr Centiseconds shortestGifDelay{2};
constexpr Centiseconds longestGifDelay{65'535};

Gif::Extension endlessLoop() {
    const ByteSpan application = asBytes("NETSCAPE2.0");
    return {APPLICATION_EXT_FUNC_CODE, {Bytes{application.begin(), application.end()}, Bytes{1, 0, 0}}};
}

/// The file counts the times that it plays again, and with no count it plays once.
int playsOf(const Gif& gif) {
    for (const Gif::Extension& extension : gif.extensions) {
        const std::vector<Bytes>& blocks = extension.blocks;
        if (blocks.size() < 2 || blocks[0] != endlessLoop().blocks[0] || blocks[1].size() < 3 || blocks[1][0] != 1)
            continue;
        const int again = blocks[1][1] | blocks[1][2] << 8;
        return again == 0 ? 0 : again + 1;
    }
    return 1;
}

/// Which frame to show, and for how long.
struct GifStep {
    std::size_t frame;
    Centiseconds delay;
};

/// Each frame ends at its own rounded time, so that the whole keeps its length. One that is too short is drawn out, at
/// the cost of those after it.
std::vector<GifStep> timeGif(std::span<const TimedPicture> frames) {
    std::vector<GifStep> steps;
    Time end{};
    Centiseconds shown{};
    for (std::size_t i = 0; i < frames.size(); ++i) {
        end += std::min<Time>(frames[i].duration, longestGifDelay);
        const Centiseconds wanted = std::chrono::round<Centiseconds>(end) - shown;
        if (wanted <= Centiseconds{} && !steps.empty()) continue;
        steps.push_back({i, std::clamp(wanted, shortestGifDelay, longestGifDelay)});
        shown += steps.back().delay;
    }
    if (const Centiseconds over = shown - std::chrono::round<Centiseconds>(end); over.count() > 0 && steps.size() > 1) {
        steps.pop_back();
        steps.back().delay += shortestGifDelay - over;
    }
    steps.back().frame = frames.size() - 1;  // A GIF that plays once rests on it.
    return steps;
}

/// The least alpha that shows: half of the most, so that a character that is faded as a whole does not vanish.
std::uint8_t surveyColors(std::span<const TimedPicture> frames, Warnings& warnings) {
    std::uint8_t most = 0;
    bool translucent = false;
    bool reduced = false;
    for (const TimedPicture& frame : frames) {
        ColorTally tally;
        forEachRun(rgbaBytes(frame.picture.pixels()), [&](Color color, std::size_t, std::size_t) {
            most = std::max(most, color.a);
            translucent = translucent || (color.a != 0 && color.a != 255);
            if (color.a != 0) tally.add(withAlpha(color, 255));
        });
        reduced = reduced || tally.colors().size() > 255;
    }
    if (translucent)
        warnings.push_back({"a GIF has no translucent pixels, so each is now solid or gone. A background keeps them"});
    if (reduced) warnings.push_back({"a GIF's frame holds 255 colours, so similar ones are merged"});
    return static_cast<std::uint8_t>(most / 2 + 1);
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

int playGif(ByteSpan bytes, std::uint64_t maxBytes, const FrameSink& show) {
    const Gif gif = readGif(bytes, maxBytes);
    GifPlayer player{gif, maxBytes};
    for (const Gif::Patch& patch : gif.patches) show(player.next(), asBrowsersShow(Centiseconds{patch.centiseconds}));
    return playsOf(gif);
}

Gif::Patch toGifPatch(const Picture& picture, int centiseconds, std::uint8_t leastAlpha) {
    ColorTally tally;
    forEachRun(rgbaBytes(picture.pixels()), [&](Color color, std::size_t, std::size_t length) {
        if (color.a >= leastAlpha) tally.add(withAlpha(color, 255), length);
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
        if (color.a < leastAlpha) return;
        const std::size_t entry = reduced.entryOf[tally.add(withAlpha(color, 255), 0)];
        std::fill_n(&patch.indices[start], length, static_cast<std::uint8_t>(entry + 1));
    });
    return patch;
}

Bytes encodeGif(std::span<const TimedPicture> frames, bool loops, Warnings& warnings) {
    if (frames.empty()) throw Error("a GIF needs at least one frame");
    Gif gif{frames.front().picture.size()};
    if (loops) gif.extensions.push_back(endlessLoop());

    if (std::ranges::any_of(frames, [&](const TimedPicture& frame) { return frame.picture.size() != gif.size; }))
        throw Error("the frames of a GIF must all be of one size");

    const std::uint8_t leastAlpha = surveyColors(frames, warnings);
    for (const auto& [frame, delay] : timeGif(frames))
        gif.patches.push_back(toGifPatch(frames[frame].picture, static_cast<int>(delay.count()), leastAlpha));
    if (gif.patches.size() < frames.size())
        warnings.push_back({concat("a GIF holds at most 50 frames a second, so ", frames.size() - gif.patches.size(),
                                   " of ", frames.size(), " are left out")});
    return writeGif(gif);
}

}  // namespace celdye::detail
