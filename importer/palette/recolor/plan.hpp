#pragma once

#include <celdye/recolor.hpp>

#include "importer/palette/recolor/inputs.hpp"

#include <cstddef>
#include <filesystem>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace celdye::detail {

/// Where a run writes each of its files.
class RecolorPlan {
public:
    /// Throws `Error` if two outputs would share a name, or one may not be written.
    RecolorPlan(const RecolorInputs& inputs, std::span<const Recoloring> recolorings, const RecolorOptions& options);

    [[nodiscard]] std::filesystem::path output(std::size_t file, std::size_t recoloring) const;
    /// Outputs, as a file and a recolouring, that are not to be written because the colours came from what is there.
    [[nodiscard]] const std::set<std::pair<std::size_t, std::size_t>>& spared() const noexcept { return spared_; }

private:
    enum class Layout : std::uint8_t { InPlace, OneFile, Folders, Pattern };

    [[nodiscard]] std::filesystem::path source(std::size_t file) const;
    [[nodiscard]] bool isArt(std::size_t file) const { return files_[file].role == RecolorInputs::Role::Art; }
    [[nodiscard]] Layout chooseLayout(bool isOneFile) const;
    void checkVariantNames() const;
    void checkNamesDiffer() const;
    void checkFormatIsKept(std::size_t file, std::size_t recoloring) const;
    void spareSourcesOfColors(const OutputOptions& options);
    void checkOutputs(const OutputOptions& options);

    std::span<const RecolorInputs::File> files_;
    std::span<const Recoloring> recolorings_;
    std::filesystem::path output_;
    Layout layout_;
    std::set<std::pair<std::size_t, std::size_t>> spared_;
};

}  // namespace celdye::detail
