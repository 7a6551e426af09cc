#include "tests/cli/run.hpp"

#include "tests/support/scratch.hpp"

#include <cstdlib>

namespace celdye::test {
namespace {

std::string shellWord(const std::string& text) {
    std::string word = "'";
    for (const char letter : text) word += letter == '\'' ? std::string{"'\\''"} : std::string{letter};
    return word + "'";
}

}  // namespace

Outcome runCeldye(const std::vector<std::string>& arguments, const std::string& setUp) {
    const Scratch scratch;
    std::string line = "(" + setUp + " exec " + shellWord(CELDYE_COMMAND);
    for (const std::string& argument : arguments) line += " " + shellWord(argument);
    const std::string folder = shellWord(scratch.path().string());
    line += ") >" + folder + "/out 2>" + folder + "/err; echo $? >" + folder + "/status";
    if (std::system(line.c_str()) != 0) throw Error("the shell could not run " + line);
    return {std::stoi(scratch.readText("status")), scratch.readText("out"), scratch.readText("err")};
}

}  // namespace celdye::test
