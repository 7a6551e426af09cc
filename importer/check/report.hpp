#pragma once

#include "importer/wardrobe/trace.hpp"

#include <span>
#include <string>

namespace celdye::detail {

/// One warning for each topic: its first, with a line that says where the others are.
[[nodiscard]] Warnings groupFindings(std::span<const Finding> findings);

/// `{"warnings": [...]}`, each with its message, and those of its file, layer, clip and frame that are known.
[[nodiscard]] std::string warningsAsJson(const Warnings& warnings);

}  // namespace celdye::detail
