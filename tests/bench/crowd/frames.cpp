// Whole frames: update, batch, draw, and wait for the GPU.
#include "tests/bench/crowd/baselines.hpp"
#include "tests/support/context_lock.hpp"
#include "tests/support/heap/allocations.hpp"

#include <fmt/core.h>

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

void againstOwnCode(Report& report) {
    Stage stage;
    Batch batch;
    std::vector<Extra> crowd = makeCrowd(10'000, Wizards::None);
    OwnCode own{crowd};
    stage.frame(crowd, batch);
    const Picture batched = stage.screenshot();
    const auto spriteFrame = [&](OwnCode::SetPalette when, Time step = frameTime) {
        for (Extra& extra : crowd) extra.character.update(step);
        stage.frame([&](sf::RenderTarget& target) { own.drawSprites(crowd, target, when); });
    };
    using enum OwnCode::SetPalette;
    for (const OwnCode::SetPalette when : {ForEachSprite, ForEachCharacter}) {
        spriteFrame(when, {});
        require(stage.screenshot() == batched, "the batch and the sprites draw the same pixels");
    }
    const std::vector<sf::Vertex> quads = own.quads(crowd);
    require(quads.size() == batch.stats().quads * 6, "the prebuilt quads are the batch's");
    const auto prebuilt = [&](sf::RenderTarget& target) {
        target.draw(quads.data(), quads.size(), sf::PrimitiveType::Triangles, &own.texture());
    };

    const std::vector<double> seconds =
        medianSeconds(rounds, {[&] { stage.frame(crowd, batch); }, [&] { spriteFrame(ForEachSprite); },
                               [&] { spriteFrame(ForEachCharacter); }, [&] { stage.frame(prebuilt); }});
    report.atLeast("10,000 heroes: times faster than a sprite per layer, each setting a uniform palette",
                   seconds[1] / seconds[0], 5);
    report.atLeast("the same, with the palette set once for each character", seconds[2] / seconds[0], 6);
    report.atMost("10,000 heroes: cost against the same quads, prebuilt, with no shader", seconds[0] / seconds[3], 1.3);
    Report::note(fmt::format("{:.0f} ms against {:.0f}, {:.0f} and {:.0f} ms, for {} quads", seconds[0] * 1e3,
                             seconds[1] * 1e3, seconds[2] * 1e3, seconds[3] * 1e3, batch.stats().quads));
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
    std::vector<Extra> crowd = makeCrowd(200'000, Wizards::None);
    std::size_t holds = 0;
    for (std::size_t count = 250; count <= crowd.size(); count += count / 10) {
        if (medianSeconds(9, {[&] { stage.frame(std::span{crowd}.first(count), batch); }})[0] > 1.0 / 60) break;
        holds = count;
    }
    Report::note(fmt::format("{} distinct heroes hold 60 frames a second at 1280x720", holds));
}

const Benchmark framesBenchmark{"frames", [](Report& report) {
                                    steadyFrame(report);
                                    againstOwnCode(report);
                                    cachedLooks(report, "masked", Wizards::All, {});
                                    cachedLooks(report, "fading", Wizards::None, {.tint = {255, 255, 255, 128}});
                                    sixtyFramesASecond();
                                }};
const Benchmark changesBenchmark{"changes", changingLooks};

}  // namespace
}  // namespace celdye::bench
