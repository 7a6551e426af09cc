// Whole frames: update, batch, draw, and wait for the GPU.
#include "tests/bench/crowd/baselines.hpp"
#include "tests/support/context_lock.hpp"
#include "tests/support/heap/allocations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace celdye::bench {
namespace {

constexpr int rounds = 9;

/// Plays every frame of every clip, so that the cache holds all that the crowd will show.
void warmUp(std::span<Extra> crowd, Batch& batch, const DrawOptions& options = {}) {
    for (int i = 0; i < 40; ++i) {
        batch.clear();
        updateAndAdd(crowd, batch, options, std::chrono::milliseconds{37});
    }
}

void steadyFrame(Report& report) {
    Stage stage;
    Batch batch;
    std::vector<Extra> crowd = makeCrowd(10'000, Wizards::Some);
    warmUp(crowd, batch);
    for (int i = 0; i < 3; ++i) stage.frame(crowd, batch);
    const test::Allocations withSfml = test::allocationsIn([&] { stage.frame(crowd, batch); });
    const test::ContextLock lock;
    const test::Allocations allocations = test::allocationsIn([&] { stage.frame(crowd, batch); });
    report.atMost("10,000 heroes, every item rolled, distinct colours: draw calls",
                  static_cast<double>(batch.stats().drawCalls), 1);
    report.atMost("the same: allocations in a steady frame", static_cast<double>(allocations.count), 0);
    Report::note(fmt::format("SFML itself allocates {} times a frame, for its context lock", withSfml.count));
}

/// At full size 10,000 heroes cover the screen 19 times over, and a software rasteriser spends the frame filling
/// pixels. At a third of that they can all be seen, and the frame is spent on what a batch is for.
void againstOwnCode(Report& report, std::string_view size, int zoomOut) {
    Stage stage{zoomOut};
    Batch batch;
    std::vector<Extra> crowd = makeCrowd(10'000, Wizards::None);
    for (Extra& extra : crowd) extra.position *= static_cast<float>(zoomOut);
    OwnCode own{crowd};
    const auto sprites = [&](sf::RenderTarget& target) { own.drawSprites(crowd, target); };

    stage.frame(crowd, batch);
    const Picture batched = stage.screenshot();
    stage.frame(sprites);
    require(stage.screenshot() == batched, "the batch and the sprites draw the same pixels");
    const std::vector<sf::Vertex> quads = own.quads(crowd);
    require(quads.size() == batch.stats().quads * 6, "the prebuilt quads are the batch's");

    const auto spriteFrame = [&] {
        for (Extra& extra : crowd) extra.character.update(frameTime);
        stage.frame(sprites);
    };
    const auto prebuilt = [&](sf::RenderTarget& target) {
        target.draw(quads.data(), quads.size(), sf::PrimitiveType::Triangles, &own.texture());
    };
    const std::vector<double> seconds =
        medianSeconds(rounds, {[&] { stage.frame(crowd, batch); }, spriteFrame, [&] { stage.frame(prebuilt); }});
    report.atLeast(fmt::format("10,000 heroes at {}: times faster than a sprite per layer", size),
                   seconds[1] / seconds[0], 6);
    report.atMost(fmt::format("10,000 heroes at {}: cost against prebuilt quads with no shader", size),
                  seconds[0] / seconds[2], 1.3);
    Report::note(fmt::format("{:.0f} ms against {:.0f} and {:.0f} ms, for {} quads", seconds[0] * 1e3, seconds[1] * 1e3,
                             seconds[2] * 1e3, batch.stats().quads));
}

void changingLooks(Report& report) {
    Stage stage;
    const auto renderer = std::make_shared<Renderer>();
    Batch batch{renderer};
    std::vector<Extra> crowd = makeCrowd(10'000, Wizards::None);
    std::uint64_t seed = crowd.size();
    const auto change = [&] {
        for (int i = 0; i < 1000; ++i, ++seed)
            crowd[seed % crowd.size()].character.setLook(distinctLook(seed, Wizards::None));
    };
    const auto changingFrame = [&] {
        change();
        stage.frame(crowd, batch);
    };
    const std::vector<double> seconds = medianSeconds(rounds, {[&] { stage.frame(crowd, batch); }, changingFrame});
    report.atMost("1,000 of 10,000 change colour and outfit: cost against a steady frame", seconds[1] / seconds[0],
                  1.5);

    // These frames are not drawn, which would take a quarter of an hour, but each is batched.
    std::size_t early = 0;
    for (int frame = 0; frame < 10'000; ++frame) {
        change();
        batch.clear();
        updateAndAdd(crowd, batch);
        if (frame == 100) early = renderer->stats().textureBytes;
    }
    report.atMost("the same: texture memory after 10,000 frames against after 100",
                  static_cast<double>(renderer->stats().textureBytes) / static_cast<double>(early), 1);
}

void cachedLooks(Report& report, std::string_view name, Wizards wizards, const DrawOptions& options) {
    Stage stage;
    Batch plainBatch{std::make_shared<Renderer>()};
    Batch batch{std::make_shared<Renderer>()};
    std::vector<Extra> plain = makeCrowd(2000, Wizards::None);
    std::vector<Extra> crowd = makeCrowd(2000, wizards);
    warmUp(crowd, batch, options);
    stage.frame(crowd, batch, options);

    double worst = 0;
    const auto timedFrame = [&] {
        worst = std::max(worst, medianSeconds(1, {[&] { stage.frame(crowd, batch, options); }})[0]);
    };
    const std::vector<double> seconds = medianSeconds(61, {[&] { stage.frame(plain, plainBatch); }, timedFrame});
    report.atMost(fmt::format("2,000 {} heroes: cost against plain ones, once warm", name), seconds[1] / seconds[0], 2);
    report.atMost(fmt::format("2,000 {} heroes: the slowest of those frames", name), worst / seconds[0], 5);
}

void sixtyFramesASecond() {
    Stage stage;
    Batch batch;
    std::vector<Extra> crowd = makeCrowd(100'000, Wizards::None);
    std::size_t holds = 0;
    for (std::size_t count = 250; count <= crowd.size(); count += count / 10) {
        if (medianSeconds(9, {[&] { stage.frame(std::span{crowd}.first(count), batch); }})[0] > 1.0 / 60) break;
        holds = count;
    }
    Report::note(fmt::format("{} distinct heroes hold 60 frames a second at 1280x720", holds));
}

const Benchmark framesBenchmark{"frames", [](Report& report) {
                                    steadyFrame(report);
                                    againstOwnCode(report, "full size", 1);
                                    againstOwnCode(report, "a third of their size", 3);
                                    cachedLooks(report, "masked", Wizards::All, {});
                                    cachedLooks(report, "fading", Wizards::None, {.tint = {255, 255, 255, 128}});
                                    sixtyFramesASecond();
                                }};
const Benchmark changesBenchmark{"changes", changingLooks};

}  // namespace
}  // namespace celdye::bench
