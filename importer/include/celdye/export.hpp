#pragma once

#include <celdye/look.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <vector>

// Each of these bakes everything before it writes anything, makes missing folders, and throws `Error` if it fails.
namespace celdye {

/// What every export takes.
struct ExportOptions {
    /// Files that must not be written over, such as `ImportResult::files`.
    std::vector<std::filesystem::path> protectedFiles{};
};

/// Writes a look as Aseprite's JSON-array, with tags, slices and events, and its sheet beside it as a `.png`.
void exportSheet(const Look& look, const std::filesystem::path& json, const ExportOptions& options = {});

/// Writes `LAYER/CLIP.json` and its sheet for every layer and clip in the look's colours, beside a wardrobe that reads
/// them back with that look as its default. Returns a warning for each thing that separate sheets cannot hold.
Warnings exportLayers(const Look& look, const std::filesystem::path& wardrobe, const ExportOptions& options = {});

/// Writes a look as a part file: a property list if `file` ends in `.plist`, and plain XML otherwise. Its images go
/// into one sheet, at `file` with `.png` added. Returns a warning for each kind of thing that a part file cannot hold.
Warnings exportParts(const Look& look, const std::filesystem::path& file, const ExportOptions& options = {});

/// Which looks `exportRandomSheets` bakes.
struct RandomLooks {
    std::size_t count = 1;
    std::uint64_t seed = 0;
    RollOptions roll{};
};

/// A look, and the JSON that it was baked to.
struct ExportedLook {
    std::filesystem::path json;
    Look look;
};

/// Rolls looks from `base` until `count` of them differ in their pixels, and writes each as `exportSheet` does.
/// For `npc.json` they are `npc_1.json` and so on.
std::vector<ExportedLook> exportRandomSheets(const Look& base, const RandomLooks& looks,
                                             const std::filesystem::path& json, const ExportOptions& options = {});

}  // namespace celdye
