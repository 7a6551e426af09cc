#pragma once

#include <celdye/palette_table.hpp>

#include "importer/base/files/read_context.hpp"

namespace celdye::detail {

/// How the caller's user states what a table leaves open, for the remedy of an error.
struct TableWords {
    std::string_view by = "--by rows or --by columns";
    std::string_view base = "--base NAME";
};

/// `loadPaletteTable`, through an import's files. Its errors name the file.
[[nodiscard]] Ramp readTable(const std::filesystem::path& file, const TableOptions& options, ReadContext& context,
                             TableWords words = {});

}  // namespace celdye::detail
