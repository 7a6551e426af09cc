#pragma once

#include "importer/base/text/json.hpp"

#include <filesystem>
#include <span>

namespace celdye::detail {

/// The keys of a wardrobe's `sheets` that most of a sample of these images seem to need: a `layout`, or a `grid` with
/// any `margin` and `spacing`, and a `key`. There are none for images that look like one frame each.
[[nodiscard]] Json::Object guessSheets(std::span<const std::filesystem::path> images);

}  // namespace celdye::detail
