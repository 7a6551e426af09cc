// The subcommands of `celdye palette` that work on tables, ramps and several palettes.
#include <celdye/info.hpp>
#include <celdye/palette_tools.hpp>
#include <celdye/picture_file.hpp>

#include "tools/cli/palette.hpp"
#include "tools/cli/palette_flags.hpp"
#include "tools/cli/terminal.hpp"

#include <fmt/format.h>

namespace celdye::cli {
namespace {

void addSwatchInput(CLI::App& command, PaletteCall& call) {
    command.add_option("INPUT", call.input, "A palette, a table of them, or a wardrobe")->required();
    addTableShape(command, call.table.by, call.table.base);
}

std::vector<Ramp> loadSwatchInput(PaletteCall& call) {
    return loadSwatches(call.input, call.table, call.replacing.protectedFiles);
}

void addTableOutput(CLI::App& command, PaletteCall& call) {
    command.add_option("-o,--output", call.output, "The .png or .json to write")->required();
    addForce(command, call.replacing.force);
}

void saveTable(const Ramp& table, const PaletteCall& call) {
    savePaletteTable(table, call.output, call.replacing);
    fmt::print("wrote {} palettes of {} colours\n", table.swatches.size(), table.colors.size());
}

void addLearn(CLI::App& parent, const PaletteCallPtr& call) {
    CLI::App& command = *parent.add_subcommand("learn", "Makes a table of palettes from recoloured copies");
    addFiles(command, "FILES", call->inputs, "Pictures or folders of them, the art first")->required();
    addTableOutput(command, *call);
    command.callback([call] {
        Warnings warnings;
        const Ramp table = learnPaletteTable(call->inputs, warnings, call->replacing.protectedFiles);
        printWarnings(warnings);
        saveTable(table, *call);
    });
}

void addTable(CLI::App& parent, const PaletteCallPtr& call) {
    CLI::App& command = *parent.add_subcommand("table", "Saves a table in another form, with the art's row first");
    command.add_option("TABLE", call->input, "A picture, JSON or a folder of palettes")->required();
    addTableShape(command, call->table.by, call->table.base);
    addTableOutput(command, *call);
    command.callback(
        [call] { saveTable(loadPaletteTable(call->input, call->table, call->replacing.protectedFiles), *call); });
}

void addSort(CLI::App& parent, const PaletteCallPtr& call) {
    CLI::App& command = *parent.add_subcommand("sort", "Puts a palette's entries in order");
    addPaletteInput(command, *call);
    addPaletteOutput(command, *call);
    addChoice<PaletteOrder>(
        command, "--by", call->order,
        {{"lightness", PaletteOrder::Lightness}, {"hue", PaletteOrder::Hue}, {"ramps", PaletteOrder::Ramps}},
        "By default, lightness");
    command.callback(
        [call] { savePaletteOutput(sortPalette(loadPaletteInput(call->input, *call), call->order), *call); });
}

void addMerge(CLI::App& parent, const PaletteCallPtr& call) {
    CLI::App& command = *parent.add_subcommand("merge", "Joins palettes, with each colour once");
    addFiles(command, "PALETTES", call->inputs, "Palette files and folders of them")->required();
    addPaletteOutput(command, *call);
    addTolerance(command, call->tolerance);
    command.callback([call] {
        std::vector<PaletteFile> palettes;
        for (const auto& file : findPaletteFiles(call->inputs)) palettes.push_back(loadPaletteInput(file, *call));
        savePaletteOutput(mergePalettes(palettes, call->tolerance), *call);
    });
}

std::string colorsAsJson(std::span<const Color> colors) {
    std::string list;
    for (const Color color : colors) list += fmt::format(R"({}"{}")", list.empty() ? "" : ", ", toHex(color));
    return "[" + list + "]";
}

void addCompare(CLI::App& parent, const PaletteCallPtr& call) {
    CLI::App& command = *parent.add_subcommand("compare", "Lists the colours that two palettes share and do not");
    command.add_option("PALETTES", call->inputs, "Two palette files, images or sprites")->required()->expected(2);
    addTolerance(command, call->tolerance);
    command.add_flag("--json", call->json, "Prints it as JSON");
    command.callback([call] {
        const PaletteFile first = loadPaletteInput(call->inputs[0], *call);
        const PaletteComparison found =
            comparePalettes(first, loadPaletteInput(call->inputs[1], *call), call->tolerance);
        if (call->json)
            return fmt::print(R"({{"shared": {}, "onlyInFirst": {}, "onlyInSecond": {}, "sameOrder": {}}}{})",
                              colorsAsJson(found.shared), colorsAsJson(found.onlyInFirst),
                              colorsAsJson(found.onlyInSecond), found.sameOrder, '\n');
        printRows({{"in both", found.shared},
                   {"only in " + call->inputs[0].generic_string(), found.onlyInFirst},
                   {"only in " + call->inputs[1].generic_string(), found.onlyInSecond}});
        if (found.onlyInFirst.empty() && found.onlyInSecond.empty())
            fmt::print("they have the same colours, {}\n",
                       found.sameOrder ? "entry for entry" : "but not entry for entry");
    });
}

void addRamps(CLI::App& parent, const PaletteCallPtr& call) {
    CLI::App& command = *parent.add_subcommand("ramps", "Finds the shades of each material in a palette");
    addPaletteInput(command, *call);
    command.add_flag("--json", call->json, "Prints them as a wardrobe's \"ramps\"");
    command.callback([call] {
        std::vector<Swatch> rows;
        std::string members;
        for (const Ramp& ramp : findRamps(loadPaletteInput(call->input, *call))) {
            rows.push_back({ramp.name, ramp.colors});
            members += fmt::format("{}\n  \"{}\": {{\"colors\": {}}}", members.empty() ? "" : ",", ramp.name,
                                   colorsAsJson(ramp.colors));
        }
        if (call->json) return fmt::print("{{\"ramps\": {{{}\n}}}}\n", members);
        printRows(rows);
    });
}

void addRamp(CLI::App& parent, const PaletteCallPtr& call) {
    CLI::App& command = *parent.add_subcommand("ramp", "Makes a hue-shifted ramp around one colour");
    command.add_option("COLOR", call->color, "Such as '#20c0c0'")->required()->check(parsesWith(parseColor));
    command.add_option("--steps", call->steps, "How many shades")
        ->transform(decimalWithin(2, 32))
        ->capture_default_str();
    addPaletteOutput(command, *call);
    command.callback([call] { savePaletteOutput(makeRamp(parseColor(call->color), call->steps), *call); });
}

void addLookAlikes(CLI::App& parent, const PaletteCallPtr& call) {
    CLI::App& command = *parent.add_subcommand("check", "Warns where swatches look alike to colour-blind players");
    addSwatchInput(command, *call);
    command.add_flag("--json", call->json, "Prints each finding as JSON");
    command.add_flag("--strict", call->strict, "Fails if there is any warning");
    command.callback([call] {
        Warnings warnings = findLookAlikes(loadSwatchInput(*call));
        for (Warning& warning : warnings) warning.file = call->input.generic_string();
        if (call->json)
            fmt::print("{}", describeAsJson(warnings));
        else
            printWarnings(warnings);
        if (call->strict && !warnings.empty()) throw Error("some swatches look alike, and --strict makes that fail");
    });
}

void addCard(CLI::App& parent, const PaletteCallPtr& call) {
    CLI::App& command = *parent.add_subcommand("card", "Draws swatches with their names and codes");
    addSwatchInput(command, *call);
    addPngOutput(command, *call);
    command.callback([call] {
        const Picture card = drawSwatchCard(loadSwatchInput(*call));
        savePng(card, call->output, call->replacing);
    });
}

}  // namespace

void addPaletteTools(CLI::App& parent, const PaletteCallPtr& call) {
    for (const auto add :
         {addLearn, addTable, addSort, addMerge, addCompare, addRamps, addRamp, addLookAlikes, addCard})
        add(parent, call);
}

}  // namespace celdye::cli
