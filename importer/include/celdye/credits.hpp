#pragma once

#include <celdye/asset.hpp>
#include <celdye/output.hpp>

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>

namespace celdye {

/// The kinds of document that credits can be written for.
enum class CreditsFormat : std::uint8_t { Text, Markdown, Csv };

/// `Asset::credits` or `Look::credits`, for a game's documents. Each names its items, and those that say the same are
/// one.
[[nodiscard]] std::string describeCredits(const Asset& asset, std::span<const Credit> credits,
                                          CreditsFormat format = CreditsFormat::Text);

/// Writes that as Markdown to a `.md` file, as CSV to a `.csv` file, and as text to any other.
void saveCredits(const Asset& asset, std::span<const Credit> credits, const std::filesystem::path& file,
                 const OutputOptions& options = {});

}  // namespace celdye
