#pragma once

#include <celdye/import.hpp>
#include <celdye/time.hpp>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace celdye::studio {

class Desk;

struct StudioOptions {
    std::filesystem::path input{};  ///< If empty, the studio offers to open something.
    ImportOptions import{};
    std::optional<std::string> clip{};
    bool paused = false;
    std::optional<float> scale{};  ///< Of the interface. By default it suits the desktop.
    /// For a benchmark: is told how long the window's thread worked for each frame.
    std::function<void(Desk&, Time)> afterFrame{};
};

/// Returns once the window is closed. Throws `Error` for bad input, or if there is no display.
void runStudio(const StudioOptions& options);

}  // namespace celdye::studio
