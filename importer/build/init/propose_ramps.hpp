#pragma once

#include "runtime/asset/art.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace celdye::detail {

struct ProposedRamp {
    std::string name{};  ///< After its hue, such as `blue` or `blue2`.
    std::vector<Color> colors{};
    std::vector<std::uint8_t> indices{};
};

/// Guesses which of the colours in use are shades of one material. With `byIndex` those are neighbours in the main
/// palette; without it they are any colours of one hue.
[[nodiscard]] std::vector<ProposedRamp> proposeRamps(const Art& art, bool byIndex);

}  // namespace celdye::detail
