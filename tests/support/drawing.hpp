// For comparing what the shaders draw with what the compositor does.
#pragma once

#include "runtime/color/blend.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sketch.hpp"

#include <algorithm>
#include <cstdlib>

namespace celdye::test {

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

}  // namespace celdye::test
