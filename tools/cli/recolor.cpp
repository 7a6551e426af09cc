#include <celdye/recolor.hpp>

#include "tools/cli/arguments.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/terminal.hpp"

#include <fmt/format.h>

#include <memory>

namespace celdye::cli {
namespace {

struct RecolorCall {
    std::vector<std::filesystem::path> inputs;
    std::vector<std::string> swaps;
    std::filesystem::path snapTo;
    RecolorRecipe recipe;
    RecolorOptions options;
};

RecolorRecipe::Swap parseSwap(const std::string& text) {
    if (std::ranges::count(text, '=') != 1)
        throw Error('"' + text + "\" is not a swap", "Write it as '#rrggbb=#rrggbb', in quotes.");
    const auto [from, to] = splitAssignment(text, "--map");
    return {parseColor(from), CLI::detail::to_lower(to) == "transparent" ? transparent : parseColor(to)};
}

RecolorRecipe recipeOf(const RecolorCall& call) {
    RecolorRecipe recipe = call.recipe;
    for (const std::string& swap : call.swaps) recipe.swaps.push_back(parseSwap(swap));
    if (!call.snapTo.empty()) {
        if (!recipe.from.empty() || !recipe.to.empty() || !recipe.like.empty())
            throw CLI::ValidationError("--nearest takes no palette of its own here. Put FILES before it");
        recipe.from = call.snapTo;
    }
    if (!recipe.fault().empty()) throw CLI::ValidationError(std::string{recipe.fault()});
    return recipe;
}

std::string listColors(const std::vector<Color>& colors) {
    constexpr std::size_t mostListed = 32;
    std::string list;
    for (std::size_t i = 0; i < std::min(colors.size(), mostListed); ++i) list += " " + toShortHex(colors[i]);
    return colors.size() > mostListed ? list + " and more" : list;
}

void printRecolorReport(const RecolorReport& report, bool dryRun) {
    for (const std::filesystem::path& file : report.planned) fmt::print("{}\n", file.generic_string());
    printWarnings(report.warnings);
    if (!report.neverFound.empty())
        printWarnings({{"these colours never matched a pixel:" + listColors(report.neverFound)}});
    if (!report.leftAlone.empty())
        fmt::print(stderr, "note: these colours of the art never matched, and stay:{}\n", listColors(report.leftAlone));
    for (const Error& failure : report.failures) fmt::print(stderr, "error: {}\n", failure.what());
    fmt::print("{} {} file{}{}\n", dryRun ? "would write" : "wrote", report.written, report.written == 1 ? "" : "s",
               report.failures.empty() ? "" : fmt::format("; {} failed", report.failures.size()));
}

RecolorReport recolorWithProgress(const RecolorCall& call, std::span<const Recoloring> recolorings) {
    ProgressBar bar{"recolouring"};
    RecolorOptions options = call.options;
    options.progress = bar.progress();
    return recolorFiles(call.inputs, recolorings, options);
}

void runRecolor(RecolorCall& call) {
    if (call.options.output.empty() && !call.options.inPlace) throw CLI::ValidationError("give -o OUT, or --in-place");
    const RecolorRecipe recipe = recipeOf(call);
    Warnings warnings;
    const std::vector<Recoloring> recolorings =
        loadRecolorings(recipe, warnings, call.options.replacing.protectedFiles);
    printWarnings(warnings);
    const RecolorReport report = recolorWithProgress(call, recolorings);
    printRecolorReport(report, call.options.dryRun);
    if (!report.failures.empty()) throw CLI::RuntimeError{};
}

}  // namespace

void addRecolor(CLI::App& app) {
    const auto call = std::make_shared<RecolorCall>();
    CLI::App& command = *app.add_subcommand("recolor", "Swap colours across images, sprites and folders");
    addFiles(command, "FILES", call->inputs, "PNG, GIF and Aseprite files, and folders of them")->required();
    command.add_option("-o,--output", call->options.output, "A folder, or a file if there is one result");
    command.add_option("--from", call->recipe.from, "The palette that the art is drawn in");
    addFiles(command, "--to", call->recipe.to, "Palettes or folders of them. With no --from, entries go by index");
    command.add_option("--map", call->swaps, "One swap, as '#rrggbb=#rrggbb' or '#rrggbb=transparent'")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(parsesWith(parseSwap));
    command.add_option("--like", call->recipe.like, "Learns the swaps from a picture before and after")
        ->expected(2)
        ->allow_extra_args(false);
    const CLI::Option* const nearest =
        command.add_option("--nearest", call->snapTo, "Snaps colours to this palette, or else to --from or --to")
            ->expected(0, 1);
    CLI::Option* toIndices = command.add_flag("--to-indices", call->recipe.toIndices,
                                              "Writes each pixel's index, in --from or its own, into red");
    command.add_flag("--in-place", call->options.inPlace, "Replaces each file with its result")->excludes("--output");
    CLI::Option* rgba = command.add_flag("--rgba", call->options.toRgba, "Writes every PNG as RGBA");
    command
        .add_flag_callback(
            "--indexed", [call] { call->options.keepRgba = false; },
            "Writes PNGs of up to 256 colours indexed, which is quicker and smaller")
        ->excludes(rgba, toIndices);
    addForce(command, call->options.replacing.force);
    command.add_flag("--dry-run", call->options.dryRun, "Lists what it would write, and writes nothing");
    command.add_option("--threads", call->options.threads, "By default, one for each core")
        ->transform(decimalWithin(1, 1024));
    command.callback([call, nearest] {
        call->recipe.nearest = nearest->count() > 0;
        runRecolor(*call);
    });
}

}  // namespace celdye::cli
