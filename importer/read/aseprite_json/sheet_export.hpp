#pragma once

#include "importer/base/text/json.hpp"
#include "importer/read/document/document.hpp"
#include "importer/read/document/tags.hpp"

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace celdye::detail::sheet {

/// One rectangle of the sheet: a whole frame, or one layer's cel.
struct Entry {
    std::string_view name;
    Rect rectangle;  ///< On the sheet, with any inner padding.
    Rect trim;       ///< The part of the canvas that it shows.
    Size canvas;
    int milliseconds = 0;
};

/// What `meta.layers` says of a cel. Only those with a z-index or user data are listed.
struct CelNote {
    std::uint8_t opacity = 255;
    std::int16_t zIndex = 0;
    UserData userData{};
};

struct ListedLayer {
    Layer layer{};
    LayerStyle style{};
    std::map<int, CelNote> notes{};  ///< By the sprite's own frame number.
};

/// An export's JSON as it was written. Every frame number is that of the sprite it came from.
struct SheetExport {
    std::vector<Entry> entries;
    std::vector<ListedLayer> layers;
    std::vector<Tag> tags;
    std::vector<Slice> slices;
    std::string_view image;
    std::optional<Size> imageSize;
    bool indexed = false;
    bool inOrder = false;  ///< celdye wrote it, with one entry for each frame, so its names need no reading.
    LayerId soleLayer{};   ///< What such an export shows, unless it is flat.
    /// Aseprite 1.2.9 to 1.2.34 and the first 14 betas of 1.3 take ignored empty frames out of their tag ranges.
    bool tagsCountEntries = false;
    /// For each tag, what the entries call it: `--tagname-format` changes only the list.
    std::vector<std::string> tagLabels;
};

/// The result points into `json`.
[[nodiscard]] SheetExport parseSheetExport(const Json& json);
SheetExport parseSheetExport(Json&&) = delete;

}  // namespace celdye::detail::sheet
