#pragma once

#include <celdye/color.hpp>
#include <celdye/error.hpp>
#include <celdye/grade.hpp>
#include <celdye/import.hpp>
#include <celdye/output.hpp>
#include <celdye/palette_table.hpp>
#include <celdye/picture.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace celdye {

/// How a colour between a palette's entries is made of them. Those that the palette has stay solid.
enum class Dither : std::uint8_t {
    None,
    Bayer2,  ///< The Bayer patterns are fixed to the canvas, so what stands still in an animation does not shimmer.
    Bayer4,
    Bayer8,
    FloydSteinberg,  ///< The smoothest, for still pictures.
};

/// How to change colours: each of `from` becomes the entry of `to` with the same index, all at once.
///
/// Colours match on RGB. A pixel keeps its alpha unless its target has less, so a transparent target erases.
struct Recoloring {
    std::vector<Color> from{};  ///< Empty stands for an indexed image's own palette. Transparent entries match nothing.
    std::vector<Color> to{};    ///< As long as `from`, if that is given. It can be empty if there is a grade.
    bool nearest = false;       ///< A colour that `from` lacks counts as the entry that is nearest in Oklab.
    bool toIndices = false;     ///< In place of `to`, entry N becomes (N, 0, 0), for a palette shader to look up.
    std::string name{};         ///< Its folder of the output, where there are several.
    int tolerance = 0;          ///< A colour this near to one of `from` in every channel counts as the nearest such.
    bool shift = false;         ///< A pixel keeps its difference from the colour that it matched.
    Grade grade{};              ///< Over all colours: after the swaps, or with `nearest` before the snap.
    Dither dither = Dither::None;  ///< With `nearest`.
    std::optional<Size> cell{};    ///< Of a sheet's frames, in each of which a Bayer pattern starts afresh.
};

/// Limits a change to the pixels that all its parts allow. The names are those in an Aseprite file.
struct RecolorRegion {
    /// Where it is drawn; or, if it is all opaque, where it is not black. It must be of the art's size, or fit into
    /// that a whole number of times, as one cell of a sheet does.
    Picture mask{};
    std::vector<std::string> layers{};  ///< Paths or names. A group stands for all in it.
    std::vector<std::string> tags{};    ///< Only the frames of these.
    std::vector<std::string> slices{};  ///< Only inside these, as they lie on each frame.

    /// Whether it is limited by any name, and whether it is not limited at all.
    [[nodiscard]] bool hasNames() const noexcept { return !layers.empty() || !tags.empty() || !slices.empty(); }
    [[nodiscard]] bool isEverywhere() const noexcept { return mask.pixels().empty() && !hasNames(); }
};

/// The recolouring that turns `before` into `after`. Where the pair contradicts itself, the commonest change wins and
/// `warnings` gets one that says where. Throws `Error` if the sizes differ.
[[nodiscard]] Recoloring learnRecoloring(const Picture& before, const Picture& after, Warnings& warnings);

/// Throws `Error` if the recolouring does not suit the picture, which has no palette of its own. A mask is as in
/// `RecolorRegion`.
[[nodiscard]] Picture recolor(const Picture& picture, const Recoloring& recoloring, const Picture& mask = {});

/// Where and how `recolorFiles` writes.
struct RecolorOptions {
    /// A folder; or, for one file and one recolouring, a file, or `-` for `RecolorReport::piped`; or a pattern with
    /// `{name}`, `{palette}` and `{ext}`.
    std::filesystem::path output{};
    bool inPlace = false;  ///< With no `output`: replaces each file with its own result.
    bool dryRun = false;   ///< Reports, and writes nothing.
    /// A PNG keeps its type and depth. If false, each is stored indexed where that loses nothing, which is quicker.
    bool keepRgba = true;
    bool toRgba = false;           ///< Every PNG becomes RGBA.
    unsigned threads = 0;          ///< 0 uses every core.
    Progress* progress = nullptr;  ///< If it is set, the files are counted there.
    /// Its protected files are those that the colours came from. One that lies among many results is left as it is.
    OutputOptions replacing{};
    RecolorRegion only{};                   ///< By default, every pixel.
    bool update = false;                    ///< Leaves a file untouched if it already holds what would be written.
    bool listsFiles = false;                ///< Fills `RecolorReport::planned` as a dry run does.
    std::span<const std::uint8_t> piped{};  ///< The bytes of the input that is named `-`.
};

