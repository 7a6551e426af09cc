#include "importer/build/bake/bake.hpp"

#include "importer/base/image/cuts.hpp"
#include "runtime/support/rects.hpp"

#include <bitset>
#include <map>
#include <tuple>

namespace celdye::detail {
namespace {

using Entries = std::bitset<256>;

/// Takes the alpha from pixels whose entry is transparent in every palette that they are shown with. Otherwise a
/// palette from a file with no alpha would fill in the sheet's background.
void eraseTransparentEntries(Art& art) {
    std::vector<Entries> ofPalette(art.palettes.size());
    for (std::size_t palette = 0; palette < ofPalette.size(); ++palette) {
        const std::vector<Color>& colors = art.palettes[palette].colors;
        for (std::size_t entry = 0; entry < std::min(colors.size(), Entries{}.size()); ++entry)
            ofPalette[palette][entry] = colors[entry].a != 0;
    }
    std::vector<Entries> ofImage(art.images.size());
    for (const Frame& frame : art.frames)
        for (const Cel& cel : frame.cels)
            if (cel.image && cel.palette) ofImage[cel.image.index()] |= ofPalette[cel.palette.index()];

    for (std::size_t image = 0; image < ofImage.size(); ++image) {
        if (art.images[image].format != PixelFormat::Indexed) continue;
        const Entries shown = ofImage[image];
        const std::span<std::uint8_t> bytes = art.images[image].bytes;
        for (std::size_t i = 0; i < bytes.size(); i += 2) bytes[i + 1] = shown[bytes[i]] ? bytes[i + 1] : 0;
    }
}

constexpr Rect wholeOf(const Image& image) noexcept { return {0, 0, image.size.width, image.size.height}; }

/// Trims each image once, and crops it once more for each way in which it crosses the canvas's edge.
class Trimmer {
public:
    /// `indexing` says that direct images are about to be indexed, which zeroes what they do not draw.
    Trimmer(Art& art, bool indexing, ReadContext& context) : images_(art.images), context_(context) {
        std::vector<bool> holdsTiles(images_.size());
        for (const Frame& frame : art.frames)
            for (const Cel& cel : frame.cels)
                if (cel.tiles) holdsTiles[cel.image.index()] = true;
        pieces_.reserve(images_.size());
        for (Image& image : images_) {
            const Rect drawn = holdsTiles[pieces_.size()] ? wholeOf(image) : drawnBounds(image, wholeOf(image));
            if (drawn != wholeOf(image)) image = cropImage(image, drawn);
            if (!indexing || image.smooth || image.format == PixelFormat::Indexed) zeroUndrawn(image);
            pieces_.push_back({drawn.empty() ? ImageId{} : ImageId{pieces_.size()}, {drawn.x, drawn.y}});
        }
    }

    void trim(Cel& cel) const { show(cel, pieces_[cel.image.index()]); }

    void crop(Cel& cel, Rect canvas) {
        const Rect whole = wholeOf(images_[cel.image.index()]);
        const Rect seen =
            intersection(whole, {canvas.x - cel.offset.x, canvas.y - cel.offset.y, canvas.width, canvas.height});
        if (seen == whole) return;
        const auto [crop, isNew] = crops_.try_emplace({cel.image, seen.x, seen.y, seen.width, seen.height});
        if (isNew) crop->second = cut(cel.image, seen);
        show(cel, crop->second);
    }

private:
    struct Piece {
        ImageId image;
        Point corner;
    };

    static void show(Cel& cel, Piece piece) noexcept {
        cel.image = piece.image;
        cel.offset = {cel.offset.x + piece.corner.x, cel.offset.y + piece.corner.y};
    }

    Piece cut(ImageId id, Rect area) {
        const Image& image = images_[id.index()];
        context_.reservePixels(areaOf({area.width, area.height}) * bytesPerPixel(image.format));
        const Rect drawn = drawnBounds(image, area);
        if (drawn.empty()) return {};
        images_.push_back(cropImage(image, drawn));
        return {ImageId{images_.size() - 1}, {drawn.x, drawn.y}};
    }

    std::vector<Image>& images_;
    ReadContext& context_;
    std::vector<Piece> pieces_;
    std::map<std::tuple<ImageId, int, int, int, int>, Piece> crops_;
};

}  // namespace

void trimImages(Document& document, ReadContext& context) {
    Rect canvas = document.canvas;
    for (const Clip& clip : document.clips) canvas = unite(canvas, clip.canvas);

    eraseTransparentEntries(document);
    Trimmer trimmer{document, !document.parts, context};
    for (Frame& frame : document.frames) {
        for (Cel& cel : frame.cels) {
            if (cel.image) trimmer.trim(cel);
            if (cel.image && !cel.tiles && !document.parts) trimmer.crop(cel, canvas);
            if (cel.image) continue;
            cel.palette = {};
            cel.offset = {};
        }
        std::erase_if(frame.cels, [&](const Cel& cel) {
            return !cel.image && !cel.userData && !cel.placement && !document.layers[cel.layer.index()].group;
        });
    }
}

}  // namespace celdye::detail
