// The formats that are decoded to whole RGBA frames, and encoded from those again.
#include <celdye/import.hpp>

#include "importer/base/image/animation.hpp"
#include "importer/palette/recolor/source.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"

namespace celdye::detail {

RecolorSource openFrames(ByteSpan bytes) {
    const std::uint64_t maxBytes = ImportOptions{}.maxPixelBytes;
    const Size size = imageSize(bytes);
    checkLimit(countFrames(bytes), maxCount, "frames");
    checkImageBytes(size, PixelFormat::Direct, maxBytes);
    checkLimit(countFrames(bytes) * areaOf(size) * sizeof(Color), maxBytes, "bytes of decoded frames");

    ColorTally tally;
    std::vector<std::pair<Runs, Time>> frames;
    const auto add = [&](const Picture& frame, Time duration) {
        frames.emplace_back(Runs{size, rgbaBytes(frame.pixels()), tally}, duration);
    };
    int plays = 1;
    if (isPng(bytes) || isWebp(bytes))
        plays = playAnimation(bytes, maxBytes, add);
    else
        add(toPicture(decodeByStb(bytes, maxBytes)), {});
    if (frames.empty()) throw damagedImage("image", "it has no frames");

    return {sourceColorsOf(tally), [bytes, size, plays, runs = std::move(frames)](const Paint& paint) {
                std::vector<TimedPicture> painted;
                painted.reserve(runs.size());
                for (const auto& [frame, duration] : runs) painted.push_back({paint.draw(frame, {size}), duration});
                if (isPng(bytes)) return encodeApng(painted, plays == 0, plays);
                if (isWebp(bytes)) return encodeWebp(painted, plays == 0, plays);
                return isBmp(bytes) ? encodeBmp(painted.front().picture) : encodeTga(painted.front().picture);
            }};
}

}  // namespace celdye::detail
