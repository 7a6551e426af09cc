// A table of palettes is a `Ramp`, as in a wardrobe. Its `swatches` are the rows. Its `colors` and `name` are those of
// the row that the art is drawn in.
#pragma once

#include <celdye/asset.hpp>
#include <celdye/error.hpp>
#include <celdye/grade.hpp>
#include <celdye/output.hpp>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace celdye {

/// Which way the palettes lie in a picture.
enum class TableAxis : std::uint8_t { Rows, Columns };

/// What a table's file may leave open. Whatever is not stated is settled by the art, and else is an error.
struct TableOptions {
    std::optional<TableAxis> by{};  ///< Whether a picture has a palette in each row, or in each column.
    /// The row that the art is drawn in, by name or number. By default it is a picture's first, or the one called
    /// `source`.
    std::string base{};
    /// Gives the colours that the art is drawn in. If it is set, a table that has none of them is an error.
    std::function<std::vector<Color>()> art{};
    int tolerance = 0;  ///< How far those may be from the table's, in each channel.
};

/// Reads a picture of swatches at any scale, JSON such as `{"source": [...], "blue": [...]}`, or a folder of palette
/// files. A picture's rows are named by their numbers, unless celdye wrote it. It adds each file that it reads to
/// `filesRead`, and throws `Error` for bad input.
[[nodiscard]] Ramp loadPaletteTable(const std::filesystem::path& file, const TableOptions& options,
                                    std::vector<std::filesystem::path>& filesRead);

/// Whether it can only be a table: a folder, JSON of named palettes, or a picture that celdye saved as one.
[[nodiscard]] bool isPaletteTable(const std::filesystem::path& file);

/// A row by its name, or else by its number from 0. Throws `Error` if there is none.
[[nodiscard]] const Swatch& tableRow(const Ramp& table, std::string_view row);

/// Saves it as a `.png` with a pixel for each colour, or as `.json` in which the art's row is called `source`.
void savePaletteTable(const Ramp& table, const std::filesystem::path& file, const OutputOptions& options = {});

/// Rows as `celdye palette show --json` prints them: a list of colours for each name.
[[nodiscard]] std::string describeAsJson(std::span<const Swatch> rows);

/// The table that gives each of some recoloured copies from the first. A copy is a picture, or a folder of pictures
/// with the same names as in the first. One folder alone stands for the copies in it.
///
/// The table has the colours that any copy changes, from dark to light. `warnings` gets one where a copy is no exact
/// recolour. Throws `Error` if the copies differ in size, or not at all.
[[nodiscard]] Ramp learnPaletteTable(std::span<const std::filesystem::path> copies, Warnings& warnings,
                                     std::vector<std::filesystem::path>& filesRead);

/// A grade as `--grade` spells it: a colour, a `.cube` file or a table. Colons then add a blend mode, a row, `rows` or
/// `columns`, and a strength: `#3050a0:multiply:0.6`, `night.cube:0.5`, `times.png:dusk`.
[[nodiscard]] Grade loadGrade(std::string_view text, TableOptions options,
                              std::vector<std::filesystem::path>& filesRead);

}  // namespace celdye
