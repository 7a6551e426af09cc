#include "tools/cli/palette.hpp"

#include <celdye/limits.hpp>
#include <celdye/palette_file.hpp>

#include "tools/cli/commands.hpp"
#include "tools/cli/palette_flags.hpp"
#include "tools/cli/terminal.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <memory>

namespace celdye::cli {
namespace {

std::optional<PaletteFormat> formatOf(const PaletteCall& call) {
    return call.format.empty() ? std::nullopt : std::optional{paletteFormatNamed(call.format)};
}

/// A block of the colour and a space, in a terminal.
std::string chipOf(Color color, std::size_t width) {
    if (!isTerminal(stdout) || std::getenv("NO_COLOR") != nullptr) return {};
    const std::string paint = color.a == 0 ? "" : fmt::format("\x1b[48;2;{};{};{}m", color.r, color.g, color.b);
    return paint + std::string(width, ' ') + "\x1b[0m ";
}

void printSwatches(const PaletteFile& palette) {
    if (!palette.title.empty()) fmt::print("{}\n", palette.title);
    for (const std::size_t index : palette.displayOrder()) {
        const std::string entry = fmt::format("{:9}  {}", toShortHex(palette.colors[index]), palette.nameOf(index));
        fmt::print("{}{:3}  {}\n", chipOf(palette.colors[index], 6), index, CLI::detail::trim_copy(entry));
    }
}

void addPaletteShow(CLI::App& parent, const PaletteCallPtr& call) {
    CLI::App& command =
        *parent.add_subcommand("show", "Lists a palette's entries or a table's rows, with swatches in a terminal");
    addPaletteInput(command, *call);
    addTableShape(command, call->table.by, call->table.base);
    command.add_flag("--json", call->json, "Prints it as a JSON palette or table");
    command.callback([call] {
        if (call->table.by || isPaletteTable(call->input)) {
            const std::vector<Swatch> rows =
                loadSwatches(call->input, call->table, call->replacing.protectedFiles).front().swatches;
            return call->json ? fmt::print("{}", describeAsJson(rows)) : printRows(rows);
        }
        const PaletteFile palette = loadPaletteInput(call->input, *call);
        if (!call->json) return printSwatches(palette);
        writeStandardOutput(encodePalette(palette, PaletteFormat::Json));
    });
}

void addPaletteConvert(CLI::App& parent, const PaletteCallPtr& call) {
    CLI::App& command = *parent.add_subcommand("convert", "Saves a palette in another format");
    addPaletteInput(command, *call);
    addPaletteOutput(command, *call);
    command.callback([call] { savePaletteOutput(loadPaletteInput(call->input, *call), *call); });
}

void addPaletteExtract(CLI::App& parent, const PaletteCallPtr& call) {
    CLI::App& command = *parent.add_subcommand("extract", "Collects the colours that some art is drawn in");
    addFiles(command, "FILES", call->inputs, "Images, sprites and folders")->required();
    addPaletteOutput(command, *call);
    command.add_option("--max", call->maxColors, "Merges similar colours until there are this many")
        ->transform(decimalWithin(std::size_t{1}, std::size_t{maxCount}));
    command.callback([call] {
        if (call->output == "-") return savePaletteOutput(extractPalette(call->inputs, call->maxColors), *call);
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
        const PaletteFile palette = loadPaletteInput(call->input, *call);
        const Overlay overlay{parseColor(call->color), call->strength, parseBlendMode(call->mode),
                              palette.findEntries(call->entries)};
        savePaletteOutput(overlayPalette(palette, overlay), *call);
    });
}

void addPaletteTexture(CLI::App& parent, const PaletteCallPtr& call) {
    CLI::App& command = *parent.add_subcommand("texture", "Writes palettes as the rows of one lookup PNG");
    addFiles(command, "PALETTES", call->inputs, "Palette files and folders of them, top row first")->required();
    addPngOutput(command, *call);
    command.callback([call] {
        const std::vector<std::filesystem::path> files = findPaletteFiles(call->inputs);
        std::vector<PaletteFile> palettes;
        palettes.reserve(files.size());
        for (const auto& file : files) {
            const std::u8string name = file.stem().u8string();
            palettes.emplace_back(loadPaletteInput(file, *call)).title =
                composeName(std::string{name.begin(), name.end()});
        }
        savePaletteTexture(palettes, call->output, call->replacing);
        for (std::size_t row = 0; row < files.size(); ++row)
            fmt::print("row {}: {}\n", row, files[row].generic_string());
    });
}

}  // namespace

void addPaletteInput(CLI::App& command, PaletteCall& call) {
    command.add_option("PALETTE", call.input, "A palette file, an image or a sprite, or - for standard input")
        ->required();
}

void addPaletteOutput(CLI::App& command, PaletteCall& call) {
    command
        .add_option("-o,--output", call.output,
                    ".json, .gpl, .pal, .hex, .txt, .act, .ase or .png, or - for standard output")
        ->required();
    command.add_option("--format", call.format, "In place of the extension's: one of those, riff or lospec")
        ->check(parsesWith(paletteFormatNamed));
    addForce(command, call.replacing.force);
}

void addPngOutput(CLI::App& command, PaletteCall& call) {
    command.add_option("-o,--output", call.output, "A .png file")->required()->check([](const std::string& file) {
        return CLI::detail::to_lower(file).ends_with(".png") ? "" : "it must be a .png file";
    });
    addForce(command, call.replacing.force);
}

PaletteFile loadPaletteInput(const std::filesystem::path& file, PaletteCall& call) {
    return file == "-" ? parsePalette(readStandardInput()) : loadPalette(file, call.replacing.protectedFiles);
}

void savePaletteOutput(const PaletteFile& palette, const PaletteCall& call) {
    if (call.output == "-")
        return writeStandardOutput(encodePalette(palette, formatOf(call).value_or(PaletteFormat::Json)));
    printWarnings(savePalette(palette, call.output, formatOf(call), call.replacing));
}

void printRows(const std::vector<Swatch>& rows) {
    std::size_t width = 0;
    for (const Swatch& row : rows) width = std::max(width, row.name.size());
    for (const Swatch& row : rows) {
        fmt::print("{:{}} ", row.name + ":", width + 1);
        for (const Color color : row.colors) fmt::print(" {}{}", chipOf(color, 2), toShortHex(color));
        fmt::print("\n");
    }
}

void addPalette(CLI::App& app) {
    CLI::App& command = *app.add_subcommand("palette", "Show, convert and make palette files");
    command.require_subcommand(1);
    const auto call = std::make_shared<PaletteCall>();
    addPaletteShow(command, call);
    addPaletteConvert(command, call);
    addPaletteExtract(command, call);
    addPaletteOverlay(command, call);
    addPaletteTexture(command, call);
    addPaletteTools(command, call);
}

}  // namespace celdye::cli
