#pragma once

#include <celdye/render.hpp>

#include "importer/preview/film.hpp"

namespace celdye::cli {

/// Draws with the CPU compositor, or through `Batch` and the shaders.
[[nodiscard]] detail::Camera makeCamera(const RenderOptions& options, bool gpu);

}  // namespace celdye::cli
