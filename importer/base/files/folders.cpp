#include "importer/base/files/folders.hpp"

#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>

namespace celdye::detail {

namespace fs = std::filesystem;

std::string extensionOf(const fs::path& file) { return lowerCase(toUtf8(file.extension())); }

std::vector<std::string> filesUnder(const fs::path& folder, const FileFilter& wanted) {
    std::vector<std::string> files;
    try {
        for (fs::recursive_directory_iterator entry{folder}, end; entry != end; ++entry) {
            if (toUtf8(entry->path().filename()).starts_with('.'))
                entry.disable_recursion_pending();
            else if (entry->is_regular_file() && wanted(entry->path()))
                files.push_back(toUtf8(entry->path().lexically_relative(folder)));
        }
    } catch (const fs::filesystem_error& failure) {
        throw Error("cannot be listed: " + failure.code().message(), "Check the permissions of all its folders.")
            .in(toUtf8(folder));
    }
    if (files.empty()) throw Error("the folder has no files of a kind to use here").in(toUtf8(folder));
    std::ranges::sort(files);
    return files;
}

std::vector<fs::path> expandFolders(std::span<const fs::path> inputs, const FileFilter& wanted) {
    std::vector<fs::path> files;
    for (const fs::path& input : inputs) {
        if (std::error_code ignored; !fs::is_directory(input, ignored))
            files.push_back(input);
        else
            for (const std::string& name : filesUnder(input, wanted)) files.push_back(input / fromUtf8(name));
    }
    return files;
}

}  // namespace celdye::detail
