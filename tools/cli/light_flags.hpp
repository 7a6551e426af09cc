#pragma once

#include <celdye/light.hpp>

#include <CLI/CLI.hpp>

#include <optional>
#include <string>
#include <vector>

namespace celdye::cli {

/// `--light`, `--ambient` and `--light-mode`.
class LightFlags {
public:
    void addTo(CLI::App& command);

    /// Nothing if none of the flags was given. Lamps are placed from `corner`, which is that of the picture.
    [[nodiscard]] std::optional<Lighting> lighting(Point corner) const;

private:
    std::vector<std::string> lights_;
    std::optional<std::string> ambient_;
    std::optional<std::string> mode_;
};

}  // namespace celdye::cli
