#include <celdye/pack_file.hpp>

#include <celdye/pack.hpp>

#include "importer/base/files/output_plan.hpp"
#include "runtime/pack/header.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>

namespace celdye {
namespace detail {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view depfileBreak = " \\\n  ";

/// An absolute path, as Make, Ninja and CMake read it.
std::string depfileWord(const fs::path& path) {
    std::string word;
    for (const char letter : toUtf8(fs::absolute(path).lexically_normal())) {
        if (letter == '\n' || letter == '\r')
            throw Error("a depfile cannot hold a name with a line break", "Rename the file.").in(toUtf8(path));
        if (letter == ' ' || letter == '\t' || letter == '#') word += '\\';
        if (letter == '$') word += '$';
        word += letter;
    }
    return word;
}

std::string makeDepfile(const ImportResult& imported, const fs::path& pack, const fs::path& depfile) {
    std::string rule = depfileWord(pack) + ':';
    for (const fs::path& file : imported.files) rule += concat(depfileBreak, depfileWord(file));
    // A folder changes when a file is added to it. One that we write into would always be newer than the pack.
    for (const fs::path& folder : imported.folders) {
        std::error_code missing;
        const auto holds = [&](const fs::path& file) {
            return fs::equivalent(folder, fs::absolute(file).parent_path(), missing);
        };
        if (fs::is_directory(folder, missing) && !holds(pack) && !holds(depfile))
            rule += concat(depfileBreak, depfileWord(folder));
    }
    return rule + '\n';
}

/// One rule with no recipe, laid out as `makeDepfile` does.
bool isDepfile(ByteSpan bytes) {
    const std::vector<std::string_view> lines = split(trim(asText(bytes)), '\n');
    return lines.front().ends_with(": \\") &&
           std::all_of(lines.begin(), lines.end() - 1, [](std::string_view line) { return line.ends_with(" \\"); });
}

}  // namespace
}  // namespace detail

void savePack(const ImportResult& imported, const std::filesystem::path& file, const PackOptions& options) {
    using namespace detail;
    OutputPlan plan{{imported.files, options.force}};
    if (!options.depfile.empty())
        plan.add(options.depfile, toBytes(makeDepfile(imported, file, options.depfile)), {"a depfile", isDepfile});
    plan.add(file, makePack(*imported.asset), {"a pack", isPack});
    plan.write();
}

}  // namespace celdye
