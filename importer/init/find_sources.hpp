#pragma once

#include "importer/io/read_context.hpp"
#include "importer/json/json.hpp"

#include <filesystem>

namespace celdye::detail {

/// The `sources` that read `input` from the working folder. A file is one path. A folder gives a pattern for each
/// place in it that has art: `{clip}`, `LAYER/{clip}` and `SLOT/{item}/{clip}`.
[[nodiscard]] Json::Array sourcesFor(const std::filesystem::path& input, ReadContext& context);

/// The same source, for a wardrobe in `folder`.
[[nodiscard]] Json sourceFrom(const std::filesystem::path& folder, const Json& source);

}  // namespace celdye::detail
