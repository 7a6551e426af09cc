#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace celdye::bench {

/// Collects the figures of one run, and prints each as it comes.
class Report {
public:
    struct Row {
        std::string name;
        double value = 0;
        double target = 0;
        bool met = false;
    };

    void atLeast(std::string name, double value, double target);
    void atMost(std::string name, double value, double target);
    /// Prints a figure that has no target, such as the time behind a ratio.
    static void note(std::string_view text);

    [[nodiscard]] const std::vector<Row>& rows() const noexcept { return rows_; }

private:
    void add(Row row, std::string_view relation);

    std::vector<Row> rows_;
};

[[nodiscard]] double medianOf(std::vector<double> numbers);

/// Runs the jobs in turn `rounds` times, so that a busy machine slows them alike, and gives each one's median seconds.
[[nodiscard]] std::vector<double> medianSeconds(int rounds, const std::vector<std::function<void()>>& jobs);

/// The most memory that the `celdye` command takes for this call; 0 where the system does not tell.
[[nodiscard]] double peakMegabytes(const std::vector<std::string>& arguments);

/// The size of a job: `count`, or under `--small`, which runs only for its checks, a 50th of that.
[[nodiscard]] std::size_t sized(std::size_t count);

/// Ends the run if two sides of a ratio did not do the same work.
void require(bool condition, std::string_view what);

/// Adds a benchmark, which `celdye_bench NAME` runs alone. Make one at namespace scope.
struct Benchmark {
    Benchmark(std::string_view name, void (*run)(Report&));
};

}  // namespace celdye::bench
