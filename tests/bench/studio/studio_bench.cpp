// The studio's real window on a whole character set.
#include <celdye/init.hpp>

#include "tests/bench/bench.hpp"
#include "tests/bench/sets.hpp"
#include "tests/support/scratch.hpp"
#include "tools/studio/desk.hpp"
#include "tools/studio/studio.hpp"

#include <fmt/format.h>
#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>

namespace celdye::bench {
namespace {

/// Plays the user: waits, scrolls through every item and back, and has the art reloaded.
class StudioUser {
public:
    enum class Phase : std::uint8_t { Settling, Steady, Scrolling, Reloading };

    void afterFrame(studio::Desk& desk, Time work) {
        if (!desk.project) return;
        std::vector<double>& frames = milliseconds_[static_cast<std::size_t>(phase_)];
        frames.push_back(std::chrono::duration<double, std::milli>{work}.count());
        if (phase_ == Phase::Scrolling) scroll(frames.size());
        if (phase_ == Phase::Reloading && frames.size() == 1) {
            before_ = desk.project->session.asset();
            desk.later([&desk] { desk.project->session.reload(); });
        }
        const bool waits = phase_ == Phase::Reloading && before_.lock() == desk.project->session.asset();
        if (waits || ++framesDone_ < framesInPhase) return;
        framesDone_ = 0;
        desk.quitting = phase_ == Phase::Reloading;
        if (!desk.quitting) phase_ = static_cast<Phase>(static_cast<int>(phase_) + 1);
    }

    /// Sorted.
    [[nodiscard]] std::vector<double> millisecondsIn(Phase phase) const {
        std::vector<double> frames = milliseconds_[static_cast<std::size_t>(phase)];
        std::ranges::sort(frames);
        return frames;
    }

private:
    static constexpr std::size_t framesInPhase = 120;

    static void scroll(std::size_t frame) {
        const auto& windows = ImGui::GetCurrentContext()->Windows;
        const auto* items = std::ranges::find_if(
            windows, [](ImGuiWindow* it) { return std::string_view{it->Name}.starts_with("editors/items"); });
        require(items != windows.end() && (*items)->ScrollMax.y > 0, "there are items to scroll through");
        const auto share = static_cast<float>(std::min(frame, framesInPhase - frame)) * 2 / framesInPhase;
        ImGui::SetScrollY(*items, share * (*items)->ScrollMax.y);
    }

    Phase phase_ = Phase::Settling;
    std::size_t framesDone_ = 0;
    std::weak_ptr<const Asset> before_;
    std::array<std::vector<double>, 4> milliseconds_;
};

void benchStudio(Report& report) {
    using enum StudioUser::Phase;
    const test::Scratch scratch;
    (void)writeStartingWardrobe(std::array{characterSet(scratch / "set")}, scratch / "wardrobe.json");
    StudioUser user;
    studio::runStudio({.input = scratch / "wardrobe.json",
                       .scale = 1.F,
                       .afterFrame = [&](studio::Desk& desk, Time work) { user.afterFrame(desk, work); }});

    const std::vector<double> steady = user.millisecondsIn(Steady);
    const double usual = steady[steady.size() / 2];
    Report::note(fmt::format("a steady frame {:.1f} ms, and the slowest of those {:.1f} ms", usual, steady.back()));
    report.atMost("studio: the slowest frame while scrolling items, over a steady one",
                  user.millisecondsIn(Scrolling).back() / usual, 3);
    report.atMost("the same while reloading", user.millisecondsIn(Reloading).back() / usual, 3);
}

const Benchmark studioBenchmark{"studio", benchStudio};

}  // namespace
}  // namespace celdye::bench
