#pragma once

#include "importer/build/wardrobe/sources.hpp"
#include "importer/build/wardrobe/trace.hpp"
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

/// Lines up the sources' clips by name, leaves out ignored ones and adds mirrored ones.
/// A frame's variant is the wardrobe's `order` rule that applies to it.
[[nodiscard]] TimelinePlan planTimeline(std::span<const Source> sources, const Wardrobe& wardrobe,
                                        Complaints& complaints, std::vector<Finding>& findings);

/// Applies each frame's `order` rule: the top-level layers that it lists trade places, and the others stay.
void reorderLayers(Art& art, std::span<const FramePlan> frames, std::span<const Wardrobe::List> rules,
                   Complaints& complaints);

}  // namespace celdye::detail
