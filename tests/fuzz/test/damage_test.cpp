#include "tests/fuzz/damage.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/catch.hpp"

namespace celdye::test::fuzz {

TEST_CASE("a damaged file of any format is read or refused, and nothing worse") {
    for (const Target& target : targets()) {
        CAPTURE(target.name);
        const Seeds seeds = target.seeds();
        for (const detail::Bytes& seed : seeds) CHECK_NOTHROW(target.run(seed));

        std::mt19937 random{11};
        int refused = 0;
        for (std::size_t round = 0; round < 1000; ++round) {
            CAPTURE(round);
            if (!target.accepts(damaged(seeds[round % seeds.size()], random))) ++refused;
        }
        CHECK(refused > 0);
    }
}

}  // namespace celdye::test::fuzz
