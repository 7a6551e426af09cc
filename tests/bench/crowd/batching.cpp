// The CPU's share of a frame: updating characters and making their vertices.
#include "runtime/sfml/batch/quad_list.hpp"
#include "tests/bench/crowd/stage.hpp"
#include "tests/support/heap/allocations.hpp"

#include <fmt/format.h>

#include <cstring>
#include <thread>

namespace celdye::bench {
namespace {

void refill(std::span<Extra> crowd, Batch& batch, Time step = frameTime) {
    batch.clear();
    updateAndAdd(crowd, batch, {}, step);
}

void refillOnTwoThreads(std::span<Extra> crowd, Batch& batch, Time step = frameTime) {
    batch.clear();
    std::thread other{[&] { updateAndAdd(crowd.subspan(crowd.size() / 2), batch, {.part = 1}, step); }};
    updateAndAdd(crowd.first(crowd.size() / 2), batch, {}, step);
    other.join();
}

void hundredThousand(Report& report) {
    std::vector<Extra> crowd = makeCrowd(100'000, Wizards::None);
    const std::span<Extra> tenth = std::span{crowd}.first(10'000);
    Batch batch;
    Batch smallBatch;
    Batch split;
    split.setPartCount(2);

    Stage stage;
    stage.frame(crowd, batch);
    const Picture alone = stage.screenshot();
    refillOnTwoThreads(crowd, split, {});
    stage.frame([&](sf::RenderTarget& target) { target.draw(split); });
    require(stage.screenshot() == alone, "two threads draw what one does");

    const std::vector<char> vertices(batch.stats().quads * sizeof(detail::Quad), 1);
    std::vector<char> copy(vertices.size());
    const std::vector<double> seconds = medianSeconds(
        21, {[&] { refill(crowd, batch); }, [&] { std::memcpy(copy.data(), vertices.data(), copy.size()); },
             [&] { refillOnTwoThreads(crowd, split); }});
    require(copy == vertices, "the copy is made");
    const double small = medianSeconds(41, {[&] { refill(tenth, smallBatch); }})[0];
    report.atMost("update and batch 100,000: cost against memcpy of the vertices", seconds[0] / seconds[1], 3);
    report.atMost("the same: cost for each character against that at 10,000", seconds[0] / 10 / small, 1.5);
    report.atLeast("the same: times faster on two threads", seconds[0] / seconds[2], 1.6);
    Report::note(
        fmt::format("{:.0f} ns for each character; {:.1f} ms for the memcpy", seconds[0] * 1e4, seconds[1] * 1e3));

    const auto addWithin = [&](sf::Vector2f size) {
        batch.clear(sf::View{size / 2.F, size});
        for (const Extra& extra : crowd) batch.add(extra.character, extra.position * 10.F);
    };
    const sf::Vector2f screen{sf::Vector2i{screenSize.width, screenSize.height}};
    const std::vector<double> culling =
        medianSeconds(15, {[&] { addWithin(screen * 10.F); }, [&] { addWithin(screen); }});
    report.atLeast("100,000 with 1% in view: times cheaper to add than with all in view", culling[0] / culling[1], 5);
}

void sorting(Report& report) {
    std::vector<Extra> crowd = makeCrowd(10'000, Wizards::None);
    Batch unsorted;
    Batch sorted;
    sorted.setSortByY(true);
    detail::Offscreen screen;
    sf::RenderTarget& target = screen.begin({1, 1});
    // An empty range sorts and uploads, and draws nothing.
    const auto prepare = [&](Batch& batch) {
        refill(crowd, batch);
        target.draw(batch.range(0, 0));
    };
    const std::vector<double> seconds = medianSeconds(41, {[&] { prepare(unsorted); }, [&] { prepare(sorted); }});
    report.atMost("a sorted batch of 10,000: CPU cost against an unsorted one", seconds[1] / seconds[0], 1.5);
}

void channels(Report& report) {
    std::vector<Extra> single = makeCrowd(10'000, Wizards::None);
    std::vector<Extra> mixed = single;
    std::vector<Extra> afterMixing = single;
    const PlayOptions arms{
        .channel = "arms", .layers = {"torso", "top", "held", "offhand"}, .priority = 1, .wrap = Wrap::Loop};
    for (Extra& extra : mixed) extra.character.play("attack_down", arms);
    for (Extra& extra : afterMixing) {
        extra.character.play("attack_down", arms);
        extra.character.stop("arms");
    }
    Batch batch;
    const std::vector<double> seconds = medianSeconds(
        61, {[&] { refill(single, batch); }, [&] { refill(mixed, batch); }, [&] { refill(afterMixing, batch); }});
    report.atMost("two channels: cost against one", seconds[1] / seconds[0], 2.5);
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
