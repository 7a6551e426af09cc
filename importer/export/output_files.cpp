#include "importer/export/output_files.hpp"

#include "importer/image/image_file.hpp"
#include "importer/io/output_plan.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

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
    OutputPlan plan{{options.protectedFiles, true}};
    for (const auto& [path, bytes] : files_) plan.add(path, bytes, {});
    plan.write();
}

}  // namespace celdye::detail
