#pragma once

#include <CLI/CLI.hpp>

#include <string>
#include <vector>

namespace celdye::cli {

/// Answers the two calls that describe the command from its own table of options, or returns false for any other:
/// - `--man` prints a man page.
/// - `--complete=START WORD...` prints what may follow the words and begins with START, for the scripts in
///   completions/. Each line is a word, a tab and its help. Where a file's name is wanted it prints nothing.
[[nodiscard]] bool printReference(const CLI::App& app, const std::vector<std::string>& arguments);

}  // namespace celdye::cli
