// How the entries of the main palette, which the palette editor shows, relate to a look's ramps and dyes.
#pragma once

#include <celdye/character.hpp>

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace celdye::studio {

struct RampStep {
    RampId ramp;
    std::size_t step = 0;
};

/// New colours for single steps, by the name of their ramp.
using StepEdits = std::map<std::string, std::map<std::size_t, Color>>;

/// The entries of the main palette that a ramp dyes, in the order of its steps.
[[nodiscard]] std::vector<std::size_t> entriesOf(const Asset& asset, RampId ramp);

[[nodiscard]] bool rampHolds(const Asset& asset, RampId ramp, std::span<const std::size_t> entries);

/// The step of a dye that gives an entry its colour. Nothing if the colour is the palette's own.
[[nodiscard]] std::optional<RampStep> dyedStepOf(const Look& look, std::size_t entry);

/// A ramp's colours in the look, with `palette` standing in for the main one.
[[nodiscard]] std::vector<Color> rampColorsIn(const Look& look, RampId ramp, std::span<const Color> palette);

/// Passes over the ramps and steps that the art no longer has.
[[nodiscard]] Look withSteps(Look look, const StepEdits& edits);

/// The look in dull greys, with these entries in one loud colour.
[[nodiscard]] Look highlighted(const Look& look, std::span<const std::size_t> entries);

/// The topmost pixel under a point, even if it is the ground's: an artist recolours a shadow too.
[[nodiscard]] std::optional<Hit> pixelAt(const Character& character, Vec2 point, const Matrix& transform);

/// The entry of the main palette that a hit pixel has. Nothing if it takes its colour from elsewhere.
[[nodiscard]] std::optional<std::size_t> entryOf(const Character& character, const Hit& hit);

}  // namespace celdye::studio
