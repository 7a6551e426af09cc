#pragma once

#include <celdye/import.hpp>
#include <celdye/time.hpp>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <vector>

namespace celdye {

/// Reads from the disk, and tells when it is time to import again. Give it to imports as `ImportOptions::files`.
///
/// It watches every file and folder that they looked at or for, also where they failed. It has no thread of its own,
/// and `changed` must not be called while an import is using it.
class FileWatcher final : public FileResolver {
public:
    /// `changed` looks at the disk at most once in each `interval`, so it can be called every frame. A look at more
    /// than `filesInCall` files is spread over several calls, so that no frame waits long for it.
    explicit FileWatcher(AnyTime interval = std::chrono::milliseconds{200}, std::size_t filesInCall = 512);

    /// True once for each change, when two looks in a row agree: a file that is still growing does not count yet.
    [[nodiscard]] bool changed();

    /// Watches a file that no import reads, or a folder with all that is now in it.
    void watch(const std::filesystem::path& path);

    [[nodiscard]] std::optional<std::vector<std::uint8_t>> read(const std::filesystem::path& file) override;
    [[nodiscard]] std::vector<std::filesystem::path> list(const std::filesystem::path& folder) override;

private:
    struct Stamp {
        std::filesystem::file_time_type time;
        std::uintmax_t size = 0;

        friend bool operator==(const Stamp&, const Stamp&) = default;
    };

    [[nodiscard]] static Stamp stampOf(const std::filesystem::path& path);

    std::map<std::filesystem::path, Stamp> stamps_;
    Time interval_;
    std::size_t filesInCall_;
    std::chrono::steady_clock::time_point nextLook_{};
    std::filesystem::path resumeAt_;  ///< Empty between looks.
    bool moved_ = false;              ///< Whether this look has found a change, and whether the last one did.
    bool settling_ = false;
};

}  // namespace celdye
