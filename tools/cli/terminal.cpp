#include "tools/cli/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <utility>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#else
#include <unistd.h>
#endif

namespace celdye::cli {

bool isTerminal(std::FILE* stream) noexcept {
#ifdef _WIN32
    return _isatty(_fileno(stream)) != 0;
#else
    return isatty(fileno(stream)) != 0;
#endif
}

std::vector<std::uint8_t> readStandardInput() {
#ifdef _WIN32
    _setmode(_fileno(stdin), _O_BINARY);
#endif
    constexpr std::size_t step = 1 << 16;
    std::vector<std::uint8_t> bytes;
    for (std::size_t got = step; got == step;) {
        if (bytes.size() >= ImportOptions{}.maxPixelBytes) throw Error("standard input is past the limit of 1 GiB");
        bytes.resize(bytes.size() + step);
        got = std::fread(&bytes[bytes.size() - step], 1, step, stdin);
        bytes.resize(bytes.size() - step + got);
    }
    if (std::ferror(stdin) != 0) throw Error("standard input cannot be read");
    return bytes;
}

void writeStandardOutput(std::span<const std::uint8_t> bytes) {
#ifdef _WIN32
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    if (bytes.empty()) return;
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() || std::fflush(stdout) != 0)
        throw Error("standard output cannot be written", "Check the free space.");
}

void printWarnings(const Warnings& warnings) {
    for (const Warning& warning : warnings) fmt::print(stderr, "warning: {}\n", warning.message);
}

ProgressBar::ProgressBar(std::string label) : label_(std::move(label)) {
    if (isTerminal(stderr)) painter_ = std::thread{&ProgressBar::show, this};
}

ProgressBar::~ProgressBar() {
    {
        const std::scoped_lock lock{mutex_};
        done_ = true;
    }
    ended_.notify_one();
    if (painter_.joinable()) painter_.join();
}

void ProgressBar::show() {
    constexpr std::size_t width = 30;
    std::size_t shown = 0;
    std::unique_lock lock{mutex_};
    while (!ended_.wait_for(lock, std::chrono::milliseconds{100}, [this] { return done_; })) {
        const std::size_t total = progress_.total;
        const std::size_t done = std::min<std::size_t>(progress_.done, total);
        if (total == 0) continue;
        const std::string bar(done * width / total, '#');
        const std::string line = fmt::format("{} [{:<{}}] {}/{}", label_, bar, width, done, total);
        fmt::print(stderr, "\r{}", line);
        shown = line.size();
    }
    if (shown > 0) fmt::print(stderr, "\r{}\r", std::string(shown, ' '));
}

}  // namespace celdye::cli
