#pragma once

#include <celdye/recolor.hpp>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace celdye::detail {

struct ColorSwap {
    Color from{};
    Color to{};
};

/// Reads `#rrggbb=#rrggbb`. The target can also be `transparent`.
[[nodiscard]] ColorSwap parseColorSwap(std::string_view text);

/// Recolourings as a person asks for them: by files and single swaps.
struct RecolorRecipe {
    std::filesystem::path from{};
    std::vector<std::filesystem::path> to{};    ///< Palette files and folders of them. Each makes one recolouring.
    std::vector<std::filesystem::path> like{};  ///< Nothing, or a picture before and after.
    std::vector<ColorSwap> swaps{};             ///< These win over the palettes and the pair.
    bool nearest = false;
    bool toIndices = false;
};

/// Why the parts do not go together, or nothing if they do. It reads no file.
[[nodiscard]] std::string_view faultIn(const RecolorRecipe& recipe) noexcept;

/// Reads the files of a recipe that has no fault, and adds each to `filesRead`.
[[nodiscard]] std::vector<Recoloring> loadRecolorings(const RecolorRecipe& recipe, Warnings& warnings,
                                                      std::vector<std::filesystem::path>& filesRead);

}  // namespace celdye::detail
