#include "importer/base/image/gif.hpp"
#include "runtime/support/rects.hpp"
#include "runtime/support/text.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <bit>
#include <memory>
#include <new>
#include <utility>

namespace celdye::detail {
namespace {

constexpr int longestGifSide = 65'535;

using GifColorMap = std::unique_ptr<ColorMapObject, decltype(&GifFreeMapObject)>;

/// Null for no colours. A table's length is a power of two, from 2.
GifColorMap toColorMap(std::span<const Color> palette) {
    if (palette.empty()) return {nullptr, &GifFreeMapObject};
    std::vector<GifColorType> table(std::bit_ceil(std::max<std::size_t>(palette.size(), 2)));
    std::ranges::transform(palette, table.begin(), [](Color color) { return GifColorType{color.r, color.g, color.b}; });
    return {GifMakeMapObject(static_cast<int>(table.size()), table.data()), &GifFreeMapObject};
}

class GifWriter {
public:
    explicit GifWriter(Bytes& out) : file_(EGifOpen(&out, &append, nullptr)) {
        if (!file_) throw std::bad_alloc{};
        EGifSetGifVersion(file_.get(), true);
    }

    void write(const Gif& gif) {
        check(EGifPutScreenDesc(file_.get(), gif.size.width, gif.size.height, 8, gif.backgroundIndex,
                                toColorMap(gif.palette).get()));
        for (const Gif::Extension& extension : gif.extensions) writeExtension(extension);
        for (const Gif::Patch& patch : gif.patches) writePatch(patch);
        if (EGifCloseFile(file_.release(), nullptr) != GIF_OK) throw std::bad_alloc{};
    }

private:
    struct Close {
        void operator()(GifFileType* file) const noexcept { EGifCloseFile(file, nullptr); }
    };

    static int append(GifFileType* file, const GifByteType* bytes, int count) noexcept {
        try {
            appendBytes(*static_cast<Bytes*>(file->UserData), {bytes, static_cast<std::size_t>(count)});
            return count;
        } catch (const std::bad_alloc&) {
            return 0;
        }
    }

    void check(int result) const {
        if (result != GIF_OK) throw Error(concat("the GIF cannot be encoded (giflib error ", file_->Error, ")"));
    }

    void writeExtension(const Gif::Extension& extension) {
        check(EGifPutExtensionLeader(file_.get(), extension.code));
        for (const Bytes& block : extension.blocks)
            check(EGifPutExtensionBlock(file_.get(), static_cast<int>(block.size()), block.data()));
        check(EGifPutExtensionTrailer(file_.get()));
    }

    void writePatch(const Gif::Patch& patch) {
        const GraphicsControlBlock control{static_cast<int>(patch.disposal), false, patch.centiseconds,
                                           patch.transparentIndex ? *patch.transparentIndex : NO_TRANSPARENT_COLOR};
        Bytes block(4);
        EGifGCBToExtension(&control, block.data());
        writeExtension({GRAPHICS_EXT_FUNC_CODE, {block}});

        // giflib 5.2.1 leaks the table of the patch before if this one has none.
        GifFreeMapObject(std::exchange(file_->Image.ColorMap, nullptr));
        const Rect area = patch.area;
        check(EGifPutImageDesc(file_.get(), area.x, area.y, area.width, area.height, false,
                               toColorMap(patch.palette).get()));
        Bytes row(static_cast<std::size_t>(area.width));  // giflib changes the row that it is given.
        for (int y = 0; y < area.height; ++y) {
            std::copy_n(&patch.indices[areaOf({area.width, y})], row.size(), row.begin());
            check(EGifPutLine(file_.get(), row.data(), area.width));
        }
    }

    std::unique_ptr<GifFileType, Close> file_;
};

}  // namespace

Bytes writeGif(const Gif& gif) {
    if (toBox(gif.size).empty() || std::max(gif.size.width, gif.size.height) > longestGifSide)
        throw Error(concat("a GIF of ", gif.size.width, "x", gif.size.height, " is outside the limit of 1 to ",
                           longestGifSide, " pixels a side"));
    Bytes bytes;
    GifWriter{bytes}.write(gif);
    return bytes;
}

}  // namespace celdye::detail
