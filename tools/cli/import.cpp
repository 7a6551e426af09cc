#include <celdye/pack_file.hpp>

#include "tools/cli/arguments.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/input.hpp"

#include <memory>

namespace celdye::cli {

void addImport(CLI::App& app) {
    struct Flags {
        Input input;
        std::filesystem::path output;
        std::filesystem::path depfile;
        bool force = false;
        Selection keep;
    };
    const auto flags = std::make_shared<Flags>();
    CLI::App& command = *app.add_subcommand("import", "Bake a pack, which a game loads quickly and with no importer");
    flags->input.addTo(command);
    command.add_option("-o,--output", flags->output, "The pack to write, such as hero.celdye")->required();
    command.add_option("--depfile", flags->depfile, "Also write a Makefile rule that lists every file read");
    addForce(command, flags->force);
    addSelection(command, flags->keep);
    command.callback([flags] {
        ImportResult imported = flags->input.load();
        imported.asset = keepOnly(imported.asset, flags->keep);
        savePack(imported, flags->output, {flags->depfile, flags->force});
    });
}

}  // namespace celdye::cli
