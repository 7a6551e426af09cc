// What a table or a dye needs to know of the art before it is recoloured.
#pragma once

#include "importer/palette/recolor/inputs.hpp"

namespace celdye::detail {

/// The opaque form of each colour that the art shows. `except` is a file that does not count, such as the table.
[[nodiscard]] std::vector<Color> colorsOfArt(const RecolorInputs& inputs, const RecolorOptions& options,
                                             const std::filesystem::path& except);

/// The shades of one material, and the one of them that a dye's colour is to replace.
struct Material {
    std::vector<Color> shades{};
    Color main{};
};

/// The material that covers most of the art within the options' region. Throws `Error` if nothing is drawn there.
[[nodiscard]] Material mainMaterial(const RecolorInputs& inputs, const RecolorOptions& options);

}  // namespace celdye::detail
