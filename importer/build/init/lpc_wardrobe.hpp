#pragma once

#include <celdye/init.hpp>

#include <filesystem>

namespace celdye::detail::lpc {

/// Whether the folder is a checkout of the Universal LPC generator.
[[nodiscard]] bool isCheckout(const std::filesystem::path& folder);

/// `writeStartingWardrobe` for such a folder. Its long tables go into a folder beside `output`.
Warnings writeWardrobe(const std::filesystem::path& checkout, const std::filesystem::path& output,
                       const InitOptions& options);

}  // namespace celdye::detail::lpc
