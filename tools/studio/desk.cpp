#include "tools/studio/desk.hpp"

#include <algorithm>
#include <exception>

namespace celdye::studio {

void View::zoomBy(int steps) noexcept {
    zoom = std::clamp(zoom + steps * std::max(1, zoom / 6), -14, 64);
    fitted = false;
}

float View::magnification() const noexcept {
    return zoom >= 1 ? static_cast<float>(zoom) : 1 / static_cast<float>(2 - zoom);
}

bool Desk::runCommands() {
    const bool any = !commands_.empty();
    while (!commands_.empty()) {
        const Command command = std::move(commands_.front());
        commands_.pop_front();
        notice_.clear();
        try {
            command();
        } catch (const std::exception& error) {
            say(error.what(), theme::error);
        }
    }
    return any;
}

void Desk::open(Source source) {
    source.setWorker(worker);
    project = std::make_unique<Project>(std::move(source));
    commands_.clear();
    dialog.reset();
}

void Desk::say(std::string text, Color color) {
    std::ranges::replace(text, '\n', ' ');
    notice_ = std::move(text);
    noticeColor_ = color;
}

}  // namespace celdye::studio
