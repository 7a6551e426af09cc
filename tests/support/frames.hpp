#pragma once

#include <celdye/asset.hpp>
#include <celdye/picture.hpp>

#include <string>
#include <vector>

namespace celdye::test {

/// A frame of the asset's timeline, in the default look.
[[nodiscard]] Picture timelineFrame(const AssetPtr& asset, int frame = 0);

/// The most that any premultiplied channel differs by.
[[nodiscard]] int colorDistance(Color a, Color b);
/// The same, over all pixels. Pictures of different sizes are as far apart as can be.
[[nodiscard]] int pictureDistance(const Picture& a, const Picture& b);

[[nodiscard]] std::vector<std::string> allLayerPaths(const Asset& asset);

}  // namespace celdye::test
