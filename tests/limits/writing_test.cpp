#include "tests/cli/run.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

#include <csignal>

namespace celdye::test {

TEST_CASE("a full disk or a kill in mid-write leaves the old file whole") {
    const auto [command, output] = GENERATE(table<std::string, std::string>(
        {{"import", "old.celdye"}, {"render", "old.png"}, {"export", "old.json"}, {"export", "old.plist"}}));
    CAPTURE(command, output);
    Scratch scratch;
    const std::vector<std::string> call{command, heroFile("wardrobe.json").string(), "-o",
                                        scratch.write(output, "old").string(), "--force"};
    // A write past this size raises SIGXFSZ, which kills. With that ignored, the write fails as on a full disk.
    const std::string smallDisk = "ulimit -c 0; ulimit -f 2;";

    const Outcome full = runCeldye(call, smallDisk + " trap '' XFSZ;");
    CHECK(full.status == 1);
    CHECK_THAT(full.err, mentions("cannot be written"));
    CHECK(scratch.readText(output) == "old");
    CHECK(std::distance(std::filesystem::directory_iterator{scratch.path()}, {}) == 1);

    CHECK(runCeldye(call, smallDisk).status == 128 + SIGXFSZ);
    CHECK(scratch.readText(output) == "old");
}

}  // namespace celdye::test
