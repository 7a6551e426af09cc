#pragma once

#include "importer/base/files/read_context.hpp"
#include "importer/base/text/json.hpp"
#include "importer/read/sheets/grid.hpp"

#include <filesystem>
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
};

/// Adds the sources that read `input`. A file is one path. Each image in a folder, however deep, is either left out or
/// read as `CLIP`, `LAYER/CLIP`, `SLOT/ITEM` or `SLOT/ITEM/CLIP`, through as few patterns as will match only those.
void findSources(FoundSources& found, const std::filesystem::path& input, const Grid& grid, ReadContext& context);

/// The same source, for a wardrobe in `folder`.
[[nodiscard]] Json sourceFrom(const std::filesystem::path& folder, const Json& source);

}  // namespace celdye::detail
