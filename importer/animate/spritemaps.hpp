#pragma once

#include "importer/timeline/movie.hpp"

#include <filesystem>
#include <map>
#include <string>

namespace celdye::detail::animate {

using Sprites = std::map<std::string, timeline::DrawingId, std::less<>>;

/// Adds every sprite of the spritemaps in `folder` to the movie's drawings.
[[nodiscard]] Sprites readSpritemaps(const std::filesystem::path& folder, timeline::Movie& movie, ReadContext& context);

}  // namespace celdye::detail::animate
