#include "importer/export/contact_sheet.hpp"
#include "importer/preview/film.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/cli/camera.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/input.hpp"
#include "tools/cli/terminal.hpp"

#include <chrono>
#include <memory>
#include <optional>

namespace celdye::cli {
namespace {

struct RenderFlags {
    Input input;
    LookFlags look;
    std::string output;
    std::optional<std::string> clip;
    std::vector<std::string> mixes;
    std::optional<int> frame;
    std::optional<double> time;
    RenderOptions picture;
    std::string background = "#00000000";
    std::optional<std::string> contactSheet;
    bool gpu = false;
    bool force = false;
};

Character characterToRender(RenderFlags& flags, const AssetPtr& asset) {
    Character character{flags.look.lookOf(asset)};
    character.play(flags.clip ? asset->clipId(*flags.clip) : asset->timeline());
    for (const std::string& mix : flags.mixes) {
        const auto [clip, layers] = splitAssignment(mix, "--mix");
        PlayOptions options{.channel = freeChannel, .priority = 1};
        for (const std::string_view layer : detail::split(layers, ',')) options.layers.push_back(detail::trim(layer));
        character.play(clip, options);
    }
    return character;
}

void runRender(RenderFlags& flags) {
    flags.picture.background = parseColor(flags.background);
    const ImportResult imported = flags.input.load();
    const std::filesystem::path output = detail::fromUtf8(flags.output);
    const Character character = characterToRender(flags, imported.asset);
    detail::Camera camera = makeCamera(flags.picture, flags.gpu);
    if (flags.contactSheet) {
        const bool strip = !flags.frame && !flags.time && detail::lowerCase(flags.output).ends_with(".png");
        camera = detail::contactCamera(camera, detail::variationsOf(character.look(), *flags.contactSheet), strip);
    }
    const std::chrono::duration<double, std::milli> time{flags.time.value_or(0)};
    const bool mixedGif = !flags.mixes.empty() && !flags.frame && detail::lowerCase(flags.output).ends_with(".gif");
    const detail::Film film = flags.time ? detail::shootStill(character, camera, AnyTime{time}.get())
                              : mixedGif ? detail::shootEveryChange(character, camera)
                                         : detail::shootFilm(character, camera, flags.frame);
    printWarnings(detail::saveFilm(film, output, {flags.look.filesReadWith(imported), flags.force}));
}

}  // namespace

void addRender(CLI::App& app) {
    const auto flags = std::make_shared<RenderFlags>();
    CLI::App& command = *app.add_subcommand("render", "Draw a clip as a PNG strip or an animated GIF");
    flags->input.addTo(command);
    command.add_option("-o,--output", flags->output, "The .png or .gif to write")->type_name("FILE")->required();
    command.add_option("--clip", flags->clip, "That clip in play order, in place of the whole timeline")
        ->type_name("NAME");
    CLI::Option* frame = command.add_option("--frame", flags->frame, "Only this frame of those, from 0")
                             ->type_name("N")
                             ->transform(decimal());
    command.add_option("--time", flags->time, "Only the frame showing at this time")
        ->type_name("MS")
        ->transform(decimalWithin(0.0, 1e12))
        ->excludes(frame);
    flags->look.addTo(command);
    addRepeatable(command, "--mix", flags->mixes, "CLIP=LAYER,LAYER", "Plays CLIP over --clip on those layers");
    command.add_option("--opacity", flags->picture.opacity, "Fades the character as one")
        ->transform(decimalWithin(0.0, 1.0));
    command.add_option("--scale", flags->picture.scale, "Enlarges each pixel")->transform(decimalWithin(1, 256));
    command.add_option("--background", flags->background, "Drawn beneath all layers")->type_name("COLOR");
    command.add_option("--contact-sheet", flags->contactSheet, "A grid of every item of a slot, or swatch of a ramp")
        ->type_name("SLOT|[ramp:]RAMP");
    command.add_flag("--gpu", flags->gpu, "Draws through SFML and the shaders; needs a display");
    addForce(command, flags->force);
    command.callback([flags] { runRender(*flags); });
}

}  // namespace celdye::cli
