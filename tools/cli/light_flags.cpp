#include "tools/cli/light_flags.hpp"

#include "tools/cli/arguments.hpp"

#include <array>

namespace celdye::cli {
namespace {

constexpr const char* lightForm = "[sun:]X,Y[,HEIGHT[,RADIUS[,STRENGTH]]][,#COLOR]";

Light parseLight(std::string text) {
    const auto wrong = [whole = text] { return Error('"' + whole + "\" is not of the form " + lightForm); };
    Light light;
    if (text.starts_with("sun:")) {
        light.kind = Light::Kind::Directional;
        text.erase(0, 4);
    }
    std::vector<std::string> fields = CLI::detail::split(text, ',');
    for (std::string& field : fields) CLI::detail::trim(field);
    if (!fields.empty() && fields.back().starts_with('#')) {
        light.color = parseColor(fields.back());
        fields.pop_back();
    }
    const std::array numbers{&light.position.x, &light.position.y, &light.height, &light.radius, &light.strength};
    if (fields.size() < 2 || fields.size() > numbers.size()) throw wrong();
    for (std::size_t i = 0; i < fields.size(); ++i)
        if (!decimal()(fields[i]).empty() || !CLI::detail::lexical_cast(fields[i], *numbers.at(i))) throw wrong();
    return light;
}

}  // namespace

void LightFlags::addTo(CLI::App& command) {
    addRepeatable(command, "--light", lights_, lightForm, "A lamp at that pixel of the art, or the sun from that side")
        ->check(parsesWith(parseLight));
    command.add_option("--ambient", ambient_, "The light that falls everywhere; with --light, #404040 by default")
        ->type_name("COLOR")
        ->check(parsesWith(parseColor));
    command.add_option("--light-mode", mode_, "ramp moves each pixel along its own ramp, and keeps to the palette")
        ->check(CLI::IsMember({"smooth", "ramp"}));
}

std::optional<Lighting> LightFlags::lighting(Point corner) const {
    if (lights_.empty() && !ambient_ && !mode_) return std::nullopt;
    Lighting lighting{.mode = mode_ == "ramp" ? Lighting::Mode::Ramp : Lighting::Mode::Smooth};
    if (ambient_) lighting.ambient = parseColor(*ambient_);
    for (const std::string& text : lights_) {
        Light& light = lighting.lights.emplace_back(parseLight(text));
        if (light.kind == Light::Kind::Point)
            light.position = {light.position.x + static_cast<float>(corner.x),
                              light.position.y + static_cast<float>(corner.y)};
    }
    return lighting;
}

}  // namespace celdye::cli
