// Every parser as a function from bytes, for the fuzzer and for the test that damages files.
#pragma once

#include "tests/fuzz/seeds.hpp"

#include <functional>
#include <span>
#include <string_view>

namespace celdye::test::fuzz {

struct Target {
    std::string_view name;
    /// Reads the bytes and uses the result. It may throw `Error`; anything else is a fault.
    std::function<void(detail::ByteSpan)> run;
    /// Small files that `run` accepts.
    std::function<Seeds()> seeds;

    /// Whether `run` threw no `Error`.
    [[nodiscard]] bool accepts(detail::ByteSpan bytes) const;
};

[[nodiscard]] std::span<const Target> targets();

}  // namespace celdye::test::fuzz
