#include <celdye/info.hpp>

#include "tools/cli/commands.hpp"
#include "tools/cli/input.hpp"

#include <fmt/format.h>

#include <memory>

namespace celdye::cli {

void addInfo(CLI::App& app) {
    struct Flags {
        Input input;
        LookFlags look;
        bool json = false;
    };
    const auto flags = std::make_shared<Flags>();
    CLI::App& command = *app.add_subcommand("info", "List layers, clips, slices, slots, ramps and sizes");
    flags->input.addTo(command);
    command.add_flag("--json", flags->json, "Print JSON, for scripts");
    flags->look.addTo(command);
    command.callback([flags] {
        const ImportResult imported = flags->input.load(flags->look.dresses() ? flags->look.request() : LookRequest{});
        (void)flags->look.lookOf(imported.asset);  // A wrong name is an error, whatever was decoded.
        fmt::print("{}", flags->json ? describeAsJson(imported) : describeAsText(imported));
    });
}

}  // namespace celdye::cli
