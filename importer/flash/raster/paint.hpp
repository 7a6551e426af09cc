#pragma once

#include "importer/flash/format/shape.hpp"

#include <cairo.h>

#include <memory>

namespace celdye::detail::swf {

struct CairoRelease {
    void operator()(cairo_t* cairo) const noexcept { cairo_destroy(cairo); }
    void operator()(cairo_pattern_t* pattern) const noexcept { cairo_pattern_destroy(pattern); }
    void operator()(cairo_surface_t* surface) const noexcept { cairo_surface_destroy(surface); }
};

template <typename Object>
using CairoPtr = std::unique_ptr<Object, CairoRelease>;

/// The bitmap must outlive the surface.
[[nodiscard]] CairoPtr<cairo_surface_t> surfaceOn(Bitmap& bitmap);

/// Makes the fill what Cairo paints with.
void setSource(cairo_t* cairo, const Fill& fill);

}  // namespace celdye::detail::swf
