#include "importer/read/sheets/read_frames.hpp"

#include "importer/base/image/animation.hpp"
#include "importer/read/sheets/frame_name.hpp"
#include "importer/read/sheets/plain_image.hpp"
#include "runtime/support/limits.hpp"

#include <algorithm>
#include <numeric>

namespace celdye::detail {
namespace {

void addWholeFrame(Document& document, const PlainImage& image, Time duration) {
    Frame& frame = document.frames.emplace_back(Frame{.duration = duration});
    Cel cel = image.cut(image.whole(), document);
    cel.offset.x += (document.canvas.width - image.size().width) / 2;
    cel.offset.y += (document.canvas.height - image.size().height) / 2;
    if (cel.image) frame.cels.push_back(cel);
}

}  // namespace

Document readFrameFiles(std::span<const FrameFile> files, const Grid& grid, ReadContext& context) {
    checkLimit(files.size(), maxCount, "frames");
    Document document = oneLayerDocument(splitFrameName(toUtf8(files.front().path.stem())).clip());
    for (const FrameFile& file : files) {
        const Size size = imageSize(file.bytes);
        document.canvas.width = std::max(document.canvas.width, size.width);
        document.canvas.height = std::max(document.canvas.height, size.height);
    }
    checkCanvas({document.canvas.width, document.canvas.height});
    for (const FrameFile& file : files) {
        naming(toUtf8(file.path.filename()), [&] {
            PlainImage image{file.bytes, grid.key, document, context};
            image.readMaps(file.path, context);
            addWholeFrame(document, image, grid.duration.value_or(defaultFrameDuration));
        });
    }
    return document;
}

Document readAnimation(ByteSpan bytes, const std::filesystem::path& path, std::optional<Color> key,
                       ReadContext& context) {
    Document document = oneLayerDocument(toUtf8(path.stem()));
    const Size size = imageSize(bytes);
    checkCanvas(size);
    document.canvas = {0, 0, size.width, size.height};
    const std::size_t count = countFrames(bytes);
    checkLimit(count, maxCount, "frames");
    context.reservePixels(count * imagePixelBytes(bytes));
    const int plays = playAnimation(bytes, context.options().maxPixelBytes, [&](const Picture& frame, Time duration) {
        addWholeFrame(document, PlainImage{{toImage(frame), {}}, key, document}, duration);
    });
    if (document.frames.empty()) throw damagedImage("image", "it has no frames");

    // Some programs write the largest count that they can for "for ever".
    const bool endless = document.frames.size() * plays > maxCount;
    Clip clip{.name = "default", .frames = std::vector<int>(document.frames.size()), .repeat = endless ? 0 : plays};
    std::iota(clip.frames.begin(), clip.frames.end(), 0);
    document.clips.push_back(std::move(clip));
    return document;
}

}  // namespace celdye::detail
