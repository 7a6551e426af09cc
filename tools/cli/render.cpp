#include <celdye/film.hpp>
#include <celdye/gl.hpp>
#include <celdye/render.hpp>

#include "tools/cli/arguments.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/input.hpp"
#include "tools/cli/terminal.hpp"

#include <chrono>
#include <memory>
#include <optional>

#ifdef CELDYE_WITH_SFML
#include <celdye/sfml/renderer.hpp>
#endif

namespace celdye::cli {
namespace {

struct RenderFlags {
    Input input;
    LookFlags look;
    std::filesystem::path output;
    std::optional<std::string> clip;
    std::vector<std::string> mixes;
    std::optional<double> time;
    RenderOptions picture;
    std::string background = "#00000000";
    FilmOptions film;
    bool gpu = false;
};

Character characterToRender(RenderFlags& flags, const AssetPtr& asset) {
    Character character{flags.look.lookOf(asset)};
    character.play(flags.clip ? asset->clipId(*flags.clip) : asset->timeline());
    for (const std::string& mix : flags.mixes) {
        const auto [clip, layers] = splitAssignment(mix, "--mix");
        PlayOptions options{.channel = freeChannel, .priority = 1};
        const std::vector<std::string> names = CLI::detail::split(layers, ',');
        for (const std::string& name : names) options.layers.push_back(asset->layerId(CLI::detail::trim_copy(name)));
        character.play(clip, options);
    }
    return character;
}

/// OpenGL with no display. It lasts for all the frames of a film.
struct Server {
    gl::HeadlessContext context;
    gl::Renderer renderer{context.loader()};
};

std::function<Picture(const Character&)> cameraFor(const RenderFlags& flags) {
    const RenderOptions& options = flags.picture;
    if (!flags.gpu) return [&options](const Character& it) { return render(it, options); };
#ifdef CELDYE_WITH_SFML
    if (hasDisplay()) return [&options](const Character& it) { return renderOnGpu(it, options); };
#endif
    return [&options, server = std::make_shared<Server>()](const Character& it) {
        return server->renderer.render(it, options);
    };
}

LookRequest requestOf(RenderFlags& flags) {
    if (flags.film.contactSheet) return {};
    LookRequest request = flags.look.request();
    if (!flags.clip) return request;
    request.clips.push_back(*flags.clip);
    for (const std::string& mix : flags.mixes) request.clips.push_back(splitAssignment(mix, "--mix").first);
    return request;
}

void runRender(RenderFlags& flags) {
    flags.picture.background = parseColor(flags.background);
    const ImportResult imported = flags.input.load(requestOf(flags));
    const Character character = characterToRender(flags, imported.asset);
    FilmOptions film = flags.film;
    if (flags.time) film.time = AnyTime{std::chrono::duration<double, std::milli>{*flags.time}}.get();
    film.camera = cameraFor(flags);
    film.replacing.protectedFiles = flags.look.filesReadWith(imported);
    printWarnings(saveFilm(character, flags.output, film));
}

}  // namespace

void addRender(CLI::App& app) {
    const auto flags = std::make_shared<RenderFlags>();
    CLI::App& command = *app.add_subcommand("render", "Draw a clip as a PNG strip, or an animated GIF, APNG or WebP");
    flags->input.addTo(command);
    command.add_option("-o,--output", flags->output, "The .png, .gif, .apng or .webp to write")
        ->type_name("FILE")
        ->required();
    addName(command, "--clip", flags->clip, "That clip in play order, in place of the whole timeline");
    CLI::Option* frame = command.add_option("--frame", flags->film.frame, "Only this frame of those, from 0")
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
    addName(command, "--contact-sheet", flags->film.contactSheet,
            "A labelled grid of every item of a slot, or swatch of a ramp")
        ->type_name("SLOT|[ramp:]RAMP");
    command.add_flag("--gpu", flags->gpu, "Draws with the shaders: through SFML, or with no display through EGL");
    addForce(command, flags->film.replacing.force);
    command.callback([flags] { runRender(*flags); });
}

}  // namespace celdye::cli
