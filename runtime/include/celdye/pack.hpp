#pragma once

#include <celdye/asset.hpp>

#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

namespace celdye {

/// Loads a pack that `celdye import` or `makePack` made. It is safe to call from any thread.
/// Throws `Error` if the file is missing, damaged or from a later version of celdye.
[[nodiscard]] AssetPtr loadPack(const std::filesystem::path& file);

/// The same, for a pack in memory. The asset does not keep `bytes`.
[[nodiscard]] AssetPtr loadPack(std::span<const std::uint8_t> bytes);

/// The whole asset as the bytes of a pack. Equal assets give equal bytes on every machine.
[[nodiscard]] std::vector<std::uint8_t> makePack(const Asset& asset);

}  // namespace celdye
