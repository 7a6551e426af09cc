#pragma once

#include <celdye/asset.hpp>

#include <span>
#include <string_view>
#include <vector>

namespace celdye::detail {

/// `hair` for `hair` and for its plane `hair:back`.
[[nodiscard]] std::string_view withoutPlane(std::string_view name) noexcept;

/// For each layer, whether it is art or a group with art in it, and so not only markers and masks.
[[nodiscard]] std::vector<bool> drawableLayers(std::span<const Layer> layers);

/// Makes a slot of each top-level group that `excluded` does not mark, and an item of each child that can be drawn
/// and is no variant.
[[nodiscard]] std::vector<Slot> findSlots(std::span<const Layer> layers, const std::vector<bool>& excluded);

/// For each layer, the slot that it or a group around it is an item of.
[[nodiscard]] std::vector<SlotId> slotsOfLayers(std::span<const Layer> layers, std::span<const Slot> slots);

}  // namespace celdye::detail
