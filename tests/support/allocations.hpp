#pragma once

#include <cstddef>
#include <functional>

namespace celdye::test {

struct Allocations {
    std::size_t count = 0;
    std::size_t bytes = 0;
};

/// What `work` asks of `operator new` on this thread.
[[nodiscard]] Allocations allocationsIn(const std::function<void()>& work);

}  // namespace celdye::test
