#include "tests/support/frames.hpp"

#include <celdye/render.hpp>

#include <algorithm>
#include <cstdlib>

namespace celdye::test {

Picture timelineFrame(const AssetPtr& asset, int frame) {
    Time start{};
    for (int earlier = 0; earlier < frame; ++earlier) start += asset->frameDuration(earlier);
    Character character{asset};
    character.play(asset->timeline(), {.beginAt = start});
    return render(character);
}

int colorDistance(Color a, Color b) {
    const auto apart = [&](std::uint8_t Color::*channel) {
        return std::abs(a.*channel * a.a - b.*channel * b.a) / 255;
    };
    return std::max({apart(&Color::r), apart(&Color::g), apart(&Color::b), std::abs(a.a - b.a)});
}

int pictureDistance(const Picture& a, const Picture& b) {
    if (a.size() != b.size()) return 255;
    int most = 0;
    for (std::size_t i = 0; i < a.pixels().size(); ++i)
        most = std::max(most, colorDistance(a.pixels()[i], b.pixels()[i]));
    return most;
}

std::vector<std::string> allLayerPaths(const Asset& asset) {
    std::vector<std::string> paths;
    for (const Layer& layer : asset.layers()) paths.push_back(layer.path);
    return paths;
}

}  // namespace celdye::test
