#include <celdye/limits.hpp>
#include <celdye/palette_file.hpp>

#include "tools/cli/arguments.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/terminal.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <memory>

namespace celdye::cli {
namespace {

struct PaletteCall {
    std::filesystem::path input;
    std::vector<std::filesystem::path> inputs;
    std::filesystem::path output;
    std::string format;
    OutputOptions replacing;
    bool json = false;
    std::optional<std::size_t> maxColors;
    std::string color;
    std::string mode = "normal";
    float strength = 1;
    std::vector<std::string> entries;
};
using PaletteCallPtr = std::shared_ptr<PaletteCall>;

void addPaletteInput(CLI::App& command, PaletteCall& call) {
    command.add_option("PALETTE", call.input, "A palette file, an image or a sprite")->required();
}

void addPaletteOutput(CLI::App& command, PaletteCall& call) {
    command.add_option("-o,--output", call.output, ".json, .gpl, .pal, .hex, .txt, .act, .ase or .png")->required();
    command.add_option("--format", call.format, "In place of the extension's: one of those, riff or lospec")
        ->check(parsesWith(paletteFormatNamed));
    addForce(command, call.replacing.force);
}

std::optional<PaletteFormat> formatOf(const PaletteCall& call) {
    return call.format.empty() ? std::nullopt : std::optional{paletteFormatNamed(call.format)};
}

PaletteFile loadInput(PaletteCall& call) { return loadPalette(call.input, call.replacing.protectedFiles); }

void saveOutput(const PaletteFile& palette, const PaletteCall& call) {
    printWarnings(savePalette(palette, call.output, formatOf(call), call.replacing));
}

void printSwatches(const PaletteFile& palette) {
    const bool inColor = isTerminal(stdout) && std::getenv("NO_COLOR") == nullptr;
    if (!palette.title.empty()) fmt::print("{}\n", palette.title);
    for (const std::size_t index : palette.displayOrder()) {
        const Color color = palette.colors[index];
        if (inColor && color.a > 0) fmt::print("\x1b[48;2;{};{};{}m", color.r, color.g, color.b);
        if (inColor) fmt::print("      \x1b[0m ");
        const std::string entry = fmt::format("{:9}  {}", toShortHex(color), palette.nameOf(index));
        fmt::print("{:3}  {}\n", index, CLI::detail::trim_copy(entry));
    }
}

void addPaletteShow(CLI::App& parent, const PaletteCallPtr& call) {
    CLI::App& command = *parent.add_subcommand("show", "Lists a palette's entries, with swatches in a terminal");
    addPaletteInput(command, *call);
    command.add_flag("--json", call->json, "Prints it as a JSON palette");
    command.callback([call] {
        const PaletteFile palette = loadInput(*call);
        if (!call->json) return printSwatches(palette);
        const std::vector<std::uint8_t> json = encodePalette(palette, PaletteFormat::Json);
        std::fwrite(json.data(), 1, json.size(), stdout);
    });
}

void addPaletteConvert(CLI::App& parent, const PaletteCallPtr& call) {
    CLI::App& command = *parent.add_subcommand("convert", "Saves a palette in another format");
    addPaletteInput(command, *call);
    addPaletteOutput(command, *call);
    command.callback([call] { saveOutput(loadInput(*call), *call); });
}

void addPaletteExtract(CLI::App& parent, const PaletteCallPtr& call) {
    CLI::App& command = *parent.add_subcommand("extract", "Collects the colours that some art is drawn in");
    addFiles(command, "FILES", call->inputs, "Images, sprites and folders")->required();
    addPaletteOutput(command, *call);
    command.add_option("--max", call->maxColors, "Merges similar colours until there are this many")
        ->transform(decimalWithin(std::size_t{1}, std::size_t{maxCount}));
    command.callback([call] {
        printWarnings(saveExtractedPalette(call->inputs, call->output,
                                           {call->maxColors, formatOf(*call), call->replacing.force}));
    });
}

void addPaletteOverlay(CLI::App& parent, const PaletteCallPtr& call) {
    CLI::App& command = *parent.add_subcommand("overlay", "Lays a colour over all or some entries");
    addPaletteInput(command, *call);
    addPaletteOutput(command, *call);
    command.add_option("--color", call->color, "Such as '#3050a0'")->required()->check(parsesWith(parseColor));
    command.add_option("--strength", call->strength, "From 0 to 1, which is the default")
        ->transform(decimalWithin(0.0, 1.0));
    command.add_option("--blend", call->mode, "One of Aseprite's blend modes, such as multiply")
        ->check(parsesWith(parseBlendMode));
    command.add_option("--entries", call->entries, "Indices, ranges and names, such as 0,4-7,outline")->delimiter(',');
    command.callback([call] {
        const PaletteFile palette = loadInput(*call);
        const Overlay overlay{parseColor(call->color), call->strength, parseBlendMode(call->mode),
                              palette.findEntries(call->entries)};
        saveOutput(overlayPalette(palette, overlay), *call);
    });
}

void addPaletteTexture(CLI::App& parent, const PaletteCallPtr& call) {
    CLI::App& command = *parent.add_subcommand("texture", "Writes palettes as the rows of one lookup PNG");
    addFiles(command, "PALETTES", call->inputs, "Palette files and folders of them, top row first")->required();
    command.add_option("-o,--output", call->output, "A .png file")->required()->check([](const std::string& file) {
        return CLI::detail::to_lower(file).ends_with(".png") ? "" : "the texture must be a .png file";
    });
    addForce(command, call->replacing.force);
    command.callback([call] {
        const std::vector<std::filesystem::path> files = findPaletteFiles(call->inputs);
        std::vector<PaletteFile> palettes;
        palettes.reserve(files.size());
        for (const auto& file : files) palettes.push_back(loadPalette(file, call->replacing.protectedFiles));
        savePaletteTexture(palettes, call->output, call->replacing);
        for (std::size_t row = 0; row < files.size(); ++row)
            fmt::print("row {}: {}\n", row, files[row].generic_string());
    });
}

}  // namespace

void addPalette(CLI::App& app) {
    CLI::App& command = *app.add_subcommand("palette", "Show, convert and make palette files");
    command.require_subcommand(1);
    const auto call = std::make_shared<PaletteCall>();
    addPaletteShow(command, call);
    addPaletteConvert(command, call);
    addPaletteExtract(command, call);
    addPaletteOverlay(command, call);
    addPaletteTexture(command, call);
}

}  // namespace celdye::cli
