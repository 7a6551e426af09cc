#include "importer/wardrobe/find_files.hpp"

#include "runtime/support/limits.hpp"
#include "runtime/support/read_file.hpp"

#include <algorithm>

namespace celdye::detail {
namespace {

constexpr std::size_t mostMatches = 1 << 20;

/// Adds what matches `step` in the folder `from`.
void descend(const FoundFile& from, const std::filesystem::path& step, std::vector<FoundFile>& into,
             ReadContext& context) {
    const Pattern pattern = Pattern::ofPath(toUtf8(step));
    const std::vector<std::filesystem::path> names = context.list(from.path);
    if (pattern.gaps().empty()) {
        const bool exact = std::ranges::binary_search(names, step);
        const auto other = std::ranges::find_if(names, [&](const auto& it) { return pattern.matches(toUtf8(it)); });
        into.push_back({from.path / (exact || other == names.end() ? step : *other), from.captures});
        return;
    }
    for (const std::filesystem::path& name : names) {
        const std::string text = toUtf8(name);
        if (text.starts_with('.')) continue;
        if (auto captures = pattern.match(text, from.captures))
            into.push_back({from.path / name, std::move(*captures)});
    }
}

}  // namespace

std::vector<FoundFile> findFiles(const std::filesystem::path& folder, std::string_view pattern, ReadContext& context) {
    std::vector<FoundFile> found{{folder}};
    for (const std::filesystem::path& step : pathFromAnySystem(pattern)) {
        std::vector<FoundFile> deeper;
        for (const FoundFile& from : found) {
            descend(from, step, deeper, context);
            checkLimit(deeper.size(), mostMatches, "matching files");
        }
        found = std::move(deeper);
    }
    std::erase_if(found, [&](const FoundFile& file) { return !context.isFile(file.path); });
    return found;
}

}  // namespace celdye::detail
