#include "tools/cli/arguments.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/input.hpp"
#include "tools/studio/studio.hpp"

#include <memory>

namespace celdye::cli {

void addView(CLI::App& app) {
    struct Flags {
        Input input;
        studio::StudioOptions studio;
    };
    const auto flags = std::make_shared<Flags>();
    CLI::App& command = *app.add_subcommand("view", "Open the studio: play, dress and recolour art, with live reload");
    flags->input.addTo(command);
    CLI::Option* input = command.get_option("INPUT")->required(false);
    addName(command, "--clip", flags->studio.clip, "Starts on this clip")->needs(input);
    command.add_flag("--paused", flags->studio.paused, "Starts on the first frame, paused")->needs(input);
    command.add_option("--ui-scale", flags->studio.scale, "The size of the interface, such as 2 for a dense screen")
        ->transform(decimalWithin(0.75, 4.0));
    command.callback([flags] {
        flags->studio.input = flags->input.path();
        flags->studio.import = flags->input.options();
#ifdef CELDYE_WITH_STUDIO
        studio::runStudio(flags->studio);
#else
        throw Error("this celdye was built without the studio", "Build it with -DCELDYE_STUDIO=ON.");
#endif
    });
}

}  // namespace celdye::cli
