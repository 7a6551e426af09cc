#pragma once

#include <celdye/color.hpp>
#include <celdye/error.hpp>
#include <celdye/import.hpp>
#include <celdye/output.hpp>
#include <celdye/picture.hpp>

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace celdye {

/// How to change colours: each of `from` becomes the entry of `to` with the same index, all at once.
///
/// Colours match on RGB. A pixel keeps its alpha unless its target has less, so a transparent target erases.
struct Recoloring {
    std::vector<Color> from{};  ///< Empty stands for an indexed image's own palette. Transparent entries match nothing.
    std::vector<Color> to{};    ///< As long as `from`, if that is given.
    bool nearest = false;       ///< A colour that `from` lacks counts as the entry that is nearest in Oklab.
    bool toIndices = false;     ///< In place of `to`, entry N becomes (N, 0, 0), for a palette shader to look up.
    std::string name{};         ///< Its folder of the output, where there are several.
};

/// The recolouring that turns `before` into `after`. Where the pair contradicts itself, the commonest change wins and
/// `warnings` gets one that says where. Throws `Error` if the sizes differ.
[[nodiscard]] Recoloring learnRecoloring(const Picture& before, const Picture& after, Warnings& warnings);

/// Recolourings as a person asks for them: by files and single swaps. Each field is an option of `celdye recolor`.
struct RecolorRecipe {
    /// One `--map`.
    struct Swap {
        Color from{};
        Color to{};
    };

    std::filesystem::path from{};
    std::vector<std::filesystem::path> to{};    ///< Palette files and folders of them. Each makes one recolouring.
    std::vector<std::filesystem::path> like{};  ///< Nothing, or a picture before and after.
    std::vector<Swap> swaps{};                  ///< These win over the palettes and the pair.
    bool nearest = false;
    bool toIndices = false;

    /// Why the parts do not go together, or nothing if they do. It reads no file.
    [[nodiscard]] std::string_view fault() const noexcept;
};

/// Reads a recipe's files, and adds each to `filesRead`. Throws `Error` for a bad file or a fault.
[[nodiscard]] std::vector<Recoloring> loadRecolorings(const RecolorRecipe& recipe, Warnings& warnings,
                                                      std::vector<std::filesystem::path>& filesRead);

/// Throws `Error` if the recolouring does not suit the picture, which has no palette of its own.
[[nodiscard]] Picture recolor(const Picture& picture, const Recoloring& recoloring);

/// Where and how `recolorFiles` writes.
struct RecolorOptions {
    std::filesystem::path output{};  ///< A folder; or, for one file and one recolouring, a file.
    bool inPlace = false;            ///< With no `output`: replaces each file with its own result.
    bool dryRun = false;             ///< Reports, and writes nothing.
    /// A PNG keeps its type and depth. If false, each is stored indexed where that loses nothing, which is quicker.
    bool keepRgba = true;
    bool toRgba = false;   ///< Every PNG becomes RGBA.
    unsigned threads = 0;  ///< 0 uses every core.
    Progress* progress = nullptr;
    /// Its protected files are those that the colours came from. One that lies among many results is left as it is.
    OutputOptions replacing{};
};

/// What `recolorFiles` did.
struct RecolorReport {
    std::size_t written = 0;                     ///< How many files, or in a dry run how many it would.
    std::vector<std::filesystem::path> planned;  ///< Those files, in a dry run only.
    std::vector<Error> failures;                 ///< One for each source that could not be done.
    Warnings warnings;
    std::vector<Color> neverFound;  ///< The colours of `from` that no pixel had.
    std::vector<Color> leftAlone;   ///< Up to 256 colours of the art that matched nothing.
};

/// Recolours PNG, GIF and Aseprite files, and folders of them, once for each recolouring. Each is decoded once.
///
/// Throws `Error` before it writes anything if two outputs would share a name, if one would replace a source, or if
/// colours go by index and the files' palettes disagree.
/// A file that fails does not stop the others, and no file is ever left half written.
[[nodiscard]] RecolorReport recolorFiles(std::span<const std::filesystem::path> inputs,
                                         std::span<const Recoloring> recolorings, const RecolorOptions& options);

}  // namespace celdye
