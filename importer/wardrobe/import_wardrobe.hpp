#pragma once

#include "importer/io/read_context.hpp"
#include "importer/json/json.hpp"
#include "importer/wardrobe/trace.hpp"

#include <filesystem>

namespace celdye::detail {

/// Reads a wardrobe's sources, merges them and bakes the result. Errors and warnings name their own files.
[[nodiscard]] AssetPtr importWardrobe(const Json& json, const std::filesystem::path& path, ReadContext& context,
                                      Trace& trace);

}  // namespace celdye::detail
