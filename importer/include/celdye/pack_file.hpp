#pragma once

#include <celdye/import.hpp>

#include <filesystem>
#include <string>
#include <vector>

namespace celdye {

/// What of an asset a game uses. An empty list keeps all of its kind, and `*` in a name matches anything.
struct Selection {
    std::vector<std::string> items{};     ///< `SLOT/ITEM`, or tags. What they fall back to is kept too.
    std::vector<std::string> swatches{};  ///< `RAMP/SWATCH`.
    std::vector<std::string> bodies{};    ///< By name.
    std::vector<std::string> clips{};     ///< A move such as `walk` is all its directions.
    std::vector<std::string> licenses{};  ///< As in `RollOptions`.

    friend bool operator==(const Selection&, const Selection&) = default;
};

/// The asset without the rest, and without the images and credits that only the rest needs. Slots and ramps all stay.
/// A look that names what is gone goes too, but `default` takes the slot's first item in its place.
/// Throws `Error` for a name that matches nothing.
[[nodiscard]] AssetPtr keepOnly(const AssetPtr& asset, const Selection& selection);

/// How `savePack` writes.
struct PackOptions {
    /// If given, a Makefile rule is written there too, which makes the pack depend on all that the import read.
    std::filesystem::path depfile{};
    bool force = false;  ///< As in `OutputOptions`.
};

/// Writes what was imported as a pack, for `loadPack`. It never replaces a file that the import read.
void savePack(const ImportResult& imported, const std::filesystem::path& file, const PackOptions& options = {});

}  // namespace celdye
