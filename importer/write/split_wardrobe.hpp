// The wardrobe that puts the sheets of a look's layers together again, with its slots and ramps.
#pragma once

#include <celdye/look.hpp>

#include "importer/base/text/json.hpp"
#include "runtime/asset/art.hpp"

#include <bitset>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace celdye::detail {

/// How a layer's sheets hold its colours. Indices are kept where they can be, because once a look's colours are baked
/// in, only they tell a ramp's pixels from others of the same colour.
struct LayerColors {
    std::map<PaletteId, std::bitset<256>> usedEntries{};
    std::vector<Color> sheetPalette{};  ///< In the look's colours. Empty if the sheets are RGBA.
    std::uint8_t clearEntry = 0;
};

/// For each layer.
[[nodiscard]] std::vector<LayerColors> surveyColors(const Look& look);

/// A layer's sheet as one of the wardrobe's sources.
[[nodiscard]] Json splitSource(const std::string& file, const Layer& layer);

/// Its seal is blank. Adds a warning for each ramp that will not dye the sheets as it dyes the art.
[[nodiscard]] std::string splitWardrobe(const Look& look, std::span<const Json> sources,
                                        std::span<const LayerColors> layers, Warnings& warnings);

}  // namespace celdye::detail
