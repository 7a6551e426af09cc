// How the entries of the main palette, which the palette editor shows, relate to a look's ramps and dyes.
#pragma once

#include <celdye/character.hpp>

#include "importer/edit/edit.hpp"

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace celdye::studio {

/// New colours for single steps, by the name of their ramp.
using StepEdits = std::map<std::string, std::map<std::size_t, Color>>;

/// The entries of the main palette that a ramp dyes, in the order of its steps.
[[nodiscard]] std::vector<std::size_t> entriesOf(const Asset& asset, RampId ramp);

[[nodiscard]] bool rampHolds(const Asset& asset, RampId ramp, std::span<const std::size_t> entries);

/// A ramp's colours in the look, with `palette` standing in for the main one.
[[nodiscard]] std::vector<Color> rampColorsIn(const Look& look, RampId ramp, std::span<const Color> palette);

/// Passes over the ramps and steps that the art no longer has.
[[nodiscard]] Look withSteps(Look look, const StepEdits& edits);

/// The look in dull greys, with these entries in one loud colour.
[[nodiscard]] Look highlighted(const Look& look, std::span<const std::size_t> entries);

}  // namespace celdye::studio
