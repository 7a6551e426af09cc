#pragma once

#include <celdye/asset.hpp>

#include "importer/palette/recolor/color_map.hpp"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace celdye::detail {

/// The colours of a wardrobe and its art, and what a recolouring must do for the two to keep fitting.
class WardrobeColors {
public:
    /// `keys` are the colours that stand for transparent in its sheets.
    WardrobeColors(const Asset& asset, std::vector<Color> keys);

    /// Pins the keys. Under a change of the whole palette, it also keeps each ramp's colours apart from all others,
    /// since a dye finds its pixels by colour.
    void protect(ColorMap& map, Warnings& warnings) const;

    /// One of the wardrobe's files, with its ramps in the new colours. Its comments and layout are kept.
    [[nodiscard]] std::string rewrite(std::string_view text, const ColorMap& map) const;

private:
    [[nodiscard]] Color drawnAs(Color color, const ColorMap& map) const;
    [[nodiscard]] bool changesWholePalette(const ColorMap& map) const;
    [[nodiscard]] std::function<Color(Color)> swatchChange(const ColorMap& map) const;

    std::vector<Ramp> ramps_;
    std::vector<Color> keys_;
    std::vector<Color> colors_;                     ///< Of the ramps, and then all others that are drawn.
    std::vector<std::size_t> rampOf_;               ///< For each of those that a ramp has.
    std::map<std::uint32_t, std::size_t> indices_;  ///< Each colour's place in the main palette.
};

}  // namespace celdye::detail
