#include "tools/studio/studio.hpp"

#include <celdye/sfml/renderer.hpp>

#include "importer/edit/edit.hpp"
#include "tools/studio/file_actions.hpp"
#include "tools/studio/layout.hpp"
#include "tools/studio/menus.hpp"
#include "tools/studio/ui/widgets.hpp"
#include "tools/studio/ui/window.hpp"

#include <chrono>
#include <thread>

namespace celdye::studio {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr auto framePeriod = 16'667us;
constexpr auto idlePeriod = 30ms;
/// Long enough after the last input for layouts to settle and a tooltip to appear.
constexpr int framesAfterInput = 36;
/// SFML does not tell when a window is uncovered, so even a still one is drawn now and then.
constexpr auto repaintPeriod = 4s;

std::string titleOf(const Desk& desk) {
    if (!desk.project) return "celdye";
    const Session& session = desk.project->session;
    const std::string name =
        session.source().isBundled() ? "Sample hero" : detail::toUtf8(session.source().input().filename());
    return (session.isUnsaved() ? "*" : "") + name + " - celdye";
}

class Studio {
public:
    explicit Studio(const StudioOptions& options) : options_(options), window_(options.scale) {
        desk_.scale = window_.scale();
        desk_.importOptions = options.import;
        desk_.importOptions.symbol.clear();
        desk_.worker->await = [this](const std::future<void>& done) {
            for (bool ready = false; !ready;) {
                desk_.wantsFrames = true;
                const Clock::time_point next = turn();
                rest([&] { ready = done.wait_until(next) == std::future_status::ready; });
            }
        };
    }

    void run() {
        if (!options_.input.empty()) openAsAsked();
        while (!desk_.quitting) {
            if (desk_.project && desk_.project->session.reloadIfChanged()) desk_.wantsFrames = true;
            const Clock::time_point next = turn();
            if (desk_.runCommands()) desk_.wantsFrames = true;
            rest([&] { std::this_thread::sleep_until(next); });
        }
    }

private:
    void rest(const std::function<void()>& wait) {
        const Clock::time_point start = Clock::now();
        wait();
        workStart_ += Clock::now() - start;
    }

    void openAsAsked() {
        if (is_directory(options_.input)) return startWardrobe(desk_, options_.input);
        openInput(desk_, options_.input, options_.import);
        Player& player = desk_.project->player;
        if (options_.clip) player.play(player.asset().clipId(*options_.clip));
        player.setPlaying(!options_.paused);
    }

    /// Takes input, and draws a frame unless all is still. Returns when the next turn is due.
    Clock::time_point turn() {
        const Clock::time_point start = Clock::now();
        const Window::News news = window_.poll();
        if (std::exchange(desk_.wantsFrames, false) || news.any) framesLeft_ = framesAfterInput;
        const bool moving = desk_.project && desk_.project->player.playing();
        if (framesLeft_ == 0 && !moving && start - lastFrame_ < repaintPeriod) {
            workStart_ = start;
            return start + idlePeriod;
        }

        if (framesLeft_ > 0) --framesLeft_;
        drawFrame(news, std::chrono::round<Time>(start - std::exchange(lastFrame_, start)));
        const auto work = std::chrono::round<Time>(Clock::now() - workStart_);
        workStart_ += work;
        frameTime_ += (work - frameTime_) / 8;
        if (options_.afterFrame) options_.afterFrame(desk_, work);
        return start + framePeriod;
    }

    void drawFrame(const Window::News& news, Time step) {
        window_.setScale(desk_.scale);
        if (desk_.project) {
            desk_.project->player.setLook(desk_.project->session.shownLook());
            desk_.project->player.update(step);
        }
        window_.beginFrame(step);
        takeNews(news);
        layout_.draw(desk_, {window_.target(), step, frameTime_});
        if (desk_.project) desk_.project->session.setDragging(ImGui::IsAnyItemActive());
        window_.endFrame();
        window_.setTitle(titleOf(desk_));
    }

    void takeNews(const Window::News& news) {
        if (news.close) desk_.later([this] { quit(desk_); });
        if (!news.dropped.empty() && !desk_.dialog)
            desk_.later([this, file = news.dropped] { openDropped(desk_, file); });
        if (!news.pressed) return;
        const bool escapes = news.pressed->key == Key::Escape;
        if (desk_.dialog) {
            if (escapes) desk_.dialog.reset();
        } else if (!(escapes && closeMenus()) && !ImGui::IsAnyItemActive()) {
            runShortcut(desk_, *news.pressed);
        }
    }

    const StudioOptions& options_;
    Window window_;
    Desk desk_;
    Layout layout_;
    Clock::time_point lastFrame_ = Clock::now();
    Clock::time_point workStart_ = Clock::now();  ///< For the next frame, and later by each rest since.
    Time frameTime_{};
    int framesLeft_ = framesAfterInput;
};

}  // namespace

void runStudio(const StudioOptions& options) {
    if (!hasDisplay())
        throw Error("there is no display to open the studio on", "Run it on a desktop. `celdye render` needs none.");
    Studio{options}.run();
}

}  // namespace celdye::studio
