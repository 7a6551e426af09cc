#include "importer/export/output_files.hpp"

#include "importer/image/image_file.hpp"
#include "importer/io/write_file.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <set>
#include <system_error>

namespace celdye::detail {

namespace fs = std::filesystem;

void OutputFiles::addJson(const fs::path& path, std::string_view text) {
    if (lowerCase(toUtf8(path.extension())) != ".json")
        throw Error("is not a kind of file that a look is exported to",
                    "End the name in .json, or for a part file in .plist or .xml.")
            .in(toUtf8(path));
    add(path, asBytes(text));
}

void OutputFiles::addSheet(const fs::path& json, const Asset& asset, const Reel& reel, const SheetPicture& sheet,
                           SheetLists lists) {
    const fs::path image = fs::path{json}.replace_extension(".png");
    lists.image = toUtf8(image.filename());
    files_.emplace_back(image, encodePng(sheet.picture));
    addJson(json, sheetJson(asset, reel, sheet, std::move(lists)));
}

void OutputFiles::write(const ExportOptions& options) const {
    std::error_code absent;
    std::set<fs::path> kept;
    for (const fs::path& file : options.protectedFiles) kept.insert(fs::canonical(file, absent));
    kept.erase(fs::path{});
    for (const auto& [path, bytes] : files_)
        if (kept.contains(fs::canonical(path, absent)))
            throw Error("is one of the art's own files, and the export would replace it",
                        "Export to another name or folder.")
                .in(toUtf8(path));
    for (const auto& [path, bytes] : files_) writeFile(path, bytes);
}

}  // namespace celdye::detail
