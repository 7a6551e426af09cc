#pragma once

#include <celdye/import.hpp>

#include <condition_variable>
#include <cstdio>
#include <mutex>
#include <span>
#include <string>
#include <thread>
#include <vector>

namespace celdye::cli {

[[nodiscard]] bool isTerminal(std::FILE* stream) noexcept;

/// Both pass bytes through unchanged, also on Windows. They throw `Error` if the stream fails, or past 1 GiB.
[[nodiscard]] std::vector<std::uint8_t> readStandardInput();
void writeStandardOutput(std::span<const std::uint8_t> bytes);

/// Prints each to standard error.
void printWarnings(const Warnings& warnings);

/// While it lives, shows a job's progress on standard error, if that is a terminal and the job takes a while.
class ProgressBar {
public:
    explicit ProgressBar(std::string label);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    [[nodiscard]] Progress* progress() noexcept { return &progress_; }

private:
    void show();

    std::string label_;
    Progress progress_;
    std::mutex mutex_;
    std::condition_variable ended_;
    bool done_ = false;
    std::thread painter_;
};

}  // namespace celdye::cli
