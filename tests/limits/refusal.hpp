#pragma once

#include "tests/cli/run.hpp"
#include "tests/fuzz/seeds.hpp"
#include "tests/support/scratch.hpp"

namespace celdye::test {

/// What the command says of a file, given 1 GiB of memory and a second of processor time. Its status must be 1.
template <typename Content>
[[nodiscard]] std::string refusalOf(const Content& content, const std::map<std::string, detail::Bytes>& beside = {}) {
    Scratch scratch;
    for (const auto& [name, bytes] : fuzz::neighbours()) scratch.write(name, bytes);
    for (const auto& [name, bytes] : beside) scratch.write(name, bytes);
    const Outcome outcome =
        runCeldye({"info", scratch.write("input", content).string()}, "ulimit -c 0; ulimit -v 1048576; ulimit -t 1;");
    return outcome.status == 1 ? outcome.err : "no refusal, but the status " + std::to_string(outcome.status);
}

/// `text` so many times, with each `#` as the number of its copy.
[[nodiscard]] inline std::string copies(int count, std::string_view text, std::string_view between = {}) {
    std::string all;
    for (int copy = 0; copy < count; ++copy) {
        if (copy > 0) all += between;
        for (const char letter : text) all += letter == '#' ? std::to_string(copy) : std::string{letter};
    }
    return all;
}

}  // namespace celdye::test
