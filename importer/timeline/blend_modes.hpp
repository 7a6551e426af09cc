#pragma once

#include <celdye/color.hpp>

#include <array>
#include <string_view>

namespace celdye::detail::timeline {

struct FlashBlend {
    std::string_view name;
    BlendMode mode;
    bool isolated = false;
};

/// In the order that a SWF numbers them, from 1.
inline constexpr std::array<FlashBlend, 14> flashBlends{{
    {"normal", BlendMode::Normal},
    {"layer", BlendMode::Normal, true},
    {"multiply", BlendMode::Multiply},
    {"screen", BlendMode::Screen},
    {"lighten", BlendMode::Lighten},
    {"darken", BlendMode::Darken},
    {"difference", BlendMode::Difference},
    {"add", BlendMode::AddLight},
    {"subtract", BlendMode::SubtractLight},
    {"invert", BlendMode::Invert},
    {"alpha", BlendMode::Alpha},
    {"erase", BlendMode::Erase},
    {"overlay", BlendMode::Overlay},
    {"hardlight", BlendMode::HardLight},
}};

}  // namespace celdye::detail::timeline
