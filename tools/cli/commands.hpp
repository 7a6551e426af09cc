#pragma once

#include <CLI/CLI.hpp>

// Each of these adds one subcommand, from the file of its name. A subcommand throws `Error` for bad input (status 1),
// `CLI::ValidationError` for a wrong call (status 2), and `CLI::RuntimeError` once it has reported a failure itself.
namespace celdye::cli {

void addImport(CLI::App& app);
void addInfo(CLI::App& app);
void addRender(CLI::App& app);
void addInit(CLI::App& app);
void addCheck(CLI::App& app);
void addExport(CLI::App& app);
void addCredits(CLI::App& app);
void addPublish(CLI::App& app);
void addPalette(CLI::App& app);
void addRecolor(CLI::App& app);
void addView(CLI::App& app);

}  // namespace celdye::cli
