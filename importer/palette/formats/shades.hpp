// Guessing which colours are shades of one material.
#pragma once

#include "runtime/color/oklab.hpp"

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace celdye::detail {

inline constexpr std::size_t mostShadesConsidered = 1024;

struct Shade {
    Color color;
    Oklab lab;
    std::size_t index = 0;  ///< In its palette.
};

using Shades = std::vector<Shade>;

[[nodiscard]] bool isGrey(Oklab color) noexcept;

/// Groups shades that follow one another in their palette, by which they must be sorted.
[[nodiscard]] std::vector<Shades> runsOfNeighbours(const Shades& shades);
/// Groups shades wherever they are, each group from dark to light.
[[nodiscard]] std::vector<Shades> chainsOfOneTint(Shades shades);

/// The groups of two or more, each named after its hue, such as `blue` or `blue2`.
[[nodiscard]] std::vector<std::pair<std::string, Shades>> namedRamps(std::vector<Shades> groups);

}  // namespace celdye::detail
