#pragma once

#include <celdye/import.hpp>

#include <chrono>
#include <functional>
#include <future>
#include <optional>
#include <string>
#include <utility>

namespace celdye::studio {

/// Runs a long job, such as an import, on another thread. The caller stays in `run`, so a command reads as one step,
/// but its thread goes on drawing the window from there. So a job must not touch what is drawn.
class Worker {
public:
    struct Job {
        std::string title;
        std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
    };

    /// Returns once the future is ready.
    std::function<void(const std::future<void>&)> await = [](const std::future<void>& done) { done.wait(); };

    /// Throws what the job does.
    void run(std::string title, const std::function<void(Progress&)>& work) {
        progress_.done = 0;
        progress_.total = 0;
        job_ = {std::move(title)};
        std::future<void> done = std::async(std::launch::async, work, std::ref(progress_));
        await(done);
        job_.reset();
        done.get();
    }

    [[nodiscard]] const std::optional<Job>& job() const noexcept { return job_; }
    [[nodiscard]] const Progress& progress() const noexcept { return progress_; }

private:
    std::optional<Job> job_;
    Progress progress_;
};

}  // namespace celdye::studio
