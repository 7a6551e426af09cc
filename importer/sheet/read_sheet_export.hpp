#pragma once

#include "importer/document/document.hpp"
#include "importer/io/read_context.hpp"
#include "importer/json/json.hpp"

#include <filesystem>

namespace celdye::detail {

/// Reads Aseprite's JSON-array or JSON-hash export, and the sheet that it names. `path` is the JSON's.
[[nodiscard]] Document readSheetExport(const Json& json, const std::filesystem::path& path, ReadContext& context);

}  // namespace celdye::detail
