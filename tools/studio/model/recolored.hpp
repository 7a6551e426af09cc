// Looks with single palette entries changed, which `Look` cannot do over its own dyes.
#pragma once

#include <celdye/character.hpp>

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <vector>

namespace celdye::studio {

/// Colours by their index in the main palette.
using EntryColors = std::map<std::size_t, Color>;

/// The entries of the main palette that a ramp dyes, in the order of its steps.
[[nodiscard]] std::vector<std::size_t> entriesOf(const Asset& asset, RampId ramp);

[[nodiscard]] bool rampHolds(const Asset& asset, RampId ramp, std::span<const std::size_t> entries);

/// A ramp's steps, with those replaced whose entries have a colour here.
[[nodiscard]] std::vector<Color> withEntryColors(std::vector<Color> steps, const Asset& asset, RampId ramp,
                                                 const EntryColors& colors);

/// The look with these entries set, whatever dyes it has.
[[nodiscard]] Look recolored(const Look& look, const EntryColors& colors);

/// The look in dull greys, with these entries in one loud colour.
[[nodiscard]] Look highlighted(const Look& look, std::span<const std::size_t> entries);

/// The entry of the main palette that a hit pixel has. Nothing if it takes its colour from elsewhere.
[[nodiscard]] std::optional<std::size_t> entryOf(const Character& character, const Hit& hit);

}  // namespace celdye::studio
