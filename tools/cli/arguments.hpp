// Kinds of argument that several subcommands take.
#pragma once

#include <celdye/error.hpp>
#include <celdye/import.hpp>
#include <celdye/limits.hpp>

#include "tools/cli/wildcards.hpp"

#include <CLI/CLI.hpp>

#include <string>
#include <utility>
#include <vector>

#ifdef __MINGW32__
/// Arguments are UTF-8, which the `path` of MinGW's GCC 12 would take for Latin-1 in a plain string.
template <>
inline bool CLI::detail::lexical_cast<std::filesystem::path>(const std::string& input, std::filesystem::path& output) {
    output = std::u8string{input.begin(), input.end()};
    return true;
}
#endif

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

/// The two sides of `NAME=VALUE`. Anything else is a wrong call of `flag`.
[[nodiscard]] inline std::pair<std::string, std::string> splitAssignment(const std::string& text,
                                                                         const std::string& flag) {
    const std::size_t sign = text.find('=');
    if (sign == std::string::npos) throw CLI::ValidationError(flag, '"' + text + "\" lacks its =");
    return {CLI::detail::trim_copy(text.substr(0, sign)), CLI::detail::trim_copy(text.substr(sign + 1))};
}

/// Adds a flag that takes the name of something in the art.
template <typename Name>
CLI::Option* addName(CLI::App& command, const std::string& flag, Name& name, const std::string& help) {
    return command.add_option(flag, name, help)->type_name("NAME")->transform(composeName);
}

/// Adds such a flag that may be given many times.
inline CLI::Option* addRepeatable(CLI::App& command, const std::string& flag, std::vector<std::string>& values,
                                  const std::string& form, const std::string& help) {
    // One value for each use, or the flag would swallow an INPUT that follows it.
    const auto keep = [&values](const CLI::results_t& given) {
        values = given;
        return true;
    };
    return command.add_option(flag, keep, help + " (repeatable)")->take_all()->type_name(form)->transform(composeName);
}

/// Adds an argument that takes any number of paths. Where no shell expands `*` and `?`, it does.
inline CLI::Option* addFiles(CLI::App& command, const std::string& name, std::vector<std::filesystem::path>& files,
                             const std::string& help) {
    using Paths = std::vector<std::filesystem::path>;
    return command.add_option_function<Paths>(
        name, [&files](const Paths& given) { files = expandWildcards(given); }, help);
}

inline void addGrades(CLI::App& command, std::vector<std::string>& grades) {
    command
        .add_option("--grade", grades,
                    "Over all colours, as in '#3050a0:multiply:0.6', night.cube or table.png:ROW (repeatable)")
        ->type_name("COLOR|FILE")
        ->allow_extra_args(false);
}

/// Adds a flag that takes a width and a height.
inline CLI::Option* addSize(CLI::App& command, const std::string& flag, std::vector<int>& sides,
                            const std::string& help) {
    return command.add_option(flag, sides, help)
        ->type_name("WxH")
        ->delimiter('x')
        ->expected(2)
        ->allow_extra_args(false)
        ->transform(decimalWithin(1, maxCanvasSide));
}

inline void addForce(CLI::App& command, bool& force) {
    command.add_flag("--force", force, "Replaces a file of another kind, but never one that the call reads");
}

}  // namespace celdye::cli
