#pragma once

#include <celdye/error.hpp>

#include "runtime/support/read_file.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

namespace celdye::cli {

/// For `CLI::Option::check`: a value for which `parse` throws `Error` makes a wrong call.
template <typename Parse>
[[nodiscard]] auto parsesWith(Parse parse) {
    return [parse](const std::string& value) -> std::string {
        try {
            static_cast<void>(parse(value));
            return {};
        } catch (const Error& error) {
            return error.what();
        }
    };
}

/// For `CLI::Option::transform`. By itself, CLI11 reads `010` as eight and finds `nan` within any range.
[[nodiscard]] inline CLI::Validator decimal() {
    const auto read = [](std::string& value) -> std::string {
        if (value.find_first_not_of("0123456789.+-eE") != std::string::npos) return value + " is not a number";
        while (value.size() > 1 && value[0] == '0' && value[1] >= '0' && value[1] <= '9') value.erase(0, 1);
        return {};
    };
    return CLI::Validator{read, ""};
}

template <typename Number>
[[nodiscard]] CLI::Validator decimalWithin(Number least, Number most) {
    const CLI::Range range{least, most};
    const auto read = [range](std::string& value) {
        const std::string fault = decimal()(value);
        return fault.empty() ? range(value) : fault;
    };
    return CLI::Validator{read, range.get_description()};
}

inline void addForce(CLI::App& command, bool& force) {
    command.add_flag("--force", force, "Replaces a file of another kind, but never one that the call reads");
}

[[nodiscard]] inline std::vector<std::filesystem::path> toPaths(const std::vector<std::string>& arguments) {
    std::vector<std::filesystem::path> paths(arguments.size());
    std::ranges::transform(arguments, paths.begin(), detail::fromUtf8);
    return paths;
}

}  // namespace celdye::cli
