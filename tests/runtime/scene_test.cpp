#include <celdye/scene.hpp>

#include "tests/support/drawing.hpp"

#include <map>

namespace celdye::test {
namespace {

/// An adapter with no graphics API, made from the public contract alone, for upright quads of opaque indexed art.
class Paper {
public:
    explicit Paper(const RendererOptions& options = {}) : store(std::make_shared<TextureStore>(options)) {}

    [[nodiscard]] std::string draw(Scene& scene, Size size) {
        const TextureStore::Changes changes = store->takeChanges();
        for (const Upload& upload : changes.uploads) apply(upload);
        Picture picture{size};
        for (const Run& run : scene.runs())
            for (const Instance& quad : scene.instances().subspan(run.first, run.count))
                drawQuad(quad, run.page, changes.rowLength, picture);
        return letters(picture);
    }

    std::shared_ptr<TextureStore> store;

private:
    void apply(const Upload& upload) {
        Picture& texture = textures_[upload.texture];
        if (texture.size() != upload.size) {
            Picture resized{upload.size};
            resized.paste(texture, {0, 0});
            texture = std::move(resized);
        }
        const std::uint8_t* bytes = upload.pixels.data();
        for (int y = upload.area.y; y < upload.area.bottom(); ++y)
            for (int x = upload.area.x; x < upload.area.right(); ++x, bytes += upload.channels)
                texture.at(x, y) =
                    upload.channels == 1 ? Color{bytes[0]} : Color{bytes[0], bytes[1], bytes[2], bytes[3]};
    }

    void drawQuad(const Instance& quad, TextureNumber page, int rowLength, Picture& picture) {
        const Picture& rows = textures_[rowsTexture];
        const int onLine = rows.width() / rowLength;
        const auto row = static_cast<int>(quad.row);
        const Picture& texture = textures_[quad.source == Instance::Source::Indexed ? page : flatsTexture];
        for (int y = 0; y < quad.height; ++y) {
            for (int x = 0; x < quad.width; ++x) {
                const Color texel = texture.at(quad.x + x, quad.y + y);
                const Color color = rows.at(row % onLine * rowLength + texel.r, row / onLine);
                if (texel.a != 0 && color.a != 0)
                    picture.at(static_cast<int>(quad.corner.x) + x, static_cast<int>(quad.corner.y) + y) = color;
            }
        }
    }

