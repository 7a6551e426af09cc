// What a character creator needs to know, beside `renderIcon` and the questions that a `Look` answers.
#pragma once

#include <celdye/direction.hpp>
#include <celdye/look.hpp>

#include <optional>
#include <string_view>
#include <vector>

namespace celdye {

/// The ramps that colour what the look wears in a slot, even where something covers it.
[[nodiscard]] std::vector<RampId> rampsInSlot(const Look& look, Ref<Slot> slot);

/// A clip's name taken apart, as `Animator::face` understands it.
struct ClipMove {
    std::string_view move;  ///< `walk` for `walk_left`, or else the whole name. It lives as long as the asset.
    std::optional<Direction> direction{};  ///< Nothing if the name has none.
};

/// Takes a clip's name apart.
[[nodiscard]] ClipMove moveOf(const Asset& asset, Ref<Clip> clip);

/// The clips that face down, for a portrait: those of standing and walking come first.
[[nodiscard]] std::vector<ClipId> frontClipsOf(const Asset& asset);

}  // namespace celdye
