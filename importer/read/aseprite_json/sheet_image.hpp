#pragma once

#include "importer/base/files/read_context.hpp"
#include "importer/base/image/image_file.hpp"
#include "importer/read/aseprite_json/sheet_export.hpp"

#include <array>
#include <filesystem>
#include <map>
#include <string>

namespace celdye::detail::sheet {

/// The picture that an export's entries point into.
class SheetImage {
public:
    /// Finds and decodes the sheet, and gives `document` its palette if it is indexed.
    SheetImage(const SheetExport& data, const std::filesystem::path& jsonPath, Document& document,
               ReadContext& context);

    /// Gives `cel` the entry's pixels, as an image of the document.
    void cut(const Entry& entry, Cel& cel);

private:
    [[nodiscard]] Rect pixelsOf(const Entry& entry);
    [[nodiscard]] Image copy(Rect area) const;

    Document& document_;
    ReadContext& context_;
    std::string name_;
    DecodedImage sheet_;
    std::map<std::array<int, 4>, ImageId> cut_;  ///< Merged duplicates share a rectangle.
};

}  // namespace celdye::detail::sheet
