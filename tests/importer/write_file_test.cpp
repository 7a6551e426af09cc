#include "importer/io/write_file.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

namespace celdye::test {

TEST_CASE("writing a file makes its folders and leaves nothing else behind") {
    const Scratch scratch;
    detail::writeFile(scratch / "a/b/out.txt", detail::asBytes("old"));
    detail::writeFile(scratch / "a/b/out.txt", detail::asBytes("new"));
    CHECK(scratch.readText("a/b/out.txt") == "new");
    CHECK(std::distance(std::filesystem::directory_iterator{scratch / "a/b"}, {}) == 1);
}

TEST_CASE("a write that fails names the file and removes its draft") {
    Scratch scratch;
    scratch.write("taken/inside.txt", "kept");
    CHECK_THROWS_WITH(detail::writeFile(scratch / "taken", detail::asBytes("x")), mentions("taken: cannot be written"));
    CHECK(std::distance(std::filesystem::directory_iterator{scratch.path()}, {}) == 1);
}

}  // namespace celdye::test
