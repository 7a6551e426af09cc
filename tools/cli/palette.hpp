// What the subcommands of `celdye palette` share.
#pragma once

#include <celdye/palette_tools.hpp>

#include <CLI/CLI.hpp>

#include <memory>

namespace celdye::cli {

struct PaletteCall {
    std::filesystem::path input;
    std::vector<std::filesystem::path> inputs;
    std::filesystem::path output;
    std::string format;
    OutputOptions replacing;
    bool json = false;
    bool strict = false;
    std::optional<std::size_t> maxColors;
    std::string color;
    std::string mode = "normal";
    float strength = 1;
    std::vector<std::string> entries;
    TableOptions table;
    PaletteOrder order = PaletteOrder::Lightness;
    int tolerance = 0;
    std::size_t steps = 5;
};
using PaletteCallPtr = std::shared_ptr<PaletteCall>;

void addPaletteInput(CLI::App& command, PaletteCall& call);
void addPaletteOutput(CLI::App& command, PaletteCall& call);
void addPngOutput(CLI::App& command, PaletteCall& call);

/// For both, `-` is the standard stream.
[[nodiscard]] PaletteFile loadPaletteInput(const std::filesystem::path& file, PaletteCall& call);
void savePaletteOutput(const PaletteFile& palette, const PaletteCall& call);

/// Prints a line for each, with swatches in a terminal.
void printRows(const std::vector<Swatch>& rows);

void addPaletteTools(CLI::App& parent, const PaletteCallPtr& call);

}  // namespace celdye::cli
