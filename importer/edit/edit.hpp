// What the studio alone needs, and the only private header that it includes: edits to a wardrobe's text, the files
// that it saves, and how palettes relate to ramps and pixels. It also brings the helpers for text and
// geometry.
#pragma once

#include <celdye/character.hpp>
#include <celdye/look.hpp>
#include <celdye/palette_file.hpp>

#include "importer/base/text/json.hpp"
#include "importer/base/text/unicode.hpp"
#include "runtime/color/oklab.hpp"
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

/// Gives one member of a JSON file a value or a new key, or removes it.
struct JsonEdit {
    enum class Kind : std::uint8_t { Set, Rename, Remove };

    JsonEdit(std::vector<std::string> keys, const detail::Json& json);
    /// These two do nothing if there is no such member.
    [[nodiscard]] static JsonEdit renaming(std::vector<std::string> keys, const std::string& key);
    [[nodiscard]] static JsonEdit removal(std::vector<std::string> keys);

    std::vector<std::string>
        path;           ///< The keys from the top down. To set a value, missing objects on the way are made.
    std::string value;  ///< Or the new key, as JSON text.
    Kind kind = Kind::Set;

    friend bool operator==(const JsonEdit&, const JsonEdit&) = default;
};

/// Every byte outside the edited values stays, comments included. New members follow the file's indentation and line
/// ends. Throws `Error` if the text is not JSON, or a key on a path names something other than an object.
[[nodiscard]] std::string applyEdits(std::string text, std::span<const JsonEdit> edits);

// Looks, ramps and swatches as edits to a wardrobe file.

/// What gives the wardrobe this look under this name, touching only what differs. A wardrobe's looks can only name
/// swatches, so custom colours become a swatch that is named after the look, or change the one that it had. Other looks
/// start from `default`, so a change to that also writes down what they took from it.
[[nodiscard]] std::vector<JsonEdit> editsForLook(const Look& look, const std::string& name, std::string_view wardrobe);

/// A ramp of these entries of a palette as drawn, from dark to light.
[[nodiscard]] JsonEdit editForRamp(std::span<const Color> palette, const std::string& name,
                                   std::span<const std::size_t> entries);

[[nodiscard]] JsonEdit editForSwatch(const Ramp& ramp, const std::string& name, std::span<const Color> colors);

/// Nothing deletes.
using NewName = std::optional<std::string>;

/// These three also change the wardrobe's looks and rules that name the thing. Each keeps its old names as aliases.
/// Throws `Error` for renaming a look or a ramp that the text does not define.
[[nodiscard]] std::vector<JsonEdit> editsToRenameLook(std::string_view wardrobe, const std::string& look,
                                                      const NewName& name);
[[nodiscard]] std::vector<JsonEdit> editsToRenameRamp(std::string_view wardrobe, const Asset& asset,
                                                      const std::string& ramp, const NewName& name);
[[nodiscard]] std::vector<JsonEdit> editsToRenameSwatch(std::string_view wardrobe, const Asset& asset,
                                                        const std::string& ramp, const std::string& swatchName,
                                                        const NewName& name);

/// `wanted`, with a number after it if one of the ramps or swatches has that name.
template <typename Things>
[[nodiscard]] std::string unusedName(const Things& things, const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; std::ranges::any_of(things, [&](const auto& it) { return it.name == name; }); ++number)
        name = wanted + ' ' + std::to_string(number);
    return name;
}

/// These two go by present names, and not by aliases.
[[nodiscard]] bool hasLook(const Asset& asset, const std::string& name);
[[nodiscard]] bool hasRamp(const Asset& asset, const std::string& name);

// What `init` guesses, as a wardrobe's own text has it.

struct GridKeys {
    Size cell{};  ///< Zero if there is none.
    Point margin{};
    Point spacing{};
    std::vector<std::string> rows{};
    std::string layout{};

    friend bool operator==(const GridKeys&, const GridKeys&) = default;
};

struct CellClip {
    std::string name{};
    std::vector<int> cells{};
    int milliseconds = 0;  ///< Of each. Zero if the clip does not say.
};

struct SheetKeys {
    GridKeys grid{};
    std::vector<CellClip> clips{};
    std::vector<std::string> order{};  ///< The top-level layers, bottom first.
};

[[nodiscard]] SheetKeys sheetKeysOf(std::string_view wardrobe, const Asset& asset);
[[nodiscard]] std::vector<JsonEdit> editsForGrid(const GridKeys& grid);
/// With no cells, it deletes the clip. `written` is what the wardrobe has.
[[nodiscard]] std::vector<JsonEdit> editsForClip(const CellClip& clip, std::string_view wardrobe,
                                                 std::span<const CellClip> written);
[[nodiscard]] JsonEdit editForOrder(std::span<const std::string> layers);

/// Whether it ends as a still image's does.
[[nodiscard]] bool isImageName(const std::filesystem::path& file);
/// The images among the files of an import, but for those that a file of the same name, such as an export's JSON, cuts.
[[nodiscard]] std::vector<std::filesystem::path> plainSheetsAmong(std::span<const std::filesystem::path> files);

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
    std::size_t entry = 0;  ///< In the palette.
};

[[nodiscard]] std::vector<RampStep> mainRampSteps(const Asset& asset);

/// A palette that is not the main one or a copy of that. A look changes it only through ramps.
struct OtherPalette {
    std::size_t number = 0;  ///< Among all the asset's.
    std::string slot{};      ///< Whose own dyes reach it.
    std::vector<Color> drawn{};
    std::vector<RampStep> steps{};
};

[[nodiscard]] std::vector<OtherPalette> otherPalettesOf(const Asset& asset);
[[nodiscard]] std::vector<Color> colorsIn(const Look& look, const OtherPalette& palette);

/// The step of a dye that gives an entry its colour. Nothing if the colour is the palette's own.
[[nodiscard]] std::optional<RampStep> dyedStepOf(const Look& look, std::size_t entry);

/// The topmost pixel under a point, even if it is the ground's: an artist recolours a shadow too.
[[nodiscard]] std::optional<Hit> pixelAt(const Character& character, Vec2 point, const Matrix& transform);

/// The number of a hit pixel's palette, if that is one of the others.
[[nodiscard]] std::optional<std::size_t> otherPaletteOf(const Character& character, const Hit& hit);

/// The entry of the main palette that a hit pixel has. Nothing if it takes its colour from elsewhere.
[[nodiscard]] std::optional<std::size_t> entryOf(const Character& character, const Hit& hit);

}  // namespace celdye::studio
