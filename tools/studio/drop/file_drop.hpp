#pragma once

#include <SFML/Window/WindowHandle.hpp>

#include <filesystem>
#include <memory>

namespace celdye::studio {

/// Takes what is dropped on a window, which SFML does not report. It must not outlive the window.
class FileDrop {
public:
    FileDrop() = default;
    FileDrop(const FileDrop&) = delete;
    FileDrop& operator=(const FileDrop&) = delete;
    virtual ~FileDrop() = default;

    /// The first file or folder of a drop that has just ended, or else an empty path.
    [[nodiscard]] virtual std::filesystem::path poll() = 0;
};

/// Null on a system other than Windows and X11. Each has its own file here, which is in no unity build, since the
/// systems' macros must not reach other files.
[[nodiscard]] std::unique_ptr<FileDrop> receiveDrops(sf::WindowHandle window);

}  // namespace celdye::studio
