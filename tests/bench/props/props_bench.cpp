// Whole frames with a map, with light, and with neither.
#include <celdye/import.hpp>
#include <celdye/picture_file.hpp>

#include "tests/bench/crowd/stage.hpp"
#include "tests/support/scratch.hpp"

#include <fmt/format.h>

namespace celdye::bench {
namespace {

constexpr int tileSide = 16;
constexpr int tileColumns = 8;

int roundsToRun() { return static_cast<int>(sized(61)); }

/// One of the first twelve, which are not animated.
int tileFor(int x, int y) { return (x * 7 + y * 13 + x * y) % 12; }

Tilemap meadowOf(int side) {
    static const AssetPtr art = importAsset(test::heroFile("../village/village.tmj"));
    Tilemap map{Look{art}, "ground", {side, side}};
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x) map.setTile({x, y}, {TilesetId{0}, tileFor(x, y)});
    return map;
}

/// What a programmer would write: the tiles in view as vertices on their own texture, with no shader.
class VertexMap {
public:
    explicit VertexMap(int side)
        : side_(side), texture_(toTexture(loadPicture(test::heroFile("../village/tiles.png")))) {
        for (int y = 0; y < side; ++y)
            for (int x = 0; x < side; ++x) tiles_.push_back(tileFor(x, y));
    }

    void draw(sf::RenderTarget& target, Point corner) {
        vertices_.clear();
        for (int y = corner.y / tileSide; y * tileSide < corner.y + screenSize.height; ++y) {
            for (int x = corner.x / tileSide; x * tileSide < corner.x + screenSize.width; ++x) {
                const int tile = tiles_[y * side_ + x];
                const sf::Vector2i place{x * tileSide - corner.x, y * tileSide - corner.y};
                const sf::Vector2i texel{tile % tileColumns * tileSide, tile / tileColumns * tileSide};
                for (const sf::Vector2i to : {sf::Vector2i{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}})
                    vertices_.append(
                        {sf::Vector2f{place + to * tileSide}, sf::Color::White, sf::Vector2f{texel + to * tileSide}});
            }
        }
        target.draw(vertices_, &texture_);
    }

private:
    int side_;
    sf::Texture texture_;
    std::vector<int> tiles_;
    sf::VertexArray vertices_{sf::PrimitiveType::Triangles};
};

/// Goes on by a few pixels each time, within the smaller map.
struct Scroller {
    int step = 0;

    Point next() { return {++step * 3 % 300, step * 2 % 800}; }
};

void scrollingMaps(Report& report) {
    Stage stage;
    Batch batch{std::make_shared<Renderer>()};
    const Tilemap large = meadowOf(1000);
    const Tilemap small = meadowOf(100);
    VertexMap rival{1000};
    const auto scrolling = [&](const Tilemap& map) {
        return [&, scroller = Scroller{}]() mutable {
            const Point corner = scroller.next();
            stage.frame([&](sf::RenderTarget& target) {
                batch.clear(target.getView());
                batch.add(map, -sf::Vector2f{sf::Vector2i{corner.x, corner.y}});
                target.draw(batch);
            });
        };
    };
    const std::vector<std::function<void()>> jobs{
        scrolling(large), scrolling(small), [&, scroller = Scroller{}]() mutable {
            stage.frame([&](sf::RenderTarget& target) { rival.draw(target, scroller.next()); });
        }};
    jobs[2]();
    const Picture byHand = stage.screenshot();
    for (const std::size_t job : {0, 1}) {
        jobs[job]();
        requireSamePixels(stage.screenshot(), byHand, "the map and the vertex array draw the same pixels");
    }

    const std::vector<double> seconds = medianSeconds(roundsToRun(), jobs);
    report.atMost("a scrolling map of 1,000x1,000: cost against a vertex array of the tiles in view",
                  seconds[0] / seconds[2], 1.2);
    // The two make the same quads, so the twentieth is for the clock.
    report.atMost("the same: cost against a map of 100x100", seconds[0] / seconds[1], 1.05);
    Report::note(fmt::format("{:.2f} ms against {:.2f} and {:.2f} ms, for {} tiles", seconds[0] * 1e3, seconds[2] * 1e3,
                             seconds[1] * 1e3, batch.stats().quads));
}

void litFrames(Report& report) {
    Stage stage;
    const Tilemap map = meadowOf(100);
    std::vector<Extra> crowd = makeCrowd(200, Wizards::Some);
    Lighting smooth;
    for (int i = 0; i < 8; ++i)
        smooth.lights.push_back({fromSfml(sf::Vector2f{sf::Vector2i{160 + i % 4 * 320, 180 + i / 4 * 360}}), 400});
    Lighting ramp = smooth;
    ramp.mode = Lighting::Mode::Ramp;

    std::vector<std::function<void()>> jobs;
    for (const std::optional<Lighting>& lighting : {std::optional<Lighting>{}, {smooth}, {ramp}}) {
        jobs.emplace_back([&, lighting, batch = std::make_shared<Batch>(std::make_shared<Renderer>())] {
            stage.frame([&](sf::RenderTarget& target) {
                batch->clear(target.getView());
                batch->setLighting(lighting);
                batch->add(map);
                updateAndAdd(crowd, *batch);
                target.draw(*batch);
            });
        });
    }
    (void)medianSeconds(roundsToRun(), jobs);  // The crowd is flattened a little on each frame.
    const std::vector<double> seconds = medianSeconds(roundsToRun(), jobs);
    report.atMost("a map and 200 heroes in 8 lights: cost against no light", seconds[1] / seconds[0], 2.5);
    report.atMost("the same in the ramp mode", seconds[2] / seconds[0], 2.5);
    Report::note(
        fmt::format("{:.1f} and {:.1f} ms against {:.1f} ms", seconds[1] * 1e3, seconds[2] * 1e3, seconds[0] * 1e3));
}

/// The smaller crowd is not flattened, so both make the same quads, and the twentieth is for the clock.
void plainFrames(Report& report) {
    for (const std::size_t heroes : {50, 2000}) {
        Stage stage;
        Batch batch{std::make_shared<Renderer>()};
        std::vector<Extra> crowd = makeCrowd(heroes, Wizards::None);
        // The release is another process, so the two take turns by whole series of frames.
        std::array<std::vector<double>, 2> series;
        for (int turn = 0; turn < (heroes < 100 ? 21 : 3); ++turn) {
            const std::optional<double> theirs = releasedSeconds(heroes, true);
            if (!theirs) return;
            series[0].push_back(medianSeconds(21, {[&] { stage.frame(crowd, batch); }})[0]);
            series[1].push_back(*theirs);
        }
        const double seconds = medianOf(series[0]);
        const double released = medianOf(series[1]);
        report.atMost(fmt::format("{} heroes with no map, slice or light: cost against the released commit", heroes),
                      seconds / released, 1.05);
        Report::note(fmt::format("{:.2f} ms against {:.2f} ms", seconds * 1e3, released * 1e3));
    }
}

const Benchmark plain{"plain", plainFrames};
const Benchmark maps{"maps", scrollingMaps};
const Benchmark light{"light", litFrames};

}  // namespace
}  // namespace celdye::bench
