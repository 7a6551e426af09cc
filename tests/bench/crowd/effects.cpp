// What effects and changes cost the processor: updating and adding 2,000 heroes, with nothing drawn.
#include "tests/bench/crowd/stage.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace celdye::bench {
namespace {

const DrawOptions fading{.tint = {255, 255, 255, 128}};
const DrawOptions outlined{.outline = white};

/// A crowd with a renderer of its own, once warm. Its uploads are taken and dropped, as if by a GPU.
class Troupe {
public:
    Troupe(Wizards wizards, const DrawOptions& drawn, bool aiming = false)
        : crowd(makeCrowd(sized(2000), wizards)), options(drawn), aims_(aiming) {
        for (int i = 0; i < (aiming ? 70 : 1000); ++i) frame();
    }

    void frame() {
        if (aims_) {
            angle_ += 0.7F;
            float angle = angle_;
            for (Extra& extra : crowd) extra.character.tweak(held_, {.angle = angle += 0.13F});
        }
        refill(crowd, batch_, options);
        (void)batch_.scene().store()->takeChanges();
    }

    [[nodiscard]] double timedFrame() {
        return medianSeconds(1, {[this] { frame(); }})[0];
    }
    [[nodiscard]] std::size_t quads() const { return batch_.stats().quads; }
    [[nodiscard]] std::size_t textureBytes() { return batch_.scene().store()->stats().textureBytes; }

    std::vector<Extra> crowd;
    DrawOptions options;

private:
    Batch batch_{std::make_shared<Renderer>()};
    LayerId held_ = heroAsset()->layerId("held");
    bool aims_;
    float angle_ = 0;
};

void againstPlain(Report& report, Troupe& plain, std::string_view name, Troupe& troupe, double target) {
    // Several frames at a time, so that neither side is timed just after the other has emptied the processor's cache.
    const auto eight = [](Troupe& it) {
        return [&it] {
            for (int i = 0; i < 8; ++i) it.frame();
        };
    };
    const std::vector<double> seconds = medianSeconds(15, {eight(plain), eight(troupe)});
    report.atMost(fmt::format("2,000 heroes, {}: cost against plain", name), seconds[1] / seconds[0], target);
    Report::note(fmt::format("{:.2f} ms against {:.2f} ms", seconds[1] / 8 * 1e3, seconds[0] / 8 * 1e3));
}

void steadyEffects(Report& report) {
    Troupe plain{Wizards::None, {}};
    require(plain.quads() == plain.crowd.size() || plain.crowd.size() < 64, "the plain crowd is at its quickest");
    const auto measure = [&](std::string_view name, Troupe&& troupe, double target) {
        againstPlain(report, plain, name, troupe, target);
    };
    measure("masked", {Wizards::All, {}}, 2);
    measure("faded", {Wizards::None, fading}, 2);
    measure("outlined", {Wizards::None, outlined}, 2);
    Troupe tweaked{Wizards::None, {}};
    for (Extra& extra : tweaked.crowd) extra.character.tweak("held", {.angle = 20});
    againstPlain(report, plain, "tweaked", tweaked, 2);
    measure("with a moving tweak and an outline", {Wizards::None, outlined, true}, 8);
    measure("with a moving tweak and a fade", {Wizards::None, fading, true}, 8);
}

/// The median over several crowds, since any one frame can be held up by something else.
void slowestFrame(Report& report, std::string_view name, const std::function<void(Troupe&)>& change) {
    std::vector<double> ratios;
    for (int round = 0; round < 5; ++round) {
        Troupe troupe{Wizards::None, {}};
        const double steady = medianSeconds(31, {[&] { troupe.frame(); }})[0];
        change(troupe);
        double slowest = 0;
        for (int i = 0; i < 30; ++i) slowest = std::max(slowest, troupe.timedFrame());
        ratios.push_back(slowest / steady);
    }
    std::ranges::sort(ratios);
    report.atMost(fmt::format("the slowest frame after {}: cost against a steady one", name), ratios[2], 5);
}

void endlessChanges(Report& report) {
    Troupe troupe{Wizards::None, {}};
    std::uint64_t seed = troupe.crowd.size();
    std::size_t early = 0;
    std::size_t late = 0;
    for (std::size_t frame = 0; frame < sized(3000); ++frame) {
        for (std::size_t i = 0; i < troupe.crowd.size() / 10; ++i, ++seed)
            troupe.crowd[seed % troupe.crowd.size()].character.setLook(distinctLook(seed, Wizards::None));
        troupe.frame();
        std::size_t& most = frame < sized(500) ? early : late;
        most = std::max(most, troupe.textureBytes());
    }
    report.atMost("10% change on every frame: most texture memory in 3,000 frames against in 500",
                  static_cast<double>(late) / static_cast<double>(early), 1);
}

void effects(Report& report) {
    steadyEffects(report);
    slowestFrame(report, "all start to fade", [](Troupe& troupe) { troupe.options = fading; });
    slowestFrame(report, "10% change outfit", [](Troupe& troupe) {
        for (std::size_t i = 0; i < troupe.crowd.size(); i += 10)
            troupe.crowd[i].character.setLook(distinctLook(troupe.crowd.size() + i, Wizards::None));
    });
    endlessChanges(report);
}

const Benchmark effectsBenchmark{"effects", effects};

}  // namespace
}  // namespace celdye::bench
