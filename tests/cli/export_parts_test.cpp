#include "runtime/support/read_file.hpp"
#include "tests/cli/run.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

namespace celdye::test {

TEST_CASE("export writes the part file that its name asks for, and not over the file it came from") {
    const Scratch scratch;
    const auto [name, root] = GENERATE(table<std::string, std::string>({{"a.plist", "<plist"}, {"a.XML", "<parts"}}));
    const std::string file = detail::toUtf8(scratch / name);
    CHECK(runCeldye({"export", CELDYE_SOURCE_DIR "/samples/cutout/robot.xml", "-o", file}).status == 0);
    CHECK_THAT(scratch.readText(name), mentions(root));

    const Outcome again = runCeldye({"export", file, "-o", file});
    CHECK(again.status == 1);
    CHECK_THAT(again.err, mentions("own files"));
}

}  // namespace celdye::test
