#include <celdye/check.hpp>

#include <celdye/info.hpp>

#include "tools/cli/commands.hpp"
#include "tools/cli/input.hpp"
#include "tools/cli/terminal.hpp"

#include <fmt/format.h>

#include <memory>

namespace celdye::cli {
namespace {

struct CheckFlags {
    Input input;
    bool strict = false;
    bool json = false;
    bool all = false;
};

Warnings findWarnings(const CheckFlags& flags) {
    ProgressBar bar{"checking"};
    CheckOptions options{flags.input.options(), !flags.all && !flags.json};
    options.import.progress = bar.progress();
    return checkArt(flags.input.path(), options);
}

void runCheck(const CheckFlags& flags) {
    const Warnings warnings = findWarnings(flags);
    if (flags.json)
        fmt::print("{}", describeAsJson(warnings));
    else
        printWarnings(warnings);
    if (flags.strict && !warnings.empty()) throw Error("the check has findings, and --strict makes them fail");
}

}  // namespace

void addCheck(CLI::App& app) {
    const auto flags = std::make_shared<CheckFlags>();
    CLI::App& command = *app.add_subcommand("check", "Report gaps and mismatches in the art");
    flags->input.addTo(command);
    command.add_flag("--strict", flags->strict, "Fails if there is any warning");
    command.add_flag("--all", flags->all, "Lists each finding, where those that are alike would read as one");
    command.add_flag("--json", flags->json, "Prints each finding as JSON, for build scripts");
    command.callback([flags] { runCheck(*flags); });
}

}  // namespace celdye::cli
