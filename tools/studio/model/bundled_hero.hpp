#pragma once

#include "importer/edit/edit.hpp"

#include <span>
#include <string_view>

namespace celdye::studio {

/// The sample hero, built into the program so that it is there wherever that is installed. Its wardrobe comes first.
[[nodiscard]] std::span<const BundledFile> bundledHero();

}  // namespace celdye::studio
