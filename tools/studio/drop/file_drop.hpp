#pragma once

#include <SFML/Window/WindowHandle.hpp>

#include <memory>
#include <optional>
#include <string>

namespace celdye::studio {

/// Takes what is dropped on a window, which SFML does not report. It works under X11, and elsewhere takes nothing.
class FileDrop {
public:
    explicit FileDrop(sf::WindowHandle window);
    FileDrop(const FileDrop&) = delete;
    FileDrop& operator=(const FileDrop&) = delete;
    ~FileDrop();

    /// The `text/uri-list` of a drop that has just ended.
    [[nodiscard]] std::optional<std::string> poll();

private:
    class Receiver;
    std::unique_ptr<Receiver> receiver_;
};

}  // namespace celdye::studio
