#pragma once

#include <celdye/import.hpp>

#include <cstddef>
#include <functional>

namespace celdye::detail {

/// Calls `job(0)` to `job(count - 1)` on `threads` threads (0 for every core), and counts them in `progress`.
///
/// A job that writes only its own element of a list gives the same result on any number of threads. So does a failure:
/// no further job starts, and what the lowest-numbered failing job threw is thrown again.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& job, unsigned threads = 0,
                 Progress* progress = nullptr);

}  // namespace celdye::detail
