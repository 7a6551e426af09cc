// What is in a folder that `init` is given.
#pragma once

#include <celdye/import.hpp>

#include "importer/base/files/read_context.hpp"

#include <cstddef>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace celdye::detail {

/// Stands for any alpha between none and full. Some artists' tools leave such pixels out of a recolour.
inline constexpr std::uint8_t translucentMark = 128;

/// What one colour of a drawing is in a recolour of it. Both are opaque, or both have the `translucentMark`.
struct ColorChange {
    Color from;
    Color to;
};

struct ArtFile {
    /// Says that the file is a drawing in the colours of a swatch. A drawing that is named after its own colours is a
    /// variant of itself.
    struct Variant {
        std::size_t drawing = 0;  ///< Among the files.
        std::string swatch{};
        /// For each colour of the drawing. Nothing if it is no exact recolour, though others of its swatch are.
        std::optional<std::vector<ColorChange>> changes{};
    };

    std::string path;                ///< In UTF-8, which takes a fraction of a path's memory.
    std::vector<std::string> names;  ///< Those of its folders below the input, and then its stem.
    std::string fault{};             ///< Why it is left out.
    bool isArt = true;           ///< False for what is not worth a mention, such as stray JSON or an export's sheet.
    std::optional<Size> size{};  ///< If it is a plain image.
    std::optional<int> cell{};   ///< The side of its cells, if they are larger than the others'.
    std::optional<Variant> variant{};
    /// Where a drawing's name says its colour: one of `names`, from this letter on.
    std::optional<std::pair<std::size_t, std::size_t>> colorInName{};
    /// For a numbered frame, whose last name is its clip's: what follows that in its path, where `{clip}` is it again.
    std::string numbering{};

    [[nodiscard]] bool isUsed() const noexcept { return isArt && fault.empty(); }
    [[nodiscard]] std::string nameWithoutColor(std::size_t name) const {
        return names[name].substr(0,
                                  colorInName && colorInName->first == name ? colorInName->second : std::string::npos);
    }
};

struct Survey {
    std::filesystem::path input;
    std::vector<ArtFile> files{};  ///< A file that is given by itself has no `names`.
    std::vector<std::filesystem::path> credits{};

    /// Whether a source has to read the file.
    [[nodiscard]] bool isDrawing(std::size_t file) const noexcept {
        return files[file].isUsed() && (!files[file].variant || files[file].variant->drawing == file);
    }
};

/// Lists all that looks like art, however deep, and tries each file. `frames` says whether to look for numbered ones.
[[nodiscard]] Survey surveyInput(const std::filesystem::path& input, bool frames, ReadContext& context);

/// Decodes each PNG once, and fills in its size and its variant, or its fault. The colour can be the name of a folder
/// inside the drawing's own, of one among folders side by side, or the end of a file's name.
void findVariants(std::span<ArtFile> files, const ImportOptions& options);

}  // namespace celdye::detail
