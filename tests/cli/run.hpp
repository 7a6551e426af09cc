#pragma once

#include <string>
#include <vector>

namespace celdye::test {

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

/// Runs the built `celdye` command, and waits for it. `setUp` is shell text for its process, such as `ulimit -t 1;`.
[[nodiscard]] Outcome runCeldye(const std::vector<std::string>& arguments, const std::string& setUp = {});

}  // namespace celdye::test
