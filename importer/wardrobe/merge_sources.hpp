#pragma once

#include "importer/wardrobe/sources.hpp"
#include "runtime/combine/merge.hpp"

#include <span>
#include <vector>

namespace celdye::detail {

[[nodiscard]] std::vector<const Art*> draftsOf(std::span<const Source> sources);

/// The merged layers, with what the file that first had each says of it.
struct WardrobeLayers : MergedLayers {
    std::vector<bool> parts{};         ///< Whether it is a moving part.
    std::vector<bool> startsUnworn{};  ///< Should it turn out to be an item.
};

/// If two files draw on one layer in the same clip, the later gets a number and a warning.
[[nodiscard]] WardrobeLayers mergeSourceLayers(std::span<const Source> sources, ReadContext& context);

/// Moves the sources' images, palettes, cels and slices into one draft, with these layers and this timeline.
[[nodiscard]] Draft mergeSources(std::span<Source> sources, const MergedLayers& layers, const TimelinePlan& timeline);

}  // namespace celdye::detail