    std::map<TextureNumber, Picture> textures_;
};

Look longHaired() { return Look{dollSketch().asset()}.wearing("hair", "long"); }

void refill(Scene& scene, const std::vector<Character>& crowd, const DrawOptions& options = {}) {
    scene.clear();
    for (const Character& character : crowd) scene.add(character, {0, 0}, options);
}

std::size_t quadsAfter(Scene& scene, const std::vector<Character>& crowd, int frames) {
    for (int frame = 0; frame < frames; ++frame) refill(scene, crowd);
    return scene.size();
}

/// Each has an asset of its own, and so flats of its own.
std::vector<Character> strangers(std::size_t count) {
    std::vector<Character> crowd;
    while (crowd.size() < count) crowd.emplace_back(longHaired());
    return crowd;
}

}  // namespace

TEST_CASE("uploads, instances and runs are all that an adapter needs") {
    Paper paper;
    Scene scene{paper.store};
    scene.add(Character{longHaired().wearing("hat", "cap").dyed("cloth", "b")}, {3, 0}, {.key = 1});
    scene.add(Character{longHaired()}, Matrix::translation({1, 0}));
    CHECK(paper.draw(scene, {6, 3}) == ".yyyby/.ygyb./..g.b.");
    CHECK(scene.runs().size() == 1);
    CHECK(scene.runs().front().has(Instance::Source::Flat));
    CHECK_FALSE(scene.runs(0, 1).front().has(Instance::Source::Flat));
    CHECK(paper.store->takeChanges().uploads.empty());
}

TEST_CASE("a scene's revision changes when its instances may have") {
    const Character dot{prop("r")};
    Scene scene{std::make_shared<TextureStore>()};
    scene.add(dot, {0, 0});
    const std::uint64_t first = scene.revision();
    CHECK(scene.revision() == first);
    scene.clear();
    scene.add(dot, {1, 0});
    CHECK(scene.revision() != first);
    CHECK(scene.instances().front().corner == Vec2{1, 0});
}

TEST_CASE("a crowd is flattened a little on each frame, into flats that all colourings share") {
    Paper paper;
    Scene scene{paper.store};
    const Look look = longHaired();
    std::vector<Character> crowd;
    for (std::uint8_t i = 0; i < 64; ++i) {
        crowd.emplace_back(look.dyed("cloth", std::vector{Color{i, 0, 255}}));
        if (i % 2 == 1) crowd.back().update(std::chrono::milliseconds{100});
    }
    crowd.emplace_back(look.dyed("cloth", "r"));
    std::vector<std::size_t> quads;
    for (int frame = 0; frame < 70; ++frame) {
        refill(scene, crowd);
        quads.push_back(scene.size());
        CHECK(paper.draw(scene, {3, 3}) == "yyy/yr./?r?");
    }
    CHECK(quads[0] == 65 * 3);
    CHECK((quads[1] < 65 * 3 && quads[1] > 65 * 2));
    CHECK(quads.back() == 65);
    CHECK(paper.store->stats().cacheEntries == 2);

    scene.setLayersKeptApart(true);
    refill(scene, crowd);
    CHECK(scene.size() == 65 * 3);
}

TEST_CASE("a dye that makes pixels clear shows what is beneath, and shares flats where it draws none") {
    Sketch sketch{{2, 1}, 1};
    sketch.cel("under", 0, "rr");
    sketch.cel("over", 0, "g");
    sketch.ramp("cloth", 'g', "b.");
    sketch.ramp("plume", 'y', ".");
    const Look look{sketch.asset()};
    Paper paper;
    Scene scene{paper.store};
    const auto faded = [&](const Look& worn) {
        refill(scene, {Character{worn}}, {.tint = {255, 255, 255, 9}});
        return paper.draw(scene, {2, 1});
    };
    CHECK(faded(look.dyed("cloth", "b")) == "br");
    CHECK(faded(look.dyed("plume", ".")) == "gr");
    CHECK(paper.store->stats().cacheEntries == 1);
    CHECK(faded(look.dyed("cloth", ".")) == "rr");
}

TEST_CASE("a frame with more inks than a flat can name is composed as colours") {
    Sketch sketch{{300, 1}, 1};
    sketch.cel("under", 0, "k");
    sketch.cel("over", 0, std::string(150, 'r') + std::string(150, 'g'));
    for (std::size_t x = 0; x < 300; ++x)
        sketch.art.images[1].bytes[2 * x + 1] = static_cast<std::uint8_t>(x % 150 + 1);
    Scene scene{std::make_shared<TextureStore>()};
    scene.add(Character{sketch.asset()}, {0, 0}, {.tint = {255, 255, 255, 9}});
    REQUIRE(scene.size() == 1);
    CHECK(scene.instances().front().source == Instance::Source::Direct);
}

TEST_CASE("with no room for more flats a steady crowd uploads nothing, and a new one gets the room in the end") {
    Paper paper{{.pageSize = 16}};
    paper.store->setSoftwareRendering(true);
    Scene scene{paper.store};
    const std::vector<Character> first = strangers(64);
    const std::size_t settled = quadsAfter(scene, first, 30);
    CHECK(settled > 64);
    CHECK(settled < 64 * 3);
    CHECK(paper.draw(scene, {3, 3}) == "yyy/yg./.g.");
    CHECK(quadsAfter(scene, first, 60) == settled);
    CHECK(paper.store->takeChanges().uploads.empty());
    CHECK(quadsAfter(scene, strangers(64), 100) == settled);
}

TEST_CASE("on a GPU a crowd whose flats mostly do not fit is drawn as layers, and gives their room back") {
    const auto store = std::make_shared<TextureStore>(RendererOptions{.pageSize = 16});
    Scene scene{store};
    const std::vector<Character> crowd = strangers(64);
    CHECK(quadsAfter(scene, crowd, 4) < 64 * 3);
    CHECK(quadsAfter(scene, crowd, 40) == 64 * 3);
    CHECK(store->stats().cacheEntries == 0);
}

TEST_CASE("an aiming character that fades does not fill the cache") {
    const auto store = std::make_shared<TextureStore>();
    Scene scene{store};
    std::vector crowd{Character{longHaired()}};
    for (int frame = 0; frame < 50; ++frame) {
        crowd.front().tweak("hair", {.angle = static_cast<float>(frame)});
        refill(scene, crowd, {.tint = {255, 255, 255, 9}});
    }
    CHECK(store->stats().cacheEntries <= 4);
    CHECK(store->takeChanges().uploads.size() <= 4 + 2);
}

}  // namespace celdye::test
