#pragma once

#include <celdye/import.hpp>

#include "runtime/support/bytes.hpp"

#include <map>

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

    [[nodiscard]] ImportResult import(const std::filesystem::path& file) {
        return importWithReport(file, {.files = this});
    }

private:
    std::map<std::filesystem::path, detail::Bytes> files_;
};

}  // namespace celdye::test
