#include "importer/init/starting_wardrobe.hpp"
#include "runtime/support/limits.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/input.hpp"
#include "tools/cli/terminal.hpp"

#include <memory>

namespace celdye::cli {
namespace {

struct InitFlags {
    Input import;
    std::vector<std::string> inputs;
    std::string output = "wardrobe.json";
    detail::InitOptions options;
};

void runInit(InitFlags& flags) {
    flags.options.import = flags.import.options();
    printWarnings(detail::writeStartingWardrobe(toPaths(flags.inputs), detail::fromUtf8(flags.output), flags.options));
}

}  // namespace

void addInit(CLI::App& app) {
    const auto flags = std::make_shared<InitFlags>();
    CLI::App& command = *app.add_subcommand("init", "Write a wardrobe to start from");
    command
        .add_option("INPUT", flags->inputs, "Files, bottom layer first, or folders of LAYER/CLIP and SLOT/ITEM/CLIP")
        ->required();
    command.add_option("-o,--output", flags->output, "The wardrobe to write")->type_name("FILE")->capture_default_str();
    command.add_option("--grid", flags->options.grid, "The cells of plain PNG sheets, such as 64x64")
        ->type_name("WxH")
        ->delimiter('x')
        ->expected(2)
        ->allow_extra_args(false)
        ->transform(decimalWithin(1, detail::maxCanvasSide));
    command.add_option("--rows", flags->options.rows, "The names of their rows, such as up,left,down,right")
        ->type_name("NAMES")
        ->delimiter(',')
        ->allow_extra_args(false);
    addForce(command, flags->options.force);
    flags->import.addOptionsTo(command);
    command.callback([flags] { runInit(*flags); });
}

}  // namespace celdye::cli
