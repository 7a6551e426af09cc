#pragma once

#include <celdye/error.hpp>

#include "runtime/support/read_file.hpp"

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

[[nodiscard]] inline std::vector<std::filesystem::path> toPaths(const std::vector<std::string>& arguments) {
    std::vector<std::filesystem::path> paths(arguments.size());
    std::ranges::transform(arguments, paths.begin(), detail::fromUtf8);
    return paths;
}

}  // namespace celdye::cli
