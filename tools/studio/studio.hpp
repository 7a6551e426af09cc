#pragma once

#include <celdye/import.hpp>

#include <filesystem>
#include <optional>
#include <string>

namespace celdye::studio {

struct StudioOptions {
    std::filesystem::path input{};  ///< If empty, the studio offers to open something.
    ImportOptions import{};
    std::optional<std::string> clip{};
    bool paused = false;
    std::optional<float> scale{};  ///< Of the interface. By default it suits the desktop.
};

/// Returns once the window is closed. Throws `Error` for bad input, or if there is no display.
void runStudio(const StudioOptions& options);

}  // namespace celdye::studio
