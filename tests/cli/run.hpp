#pragma once

#include <string>
#include <vector>

namespace celdye::test {

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

/// Runs the built `celdye` command, and waits for it.
[[nodiscard]] Outcome runCeldye(const std::vector<std::string>& arguments);

}  // namespace celdye::test
