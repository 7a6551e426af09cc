#include "runtime/asset/make_asset.hpp"
#include "runtime/support/rects.hpp"
#include "tests/bench/crowd/baselines.hpp"
#include "tests/support/allocations.hpp"

#include <fmt/format.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace celdye::bench {
namespace {

/// The hero as another asset, whose images the renderer keeps apart.
AssetPtr anotherHero() { return detail::makeAsset(detail::artOf(*heroAsset()), detail::dressingOf(*heroAsset())); }

/// All that the process has taken from the heap, or 0 where the C library does not tell.
double heapBytes() {
#ifdef __GLIBC__
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
#else
    return 0;
#endif
}

/// Every frame of a hero, trimmed, with no gaps between them: the mean of the first hundred.
double bakedSheetBytes() {
    constexpr int heroes = 100;
    std::size_t pixels = 0;
    for (std::uint64_t seed = 0; seed < heroes; ++seed) {
        Character hero{distinctLook(seed, Wizards::None)};
        hero.play(heroAsset()->timeline());
        for (int frame = 0; frame < heroAsset()->frameCount(); ++frame) {
            pixels += bake(hero).picture.pixels().size();
            hero.update(heroAsset()->frameDuration(frame));
        }
    }
    return static_cast<double>(pixels * sizeof(Color)) / heroes;
}

/// It counts the heap, and then the textures again as the GPU would hold them.
void wholeCrowd(Report& report, bool software) {
    const double sheets = bakedSheetBytes() * static_cast<double>(sized(10'000));
    const double before = heapBytes();
    if (before == 0) return Report::note("skipped the crowd's memory, which needs glibc");
    std::vector<Extra> crowd = makeCrowd(sized(10'000), Wizards::None);
    const double characters = heapBytes() - before;
    Batch batch{std::make_shared<Renderer>()};
    TextureStore& store = *batch.scene().store();
    store.setSoftwareRendering(software);
    for (int frame = 0; frame < 900; ++frame) {
        refill(crowd, batch);
        (void)store.takeChanges();
    }
    const double heap = heapBytes() - before;
    const auto textures = static_cast<double>(store.stats().textureBytes);
    report.atLeast(fmt::format("10,000 heroes {}: times less memory than baked and trimmed sheets",
                               software ? "on a software rasteriser" : "on a GPU"),
                   sheets / (heap + textures), 50);
    Report::note(fmt::format("{:.1f} MB of characters, {:.1f} MB of scene and {:.1f} MB of textures, against {:.0f} MB",
                             characters / 1e6, (heap - characters) / 1e6, textures / 1e6, sheets / 1e6));
    if (!software) return;
    Report::note(fmt::format("a character takes {} bytes, and with a look of its own {:.0f}", sizeof(Character),
                             characters / static_cast<double>(crowd.size())));
}

void characterSize(Report& report) {
    const Look look{heroAsset()};
    const auto live = [&] {
        Character character{look};
        character.play("walk_down");
        character.update(std::chrono::seconds{1});
    };
    live();  // The first in the process also names the main channel.
    const test::Allocations heap = test::allocationsIn(live);
    report.atMost("bytes for a one-channel character that shares its look",
                  static_cast<double>(sizeof(Character) + heap.bytes), 256);
}

void manyAssets(Report& report) {
    Stage stage;
    const auto renderer = std::make_shared<Renderer>();
    Batch batch{renderer};
    std::vector<Extra> crowd;
    crowd.reserve(40);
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
                                    wholeCrowd(report, false);
                                    wholeCrowd(report, true);
                                    manyAssets(report);
                                }};

}  // namespace
}  // namespace celdye::bench
