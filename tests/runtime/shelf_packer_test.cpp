#include "runtime/scene/store/shelf_packer.hpp"

#include "runtime/support/rects.hpp"
#include "tests/support/catch.hpp"

#include <algorithm>
#include <random>

namespace celdye::test {

TEST_CASE("a page never gives out the same texels twice, and is whole again once all come back") {
    detail::ShelfPacker packer{300};
    std::minstd_rand random{3};
    std::vector<Rect> taken;
    for (int round = 0; round < 1500; ++round) {
        const Size size{static_cast<int>(1 + random() % 60), static_cast<int>(1 + random() % 60)};
        const std::optional<Rect> rect = packer.take(size);
        if (rect) {
            REQUIRE(detail::intersection(*rect, Rect{0, 0, packer.size().width, packer.size().height}) == *rect);
            REQUIRE(std::ranges::all_of(taken, [&](Rect other) { return detail::intersection(*rect, other).empty(); }));
            taken.push_back(*rect);
        }
        if (rect && random() % 3 != 0) continue;
        std::swap(taken[random() % taken.size()], taken.back());
        packer.giveBack(taken.back());
        taken.pop_back();
    }
    for (const Rect rect : taken) packer.giveBack(rect);
    CHECK(packer.take({300, 300}) == Rect{0, 0, 300, 300});
}

}  // namespace celdye::test
