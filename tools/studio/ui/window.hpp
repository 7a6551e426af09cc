#pragma once

#include "tools/studio/drop/file_drop.hpp"
#include "tools/studio/ui/input.hpp"

#include <SFML/Graphics/RenderWindow.hpp>

#include <chrono>
#include <optional>
#include <string>

namespace celdye::studio {

/// An SFML window with Dear ImGui on top.
class Window {
public:
    /// What came in since the last frame, apart from what ImGui was told.
    struct News {
        bool any = false;
        bool close = false;
        std::optional<Chord> pressed{};
        std::filesystem::path dropped{};
    };

    /// With no scale, it picks one to suit the desktop.
    explicit Window(std::optional<float> scale);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    [[nodiscard]] float scale() const noexcept { return scale_; }
    /// Only between frames. It also loads the letters that the last one lacked.
    void setScale(float scale);
    void setTitle(const std::string& title);

    /// Stops after a click or a key, so that each gets a frame of its own however slow frames are.
    [[nodiscard]] News poll();

    /// Clears the window. What is drawn on the target from here on lies beneath the widgets.
    void beginFrame(std::chrono::duration<float> sinceLast);
    [[nodiscard]] sf::RenderTarget& target() noexcept { return window_; }
    void endFrame();

private:
    sf::RenderWindow window_;
    std::unique_ptr<FileDrop> drop_;
    std::optional<InputEvent> waiting_;
    std::string title_;
    float scale_ = 0;
};

}  // namespace celdye::studio
