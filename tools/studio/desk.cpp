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
    const std::vector<Command> commands = std::exchange(commands_, {});
    for (const Command& command : commands) {
        notice_.clear();
        try {
            command();
        } catch (const std::exception& error) {
            say(error.what(), theme::error);
        }
    }
    return !commands.empty();
}

void Desk::say(std::string text, Color color) {
    std::ranges::replace(text, '\n', ' ');
    notice_ = std::move(text);
    noticeColor_ = color;
}

}  // namespace celdye::studio
