// The CPU's share of a frame: updating characters and making their instances.
#include "tests/bench/crowd/stage.hpp"
#include "tests/support/allocations.hpp"

#include <fmt/format.h>

#include <cstring>
#include <thread>

namespace celdye::bench {
namespace {

void refillOnTwoThreads(std::span<Extra> crowd, Batch& batch, Time step = frameTime) {
    batch.clear();
    std::thread other{[&] { updateAndAdd(crowd.subspan(crowd.size() / 2), batch, {.part = 1}, step); }};
    updateAndAdd(crowd.first(crowd.size() / 2), batch, {}, step);
    other.join();
}

void hundredThousand(Report& report) {
    std::vector<Extra> crowd = makeCrowd(sized(100'000), Wizards::None);
    const std::span<Extra> tenth = std::span{crowd}.first(crowd.size() / 10);
    Batch batch{std::make_shared<Renderer>()};
    Batch smallBatch{std::make_shared<Renderer>()};
    Batch split{std::make_shared<Renderer>()};
    split.setPartCount(2);
    warmUp(crowd, batch, {}, 60);
    warmUp(tenth, smallBatch);
    for (int i = 0; i < 60; ++i) refillOnTwoThreads(crowd, split);

    const std::vector<char> instances(batch.stats().quads * sizeof(Instance), 1);
    std::vector<char> copy(instances.size());
    const std::vector<double> seconds = medianSeconds(
        21, {[&] { refill(crowd, batch); }, [&] { std::memcpy(copy.data(), instances.data(), copy.size()); }});
    require(copy == instances, "the copy is made");
    if (const std::optional<double> released = releasedSeconds(crowd.size(), false))
        report.atLeast("update and batch 100,000: times faster than the released commit", *released / seconds[0], 2);
    report.atMost("update and batch 100,000: cost against memcpy of the instances", seconds[0] / seconds[1], 4);
    const double small = medianSeconds(41, {[&] { refill(tenth, smallBatch); }})[0];
    const double shared = medianSeconds(21, {[&] { refillOnTwoThreads(crowd, split); }})[0];
    report.atMost("the same: cost for each character against that at 10,000", seconds[0] / 10 / small, 1.5);
    report.atLeast("the same: times faster on two threads", seconds[0] / shared, 1.6);
    Report::note(fmt::format("{:.1f} ms for {} quads; {:.1f} ms for the memcpy", seconds[0] * 1e3, batch.stats().quads,
                             seconds[1] * 1e3));

    const auto addWithin = [&](sf::Vector2f size) {
        batch.clear(sf::View{size / 2.F, size});
        for (const Extra& extra : crowd) batch.add(extra.character, extra.position * 10.F);
    };
    const sf::Vector2f screen{sf::Vector2i{screenSize.width, screenSize.height}};
    const std::vector<double> culling =
        medianSeconds(15, {[&] { addWithin(screen * 10.F); }, [&] { addWithin(screen); }});
    report.atLeast("100,000 with 1% in view: times cheaper to add than with all in view", culling[0] / culling[1], 5);

    Stage stage;
    stage.frame(crowd, batch);
    const Picture alone = stage.screenshot();
    refillOnTwoThreads(crowd, split, {});
    stage.frame([&](sf::RenderTarget& target) { target.draw(split); });
    requireSamePixels(stage.screenshot(), alone, "two threads draw what one does");
}

void sorting(Report& report) {
    std::vector<Extra> crowd = makeCrowd(sized(10'000), Wizards::None);
    const auto renderer = std::make_shared<Renderer>();
    Batch unsorted{renderer};
    Batch sorted{renderer};
    sorted.setSortByY(true);
    warmUp(crowd, unsorted);
    const auto prepare = [&](Batch& batch) {
        refill(crowd, batch);
        require(batch.scene().runs().size() == 1, "the crowd is one run");
    };
    const std::vector<double> seconds = medianSeconds(41, {[&] { prepare(unsorted); }, [&] { prepare(sorted); }});
    report.atMost("a sorted batch of 10,000: CPU cost against an unsorted one", seconds[1] / seconds[0], 1.5);
}

void channels(Report& report) {
    std::vector<Extra> single = makeCrowd(sized(10'000), Wizards::None);
    std::vector<Extra> mixed = single;
    std::vector<Extra> afterMixing = single;
    const PlayOptions arms{
        .channel = "arms", .layers = {"torso", "top", "held", "offhand"}, .priority = 1, .wrap = Wrap::Loop};
    for (Extra& extra : mixed) extra.character.play("attack_down", arms);
    for (Extra& extra : afterMixing) {
        extra.character.play("attack_down", arms);
        extra.character.stop("arms");
    }
    Batch batch{std::make_shared<Renderer>()};
    batch.scene().setLayersKeptApart(true);  // A mix is never flattened, so this compares like with like.
    const std::vector<double> seconds = medianSeconds(
        61, {[&] { refill(single, batch); }, [&] { refill(mixed, batch); }, [&] { refill(afterMixing, batch); }});
    report.atMost("two channels: cost against one, both as layers", seconds[1] / seconds[0], 2.5);
    report.atMost("two channels: allocations in a frame",
                  static_cast<double>(test::allocationsIn([&] { refill(mixed, batch); }).count), 0);
    report.atMost("one clip after mixing has ended: cost against never having mixed", seconds[2] / seconds[0], 1.05);
}

const Benchmark batchingBenchmark{"batching", [](Report& report) {
                                      hundredThousand(report);
                                      sorting(report);
                                      channels(report);
                                  }};

}  // namespace
}  // namespace celdye::bench
