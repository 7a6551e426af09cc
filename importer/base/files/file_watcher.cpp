#include <celdye/file_watcher.hpp>

#include "importer/base/files/folders.hpp"
#include "runtime/support/read_file.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

namespace celdye {

FileWatcher::FileWatcher(AnyTime interval, std::size_t filesInCall)
    : interval_(interval.get()), filesInCall_(std::max<std::size_t>(filesInCall, 1)) {}

FileWatcher::Stamp FileWatcher::stampOf(const std::filesystem::path& path) {
    // Both calls give a fixed value when they fail, which serves as the stamp of what is missing.
    std::error_code failure;
    return {std::filesystem::last_write_time(path, failure), std::filesystem::file_size(path, failure)};
}

bool FileWatcher::changed() {
    const auto now = std::chrono::steady_clock::now();
    if (now < nextLook_) return false;

    auto next = stamps_.lower_bound(resumeAt_);
    for (std::size_t count = 0; count < filesInCall_ && next != stamps_.end(); ++count, ++next) {
        const Stamp before = std::exchange(next->second, stampOf(next->first));
        moved_ = moved_ || next->second != before;
    }
    resumeAt_ = next != stamps_.end() ? next->first : std::filesystem::path{};
    if (!resumeAt_.empty()) return false;

    nextLook_ = now + interval_;
    const bool moved = std::exchange(moved_, false);
    return std::exchange(settling_, moved) && !moved;
}

void FileWatcher::watch(const std::filesystem::path& path) {
    stamps_.try_emplace(path, stampOf(path));
    std::error_code failure;
    for (std::filesystem::recursive_directory_iterator entry{path, failure}, end; !failure && entry != end;
         entry.increment(failure))
        stamps_.try_emplace(entry->path(), stampOf(entry->path()));
}

std::optional<std::vector<std::uint8_t>> FileWatcher::read(const std::filesystem::path& file) {
    // The stamp comes first, so that a save during the import counts as a change.
    stamps_.try_emplace(file, stampOf(file));
    std::error_code unreachable;
    if (!std::filesystem::is_regular_file(file, unreachable)) return std::nullopt;
    return detail::readFile(file);
}

std::vector<std::filesystem::path> FileWatcher::list(const std::filesystem::path& folder) {
    const std::filesystem::path named = folder.empty() ? "." : folder;
    stamps_.try_emplace(named, stampOf(named));
    return detail::listFolder(named);
}

}  // namespace celdye
