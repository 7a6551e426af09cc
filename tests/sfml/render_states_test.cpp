#include "tests/sfml/screen.hpp"

namespace celdye::test {
namespace {

/// One pixel of `top` over a white one, then a gap, then a white pixel.
Character twoLayers(Color top) {
    Sketch sketch{{3, 1}, 1};
    sketch.cel("body", 0, "w.w");
    sketch.cel("coat", 0, "r");
    sketch.ramp("cloth", 'r', "b");
    return Character{Look{sketch.asset()}.dyed("cloth", std::vector{top})};
}

Color firstPixelOf(sf::RenderWindow& window) {
    const detail::GlPtr<sf::Texture> copy =
        detail::makeTexture({static_cast<int>(window.getSize().x), static_cast<int>(window.getSize().y)});
    copy->update(window);
    const sf::Image image = copy->copyToImage();
    return {image.getPixelsPtr()[0], image.getPixelsPtr()[1], image.getPixelsPtr()[2]};
}

Picture drawnWith(PaletteShader& shader, sf::Sprite& sprite, std::size_t palette, Size size) {
    detail::Offscreen screen;
    screen.begin(size).draw(sprite, shader.select(sprite, palette));
    return screen.finish();
}

}  // namespace

TEST_CASE("a blend mode acts on a character as one picture, and leaves the pixels around it") {
    const Color grey{100, 100, 100};
    const auto [mode, expected] =
        GENERATE_COPY(std::pair{sf::BlendAdd, Color{151, 202, 100}}, std::pair{sf::BlendMultiply, Color{20, 40, 0}},
                      std::pair{sf::BlendNone, Color{51, 102, 0}});
    const Sprite sprite{twoLayers({51, 102, 0}).look()};
    Batch batch;
    batch.add(sprite);
    const Batch::Range range = batch.range(0, 1);
    detail::Offscreen screen;
    for (const sf::Drawable* drawable : std::array<const sf::Drawable*, 3>{&sprite, &batch, &range}) {
        for (const int y : {0, 3}) {
            sf::RenderStates states{mode};
            states.transform.translate(at(1, y));
            screen.begin({5, 5}, grey).draw(*drawable, states);
            Picture picture = screen.finish();
            CHECK(std::exchange(picture.at(1, y), grey) == expected);
            CHECK(std::ranges::count(picture.pixels(), grey) >= 24);
            CHECK(picture.at(2, y) == grey);
        }
    }
}

TEST_CASE("an sRGB window shows the artist's colours") {
    sf::ContextSettings settings;
    settings.sRgbCapable = true;
    sf::RenderWindow window;
#if SFML_VERSION_MAJOR >= 3
    window.create(sf::VideoMode{{8, 8}}, "celdye test", sf::State::Windowed, settings);
#else
    window.create(sf::VideoMode{8, 8}, "celdye test", sf::Style::Default, settings);
#endif
    REQUIRE(window.getSettings().sRgbCapable);
    const Color brown{100, 60, 30};
    window.clear();
    window.draw(Sprite{twoLayers(brown).look()});
    CHECK(firstPixelOf(window) == brown);

    using enum PaletteShader::Technique;
    const std::vector<std::vector<Color>> palettes{{brown}};
    sf::Texture texture;
    REQUIRE(texture.loadFromImage(indexImage(Picture{{1, 1}, brown}, palettes[0])));
    for (const auto technique : {Texture, Uniforms, Rows}) {
        PaletteShader shader{technique, palettes};
        shader.setSrgb(true);
        sf::Sprite sprite{texture};
        window.clear();
        window.draw(sprite, shader.select(sprite, 0));
        CHECK(firstPixelOf(window) == brown);
    }
}

TEST_CASE("every technique reads the whole of a wide sheet, and nothing of the palette before") {
    using enum PaletteShader::Technique;
    const std::vector<std::vector<Color>> palettes{{ink('r'), ink('g')}, {ink('b'), ink('y')}, {ink('w')}};
    const int x = GENERATE(0, 4095, 5000, 8191, 9000);
    Picture art{{9002, 1}};
    art.at(x, 0) = ink('r');
    art.at(x + 1, 0) = ink('g');
    sf::Texture texture;
    REQUIRE(texture.loadFromImage(indexImage(art, palettes[0])));
    sf::Sprite sprite{texture, {{x, 0}, {2, 1}}};
    PaletteShader shader{GENERATE(Texture, Uniforms, Rows), palettes};
    CHECK(letters(drawnWith(shader, sprite, 1, {2, 1})) == "by");
    CHECK(letters(drawnWith(shader, sprite, 2, {2, 1})) == "w.");
    CHECK(letters(drawnWith(shader, sprite, 0, {2, 1})) == "rg");
}

}  // namespace celdye::test
