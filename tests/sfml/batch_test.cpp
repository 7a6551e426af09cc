#include "runtime/support/hash.hpp"
#include "tests/sfml/screen.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/context_lock.hpp"

#include <future>
#include <random>
#include <thread>

namespace celdye::test {

TEST_CASE("thousands of colours and several assets share one draw call") {
    const Look doll{dollSketch().asset()};
    const auto shade = [](int i) { return Color{static_cast<std::uint8_t>(i), static_cast<std::uint8_t>(i / 256), 7}; };
    Batch batch;
    batch.add(Character{prop("k")}, at(0));
    for (int i = 0; i < 3000; ++i)
        batch.add(Character{doll.dyed("cloth", std::vector{shade(i)})}, at(i % 60 * 3, i / 60 * 3));
    const Picture picture = screenshot(batch, {180, 150});
    CHECK(batch.stats().drawCalls == 1);
    CHECK(picture.at(0, 0) == ink('k'));
    for (int i = 0; i < 3000; ++i) REQUIRE(picture.at(i % 60 * 3 + 1, i / 60 * 3 + 1) == shade(i));
}

TEST_CASE("an index past its palette draws nothing, and never the next row's colour") {
    Sketch sketch{{2, 1}, 1};
    sketch.cel("a", 0, "rr");
    sketch.art.images[0].bytes[2] = 17;
    Batch batch{std::make_shared<Renderer>()};
    batch.add(Character{sketch.asset()}, at(0));
    batch.add(Character{Look{dollSketch().asset(), "guard"}}, at(9));
    CHECK(letters(screenshot(batch, {2, 1})) == "r.");
}

TEST_CASE("a sprite draws with its own transform and colour, and answers in the world") {
    Sprite sprite{prop("wy")};
    sprite.setPosition({3, 0});
    sprite.setScale({-1, 2});
    sprite.setColor(sf::Color::Cyan);
    CHECK(letters(screenshot(Sprite{sprite}, {4, 2})) == ".g?./.g?.");
    CHECK(sprite.bounds() == Box{1, 0, 2, 2});
    CHECK(sprite.contains({1.5F, 1.5F})->color == ink('y'));
    sprite.update(sf::milliseconds(30));
    CHECK(sprite.time() == std::chrono::milliseconds{30});
}

TEST_CASE("two numbers after a sprite are a position, not options") {
    Batch batch;
    batch.add(Sprite{prop("w")}, {1, 0});
    CHECK(letters(screenshot(batch, {2, 1})) == ".w");
}

TEST_CASE("assets come and go on another thread while two windows draw") {
    const auto renderer = std::make_shared<Renderer>();
    std::array<sf::RenderWindow, 2> windows;
    for (sf::RenderWindow& window : windows) window.create(sf::VideoMode::getDesktopMode(), "celdye test");
    auto loading = std::async(std::launch::async, [] { return dollSketch().asset(); });
    for (int round = 0; round < 10; ++round) {
        Sprite sprite{loading.get(), renderer};
        for (sf::RenderWindow& window : windows) window.draw(sprite);
        REQUIRE(letters(screenshot(sprite, {3, 3})) == ".y./.g./.g.");
        loading = std::async(std::launch::async, [last = sprite.asset()]() mutable {
            last.reset();
            return dollSketch().asset();
        });
    }
    loading.wait();
    CHECK(renderer->stats().imageBytes == 0);
}

TEST_CASE("a window shows the same as a render texture") {
    Batch batch;
    batch.add(Character{prop("rg/b.")}, at(0));
    sf::RenderWindow window{sf::VideoMode::getDesktopMode(), "celdye test"};
    window.clear();
    window.draw(batch);

    const detail::GlPtr<sf::Texture> copy =
        detail::makeTexture({static_cast<int>(window.getSize().x), static_cast<int>(window.getSize().y)});
    copy->update(window);
    CHECK(letters(screenshot(sf::Sprite{*copy}, {2, 2})) == "rg/bk");
    CHECK(letters(screenshot(batch, {2, 2})) == "rg/b.");
}

TEST_CASE("at fractional positions and zoom no neighbour bleeds in, and no column is lost") {
    Batch batch;
    batch.add(Character{prop("rrrr/rrrr/rrrr")}, at(-9));
    const Character green{prop("ggg/ggg")};
    const Character stripes{prop("gby")};
    std::minstd_rand random{1};
    for (int i = 0; i < 40; ++i) {
        const auto fraction = [&random] { return static_cast<float>(random() % 64) / 16; };
        batch.clear();
        batch.add(green, toSfml(Matrix::translation({fraction(), fraction()}) *
                                Matrix::scaling({0.5F + fraction(), 0.5F + fraction()})));
        REQUIRE(letters(screenshot(batch, {20, 20})).find_first_not_of("g./") == std::string::npos);
    }
    batch.clear();
    batch.add(stripes, sf::Vector2f{0.5F, 0.5F});
    batch.add(stripes, toSfml(Matrix{-1, 0, 0, 1, 3.5F, 1.5F}));
    CHECK(letters(screenshot(batch, {4, 2})) == "gby./ybg.");
}

TEST_CASE("keys sort, equal keys keep their order, and ranges leave room for a game's drawables") {
    Batch batch;
    batch.add(Character{prop("rrrr")}, at(0), {.key = 2.5F});
    batch.add(Character{prop("kkkkkk")}, at(0), {.key = -1});
    batch.add(Character{prop("gg")}, at(0), {.key = 2.5F});
    batch.add(Character{prop("b")}, at(0), {.key = 300});
    sf::RectangleShape wall{{5, 1}};

    detail::Offscreen screen;
    sf::RenderTarget& target = screen.begin({7, 1});
    target.draw(batch.range(-Batch::lastKey, 2.5F));
    target.draw(wall);
    target.draw(batch.range(2.5F, Batch::lastKey));
    CHECK(letters(screen.finish()) == "bgrrwk.");
    CHECK(batch.stats().drawCalls == 2);
}

TEST_CASE("sorting by y puts the lower in front, and ground layers beneath everyone") {
    Sketch sketch{{2, 2}, 1};
    sketch.cel("shadow", 0, "kk", {0, -1});
    sketch.cel("body", 0, "r/r", {0, -1});
    Batch batch;
    batch.setSortByY(true);
    batch.setGroundLayers({"shadow"});
    const Color outline = GENERATE(Color{0, 0, 0, 0}, Color{1, 1, 1, 1});
    batch.add(Character{sketch.asset()}, at(0, 1), {.outline = outline});
    batch.add(Character{prop("gg")}, at(0, 0));
    const Picture picture = screenshot(batch, {2, 2});
    CHECK(picture.at(0, 0) == ink('r'));
    CHECK(picture.at(1, 0).g >= 254);
}

TEST_CASE("a flash and a jump leave a batch's own ground layers alone") {
    Sketch sketch{{2, 2}, 1};
    sketch.cel("puddle", 0, "bb", {0, 1});
    sketch.cel("body", 0, "r", {0, 1});
    Character hero{sketch.asset()};
    hero.flash(white, std::chrono::seconds{1});
    hero.tweak({.offset = {0, -1}});
    Batch batch;
    batch.setGroundLayers({"puddle"});
    batch.add(hero, at(0, 0));
    CHECK(letters(screenshot(batch, {2, 2})) == "w./bb");
}

TEST_CASE("a picture becomes a texture in one call") {
    Picture picture{{2, 2}, ink('g')};
    picture.at(0, 1) = ink('b');
    const sf::Image image = toTexture(picture).copyToImage();
    REQUIRE(image.getSize() == sf::Vector2u{2, 2});
    CHECK(std::vector(image.getPixelsPtr() + 4, image.getPixelsPtr() + 12) ==
          std::vector<std::uint8_t>{0, 255, 0, 255, 0, 0, 255, 255});
    CHECK(toTexture({}).getSize() == sf::Vector2u{1, 1});
}

TEST_CASE("what is outside the view is skipped") {
    const Character dot{prop("r")};
    Batch batch;
    batch.clear(sf::View{{5, 5}, {10, 10}});
    for (const int x : {-50, 0, 9, 50}) batch.add(dot, at(x));
    CHECK(batch.stats().quads == 2);
}

TEST_CASE("images spill to more pages, and one larger than a page is tiled") {
    std::string rows;
    for (int y = 0; y < 20; ++y) {
        for (int x = 0; x < 40; ++x) rows += "rgbyw"[(x + 2 * y) % 5];
        rows += y < 19 ? "/" : "";
    }
    const auto renderer = std::make_shared<Renderer>(RendererOptions{.pageSize = 16});
    Batch batch{renderer};
    batch.add(Character{prop(rows)}, at(0));
    CHECK(letters(screenshot(batch, {40, 20})) == rows);
    CHECK(renderer->stats().pages > 1);
}

TEST_CASE("a batch that is filled once keeps its pixels while pages grow and rows are reused") {
    const auto renderer = std::make_shared<Renderer>();
    const Look doll{dollSketch().asset()};
    Batch still{renderer};
    still.add(Character{doll.dyed("cloth", "b")}, at(0));
    CHECK(letters(screenshot(still, {3, 3})) == ".y./.b./.b.");

    Batch busy{renderer};
    for (int frame = 0; frame < 30; ++frame) {
        busy.clear();
        for (int i = 0; i < 200; ++i) {
            const Color color{static_cast<std::uint8_t>(frame), static_cast<std::uint8_t>(i), 1};
            busy.add(Character{doll.dyed("cloth", std::vector{color})}, at(0));
        }
    }
    Sketch wide{{600, 1}, 1};
    wide.cel("a", 0, std::string(600, 'k'));
    wide.art.palettes[0].colors.resize(200);
    busy.add(Character{wide.asset()}, at(0));
    CHECK(screenshot(busy, {3, 3}).at(1, 1) == Color{29, 199, 1});
    CHECK(letters(screenshot(still, {3, 3})) == ".y./.b./.b.");
    CHECK(renderer->stats().paletteRows <= 1024);
}

TEST_CASE("an asset's texture space is given back when its last user goes") {
    const auto renderer = std::make_shared<Renderer>();
    Batch batch{renderer};
    batch.add(Character{Look{dollSketch().asset()}.wearing("hair", "long").wearing("hat", "cap")}, at(0));
    CHECK(renderer->stats().imageBytes > 0);
    CHECK(letters(screenshot(batch, {3, 3})) == ".gy/yg./.g.");
    batch.clear();
    CHECK(renderer->stats().imageBytes == 0);
    CHECK(renderer->stats().pages == 0);
    CHECK(renderer->stats().cacheEntries == 0);
}

TEST_CASE("threads fill their own parts, and load assets, with the result of one thread") {
    const Look doll{dollSketch().asset()};
    const auto fill = [&doll](Batch& batch, std::size_t part, int first, int last) {
        for (int i = first; i < last; ++i) {
            const Color color{static_cast<std::uint8_t>(i), static_cast<std::uint8_t>(i / 256), 9};
            batch.add(Character{doll.rolled(i).dyed("cloth", std::vector{color})}, at(i % 50, i / 50), {.part = part});
            if (i % 100 == 0) batch.add(Character{prop("k")}, at(i % 49, i / 50), {.part = part});
        }
    };
    Batch alone{std::make_shared<Renderer>()};
    fill(alone, 0, 0, 1600);
    Batch together{std::make_shared<Renderer>()};
    together.setPartCount(2);
    for (int frame = 0; frame < 3; ++frame) {
        together.clear();
        std::thread other{fill, std::ref(together), 1, 800, 1600};
        fill(together, 0, 0, 800);
        other.join();
    }
    CHECK(screenshot(together, {53, 35}) == screenshot(alone, {53, 35}));
    CHECK(together.stats().drawCalls == 1);
    CHECK_THROWS_WITH(fill(together, 2, 0, 1), mentions("setPartCount"));
}

TEST_CASE("a steady frame allocates nothing") {
    const Look doll{dollSketch().asset()};
    std::vector<Character> crowd;
    crowd.reserve(50);
    for (std::uint64_t seed = 0; seed < 50; ++seed) crowd.emplace_back(doll.rolled(seed));
    Batch batch;
    batch.setSortByY(true);
    detail::Offscreen screen;
    sf::RenderTarget& target = screen.begin({16, 16});
    const auto frames = [&] {
        for (int frame = 0; frame < 4; ++frame) {
            batch.clear();
            int y = 50;
            for (Character& character : crowd) {
                character.update(sf::milliseconds(100));
                --y;
                batch.add(character, at(0, y), {.tint = y % 2 == 0 ? white : Color{255, 255, 255, 128}});
            }
            target.draw(batch);
        }
    };
    frames();
    const ContextLock lock;
    CHECK(allocationsIn(frames).count == 0);
}

TEST_CASE("a static batch can outlive everything else") {
    static Batch batch;
    batch.add(Character{prop("r")}, at(0));
    CHECK(letters(screenshot(batch, {1, 1})) == "r");
}

TEST_CASE("palettes with one hash keep their own colours, with any effect") {
    Sketch sketch{{8, 1}, 1};
    sketch.cel("under", 0, "k");
    sketch.cel("over", 0, "rgbyws").blend = GENERATE(BlendMode::Normal, BlendMode::Screen);
    const Look look{sketch.asset()};
    // The hash takes two colours at a time, and a change to the top bit of one pair is undone by these two in the next.
    std::vector<Color> colors(look.asset()->palette().size(), {90, 60, 30});
    const Look first = look.withPalette(colors);
    for (const std::size_t entry : {1, 2, 3}) colors[entry].a = 127;
    const Look second = look.withPalette(colors);
    REQUIRE(detail::Hasher{}.addAll<Color>(first.palette()).value() ==
            detail::Hasher{}.addAll<Color>(second.palette()).value());

    const DrawOptions options = GENERATE(DrawOptions{}, DrawOptions{.tint = {255, 255, 255, 200}},
                                         DrawOptions{.outline = white}, DrawOptions{.silhouette = {0, 0, 255, 99}});
    const auto secondDrawn = [&](bool afterFirst) {
        Batch batch{std::make_shared<Renderer>()};
        if (afterFirst) batch.add(Character{first}, at(0, 9), options);
        batch.add(Character{second}, at(1, 1), options);
        return screenshot(batch, {9, 3});
    };
    CHECK(secondDrawn(true) == secondDrawn(false));
}

TEST_CASE("a look that is made anew each time keeps its row and its cache entry") {
    Sketch sketch = dollSketch();
    sketch.cel("glow", 0, "w").blend = BlendMode::Screen;
    const Look doll{sketch.asset()};
    const auto renderer = std::make_shared<Renderer>();
    Batch batch{renderer};
    const auto addOne = [&] {
        batch.add(Character{doll.dyed("cloth", Color{1, 2, 3})}, at(0));
        batch.add(Character{doll.dyed("cloth", Color{1, 2, 3}).showing("glow", false)}, at(0));
        return std::pair{renderer->stats().paletteRows, renderer->stats().cacheEntries};
    };
    const auto once = addOne();
    CHECK(addOne() == once);
}

TEST_CASE("a batch that is made for one frame finds the last one's work") {
    const Character doll{dollSketch().asset()};
    std::size_t entries = 0;
    {
        Batch batch;
        batch.add(doll, at(1, 1), {.outline = white});
        entries = Renderer::shared()->stats().cacheEntries;
    }
    REQUIRE(entries > 0);
    CHECK(Renderer::shared()->stats().cacheEntries == entries);
}

TEST_CASE("a misspelt ground layer is an error, and one that an asset merely lacks is not") {
    Batch batch;
    const Character doll{dollSketch().asset()};
    batch.setGroundLayers({GENERATE(as<std::string>{}, "bdoy", "Body", "bod", "hood")});
    batch.add(doll, at(0));
    CHECK_THROWS_WITH(screenshot(batch, {3, 3}), mentions("no ground layer") && mentions("Did you mean"));

    for (const char* path : {"shadow", "bodo"}) {
        Sketch other{{1, 1}, 1};
        other.cel("bodo", 0, "k");
        batch.clear();
        batch.setGroundLayers({path});
        batch.add(doll, at(0));
        batch.add(Character{other.asset()}, at(0));
        CHECK(letters(screenshot(batch, {3, 3})) == "ky./.g./.g.");
    }
}

TEST_CASE("a sprite has SFML's two kinds of bounds, and a character's too") {
    Sprite sprite{prop("wy")};
    sprite.setPosition({3, 4});
    CHECK(sprite.getLocalBounds() == toSfml(Box{0, 0, 2, 1}));
    CHECK(sprite.getGlobalBounds() == toSfml(Box{3, 4, 2, 1}));
    CHECK(sprite.bounds(Matrix::translation({1, 1})) == Box{1, 1, 2, 1});
}

TEST_CASE("SFML's colours do for tints, dyes and flashes") {
    Sprite sprite{dollSketch().asset()};
    sprite.dye("cloth", sf::Color::White);
    CHECK(sprite.look() == Look{sprite.asset()}.dyed("cloth", sf::Color::White));
    Batch batch;
    batch.add(sprite, {.tint = sf::Color::Red});
    batch.add(sprite, at(3), {.silhouette = sf::Color::Blue});
    sprite.tweak("body", {.tint = sf::Color::Green});
    batch.add(sprite, at(6));
    sprite.flash(sf::Color::Black, std::chrono::seconds{1});
    batch.add(sprite, at(9));
    CHECK(letters(screenshot(batch, {12, 2})) == ".r..b..y..k./.r..b..g..k.");
}

}  // namespace celdye::test
