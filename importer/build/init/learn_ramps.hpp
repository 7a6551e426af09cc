// Turns a set's variants into ramps and swatches.
#pragma once

#include "importer/build/init/layout.hpp"

#include <span>
#include <string>
#include <vector>

namespace celdye::detail {

struct LearnedRamp {
    Ramp ramp{};
    std::vector<std::string> layers{};
    bool opaque = false;
};

/// Items share a ramp wherever one table of swatches gives all their variants exactly. A variant that no swatch can
/// give, because one of its files is no recolour or two of them disagree, becomes an item of its own: its files lose
/// their `variant`, and get a place. Returns how many `ramps` there were before.
std::size_t learnRamps(std::vector<LearnedRamp>& ramps, std::span<ArtFile> files, Layout& layout);

}  // namespace celdye::detail
