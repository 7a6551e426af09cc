// A village at night: props and villagers sorted by y, a drawable of the game's own among them, an outline under the
// mouse, and lamplight that leaves the hero's `glow` ramp lit.
#include <celdye/import.hpp>

#include "../common/walker.hpp"
#include "../common/window.hpp"

#include <array>

namespace {

constexpr std::string_view lamplight = R"glsl(
uniform vec2 lamps[4];
uniform vec2 glow;   // The first and last palette entries that give their own light.

vec4 shade(vec4 color, float index, vec2 position) {
    if (index >= glow.x && index <= glow.y) return color;
    vec3 light = vec3(0.22, 0.26, 0.45);
    for (int i = 0; i < 4; ++i) {
        float nearness = max(1.0 - length((floor(position) - lamps[i]) * vec2(1.0, 1.3)) / 95.0, 0.0);
        light += vec3(1.0, 0.78, 0.4) * floor(nearness * 7.0 + 0.5) / 7.0;
    }
    return vec4(color.rgb * min(light, 1.15), color.a);
})glsl";

struct Prop {
    celdye::Character character;
    sf::Vector2f position;
};

const std::array<sf::Vector2f, 3> lampPosts{{{-130, 10}, {120, -20}, {30, 95}}};
const sf::Vector2f bannerFoot{10, 18};

std::vector<Prop> placeProps() {
    std::vector<Prop> props;
    const auto place = [&props](const std::string& name, std::span<const sf::Vector2f> positions) {
        const celdye::AssetPtr asset = celdye::importAsset(SAMPLES_DIR "/village/" + name + ".png");
        for (const sf::Vector2f position : positions) props.push_back({celdye::Character{asset}, position});
    };
    place("house", std::array<sf::Vector2f, 3>{{{-150, -45}, {-40, -58}, {75, -48}}});
    place("tree", std::array<sf::Vector2f, 6>{{{-195, 40}, {-175, 110}, {-80, 85}, {160, -55}, {185, 30}, {135, 105}}});
    place("lamp", lampPosts);
    return props;
}

std::vector<sample::Walker> placeVillagers(const celdye::AssetPtr& hero) {
    std::vector<sample::Walker> villagers{{celdye::Look{hero, "knight"}.wearing("held", "torch"), {40, 2}}};
    for (std::uint64_t seed = 1; seed <= 16; ++seed) {
        const sf::Vector2f home{static_cast<float>(seed * 97 % 380) - 190, static_cast<float>(seed * 53 % 130) - 25};
        villagers.emplace_back(celdye::Look{hero}.rolled(seed), home);
    }
    return villagers;
}

/// The player follows the keys, and the others pace to and fro, each in its own time.
void walk(std::vector<sample::Walker>& villagers, float seconds, sf::Time step) {
    for (std::size_t i = 0; i < villagers.size(); ++i) {
        const float pace = std::round(0.6F * std::sin(seconds + static_cast<float>(i)));
        villagers[i].walk(i == 0 ? sample::Window::steering() : sf::Vector2f{pace, 0}, step);
        villagers[i].character.update(step);
    }
}

const sample::Walker* frontmostAt(const std::vector<sample::Walker>& villagers, sf::Vector2f point) {
    const sample::Walker* found = nullptr;
    for (const sample::Walker& villager : villagers)
        if (villager.character.contains(celdye::fromSfml(point - villager.position)))
            if (found == nullptr || villager.position.y >= found->position.y) found = &villager;
    return found;
}

/// The game's own drawable: a banner that waves.
sf::VertexArray banner(float seconds) {
    const float wave = 3 * std::sin(4 * seconds);
    sf::VertexArray shape{sf::PrimitiveType::Triangles};
    for (const sf::Vector2f pole : {sf::Vector2f{0, 0}, {0, -52}, {2, -52}, {0, 0}, {2, -52}, {2, 0}})
        shape.append({bannerFoot + pole, {96, 60, 44}, {}});
    for (const sf::Vector2f flag : {sf::Vector2f{2, -51}, {24, -45 + wave}, {2, -39}})
        shape.append({bannerFoot + flag, {170, 52, 64}, {}});
    return shape;
}

void play(std::span<char*> arguments) {
    sample::Window window{"celdye: arrows walk, the mouse points", arguments};
    const celdye::AssetPtr hero = celdye::importAsset(SAMPLES_DIR "/hero/wardrobe.json");
    const celdye::Character ground{celdye::importAsset(SAMPLES_DIR "/village/ground.png")};
    const std::vector<Prop> props = placeProps();
    std::vector<sample::Walker> villagers = placeVillagers(hero);

    const celdye::Shading night{lamplight};
    const std::vector<int> glow = hero->rampEntries("glow");
    night.shader().setUniform("glow", sf::Vector2f{sf::Vector2i{glow.front(), glow.back()}});
    celdye::Batch batch;
    batch.setSortByY(true);
    batch.setGroundLayers({"shadow"});
    batch.setShading(night);

    const sf::Clock sinceStart;
    for (sf::Clock clock; window.nextFrame();) {
        const float seconds = sinceStart.getElapsedTime().asSeconds();
        walk(villagers, seconds, clock.restart());
        window.lookAt({0, 0}, 3);
        const sample::Walker* pointedAt =
            frontmostAt(villagers, window.mapPixelToCoords(sf::Mouse::getPosition(window)));
        const std::array lamps{lampPosts[0], lampPosts[1], lampPosts[2], villagers[0].position};
        night.shader().setUniformArray("lamps", lamps.data(), lamps.size());

        batch.clear(window.getView());
        for (int row = -1; row <= 2; ++row)
            for (int column = -2; column <= 2; ++column)
                batch.add(ground, sf::Vector2f{sf::Vector2i{column, row} * 96}, {.key = -celdye::Batch::lastKey});
        for (const Prop& prop : props) batch.add(prop.character, prop.position);
        for (const sample::Walker& villager : villagers)
            batch.add(villager.character, villager.position,
                      {.outline = &villager == pointedAt ? celdye::white : celdye::transparent});

        window.clear();
        window.draw(batch.range(-celdye::Batch::lastKey, bannerFoot.y));
        window.draw(banner(seconds));
        window.draw(batch.range(bannerFoot.y, celdye::Batch::lastKey));
        window.display();
    }
}

}  // namespace

int main(int argc, char** argv) { return sample::run(argc, argv, play); }
