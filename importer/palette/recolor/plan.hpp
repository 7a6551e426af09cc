#pragma once

#include <celdye/recolor.hpp>

#include <cstddef>
#include <filesystem>
#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace celdye::detail {

/// Which files a run reads, and where it writes each.
class RecolorPlan {
public:
    /// Throws `Error` if two outputs would share a name, or one may not be written.
    RecolorPlan(std::span<const std::filesystem::path> inputs, std::span<const Recoloring> recolorings,
                const RecolorOptions& options);

    [[nodiscard]] std::size_t size() const noexcept { return files_.size(); }
    [[nodiscard]] std::filesystem::path source(std::size_t file) const;
    [[nodiscard]] std::filesystem::path output(std::size_t file, std::size_t recoloring) const;
    /// Outputs, as a file and a recolouring, that are not to be written because the colours came from what is there.
    [[nodiscard]] const std::set<std::pair<std::size_t, std::size_t>>& spared() const noexcept { return spared_; }

private:
    /// In UTF-8, which takes a fraction of a path's memory.
    struct File {
        std::string source;
        std::string name;  ///< Within an output folder.
    };
    using FileNumbers = std::unordered_map<std::string, std::size_t>;
    enum class Layout : std::uint8_t { InPlace, OneFile, Folders };

    void addFolder(const std::filesystem::path& folder, bool keepName);
    void chooseLayout(bool fromOneFile, std::span<const Recoloring> recolorings);
    void dropRepeats();
    void checkNamesDiffer() const;
    void checkOutputs(const OutputOptions& options);

    std::filesystem::path output_;
    Layout layout_ = Layout::Folders;
    std::vector<std::filesystem::path> folders_;  ///< For each recolouring.
    std::vector<File> files_;
    std::set<std::pair<std::size_t, std::size_t>> spared_;
};

}  // namespace celdye::detail
