#pragma once

#include "importer/base/files/read_context.hpp"
#include "importer/base/image/image_file.hpp"
#include "importer/read/document/document.hpp"

#include <optional>
#include <string_view>

namespace celdye::detail {

/// What an image counts towards the limit on pixels, from its header alone.
[[nodiscard]] std::uint64_t imagePixelBytes(ByteSpan bytes);

[[nodiscard]] DecodedImage reserveAndDecode(ByteSpan bytes, ReadContext& context);

/// Erases the pixels of the `key` colour, and those whose entry of the palette is transparent.
void eraseKey(DecodedImage& decoded, std::optional<Color> key);

[[nodiscard]] Document oneLayerDocument(std::string_view layer);

/// An image that is cut into the cels of one document.
class PlainImage {
public:
    /// Reserves and decodes it, and gives `document` its palette if it has one. Pixels of the `key` colour are erased.
    PlainImage(ByteSpan bytes, std::optional<Color> key, Document& document, ReadContext& context);
    /// The same, for an image that is decoded already, and that the caller counts.
    PlainImage(DecodedImage decoded, std::optional<Color> key, Document& document);

    /// Applies the normal and emissive maps that lie beside its file.
    void readMaps(const std::filesystem::path& file, ReadContext& context);

    [[nodiscard]] Size size() const noexcept { return image_.size; }
    [[nodiscard]] Rect whole() const noexcept { return {0, 0, size().width, size().height}; }

    /// A cel of the first layer, whose offset is from the corner of `area`. That must lie inside the image. Whatever is
    /// drawn there becomes the document's last image; if nothing is, the cel has none.
    [[nodiscard]] Cel cut(Rect area, Document& document) const;

private:
    Image image_;
    PaletteId palette_;
};

}  // namespace celdye::detail
