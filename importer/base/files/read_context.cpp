#include "importer/base/files/read_context.hpp"

#include "importer/base/files/folders.hpp"
#include "importer/base/text/unicode.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <mutex>
#include <set>
#include <system_error>

namespace celdye::detail {

namespace fs = std::filesystem;

fs::path pathFromAnySystem(std::string_view text) {
    std::string slashed{text};
    std::ranges::replace(slashed, '\\', '/');
    return fromUtf8(slashed);
}

fs::path spellingAmong(const std::vector<fs::path>& names, const fs::path& name) {
    if (std::ranges::find(names, name) != names.end()) return name;
    const auto folded = [](const fs::path& it) { return foldName(toUtf8(it)); };
    const auto match = std::ranges::find(names, folded(name), folded);
    return match != names.end() ? *match : name;
}

struct ReadContext::Shared {
    ImportOptions options;
    std::mutex mutex;  // Guards what follows, and every call of the resolver.
    std::set<fs::path> files;
    std::set<fs::path> folders;
    std::uint64_t pixelBytes = 0;

    void checkRoomFor(std::uint64_t bytes) const {
        if (bytes > options.maxPixelBytes - pixelBytes)
            throw Error(concat("the decoded pixels pass the limit of ", options.maxPixelBytes, " bytes for one asset"),
                        "Split the art into several assets, or raise --max-megabytes or ImportOptions::maxPixelBytes.");
    }
};

ReadContext::ReadContext(ImportOptions options) : shared_(std::make_shared<Shared>()) {
    shared_->options = std::move(options);
}

ReadContext::ReadContext(std::shared_ptr<Shared> shared) noexcept : shared_(std::move(shared)) {}

ReadContext ReadContext::fork() const { return ReadContext{shared_}; }

const ImportOptions& ReadContext::options() const noexcept { return shared_->options; }

Bytes ReadContext::read(const fs::path& file) {
    std::unique_lock lock{shared_->mutex};
    shared_->files.insert(file);
    if (options().files == nullptr) {
        lock.unlock();
        return readFile(file);
    }
    std::optional<Bytes> bytes = options().files->read(file);
    if (!bytes) throw Error("cannot be read: the file resolver has no such file", "Check the path.").in(toUtf8(file));
    return std::move(*bytes);
}

bool ReadContext::isFile(const fs::path& file) {
    if (options().files != nullptr) {
        const std::lock_guard lock{shared_->mutex};
        return options().files->read(file).has_value();
    }
    std::error_code unreachable;
    return fs::is_regular_file(file, unreachable);
}

fs::path ReadContext::respell(fs::path found, const fs::path& named) {
    for (const fs::path& step : named) found /= spellingAmong(list(found), step);
    return found;
}

std::optional<fs::path> ReadContext::find(const fs::path& folder, std::string_view name) {
    const fs::path named = pathFromAnySystem(name);
    if (isFile(folder / named)) return folder / named;
    if (fs::path found = respell(folder, named); isFile(found)) return found;
    return std::nullopt;
}

fs::path ReadContext::findFolder(const fs::path& folder, const fs::path& named) {
    return named.empty() || list(folder / named).empty() ? respell(folder, named) : folder / named;
}

std::vector<fs::path> ReadContext::list(const fs::path& folder) {
    std::vector<fs::path> names;
    if (options().files != nullptr) {
        const std::lock_guard lock{shared_->mutex};
        names = options().files->list(folder);
    } else {
        names = listFolder(folder);
    }
    std::ranges::sort(names, {}, [](const fs::path& name) -> const auto& { return name.native(); });
    return names;
}

std::vector<fs::path> ReadContext::search(const fs::path& folder) {
    std::vector<fs::path> names = list(folder);
    const std::lock_guard lock{shared_->mutex};
    shared_->folders.insert(folder.empty() ? "." : folder);
    return names;
}

void ReadContext::reservePixels(std::uint64_t bytes) {
    const std::lock_guard lock{shared_->mutex};
    shared_->checkRoomFor(bytes);
    shared_->pixelBytes += bytes;
}

void ReadContext::expectPixels(std::uint64_t bytes) const {
    const std::lock_guard lock{shared_->mutex};
    shared_->checkRoomFor(bytes);
}

void ReadContext::warn(Warning warning) { warnings_.push_back(std::move(warning)); }

std::vector<fs::path> ReadContext::filesRead() const {
    const std::lock_guard lock{shared_->mutex};
    return {shared_->files.begin(), shared_->files.end()};
}

std::vector<fs::path> ReadContext::foldersSearched() const {
    const std::lock_guard lock{shared_->mutex};
    return {shared_->folders.begin(), shared_->folders.end()};
}

}  // namespace celdye::detail
