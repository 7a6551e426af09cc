#include "tools/cli/wildcards.hpp"

#ifdef _WIN32
#include <algorithm>
#include <iterator>
#include <system_error>

// From shlwapi.h, which would bring the macros of windows.h to every file of a unity build.
extern "C" __declspec(dllimport) int __stdcall PathMatchSpecW(const wchar_t* name, const wchar_t* pattern);
#endif

namespace celdye::cli {

// The C library can expand all arguments, but would then take `--layer hair*` for a list of files too.
std::vector<std::filesystem::path> expandWildcards(const std::vector<std::filesystem::path>& paths) {
#ifdef _WIN32
    std::vector<std::filesystem::path> expanded;
    for (const std::filesystem::path& path : paths) {
        const std::filesystem::path pattern = path.filename();
        std::vector<std::filesystem::path> matches;
        if (pattern.native().find_first_of(L"*?") != std::wstring::npos) {
            std::error_code noFolder;
            const std::filesystem::path folder = path.parent_path();
            for (const auto& entry : std::filesystem::directory_iterator{folder.empty() ? "." : folder, noFolder}) {
                const std::filesystem::path name = entry.path().filename();
                const bool hidden = name.native().starts_with(L'.');
                if (!hidden && PathMatchSpecW(name.c_str(), pattern.c_str()) != 0) matches.push_back(folder / name);
            }
        }
        if (matches.empty()) matches.push_back(path);
        std::ranges::sort(matches);
        std::ranges::move(matches, std::back_inserter(expanded));
    }
    return expanded;
#else
    return paths;
#endif
}

}  // namespace celdye::cli
