#include "importer/base/files/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <future>
#include <thread>
#include <vector>

namespace celdye::detail {

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& job, unsigned threads, Progress* progress) {
    if (progress != nullptr) progress->total += count;
    std::vector<std::exception_ptr> failures(count);
    std::atomic<std::size_t> next{0};
    // Jobs are handed out in order, so all those before a failed one have started, and they run to their end.
    const auto work = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            try {
                job(index);
            } catch (...) {
                failures[index] = std::current_exception();
                next = count;
            }
            if (progress != nullptr) ++progress->done;
        }
    };

    const std::size_t wanted =
        std::min<std::size_t>(count, threads != 0 ? threads : std::thread::hardware_concurrency());
    std::vector<std::future<void>> others;
    while (others.size() + 1 < wanted) others.push_back(std::async(std::launch::async, work));
    work();
    for (std::future<void>& other : others) other.get();

    for (const std::exception_ptr& failure : failures)
        if (failure) std::rethrow_exception(failure);
}

}  // namespace celdye::detail
