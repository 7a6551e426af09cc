#pragma once

#include "runtime/asset/art.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace celdye::detail {

/// The bytes that copies of these areas of a sheet take. Areas can overlap, so a small sheet can ask for any amount.
[[nodiscard]] std::uint64_t bytesOfCuts(std::span<const Rect> areas, Size sheet,
                                        PixelFormat format = PixelFormat::Direct) noexcept;

/// Each area once, for formats whose repeated areas share a copy.
[[nodiscard]] std::vector<Rect> distinctAreas(std::vector<Rect> areas);

}  // namespace celdye::detail
