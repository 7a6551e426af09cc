#pragma once

#include "importer/build/wardrobe/pattern.hpp"
#include "runtime/combine/merge.hpp"

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace celdye::detail {

/// A background's order can be the lowest there is, so this stops at the ends of the range.
[[nodiscard]] constexpr std::int32_t movedOrder(std::int32_t order, std::int64_t by) noexcept {
    return static_cast<std::int32_t>(std::clamp<std::int64_t>(order + by, INT32_MIN, INT32_MAX));
}

/// Whether the art is one layer, in groups that do nothing to it.
[[nodiscard]] bool isOneLayer(const Art& art) noexcept;

/// Puts all layers into the group `path`, or with `replace`, makes art that `isOneLayer` the layer `path`.
/// Returns how many groups that adds.
std::size_t nestLayers(Art& art, std::string_view path, bool replace);

/// Makes the cels' orders speak of new positions for the art's layers. A z-index that lands among those layers keeps
/// its place among them, whatever comes in between. One that goes past them goes on through the others.
void renumberOrders(Art& art, std::span<const LayerId> newIds);

/// Each layer's path, where its own field may be out of date.
[[nodiscard]] std::vector<std::string> pathsOf(std::span<const Layer> layers);

/// Keeps the order that a frame's cels are drawn in, but expresses it in the positions of their own layers.
void orderByPosition(std::vector<Cel>& cels);

/// Matches each layer by its path, with or without the name of its plane.
[[nodiscard]] NameMatcher layerMatcher(std::span<const Layer> layers);

/// Marks the children of marked layers too.
void markDescendants(std::span<const Layer> layers, std::vector<bool>& marked) noexcept;

}  // namespace celdye::detail
