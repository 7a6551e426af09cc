// What the studio alone needs, and the only private header that it includes: edits to a wardrobe's text, the files
// that it saves, and how the main palette relates to ramps and pixels. It also brings the helpers for text and
// geometry.
#pragma once

#include <celdye/character.hpp>
#include <celdye/look.hpp>
#include <celdye/palette_file.hpp>

#include "importer/base/text/json.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/rects.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace celdye::studio {

/// Gives one member of a JSON file a value.
struct JsonEdit {
    JsonEdit(std::vector<std::string> keys, const detail::Json& json);

    std::vector<std::string> path;  ///< The keys from the top down. Missing objects on the way are made.
    std::string value;              ///< As JSON text.

    friend bool operator==(const JsonEdit&, const JsonEdit&) = default;
};

/// Every byte outside the edited values stays, comments included. New members follow the file's indentation and line
/// ends. Throws `Error` if the text is not JSON, or a key on a path names something other than an object.
[[nodiscard]] std::string applyEdits(std::string text, std::span<const JsonEdit> edits);

// Looks, ramps and swatches as edits to a wardrobe file.

/// What gives the wardrobe this look under this name, touching only what differs. A wardrobe's looks can only name
/// swatches, so custom colours become a swatch that is named after the look. Other looks start from
/// `default`, so a change to that also writes down what they took from it.
[[nodiscard]] std::vector<JsonEdit> editsForLook(const Look& look, const std::string& name, std::string_view wardrobe);

/// A ramp of these entries of the main palette.
[[nodiscard]] JsonEdit editForRamp(const Asset& asset, const std::string& name, std::span<const std::size_t> entries);

[[nodiscard]] JsonEdit editForSwatch(const Ramp& ramp, const std::string& name, std::span<const Color> colors);

/// `wanted`, with a number after it if one of the ramps or swatches has that name.
template <typename Things>
[[nodiscard]] std::string unusedName(const Things& things, const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; std::ranges::any_of(things, [&](const auto& it) { return it.name == name; }); ++number)
        name = wanted + ' ' + std::to_string(number);
    return name;
}

[[nodiscard]] bool hasLook(const Asset& asset, const std::string& name);

struct BundledFile {
    std::string_view name;
    detail::ByteSpan bytes;
};

/// Whether it is one, and not art. Throws `Error` if it is neither.
[[nodiscard]] bool isWardrobe(const std::filesystem::path& file);

/// Writes a wardrobe, and any art that goes beside it.
void saveWardrobe(std::string_view text, const std::filesystem::path& file, const OutputOptions& options,
                  std::span<const BundledFile> art);

/// Writes a JSON palette that names the art which it is for, if any.
void savePaletteFor(const std::filesystem::path& art, const PaletteFile& palette, const std::filesystem::path& file,
                    const OutputOptions& options);

/// The newest wardrobe beside the art that has it as its only source. Empty if there is none.
[[nodiscard]] std::filesystem::path findSavedWardrobe(const std::filesystem::path& art);

/// The newest palette beside the input that was saved for it, or for a wardrobe's only source. Empty if there is none.
[[nodiscard]] std::filesystem::path findSavedPalette(const std::filesystem::path& input);

/// The path from the folder of `holder` to `file`, for the one to name the other by.
[[nodiscard]] std::string pathFrom(const std::filesystem::path& holder, const std::filesystem::path& file);

struct RampStep {
    RampId ramp;
    std::size_t step = 0;
    std::size_t entry = 0;  ///< In the main palette.
};

[[nodiscard]] std::vector<RampStep> mainRampSteps(const Asset& asset);

/// The step of a dye that gives an entry its colour. Nothing if the colour is the palette's own.
[[nodiscard]] std::optional<RampStep> dyedStepOf(const Look& look, std::size_t entry);

/// The topmost pixel under a point, even if it is the ground's: an artist recolours a shadow too.
[[nodiscard]] std::optional<Hit> pixelAt(const Character& character, Vec2 point, const Matrix& transform);

/// The entry of the main palette that a hit pixel has. Nothing if it takes its colour from elsewhere.
[[nodiscard]] std::optional<std::size_t> entryOf(const Character& character, const Hit& hit);

}  // namespace celdye::studio
