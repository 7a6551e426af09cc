#include "runtime/asset/make_asset.hpp"
#include "runtime/support/rects.hpp"
#include "tests/bench/crowd/stage.hpp"
#include "tests/support/heap/allocations.hpp"

#include <fmt/format.h>

namespace celdye::bench {
namespace {

/// The hero as another asset, whose images the renderer keeps apart.
AssetPtr anotherHero() { return detail::makeAsset(detail::artOf(*heroAsset()), detail::dressingOf(*heroAsset())); }

void characterSize(Report& report) {
    const Look look{heroAsset()};
    const test::Allocations heap = test::allocationsIn([&] {
        Character character{look};
        character.play("walk_down");
        character.update(std::chrono::seconds{1});
    });
    report.atMost("bytes for a one-channel character", static_cast<double>(sizeof(Character) + heap.bytes), 256);
}

void thousandLooks(Report& report) {
    const auto renderer = std::make_shared<Renderer>();
    Batch batch{renderer};
    std::vector<Extra> crowd = makeCrowd(1000, Wizards::Some);
    for (Extra& extra : crowd) extra.character.play(heroAsset()->timeline());
    for (int frame = 0; frame < heroAsset()->frameCount(); ++frame) {
        batch.clear();
        updateAndAdd(crowd, batch, {}, heroAsset()->frameDuration(frame));
    }
    const std::size_t sheets =
        crowd.size() * heroAsset()->frameCount() * detail::areaOf(heroAsset()->size()) * sizeof(Color);
    const std::size_t ours = renderer->stats().textureBytes;
    report.atLeast("1,000 looks: times less texture memory than a baked sheet each",
                   static_cast<double>(sheets) / static_cast<double>(ours), 100);
    Report::note(fmt::format("{} KiB against {} KiB of untrimmed sheets", ours >> 10, sheets >> 10));
}

void manyAssets(Report& report) {
    Stage stage;
    const auto renderer = std::make_shared<Renderer>();
    Batch batch{renderer};
    std::vector<Extra> crowd;
    for (std::uint64_t i = 0; i < 40; ++i)
        crowd.push_back({Character{Look{anotherHero()}.rolled(i)}, {30.F * static_cast<float>(i), 60}});
    stage.frame(crowd, batch);
    report.atMost("40 different assets: draw calls", static_cast<double>(batch.stats().drawCalls), 1);

    std::size_t early = 0;
    for (std::uint64_t round = 0; round < 1000; ++round) {
        crowd[round % crowd.size()].character = Character{Look{anotherHero()}.rolled(round % crowd.size())};
        stage.frame(crowd, batch);
        if (round == 100) early = renderer->stats().textureBytes;
    }
    report.atMost("loading and dropping assets: texture memory after 1,000 rounds against after 100",
                  static_cast<double>(renderer->stats().textureBytes) / static_cast<double>(early), 1);
}

const Benchmark memoryBenchmark{"memory", [](Report& report) {
                                    characterSize(report);
                                    thousandLooks(report);
                                    manyAssets(report);
                                }};

}  // namespace
}  // namespace celdye::bench
