#pragma once

#include "runtime/asset/art.hpp"
#include "runtime/asset/dressing.hpp"

namespace celdye::detail {

/// The only way to an `Asset`. It fills in each layer's path and sorts each frame's cels; then it checks every index,
/// size, name and limit and throws `Error` for a bad one, so that nothing that reads an asset has to.
///
/// There must be a frame and a clip, every frame must last some time, and clip names and layer paths must be unique.
[[nodiscard]] AssetPtr makeAsset(Art art, Dressing dressing = {});

/// For those checks. Throws an `Error` that says `what` unless the condition holds.
void expectValid(bool condition, std::string_view what);
/// Whether no number in it is past `maxCoordinate`.
[[nodiscard]] bool isInRange(Point point) noexcept;
[[nodiscard]] bool isInRange(Rect rect) noexcept;

[[nodiscard]] const Art& artOf(const Asset& asset) noexcept;
[[nodiscard]] const Dressing& dressingOf(const Asset& asset) noexcept;

}  // namespace celdye::detail
