#include <celdye/init.hpp>

#include "tools/cli/arguments.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/input.hpp"
#include "tools/cli/terminal.hpp"

#include <fmt/format.h>

#include <memory>

namespace celdye::cli {
namespace {

struct InitFlags {
    Input import;
    std::vector<std::filesystem::path> inputs;
    std::filesystem::path output = "wardrobe.json";
    InitOptions options;
    bool json = false;
};

void runInit(InitFlags& flags) {
    flags.options.import = flags.import.options();
    const InitResult result = [&] {
        ProgressBar bar{"reading"};
        flags.options.import.progress = bar.progress();
        return writeStartingWardrobe(flags.inputs, flags.output, flags.options);
    }();
    printWarnings(result.warnings);
    if (flags.json) fmt::print("{}", describeAsJson(result.files));
}

}  // namespace

void addInit(CLI::App& app) {
    const auto flags = std::make_shared<InitFlags>();
    CLI::App& command = *app.add_subcommand("init", "Write a wardrobe to start from");
    addFiles(command, "INPUT", flags->inputs, "Files, bottom layer first, or folders of LAYER/CLIP and SLOT/ITEM/CLIP")
        ->required();
    command.add_option("-o,--output", flags->output, "The wardrobe to write")
        ->type_name("FILE")
        ->default_str("wardrobe.json");
    command.add_flag("--json", flags->json, "Prints what became of each image, for scripts");
    addForce(command, flags->options.force);
    flags->import.addOptionsTo(command);
    command.callback([flags] { runInit(*flags); });
}

}  // namespace celdye::cli
