// Arguments that `recolor` and `palette` share.
#pragma once

#include <celdye/palette_table.hpp>

#include "tools/cli/arguments.hpp"

#include <map>

namespace celdye::cli {

/// Adds a flag that takes one of some words, each of which stands for a value.
template <typename Value, typename Target>
CLI::Option* addChoice(CLI::App& command, const std::string& flag, Target& target,
                       const std::vector<std::pair<std::string, Value>>& choices, const std::string& help) {
    const auto take = [&target, choices](const std::string& word) {
        target = std::ranges::find(choices, word, &std::pair<std::string, Value>::first)->second;
    };
    return command.add_option_function<std::string>(flag, take, help)
        ->transform(CLI::IsMember(choices, CLI::ignore_case));
}

inline void addTableShape(CLI::App& command, std::optional<TableAxis>& by, std::string& base) {
    addChoice<TableAxis>(command, "--by", by, {{"rows", TableAxis::Rows}, {"columns", TableAxis::Columns}},
                         "Which way a table's palettes lie in a picture");
    addName(command, "--base", base, "The table's row that the art is drawn in")->type_name("N|NAME");
}

inline void addTolerance(CLI::App& command, int& tolerance) {
    command.add_option("--tolerance", tolerance, "Colours this near in every channel count as the same")
        ->transform(decimalWithin(0, 255));
}

}  // namespace celdye::cli
