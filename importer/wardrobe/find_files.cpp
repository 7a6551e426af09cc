#include "importer/wardrobe/find_files.hpp"

#include "importer/io/unicode.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/read_file.hpp"

#include <algorithm>

namespace celdye::detail {
namespace {

constexpr std::size_t mostMatches = 1 << 20;

/// Adds those of `names`, in the folder `from`, that match `step`.
void descend(const FoundFile& from, const std::vector<std::filesystem::path>& names, const std::filesystem::path& step,
             std::vector<FoundFile>& into) {
    const Pattern pattern = Pattern::ofPath(toUtf8(step));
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
    bool searching = false;  // The folders above the first gap hold much that is not art.
    for (const std::filesystem::path& step : pathFromAnySystem(pattern)) {
        searching = searching || !Pattern::ofPath(toUtf8(step)).gaps().empty();
        std::vector<FoundFile> deeper;
        for (const FoundFile& from : found) {
            descend(from, searching ? context.search(from.path) : context.list(from.path), step, deeper);
            checkLimit(deeper.size(), mostMatches, "matching files");
        }
        found = std::move(deeper);
    }
    std::erase_if(found, [&](const FoundFile& file) { return !context.isFile(file.path); });
    return found;
}

}  // namespace celdye::detail
