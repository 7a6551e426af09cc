#pragma once

#include "importer/document/document.hpp"
#include "importer/timeline/movie.hpp"

namespace celdye::detail::timeline {

/// Plays the movie, or the symbol that the options name, into one flat timeline whose layers are its parts.
[[nodiscard]] Document unroll(const Movie& movie, ReadContext& context);

/// How long a frame lasts. Throws `Error` for a rate that is not from 0.01 to 1,000.
[[nodiscard]] Time frameTimeAt(double frameRate);

}  // namespace celdye::detail::timeline
