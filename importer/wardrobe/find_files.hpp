#pragma once

#include "importer/io/read_context.hpp"
#include "importer/wardrobe/pattern.hpp"

#include <filesystem>
#include <string_view>
#include <vector>

namespace celdye::detail {

struct FoundFile {
    std::filesystem::path path;
    Captures captures{};
};

/// The files under `folder` that match, sorted. A gap stays within one name, and never matches a hidden file.
[[nodiscard]] std::vector<FoundFile> findFiles(const std::filesystem::path& folder, std::string_view pattern,
                                               ReadContext& context);

}  // namespace celdye::detail
