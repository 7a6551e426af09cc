#pragma once

#include <celdye/look.hpp>

#include "importer/build/wardrobe/sources.hpp"

#include <functional>
#include <set>

namespace celdye::detail {

/// Given every source, of which some are blank, it names the files whose pixels are wanted.
using FilePicker = std::function<std::set<std::string>(std::span<const Source>)>;

/// Leaves sheets blank unless `pick` wants them and they feed one of the clips (any, if none is given), or else those
/// clips depend on their pixels. The plan refers to `clips` and `wardrobe`.
[[nodiscard]] DecodingPlan decodingOnly(FilePicker pick, std::span<const std::string> clips, const Wardrobe& wardrobe);

/// The files that the look can draw, mask with or mark with, in any clip. It needs none of their pixels to tell.
[[nodiscard]] std::set<std::string> filesWornBy(const Look& look, const Trace& trace);

}  // namespace celdye::detail
