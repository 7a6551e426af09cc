#pragma once

#include <celdye/import.hpp>

#include <string>

// What `celdye info` and `celdye check` print.
namespace celdye {

/// Layers, clips, slices, slots, ramps and sizes.
[[nodiscard]] std::string describeAsText(const ImportResult& imported);
[[nodiscard]] std::string describeAsJson(const ImportResult& imported);

/// `{"warnings": [...]}`, each with its message, and those of its file, layer, clip and frame that are known.
[[nodiscard]] std::string describeAsJson(const Warnings& warnings);

}  // namespace celdye
