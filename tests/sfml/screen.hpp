#pragma once

#include <celdye/sfml.hpp>

#include "runtime/color/blend.hpp"
#include "runtime/sfml/offscreen.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sketch.hpp"

#include <algorithm>
#include <cstdlib>

namespace celdye::test {

/// What the GPU makes of a drawable.
inline Picture screenshot(const sf::Drawable& drawable, Size size) {
    detail::Offscreen screen;
    screen.begin(size).draw(drawable);
    return screen.finish();
}

/// The largest difference in any premultiplied channel.
inline int largestDifference(const Picture& a, const Picture& b) {
    REQUIRE(a.size() == b.size());
    int largest = 0;
    for (std::size_t i = 0; i < a.pixels().size(); ++i) {
        const Color x = detail::premultiplied(a.pixels()[i]);
        const Color y = detail::premultiplied(b.pixels()[i]);
        largest =
            std::max({largest, std::abs(x.r - y.r), std::abs(x.g - y.g), std::abs(x.b - y.b), std::abs(x.a - y.a)});
    }
    return largest;
}

/// One cel of letters.
inline AssetPtr prop(std::string_view rows) {
    Sketch sketch{{8, 8}, 1};
    sketch.cel("prop", 0, rows);
    return sketch.asset();
}

inline sf::Vector2f at(int x, int y = 0) { return sf::Vector2f{sf::Vector2i{x, y}}; }

}  // namespace celdye::test
