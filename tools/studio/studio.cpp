#include "tools/studio/studio.hpp"

#include <celdye/sfml/renderer.hpp>

#include "importer/edit/edit.hpp"
#include "tools/studio/file_actions.hpp"
#include "tools/studio/layout.hpp"
#include "tools/studio/menus.hpp"
#include "tools/studio/ui/window.hpp"

#include <imgui.h>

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
    Studio(Desk& desk, std::optional<float> scale) : desk_(desk), window_(scale) { desk_.scale = window_.scale(); }

    void run() {
        while (!desk_.quitting) {
            const Clock::time_point start = Clock::now();
            const Window::News news = window_.poll();
            const bool reloaded = desk_.project && desk_.project->session.reloadIfChanged();
            if (news.any || reloaded) framesLeft_ = framesAfterInput;

            const bool moving = desk_.project && desk_.project->player.playing();
            if (framesLeft_ == 0 && !moving && start - lastFrame_ < repaintPeriod) {
                std::this_thread::sleep_for(idlePeriod);
                continue;
            }
            if (framesLeft_ > 0) --framesLeft_;
            drawFrame(news, std::chrono::round<Time>(start - std::exchange(lastFrame_, start)));
            frameTime_ += (std::chrono::round<Time>(Clock::now() - start) - frameTime_) / 8;
            std::this_thread::sleep_until(start + framePeriod);
        }
    }

private:
    void drawFrame(const Window::News& news, Time step) {
        window_.setScale(desk_.scale);
        if (desk_.project) {
            desk_.project->player.setLook(desk_.project->session.shownLook());
            desk_.project->player.update(step);
        }
        window_.beginFrame(step);
        takeKeys(news);
        layout_.draw(desk_, {window_.target(), step, frameTime_});
        if (desk_.project) desk_.project->session.setDragging(ImGui::IsAnyItemActive());
        window_.endFrame();

        if (desk_.runCommands()) framesLeft_ = framesAfterInput;
        window_.setTitle(titleOf(desk_));
    }

    void takeKeys(const Window::News& news) {
        if (news.close) desk_.later([this] { quit(desk_); });
        if (!news.pressed) return;
        if (desk_.dialog) {
            if (news.pressed->key == Key::Escape) desk_.dialog.reset();
        } else if (!ImGui::IsAnyItemActive()) {
            runShortcut(desk_, *news.pressed);
        }
    }

    Desk& desk_;
    Window window_;
    Layout layout_;
    Clock::time_point lastFrame_ = Clock::now();
    Time frameTime_{};
    int framesLeft_ = framesAfterInput;
};

}  // namespace

void runStudio(const StudioOptions& options) {
    if (!hasDisplay())
        throw Error("there is no display to open the studio on", "Run it on a desktop. `celdye render` needs none.");
    Desk desk;
    desk.importOptions = options.import;
    desk.importOptions.symbol.clear();
    if (!options.input.empty()) {
        openInput(desk, options.input, options.import);
        Player& player = desk.project->player;
        if (options.clip) player.play(player.asset().clipId(*options.clip));
        player.setPlaying(!options.paused);
    }
    Studio{desk, options.scale}.run();
}

}  // namespace celdye::studio
