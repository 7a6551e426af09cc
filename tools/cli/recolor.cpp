#include <celdye/recolor.hpp>

#include "importer/palette/entries.hpp"
#include "importer/recolor/recipe.hpp"
#include "runtime/support/read_file.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/terminal.hpp"

#include <fmt/format.h>

#include <memory>

namespace celdye::cli {
namespace {

struct RecolorCall {
    std::vector<std::string> inputs;
    std::string output;
    std::string from;
    std::vector<std::string> to;
    std::vector<std::string> like;
    std::vector<std::string> swaps;
    std::string snapTo;
    bool nearest = false;
    bool toIndices = false;
    RecolorOptions options;
};

detail::RecolorRecipe recipeOf(const RecolorCall& call) {
    detail::RecolorRecipe recipe{.from = detail::fromUtf8(call.from),
                                 .to = toPaths(call.to),
                                 .like = toPaths(call.like),
                                 .nearest = call.nearest,
                                 .toIndices = call.toIndices};
    for (const std::string& swap : call.swaps) recipe.swaps.push_back(detail::parseColorSwap(swap));
    if (!call.snapTo.empty()) {
        if (!call.from.empty() || !call.to.empty() || !call.like.empty())
            throw CLI::ValidationError("--nearest takes no palette of its own here. Put FILES before it");
        recipe.from = detail::fromUtf8(call.snapTo);
    }
    if (const std::string_view fault = detail::faultIn(recipe); !fault.empty())
        throw CLI::ValidationError(std::string{fault});
    return recipe;
}

std::string listColors(const std::vector<Color>& colors) {
    constexpr std::size_t mostListed = 32;
    std::string list;
    for (std::size_t i = 0; i < std::min(colors.size(), mostListed); ++i) list += " " + detail::shortHex(colors[i]);
    return colors.size() > mostListed ? list + " and more" : list;
}

void printRecolorReport(const RecolorReport& report, bool dryRun) {
    for (const std::filesystem::path& file : report.planned) fmt::print("{}\n", detail::toUtf8(file));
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
    options.output = detail::fromUtf8(call.output);
    options.progress = bar.progress();
    return recolorFiles(toPaths(call.inputs), recolorings, options);
}

void runRecolor(RecolorCall& call) {
    if (call.output.empty() && !call.options.inPlace) throw CLI::ValidationError("give -o OUT, or --in-place");
    const detail::RecolorRecipe recipe = recipeOf(call);
    Warnings warnings;
    const std::vector<Recoloring> recolorings =
        detail::loadRecolorings(recipe, warnings, call.options.replacing.protectedFiles);
    printWarnings(warnings);
    const RecolorReport report = recolorWithProgress(call, recolorings);
    printRecolorReport(report, call.options.dryRun);
    if (!report.failures.empty()) throw CLI::RuntimeError{};
}

}  // namespace

void addRecolor(CLI::App& app) {
    const auto call = std::make_shared<RecolorCall>();
    CLI::App& command = *app.add_subcommand("recolor", "Swap colours across images, sprites and folders");
    command.add_option("FILES", call->inputs, "PNG, GIF and Aseprite files, and folders of them")->required();
    command.add_option("-o,--output", call->output, "A folder, or a file if there is one result");
    command.add_option("--from", call->from, "The palette that the art is drawn in");
    command.add_option("--to", call->to, "Palettes or folders of them. With no --from, entries go by index");
    command.add_option("--map", call->swaps, "One swap, as '#rrggbb=#rrggbb' or '#rrggbb=transparent'")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(parsesWith(detail::parseColorSwap));
    command.add_option("--like", call->like, "Learns the swaps from a picture before and after")
        ->expected(2)
        ->allow_extra_args(false);
    const CLI::Option* const nearest =
        command.add_option("--nearest", call->snapTo, "Snaps colours to this palette, or else to --from or --to")
            ->expected(0, 1);
    CLI::Option* toIndices =
        command.add_flag("--to-indices", call->toIndices, "Writes each pixel's index, in --from or its own, into red");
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
        call->nearest = nearest->count() > 0;
        runRecolor(*call);
    });
}

}  // namespace celdye::cli
