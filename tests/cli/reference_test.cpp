#include "tests/cli/run.hpp"
#include "tests/support/catch.hpp"

#include <sstream>

namespace celdye::test {
namespace {

/// The words that are offered after `words`, joined by spaces.
std::string completionsOf(std::vector<std::string> words, const std::string& start) {
    words.insert(words.begin(), "--complete=" + start);
    const Outcome outcome = runCeldye(words);
    CHECK(outcome.status == 0);
    std::istringstream lines{outcome.out};
    std::string offered;
    for (std::string line; std::getline(lines, line);)
        offered += (offered.empty() ? "" : " ") + line.substr(0, line.find('\t'));
    return offered;
}

}  // namespace

TEST_CASE("a shell is offered the commands and flags that fit, and nothing where a file belongs") {
    CHECK(completionsOf({}, "ren") == "render");
    CHECK(completionsOf({"palette"}, "ext") == "extract");
    CHECK(completionsOf({"render", "a.png"}, "--cl") == "--clip");
    CHECK(completionsOf({"render", "--gpu"}, "--cl") == "--clip");
    CHECK(completionsOf({"info"}, "--gp").empty());
    CHECK(completionsOf({"render"}, "").empty());
    CHECK(completionsOf({"render", "-o"}, "").empty());
    CHECK(completionsOf({"render", "--no-such-flag"}, "").empty());
}

TEST_CASE("the man page has each command with its flags, as text that roff leaves alone") {
    const Outcome man = runCeldye({"--man"});
    CHECK(man.status == 0);
    CHECK(man.out.starts_with(".TH CELDYE 1"));
    CHECK_THAT(man.out, mentions(".SS \\&celdye palette extract\n"));
    CHECK_THAT(man.out, mentions("\\fB\\&\\-\\-clip\\fI\\& NAME\\fR\n"));
    CHECK_THAT(man.out, mentions("\\(aq#rrggbb=#rrggbb\\(aq"));
}

}  // namespace celdye::test