/// Recolourings as a person asks for them: by files and single swaps. Each field is an option of `celdye recolor`.
struct RecolorRecipe {
    /// One `--map`.
    struct Swap {
        Color from{};  ///< Matched on RGB.
        Color to{};    ///< A transparent one erases.
    };

    std::filesystem::path from{};               ///< The palette that the art is drawn in.
    std::vector<std::filesystem::path> to{};    ///< Palette files and folders of them. Each makes one recolouring.
    std::vector<std::filesystem::path> like{};  ///< Nothing, or a picture before and after.
    std::vector<Swap> swaps{};                  ///< These win over the palettes and the pair.
    bool nearest = false;                       ///< Snaps every colour to the nearest of `from`, or else of `to`.
    bool toIndices = false;                     ///< Writes each pixel's index, in `from` or its own, into red.

    std::filesystem::path table{};    ///< A picture, JSON or folder with the art's colours and each variant's.
    std::vector<std::string> rows{};  ///< Of the table. None stands for all but the art's own.
    std::optional<TableAxis> by{};    ///< Whether the table's palettes are rows or columns.
    std::string base{};               ///< The number or name of the table's row that the art is drawn in.

    /// Each makes one recolouring. A colour shades `from`, or else the art's main material. `RAMP=SWATCH` is from the
    /// wardrobe, and can also have a colour, or `*` for every swatch.
    std::vector<std::string> dyes{};
    std::filesystem::path wardrobe{};  ///< By default the input, or the `wardrobe.json` in it.

    std::vector<Color> gradient{};      ///< Maps lightness along these, from dark to light.
    std::vector<std::string> grades{};  ///< As `loadGrade` takes them, in order, after the gradient.
    int tolerance = 0;                  ///< Colours within this, of 255 in every channel, match.
    bool shift = false;                 ///< Keeps each pixel's difference from the colour that it matched.
    Dither dither = Dither::None;       ///< It goes with `nearest`.
    std::optional<Size> cell{};         ///< Of a sheet: a Bayer pattern starts afresh in each.

    /// Why the parts do not go together, or nothing if they do. It reads no file.
    [[nodiscard]] std::string_view fault() const noexcept;
};

/// Reads a recipe's files, and adds each to `filesRead`. Tables and dyes also look at the art, which `inputs` and
/// `options` give as they do for `recolorFiles`. Throws `Error` for a bad file or a fault.
[[nodiscard]] std::vector<Recoloring> loadRecolorings(const RecolorRecipe& recipe, Warnings& warnings,
                                                      std::vector<std::filesystem::path>& filesRead,
                                                      std::span<const std::filesystem::path> inputs = {},
                                                      const RecolorOptions& options = {});

/// What `recolorFiles` did.
struct RecolorReport {
    std::size_t written = 0;                       ///< How many files, or in a dry run how many it would.
    std::vector<std::filesystem::path> planned;    ///< Those files, in a dry run only.
    std::vector<Error> failures;                   ///< One for each source that could not be done.
    Warnings warnings;                             ///< In the order of the files.
    std::vector<Color> neverFound;                 ///< The colours of `from` that no pixel had.
    std::vector<Color> leftAlone;                  ///< Up to 256 colours of the art that matched nothing.
    std::size_t upToDate = 0;                      ///< How many files `update` left untouched.
    std::vector<std::filesystem::path> copied{};   ///< The sources that go along as they are, such as an export's JSON.
    std::vector<std::filesystem::path> skipped{};  ///< The other files in the folders.
    std::vector<std::filesystem::path> carried{};  ///< Every file that a wardrobe or an export among the inputs read.
    std::vector<std::uint8_t> piped{};             ///< The result, if the output is named `-`.
};

/// Recolours PNG, APNG, GIF, WebP, BMP, TGA and Aseprite files, and folders of them, once for each recolouring. Each
/// is decoded once.
///
/// A wardrobe or an export stands for all its files, and so does a wardrobe at the top of a folder. Its ramps are
/// rewritten to match the new art, and its swatches follow a change of the whole palette.
///
/// Throws `Error` before it writes anything if two outputs would share a name, if one would replace a source, or if
/// colours go by index and the files' palettes disagree.
/// A file that fails does not stop the others, and no file is ever left half written.
[[nodiscard]] RecolorReport recolorFiles(std::span<const std::filesystem::path> inputs,
                                         std::span<const Recoloring> recolorings, const RecolorOptions& options);

/// The report as `celdye recolor --json` prints it.
[[nodiscard]] std::string describeAsJson(const RecolorReport& report);

}  // namespace celdye
