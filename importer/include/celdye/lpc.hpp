#pragma once

#include <celdye/look.hpp>

#include <filesystem>
#include <string_view>

// Characters of the Universal LPC generator, for art whose wardrobe `writeStartingWardrobe` made from its checkout.
namespace celdye {

/// The look that a share link, or the text of a saved JSON file, describes. What the art lacks is left off, with a
/// warning for each. Throws `Error` if the text is neither, or names a body that the art lacks.
[[nodiscard]] Look parseLpcCharacter(const AssetPtr& asset, std::string_view text, Warnings& warnings);

/// The same, for a file that holds either.
[[nodiscard]] Look loadLpcCharacter(const AssetPtr& asset, const std::filesystem::path& file, Warnings& warnings);

}  // namespace celdye
