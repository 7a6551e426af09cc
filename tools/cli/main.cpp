#include <celdye/error.hpp>

#include "tools/cli/commands.hpp"
#include "tools/cli/reference.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <exception>

namespace {

constexpr int badInput = 1;
constexpr int wrongCall = 2;

void report(const std::exception& error) { fmt::print(stderr, "error: {}\n", error.what()); }

int run(int argc, char** argv) {
    using namespace celdye::cli;
    CLI::App app{"Layered pixel art as modular characters.", "celdye"};
    app.set_version_flag("--version", "celdye " CELDYE_VERSION);
    app.require_subcommand(1);

    addImport(app);
    addInfo(app);
    addRender(app);
    addInit(app);
    addCheck(app);
    addExport(app);
    addCredits(app);
    addPublish(app);
    addPalette(app);
    addRecolor(app);
    addView(app);

    app.footer("`celdye COMMAND --help` lists a command's flags, and `celdye --man` prints them all as a man page.");
    if (printReference(app, {argv + 1, argv + argc})) return 0;

    try {
        app.parse(argc, argv);
    } catch (const CLI::RuntimeError&) {
        return badInput;
    } catch (const CLI::ParseError& error) {
        if (argc > 1 && argv[1][0] != '-' && app.get_subcommands().empty()) {
            std::vector<std::string_view> names;
            for (const CLI::App* command : app.get_subcommands({})) names.emplace_back(command->get_name());
            report(celdye::unknownName("command", argv[1], names));
            return wrongCall;
        }
        return app.exit(error) == 0 ? 0 : wrongCall;
    }
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        report(error);
        return badInput;
    }
}
