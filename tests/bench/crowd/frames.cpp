// Whole frames: update, batch, draw, and wait for the GPU.
#include <celdye/gl.hpp>

#include "tests/bench/crowd/baselines.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/context_lock.hpp"

#include <fmt/format.h>
#include <SFML/OpenGL.hpp>

#include <cstdlib>

namespace celdye::bench {
namespace {

constexpr int rounds = 11;

/// The first frame tells the renderer what it is drawing with.
void settle(Stage& stage, std::span<Extra> crowd, Batch& batch) {
    stage.frame(crowd, batch);
    warmUp(crowd, batch, {}, 150);
    stage.frame(crowd, batch);
}

/// At full size 10,000 heroes cover the screen 14 times over, and a software rasteriser spends the frame filling
/// pixels. At a third of that they can all be seen, and the frame is spent on each quad.
void againstBakedSprites(Report& report, std::string_view who, const std::vector<Extra>& everyone, bool hasTargets) {
    const BakedCrowd baked{everyone, true};
    const BakedCrowd snapshot{everyone, false};
    for (const int zoomOut : {1, 3}) {
        Stage stage{zoomOut};
        Batch batch{std::make_shared<Renderer>()};
        std::vector<Extra> crowd = everyone;
        for (Extra& extra : crowd) extra.position *= static_cast<float>(zoomOut);
        const std::vector<sf::Vertex> quads = snapshot.quads(crowd);
        const auto prebuilt = [&](sf::RenderTarget& target) {
            target.draw(quads.data(), quads.size(), sf::PrimitiveType::Triangles, &snapshot.firstTexture());
        };
        stage.frame(prebuilt);
        const Picture still = stage.screenshot();
        stage.frame(crowd, batch, {}, Time{});
        requireSamePixels(stage.screenshot(), still, "the batch and the prebuilt quads draw the same pixels");

        settle(stage, crowd, batch);
        const Picture batched = stage.screenshot();
        std::vector<Extra> twins = crowd;
        const auto sprites = [&](sf::RenderTarget& target) { baked.drawSprites(twins, target); };
        stage.frame(sprites);
        requireSamePixels(stage.screenshot(), batched, "the batch and the sprites draw the same pixels");

        const auto spriteFrame = [&] {
            for (Extra& twin : twins) twin.character.update(frameTime);
            stage.frame(sprites);
        };
        const std::vector<double> seconds =
            medianSeconds(rounds, {[&] { stage.frame(crowd, batch); }, spriteFrame, [&] { stage.frame(prebuilt); }});
        const std::string name = fmt::format("{} {}", who, zoomOut == 1 ? "at full size" : "zoomed out");
        if (hasTargets) {
            report.atLeast(name + ": times faster than a baked sprite each", seconds[1] / seconds[0],
                           zoomOut == 1 ? 1.2 : 2);
            report.atMost(name + ": cost against a prebuilt quad each, with no shader", seconds[0] / seconds[2], 1.5);
        } else {
            Report::note(fmt::format("{}: {:.2f}x faster than baked sprites, and {:.2f}x prebuilt quads", name,
                                     seconds[1] / seconds[0], seconds[0] / seconds[2]));
        }
        Report::note(fmt::format("{:.1f} ms against {:.1f} and {:.1f} ms, for {} quads", seconds[0] * 1e3,
                                 seconds[1] * 1e3, seconds[2] * 1e3, batch.stats().quads));
    }
}

void steadyFrame(Report& report) {
    Stage stage;
    Batch batch{std::make_shared<Renderer>()};
    std::vector<Extra> crowd = makeCrowd(sized(1000), Wizards::Some);
    settle(stage, crowd, batch);
    const test::ContextLock lock;
    for (int i = 0; i < 8; ++i) stage.frame(crowd, batch);
    const test::Allocations allocations = test::allocationsIn([&] { stage.frame(crowd, batch); });
    report.atMost("1,000 heroes, every item rolled: allocations in a steady frame",
                  static_cast<double>(allocations.count), 0);
    crowd = makeCrowd(sized(10'000), Wizards::Some);
    settle(stage, crowd, batch);
    report.atMost("10,000 such heroes: draw calls", static_cast<double>(batch.stats().drawCalls), 1);
}

void sixtyFramesASecond() {
    Stage stage;
    std::vector<Extra> crowd = makeCrowd(sized(100'000), Wizards::None);
    std::size_t holds = 0;
    for (std::size_t count = 250; count <= crowd.size(); count += count / 10) {
        Batch batch{std::make_shared<Renderer>()};
        const std::span<Extra> some = std::span{crowd}.first(count);
        settle(stage, some, batch);
        if (medianSeconds(9, {[&] { stage.frame(some, batch); }})[0] > 1.0 / 60) break;
        holds = count;
    }
    Report::note(fmt::format("{} distinct heroes hold 60 frames a second at 1280x720", holds));
}

void heroes(Report& report) {
    againstBakedSprites(report, "10,000 heroes", makeCrowd(sized(10'000), Wizards::None), true);
    steadyFrame(report);
    sixtyFramesASecond();
}

void bigSet(Report& report) {
    const char* file = std::getenv("CELDYE_CROWD");
    if (file == nullptr) return Report::note("skipped: set CELDYE_CROWD to the pack or wardrobe of a big set");
    const Look look{importAsset(file)};
    againstBakedSprites(report, "10,000 of the set",
                        makeCrowd(sized(10'000), [&](std::uint64_t seed) { return look.rolled(seed); }), false);
}

/// It needs no display, so it runs on a GPU server. Its rival is the same adapter with no flats.
void headless(Report& /*report*/) {
    const gl::HeadlessContext context;
    gl::Renderer renderer{context.loader()};
    const auto finish = reinterpret_cast<void (*)()>(context.loader()("glFinish"));
    const auto* name = reinterpret_cast<const char* (*)(unsigned)>(context.loader()("glGetString"))(GL_RENDERER);
    std::array crowds{makeCrowd(sized(10'000), Wizards::None), makeCrowd(sized(10'000), Wizards::None)};
    std::array scenes{Scene{renderer.store()}, Scene{renderer.store()}};
    scenes[1].setLayersKeptApart(true);
    const auto fill = [&](std::size_t i) {
        scenes[i].clear();
        for (Extra& extra : crowds[i]) {
            extra.character.update(frameTime);
            scenes[i].add(extra.character, fromSfml(extra.position));
        }
    };
    for (std::size_t i = 0; i < 800; ++i) fill(i % 2);
    const auto frameOf = [&](std::size_t i) {
        return [&, i] {
            fill(i);
            renderer.draw(scenes[i], {0, 0, screenSize.width, screenSize.height});
            finish();
        };
    };
    std::vector<double> seconds;
    (void)renderer.capture(screenSize, grass, [&] { seconds = medianSeconds(21, {frameOf(0), frameOf(1)}); });
    requireSamePixels(renderer.capture(screenSize, grass, frameOf(0)), renderer.capture(screenSize, grass, frameOf(1)),
                      "flats and layers draw the same pixels");
    Report::note(fmt::format("10,000 heroes through celdye::gl on {}: {:.1f} ms, and {:.1f} ms as layers", name,
                             seconds[0] * 1e3, seconds[1] * 1e3));
}

const Benchmark framesBenchmark{"frames", heroes};
const Benchmark bigSetBenchmark{"set-frames", bigSet};
const Benchmark headlessBenchmark{"headless", headless};

}  // namespace
}  // namespace celdye::bench
