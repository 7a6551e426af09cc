#pragma once

#include <filesystem>
#include <span>

namespace celdye::detail {

/// Throws `Error` if writing any of `targets` would replace one of the `sources` that they are made from.
void protectSources(std::span<const std::filesystem::path> sources, std::span<const std::filesystem::path> targets);

inline void protectSources(std::span<const std::filesystem::path> sources, const std::filesystem::path& target) {
    protectSources(sources, {&target, 1});
}

}  // namespace celdye::detail
