#include "importer/base/image/animation.hpp"
#include "importer/base/image/gif.hpp"
#include "importer/base/image/image_file.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <memory>
#include <utility>

namespace celdye::detail {
namespace {

/// A code of 12 bits stands for at most 4,096 pixels.
constexpr std::size_t mostGifPixelsPerByte = 4096;

std::vector<Color> toColors(const ColorMapObject* map) {
    if (map == nullptr) return {};
    std::vector<Color> colors;
    for (const GifColorType& color : std::span{map->Colors, static_cast<std::size_t>(map->ColorCount)})
        colors.push_back({color.Red, color.Green, color.Blue});
    return colors;
}

class GifReader {
public:
    explicit GifReader(ByteSpan bytes) : rest_(bytes) {
        int error = 0;
        file_.reset(DGifOpen(&rest_, &feed, &error));
        if (!file_) throw failure(error);
        if (toBox(size()).empty()) throw damagedImage("GIF", "it has no size");
    }
    GifReader(const GifReader&) = delete;
    GifReader& operator=(const GifReader&) = delete;

    [[nodiscard]] Size size() const { return {file_->SWidth, file_->SHeight}; }

    Gif read(std::uint64_t maxBytes) {
        checkImageBytes(size(), PixelFormat::Direct, maxBytes);
        Gif gif{size(), toColors(file_->SColorMap), file_->SBackGroundColor};
        Gif::Patch patch;
        std::uint64_t pixels = 0;
        for (GifRecordType record = nextRecord(); record != TERMINATE_RECORD_TYPE; record = nextRecord()) {
            if (record == EXTENSION_RECORD_TYPE) {
                readExtension(gif, patch);
                continue;
            }
            readDescriptor(patch);
            pixels += areaOf({patch.area.width, patch.area.height});
            checkLimit(pixels, maxBytes, "pixels in a GIF");
            checkLimit(gif.patches.size() + 1, maxCount, "frames");
            if (gif.paletteOf(patch).empty()) throw damagedImage("GIF", "a frame has no colours");
            readIndices(patch);
            gif.patches.push_back(std::exchange(patch, {}));
        }
        if (gif.patches.empty()) throw damagedImage("GIF", "it has no frames");
        return gif;
    }

    std::size_t countFrames() {
        Gif unused;
        Gif::Patch patch;
        std::size_t count = 0;
        for (GifRecordType record = nextRecord(); record != TERMINATE_RECORD_TYPE; record = nextRecord()) {
            if (record == EXTENSION_RECORD_TYPE) {
                readExtension(unused, patch);
                continue;
            }
            ++count;
            readDescriptor(patch);
            int codeSize = 0;
            GifByteType* block = nullptr;
            for (check(DGifGetCode(file_.get(), &codeSize, &block)); block != nullptr;)
                check(DGifGetCodeNext(file_.get(), &block));
        }
        return count;
    }

private:
    struct Close {
        void operator()(GifFileType* file) const noexcept { DGifCloseFile(file, nullptr); }
    };

    static int feed(GifFileType* file, GifByteType* out, int wanted) {
        auto& rest = *static_cast<ByteReader*>(file->UserData);
        const ByteSpan bytes = rest.take(std::min(static_cast<std::size_t>(wanted), rest.remaining()));
        std::ranges::copy(bytes, out);
        return static_cast<int>(bytes.size());
    }

    static Error failure(int error) {
        const char* const cause = GifErrorString(error);
        return damagedImage("GIF", cause != nullptr ? cause : "a block is malformed");
    }

    void check(int result) const {
        if (result != GIF_OK) throw failure(file_->Error);
    }

    GifRecordType nextRecord() {
        // Some programs leave out the byte that ends the file.
        if (last_ == IMAGE_DESC_RECORD_TYPE && rest_.remaining() == 0) return TERMINATE_RECORD_TYPE;
        check(DGifGetRecordType(file_.get(), &last_));
        return last_;
    }

    void readExtension(Gif& gif, Gif::Patch& patch) {
        Gif::Extension extension;
        GifByteType* block = nullptr;
        for (check(DGifGetExtension(file_.get(), &extension.code, &block)); block != nullptr;
             check(DGifGetExtensionNext(file_.get(), &block)))
            extension.blocks.emplace_back(block + 1, block + 1 + block[0]);

        if (extension.blocks.empty()) return;
        if (extension.code != GRAPHICS_EXT_FUNC_CODE) return gif.extensions.push_back(std::move(extension));
        GraphicsControlBlock control{};
        check(DGifExtensionToGCB(extension.blocks[0].size(), extension.blocks[0].data(), &control));
        patch.disposal = static_cast<Gif::Disposal>(control.DisposalMode);
        patch.centiseconds = control.DelayTime;
        if (control.TransparentColor != NO_TRANSPARENT_COLOR)
            patch.transparentIndex = static_cast<std::uint8_t>(control.TransparentColor);
    }

    void readDescriptor(Gif::Patch& patch) {
        check(DGifGetImageHeader(file_.get()));
        const GifImageDesc& image = file_->Image;
        patch.area = {image.Left, image.Top, image.Width, image.Height};
        patch.palette = toColors(image.ColorMap);
        if (patch.area.empty()) throw damagedImage("GIF", "a frame has no size");
    }

    void readIndices(Gif::Patch& patch) {
        const Size patchSize{patch.area.width, patch.area.height};
        if (areaOf(patchSize) / mostGifPixelsPerByte > rest_.remaining())
            throw damagedImage("GIF", "it is too short for its size");
        patch.indices.resize(areaOf(patchSize));
        const auto readRows = [&](int first, int step) {
            for (int y = first; y < patchSize.height; y += step)
                check(DGifGetLine(file_.get(), &patch.indices[areaOf({patchSize.width, y})], patchSize.width));
        };
        if (!file_->Image.Interlace) return readRows(0, 1);
        for (const auto& [first, step] : {std::pair{0, 8}, {4, 8}, {2, 4}, {1, 2}}) readRows(first, step);
    }

    ByteReader rest_;
    GifRecordType last_ = UNDEFINED_RECORD_TYPE;
    std::unique_ptr<GifFileType, Close> file_;
};

}  // namespace

bool isGif(ByteSpan bytes) noexcept {
    return asText(bytes).starts_with("GIF87a") || asText(bytes).starts_with("GIF89a");
}

Size gifSize(ByteSpan bytes) { return GifReader{bytes}.size(); }

std::size_t countGifFrames(ByteSpan bytes) { return GifReader{bytes}.countFrames(); }

Gif readGif(ByteSpan bytes, std::uint64_t maxBytes) { return GifReader{bytes}.read(maxBytes); }

}  // namespace celdye::detail
