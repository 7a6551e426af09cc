#include "tests/bench/bench.hpp"

#include "importer/base/files/output_plan.hpp"
#include "runtime/support/text.hpp"
#include "tests/support/scratch.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <span>

namespace celdye::bench {
namespace {

bool smallRun = false;

auto& benchmarks() {
    static std::map<std::string_view, void (*)(Report&)> all;
    return all;
}

std::string toJson(const Report& report) {
    std::string json;
    for (const Report::Row& row : report.rows())
        json += fmt::format(R"({}{{"name": "{}", "value": {:.6g}, "target": {}, "met": {}}})",
                            json.empty() ? "" : ",\n ", row.name, row.value, row.target, row.met);
    return "[" + json + "]\n";
}

/// Returns whether every target was met.
bool runBenchmarks(std::span<char*> names) {
    smallRun = !names.empty() && names.front() == std::string_view{"--small"};
    if (smallRun) names = names.subspan(1);
    for (const std::string_view name : names)
        if (!benchmarks().contains(name))
            throw detail::unknownName("benchmark", name, benchmarks(), [](const auto& entry) { return entry.first; });

    Report report;
    for (const auto& [name, run] : benchmarks()) {
        if (!names.empty() && std::find(names.begin(), names.end(), name) == names.end()) continue;
        fmt::print("\n{}\n", name);
        run(report);
    }
    detail::OutputPlan::writeChecked("bench.json", detail::asBytes(toJson(report)));
    const auto met = static_cast<std::size_t>(std::ranges::count(report.rows(), true, &Report::Row::met));
    fmt::print("\n{} of {} targets met{}\n", met, report.rows().size(),
               smallRun ? ", which at this size says nothing" : "");
    return smallRun || met == report.rows().size();
}

}  // namespace

void Report::atLeast(std::string name, double value, double target) {
    add({std::move(name), value, target, value >= target}, ">=");
}

void Report::atMost(std::string name, double value, double target) {
    add({std::move(name), value, target, value <= target}, "<=");
}

void Report::note(std::string_view text) { fmt::print("         {}\n", text); }

void Report::add(Row row, std::string_view relation) {
    fmt::print("  {:<6} {:<86} {:>9.4g}  {} {}\n", row.met ? "met" : "MISSED", row.name, row.value, relation,
               row.target);
    std::fflush(stdout);
    rows_.push_back(std::move(row));
}

double medianOf(std::vector<double> numbers) {
    std::ranges::sort(numbers);
    return numbers[numbers.size() / 2];
}

std::vector<double> medianSeconds(int rounds, const std::vector<std::function<void()>>& jobs) {
    using Clock = std::chrono::steady_clock;
    std::vector<std::vector<double>> samples(jobs.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < jobs.size(); ++i) {
            const Clock::time_point start = Clock::now();
            jobs[i]();
            samples[i].push_back(std::chrono::duration<double>(Clock::now() - start).count());
        }
    }
    std::vector<double> medians(jobs.size());
    std::ranges::transform(samples, medians.begin(), medianOf);
    return medians;
}

double peakMegabytes(const std::vector<std::string>& arguments) {
    const test::Scratch folder;
    // The last reading before it ends is its peak.
    const std::string command = fmt::format(
        "'{}' '{}' >/dev/null 2>&1 & while now=$(grep VmHWM /proc/$!/status 2>&1); "
        "do echo $now | tr -dc 0-9 >'{}'; done; wait $!",
        CELDYE_COMMAND, fmt::join(arguments, "' '"), (folder / "peak").string());
    require(std::system(command.c_str()) == 0, "the command succeeds");
    return std::filesystem::exists(folder / "peak") ? std::stod(folder.readText("peak")) * 1024 / 1e6 : 0;
}

std::size_t sized(std::size_t count) { return smallRun ? count / 50 : count; }

void require(bool condition, std::string_view what) {
    if (!condition) throw Error(fmt::format("the benchmark is not fair unless {}", what));
}

Benchmark::Benchmark(std::string_view name, void (*run)(Report&)) { benchmarks().emplace(name, run); }

}  // namespace celdye::bench

int main(int argc, char** argv) {
    try {
        return celdye::bench::runBenchmarks(std::span{argv, static_cast<std::size_t>(argc)}.subspan(1)) ? 0 : 1;
    } catch (const std::exception& error) {
        fmt::print(stderr, "error: {}\n", error.what());
        return 1;
    }
}
