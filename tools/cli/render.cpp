#include <celdye/film.hpp>
#include <celdye/gl.hpp>
#include <celdye/render.hpp>

#include "tools/cli/arguments.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/input.hpp"
#include "tools/cli/light_flags.hpp"
#include "tools/cli/terminal.hpp"

#include <algorithm>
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
    std::optional<std::string> slice;
    std::vector<int> size;
    LightFlags light;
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

/// Around the slice on each frame that is drawn, so that they are all of one size.
Rect areaAroundSlice(const Character& character, const SliceOptions& slice, const FilmOptions& film) {
    std::vector<Time> times;
    const std::vector<Beat> beats = beatsOf(*character.asset(), character.clip());
    for (std::size_t i = 0; i < beats.size(); ++i)
        if (!film.frame || *film.frame == static_cast<int>(i)) times.push_back(beats[i].start);
    if (film.time) times = {*film.time};
    if (times.empty()) return {};  // There is no such frame, which `saveFilm` reports.

    std::optional<Rect> all;
    for (const Time time : times) {
        Character then = character;
        then.update(time);
        if (!then.slice(slice.name)) continue;
        const Rect own = areaOfSlice(then, slice);
        const Rect known = all.value_or(own);
        const Point corner{std::min(own.x, known.x), std::min(own.y, known.y)};
        all = {corner.x, corner.y, std::max(own.right(), known.right()) - corner.x,
               std::max(own.bottom(), known.bottom()) - corner.y};
    }
    if (!all) throw Error("the slice \"" + std::string{slice.name.name()} + "\" is hidden on all that would be drawn");
    return *all;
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
    if (flags.slice) {
        flags.picture.slice.name = *flags.slice;
        if (!flags.size.empty()) flags.picture.slice.size = Size{flags.size[0], flags.size[1]};
        flags.picture.area = areaAroundSlice(character, flags.picture.slice, film);
    }
    const Rect area = flags.picture.area.value_or(character.canvas());
    flags.picture.lighting = flags.light.lighting({area.x, area.y});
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
    CLI::Option* slice = addName(command, "--slice", flags->slice, "Only what lies inside this slice");
    CLI::Option* size =
        addSize(command, "--size", flags->size, "Resizes the slice; one with a centre keeps its corners");
    size->needs(slice);
    command
        .add_flag("--tiled", flags->picture.slice.tiled,
                  "Repeats the slice's edges and centre, in place of stretching them")
        ->needs(size);
    flags->light.addTo(command);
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
