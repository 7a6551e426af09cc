#pragma once

#include "importer/base/files/read_context.hpp"
#include "importer/base/text/json.hpp"
#include "importer/read/sheets/grid.hpp"

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace celdye::detail {

/// A file that looks like art, and why no source reads it.
struct LeftOut {
    std::filesystem::path file;
    std::string reason;
};

struct FoundSources {
    Json::Array sources;  ///< With paths from the working folder.
    std::vector<LeftOut> leftOut;
    std::vector<std::filesystem::path> sheets;  ///< The plain images among them, to which a grid would apply.
};

/// Adds the sources that read `input`. A file is one path. Each image in a folder, however deep, is either left out or
/// read as `CLIP`, `LAYER/CLIP`, `SLOT/ITEM` or `SLOT/ITEM/CLIP`, through as few patterns as will match only those.
/// Numbered images that seem to be the frames of one clip count as one.
void findSources(FoundSources& found, const std::filesystem::path& input, const Grid& grid, ReadContext& context);

/// `guessSheets`, for a few of these images from all through the list.
[[nodiscard]] Json::Object guessSheetsOf(std::span<const std::filesystem::path> images);

/// The same source, for a wardrobe in `folder`.
[[nodiscard]] Json sourceFrom(const std::filesystem::path& folder, const Json& source);

}  // namespace celdye::detail
