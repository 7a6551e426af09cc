#pragma once

#include <celdye/import.hpp>

#include "runtime/support/bytes.hpp"

#include <map>
#include <set>

namespace celdye::test {

/// Files in memory, as a game with its own archive has them.
class MemoryFiles final : public FileResolver {
public:
    void add(const std::filesystem::path& file, detail::ByteSpan bytes) {
        files_[file].assign(bytes.begin(), bytes.end());
    }

    [[nodiscard]] std::optional<detail::Bytes> read(const std::filesystem::path& file) override {
        const auto found = files_.find(file);
        return found == files_.end() ? std::nullopt : std::optional{found->second};
    }

    [[nodiscard]] std::vector<std::filesystem::path> list(const std::filesystem::path& folder) override {
        std::set<std::filesystem::path> names;
        for (const auto& file : files_)
            for (auto path = file.first; path.has_relative_path(); path = path.parent_path())
                if (path.parent_path() == folder) names.insert(path.filename());
        return {names.begin(), names.end()};
    }

    [[nodiscard]] ImportResult import(const std::filesystem::path& file) {
        return importWithReport(file, {.files = this});
    }

private:
    std::map<std::filesystem::path, detail::Bytes> files_;
};

}  // namespace celdye::test
