#pragma once

#include <celdye/look.hpp>
#include <celdye/output.hpp>
#include <celdye/picture.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

// Each of these bakes everything before it writes anything, makes missing folders, and throws `Error` if it fails.
namespace celdye {

/// What every export takes.
using ExportOptions = OutputOptions;

/// Writes a look as Aseprite's JSON-array, with tags, slices and events, and its sheet beside it as a `.png`.
void exportSheet(const Look& look, const std::filesystem::path& json, const ExportOptions& options = {});

/// What `exportSheet` writes, in memory.
struct BakedSheet {
    Picture picture;   ///< The sheet.
    std::string json;  ///< Aseprite's JSON for it.
};

/// `imageName` is what the JSON calls the picture's file.
[[nodiscard]] BakedSheet bakeSheet(const Look& look, std::string_view imageName);

/// Writes a look as an `.aseprite` file: the layers that it shows, with tags, slices, events and its palette. Returns a
/// warning if layers had to be merged to keep the picture.
Warnings exportSprite(const Look& look, const std::filesystem::path& file, const ExportOptions& options = {});

/// Whether the name ends in `.aseprite` or `.ase`.
[[nodiscard]] bool isSpriteName(const std::filesystem::path& file);

/// Writes `LAYER/CLIP.json` and its sheet for every layer and clip in the look's colours, beside a wardrobe that reads
/// them back with their ramps, and that look as its default. `output` is that wardrobe's `.json`, or else a folder for
/// it. Returns a warning for each thing that separate sheets cannot hold.
Warnings exportLayers(const Look& look, const std::filesystem::path& output, const ExportOptions& options = {});

/// Writes a look as a part file: a property list if `file` ends in `.plist`, and plain XML otherwise. Its images go
/// into one sheet, at `file` with `.png` added. Returns a warning for each kind of thing that a part file cannot hold.
Warnings exportParts(const Look& look, const std::filesystem::path& file, const ExportOptions& options = {});

/// Which looks `exportRandomSheets` bakes.
struct RandomLooks {
    std::size_t count = 1;   ///< How many different ones.
    std::uint64_t seed = 0;  ///< The same seed gives the same looks.
    RollOptions roll{};      ///< What each roll may pick.
};

/// A look, and the JSON or the sprite that it was baked to.
struct ExportedLook {
    std::filesystem::path json;  ///< The file that was written.
    Look look;                   ///< What it shows.
    Warnings warnings{};         ///< What the file could not hold.
};

/// Rolls looks from `base` until `count` of them differ in their pixels, and writes each as `exportSheet` does.
/// For `npc.json` they are `npc_1.json` and so on. A name such as `npc.aseprite` gives sprites instead.
std::vector<ExportedLook> exportRandomSheets(const Look& base, const RandomLooks& looks,
                                             const std::filesystem::path& json, const ExportOptions& options = {});

}  // namespace celdye
