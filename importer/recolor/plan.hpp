#pragma once

#include <celdye/recolor.hpp>

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace celdye::detail {

/// Which files a run reads, and where it writes each.
class RecolorPlan {
public:
    /// Throws `Error` if two outputs would share a name, or one would replace a source without leave.
    RecolorPlan(std::span<const std::filesystem::path> inputs, std::span<const Recoloring> recolorings,
                const RecolorOptions& options);

    [[nodiscard]] std::size_t size() const noexcept { return files_.size(); }
    [[nodiscard]] std::filesystem::path source(std::size_t file) const;
    [[nodiscard]] std::filesystem::path output(std::size_t file, std::size_t recoloring) const;

private:
    /// In UTF-8, which takes a fraction of a path's memory.
    struct File {
        std::string source;
        std::string name;  ///< Within an output folder.
    };
    using FileNumbers = std::unordered_map<std::string, std::size_t>;  ///< By real path.
    enum class Layout : std::uint8_t { InPlace, OneFile, Folders };

    void addFolder(const std::filesystem::path& folder, bool keepName);
    void chooseLayout(bool fromOneFile, std::span<const Recoloring> recolorings);
    [[nodiscard]] FileNumbers dropRepeats();
    void checkNamesDiffer() const;
    void checkSourcesSurvive(const FileNumbers& sources, bool inPlace) const;

    std::filesystem::path output_;
    Layout layout_ = Layout::Folders;
    std::vector<std::filesystem::path> folders_;  ///< For each recolouring.
    std::vector<File> files_;
};

}  // namespace celdye::detail
