#include <celdye/file_watcher.hpp>
#include <celdye/limits.hpp>
#include <celdye/picture_file.hpp>
#include <celdye/recolor.hpp>

#include "tools/cli/commands.hpp"
#include "tools/cli/palette_flags.hpp"
#include "tools/cli/terminal.hpp"

#include <fmt/format.h>

#include <limits>
#include <memory>
#include <thread>

namespace celdye::cli {
namespace {

struct RecolorCall {
    std::vector<std::filesystem::path> inputs;
    std::vector<std::string> swaps;
    std::vector<std::string> gradient;
    std::vector<int> grid;
    std::filesystem::path snapTo;
    std::filesystem::path mask;
    RecolorRecipe recipe;
    RecolorOptions options;
    bool json = false;
    bool watch = false;
};

RecolorRecipe::Swap parseSwap(const std::string& text) {
    if (std::ranges::count(text, '=') != 1)
        throw Error('"' + text + "\" is not a swap", "Write it as '#rrggbb=#rrggbb', in quotes.");
    const auto [from, to] = splitAssignment(text, "--map");
    return {parseColor(from), CLI::detail::to_lower(to) == "transparent" ? transparent : parseColor(to)};
}

/// Completes the recipe, and throws for a wrong call.
void finishCall(RecolorCall& call) {
    RecolorRecipe& recipe = call.recipe;
    if (call.options.output.empty() && !call.options.inPlace) throw CLI::ValidationError("give -o OUT, or --in-place");
    for (const std::string& swap : call.swaps) recipe.swaps.push_back(parseSwap(swap));
    for (const std::string& color : call.gradient) recipe.gradient.push_back(parseColor(color));
    if (!call.grid.empty()) recipe.cell = {call.grid[0], call.grid[1]};
    if (!call.snapTo.empty()) {
        if (!recipe.from.empty() || !recipe.to.empty() || !recipe.like.empty() || !recipe.table.empty())
            throw CLI::ValidationError("--nearest takes no palette of its own here. Put FILES before it");
        recipe.from = call.snapTo;
    }
    if (!recipe.fault().empty()) throw CLI::ValidationError(std::string{recipe.fault()});
    if (call.json && call.options.output == "-")
        throw CLI::ValidationError("--json and -o - cannot share standard output");
    if (call.watch && (call.options.output == "-" || std::ranges::count(call.inputs, "-") != 0))
        throw CLI::ValidationError("--watch needs files, and not -");
    call.options.update = call.options.update || call.watch;
    call.options.listsFiles = call.json;
}

template <typename Thing, typename Name>
std::string listSome(const std::vector<Thing>& things, std::size_t most, Name name) {
    std::string list;
    for (std::size_t i = 0; i < std::min(things.size(), most); ++i) list += " " + name(things[i]);
    return things.size() > most ? list + " and more" : list;
}

void printRecolorReport(const RecolorReport& report, const RecolorOptions& options) {
    const auto listColors = [](const std::vector<Color>& colors) { return listSome(colors, 32, toShortHex); };
    const auto noteFiles = [](std::string_view what, const std::vector<std::filesystem::path>& files) {
        const auto name = [](const std::filesystem::path& file) { return file.generic_string(); };
        if (!files.empty()) fmt::print(stderr, "note: {}:{}\n", what, listSome(files, 8, name));
    };
    for (const std::filesystem::path& file : report.planned) fmt::print("{}\n", file.generic_string());
    printWarnings(report.warnings);
    if (!report.neverFound.empty())
        printWarnings({{"these colours never matched a pixel:" + listColors(report.neverFound)}});
    if (!report.leftAlone.empty())
        fmt::print(stderr, "note: these colours of the art never matched, and stay:{}\n", listColors(report.leftAlone));
    noteFiles("copied unchanged", report.copied);
    noteFiles("skipped, since they are not art", report.skipped);
    for (const Error& failure : report.failures) fmt::print(stderr, "error: {}\n", failure.what());
    if (options.output == "-") return writeStandardOutput(report.piped);
    fmt::print("{} {} file{}{}{}\n", options.dryRun ? "would write" : "wrote", report.written,
               report.written == 1 ? "" : "s",
               report.upToDate == 0 ? "" : fmt::format("; {} up to date", report.upToDate),
               report.failures.empty() ? "" : fmt::format("; {} failed", report.failures.size()));
}

/// Adds each file that it reads or tries to, beside the art itself, to `filesRead`. False if any file failed.
bool recolorOnce(const RecolorCall& call, std::vector<std::filesystem::path>& filesRead) {
    RecolorOptions options = call.options;
    if (!call.mask.empty()) options.only.mask = loadPicture(filesRead.emplace_back(call.mask));
    Warnings warnings;
    const std::vector<Recoloring> recolorings = loadRecolorings(call.recipe, warnings, filesRead, call.inputs, options);
    options.replacing.protectedFiles = filesRead;
    RecolorReport report = [&] {
        ProgressBar bar{"recolouring"};
        options.progress = bar.progress();
        return recolorFiles(call.inputs, recolorings, options);
    }();
    report.warnings.insert(report.warnings.begin(), warnings.begin(), warnings.end());
    filesRead.insert(filesRead.end(), report.carried.begin(), report.carried.end());
    if (call.json)
        fmt::print("{}", describeAsJson(report));
    else
        printRecolorReport(report, options);
    return report.failures.empty();
}

[[noreturn]] void recolorOnEveryChange(const RecolorCall& call) {
    const RecolorRecipe& recipe = call.recipe;
    FileWatcher watcher{std::chrono::milliseconds{200}, std::numeric_limits<std::size_t>::max()};
    for (;;) {
        // What is watched before a run makes another if it is saved meanwhile.
        for (const auto& paths :
             {call.inputs, recipe.to, recipe.like, {recipe.from, recipe.table, recipe.wardrobe, call.mask}})
            for (const std::filesystem::path& path : paths) watcher.watch(path);
        std::vector<std::filesystem::path> filesRead;
        try {
            recolorOnce(call, filesRead);
        } catch (const Error& error) {
            fmt::print(stderr, "error: {}\n", error.what());
        }
        std::fflush(stdout);
        for (const std::filesystem::path& file : filesRead) watcher.watch(file);
        while (!watcher.changed()) std::this_thread::sleep_for(std::chrono::milliseconds{50});
    }
}

void runRecolor(RecolorCall& call) {
    finishCall(call);
    if (call.watch) recolorOnEveryChange(call);
    const std::vector<std::uint8_t> piped =
        std::ranges::count(call.inputs, "-") != 0 ? readStandardInput() : std::vector<std::uint8_t>{};
    call.options.piped = piped;
    std::vector<std::filesystem::path> filesRead;
    if (!recolorOnce(call, filesRead)) throw CLI::RuntimeError{};
}

CLI::Option* addList(CLI::App& command, const std::string& flag, std::vector<std::string>& values,
                     const std::string& form, const std::string& help) {
    return command.add_option(flag, values, help)->type_name(form)->delimiter(',')->allow_extra_args(false);
}

void addChangeFlags(CLI::App& command, RecolorCall& call) {
    RecolorRecipe& recipe = call.recipe;
    command.add_option("--from", recipe.from, "The palette that the art is drawn in");
    addFiles(command, "--to", recipe.to, "Palettes or folders of them. With no --from, entries go by index");
    command.add_option("--table", recipe.table, "A picture, JSON or folder with the art's colours and each variant's");
    addRepeatable(command, "--row", recipe.rows, "N|NAME", "Only this row of the table");
    addTableShape(command, recipe.by, recipe.base);
    addList(command, "--dye", recipe.dyes, "COLOR|RAMP=SWATCH",
            "A new colour that keeps the shading. Each makes a variant")
        ->transform(composeName)
        ->check(parsesWith(
            [](const std::string& dye) { return dye.find('=') == std::string::npos ? parseColor(dye) : Color{}; }));
    command.add_option("--wardrobe", recipe.wardrobe, "Where --dye finds its ramps and swatches");
    addList(command, "--map", call.swaps, "COLOR=COLOR", "One swap, as '#rrggbb=#rrggbb' or '#rrggbb=transparent'")
        ->check(parsesWith(parseSwap));
    command.add_option("--like", recipe.like, "Learns the swaps from a picture before and after")
        ->expected(2)
        ->allow_extra_args(false);
    addList(command, "--gradient", call.gradient, "COLORS", "Maps lightness along these, from dark to light")
        ->check(parsesWith(parseColor));
    addGrades(command, recipe.grades);
    addTolerance(command, recipe.tolerance);
    command.add_flag("--shift", recipe.shift, "Keeps each pixel's difference from the colour that it matched");
    addChoice<Dither>(command, "--dither", recipe.dither,
                      {{"none", Dither::None},
                       {"bayer2", Dither::Bayer2},
                       {"bayer4", Dither::Bayer4},
                       {"bayer8", Dither::Bayer8},
                       {"floyd-steinberg", Dither::FloydSteinberg}},
                      "With --nearest");
    command.add_option("--grid", call.grid, "A sheet's cell, in each of which a Bayer pattern starts afresh")
        ->type_name("WxH")
        ->delimiter('x')
        ->expected(2)
        ->allow_extra_args(false)
        ->transform(decimalWithin(1, maxCanvasSide));
}

void addRegionFlags(CLI::App& command, RecolorCall& call) {
    command.add_option("--mask", call.mask, "Only where this picture is drawn");
    addRepeatable(command, "--layer", call.options.only.layers, "PATH", "Aseprite: only this layer or group");
    addRepeatable(command, "--tag", call.options.only.tags, "NAME", "Aseprite: only this tag's frames");
    addRepeatable(command, "--slice", call.options.only.slices, "NAME", "Aseprite: only inside this slice");
}

}  // namespace

void addRecolor(CLI::App& app) {
    const auto call = std::make_shared<RecolorCall>();
    CLI::App& command = *app.add_subcommand("recolor", "Change colours across images, sprites, folders and wardrobes");
    addFiles(command, "FILES", call->inputs, "Pictures, sprites, folders and wardrobes, or - for standard input")
        ->required();
    command.add_option("-o,--output", call->options.output,
                       "A folder, a file, a pattern such as 'out/{name}_{palette}.png', or - for standard output");
    addChangeFlags(command, *call);
    const CLI::Option* const nearest =
        command.add_option("--nearest", call->snapTo, "Snaps colours to this palette, or else to --from or --to")
            ->expected(0, 1);
    CLI::Option* toIndices = command.add_flag("--to-indices", call->recipe.toIndices,
                                              "Writes each pixel's index, in --from or its own, into red");
    addRegionFlags(command, *call);
    CLI::Option* inPlace = command.add_flag("--in-place", call->options.inPlace, "Replaces each file with its result")
                               ->excludes("--output");
    CLI::Option* rgba = command.add_flag("--rgba", call->options.toRgba, "Writes every PNG as RGBA");
    command
        .add_flag_callback(
            "--indexed", [call] { call->options.keepRgba = false; },
            "Writes PNGs of up to 256 colours indexed, which is smaller")
        ->excludes(rgba, toIndices);
    addForce(command, call->options.replacing.force);
    command.add_flag("--dry-run", call->options.dryRun, "Lists what it would write, and writes nothing");
    command.add_flag("--update", call->options.update, "Leaves outputs that are up to date untouched");
    command.add_flag("--watch", call->watch, "Updates the outputs whenever a file changes")->excludes(inPlace);
    command.add_flag("--json", call->json, "Prints the report as JSON");
    command.add_option("--threads", call->options.threads, "By default, one for each core")
        ->transform(decimalWithin(1, 1024));
    command.callback([call, nearest] {
        call->recipe.nearest = nearest->count() > 0;
        runRecolor(*call);
    });
}

}  // namespace celdye::cli
