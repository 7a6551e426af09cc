#pragma once

#include "runtime/support/bytes.hpp"

#include <span>
#include <string_view>

namespace celdye::studio {

struct BundledFile {
    std::string_view name;
    detail::ByteSpan bytes;
};

/// The sample hero, built into the program so that it is there wherever that is installed. Its wardrobe comes first.
[[nodiscard]] std::span<const BundledFile> bundledHero();

}  // namespace celdye::studio
