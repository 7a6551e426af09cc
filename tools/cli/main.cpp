#include "tools/cli/commands.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <exception>

namespace {

constexpr int badInput = 1;
constexpr int wrongCall = 2;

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

    addPalette(app);

    addRecolor(app);

    addView(app);

    try {
        app.parse(argc, argv);
    } catch (const CLI::RuntimeError&) {
        return badInput;
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : wrongCall;
    }
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        fmt::print(stderr, "error: {}\n", error.what());
        return badInput;
    }
}
