#include "importer/base/image/zlib.hpp"

#include "tests/support/catch.hpp"

namespace celdye::test {

TEST_CASE("a zlib stream inflates only to its true size, or within a cap") {
    const detail::Bytes plain(100'000, 7);
    const detail::Bytes stream = detail::deflate(plain);
    CHECK(detail::inflateExactly(stream, plain.size()) == plain);
    CHECK(detail::inflateAtMost(stream, plain.size()) == plain);
    CHECK_THROWS_AS(detail::inflateExactly(stream, plain.size() + 1), Error);
    CHECK_THROWS_AS(detail::inflateExactly(stream, std::uint64_t{1} << 60), Error);
    CHECK_THROWS_WITH(detail::inflateAtMost(stream, plain.size() - 1), mentions("limit"));
}

}  // namespace celdye::test
