#include "tests/cli/run.hpp"
#include "tests/support/catch.hpp"

namespace celdye::test {

TEST_CASE("help and version succeed, and a wrong call gives status 2") {
    CHECK(runCeldye({"--help"}).status == 0);
    CHECK_THAT(runCeldye({"--version"}).out, mentions("celdye 1."));
    CHECK(runCeldye({}).status == 2);
    CHECK(runCeldye({"rendr"}).status == 2);
    CHECK_THAT(runCeldye({"rendr", "x"}).err, mentions("Did you mean \"render\"?"));
    CHECK(runCeldye({"--no-such-flag"}).status == 2);
}

}  // namespace celdye::test
