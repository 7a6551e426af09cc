#include <celdye/export.hpp>

#include <celdye/limits.hpp>

#include "tools/cli/arguments.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/input.hpp"
#include "tools/cli/terminal.hpp"

#include <fmt/format.h>

#include <memory>

namespace celdye::cli {
namespace {

struct ExportFlags {
    Input input;
    LookFlags look;
    std::filesystem::path output;
    bool split = false;
    bool force = false;
    RandomLooks random{.count = 0};
};

/// On one line: `wear hat=hood, held=none; dye cloth=forest`.
std::string describeLook(const Look& look) {
    std::vector<std::string> wear;
    for (const Slot& slot : look.asset()->slots()) {
        const ItemId item = look.worn(slot.name);
        wear.push_back(slot.name + '=' + (item ? slot.items[item.index()].name : "none"));
    }
    std::vector<std::string> dyes;
    for (const Ramp& ramp : look.asset()->ramps())
        if (const SwatchId swatch = look.swatch(ramp.name))
            dyes.push_back(ramp.name + '=' + ramp.swatches[swatch.index()].name);
    const std::string body = look.body() ? "body " + look.asset()->bodies()[look.body().index()].name + "; " : "";
    return body + (wear.empty() ? "" : "wear " + CLI::detail::join(wear, ", ")) +
           (wear.empty() || dyes.empty() ? "" : "; ") + (dyes.empty() ? "" : "dye " + CLI::detail::join(dyes, ", "));
}

void runExport(ExportFlags& flags) {
    const std::filesystem::path& output = flags.output;
    const std::string extension = CLI::detail::to_lower(output.extension().string());
    const bool toParts = extension == ".plist" || extension == ".xml";
    if (flags.split && (toParts || isSpriteName(output)))
        throw CLI::ValidationError("--split", "writes a folder of sheets, not one " + extension + " file");

    const ImportResult imported = flags.input.load();
    const Look look = flags.look.lookOf(imported.asset);
    const ExportOptions options{flags.look.filesReadWith(imported), flags.force};
    if (flags.split) {
        printWarnings(exportLayers(look, output, options));
    } else if (flags.random.count > 0) {
        flags.look.keepChoices(*imported.asset, flags.random.roll);
        for (const ExportedLook& baked : exportRandomSheets(look, flags.random, output, options)) {
            printWarnings(baked.warnings);
            fmt::print("{}: {}\n", baked.json.generic_string(), describeLook(baked.look));
        }
    } else if (isSpriteName(output)) {
        printWarnings(exportSprite(look, output, options));
    } else if (toParts) {
        printWarnings(exportParts(look, output, options));
    } else {
        exportSheet(look, output, options);
    }
}

}  // namespace

void addExport(CLI::App& app) {
    const auto flags = std::make_shared<ExportFlags>();
    CLI::App& command =
        *app.add_subcommand("export", "Bake a look to a sheet with JSON, a sprite or a part file, for other engines");
    flags->input.addTo(command);
    command
        .add_option("-o,--output", flags->output,
                    "An .aseprite file, or a .json, .plist or .xml with its .png; for --split, a folder")
        ->type_name("FILE")
        ->required();
    addForce(command, flags->force);
    flags->look.addTo(command);
    CLI::Option* split =
        command.add_flag("--split", flags->split, "Writes LAYER/TAG.json for every layer and tag, and a wardrobe")
            ->excludes("--layer");
    CLI::Option* random =
        command.add_option("--random", flags->random.count, "Bakes N different looks, and lists what each wears")
            ->type_name("N")
            ->transform(decimalWithin(1, maxCount))
            ->excludes(split);
    command.add_option("--seed", flags->random.seed, "Picks which looks those are")
        ->type_name("S")
        ->transform(decimal())
        ->needs(random);
    addRepeatable(command, "--tag", flags->random.roll.tags, "WORD", "Rolls only items with this tag")->needs(random);
    addRepeatable(command, "--complete", flags->random.roll.clips, "CLIP",
                  "Rolls only looks that have this clip or move")
        ->needs(random);
    addRepeatable(command, "--license", flags->random.roll.licenses, "NAME",
                  "Rolls only items under one of these licences")
        ->needs(random);
    command.callback([flags] { runExport(*flags); });
}

}  // namespace celdye::cli
