#pragma once

#include <celdye/file_watcher.hpp>
#include <celdye/output.hpp>

#include "tools/studio/model/worker.hpp"

#include <filesystem>
#include <memory>
#include <string>

namespace celdye::studio {

/// The files behind what is open. Art that has no wardrobe gets one in memory, so that all edits are a wardrobe's.
class Source {
public:
    /// Art opens through the wardrobe that was saved for it. Throws `Error` for a file that celdye does not read.
    [[nodiscard]] static Source onDisk(const std::filesystem::path& input, ImportOptions options = {});
    [[nodiscard]] static Source bundled();

    /// Imports are this worker's jobs.
    void setWorker(std::shared_ptr<Worker> worker) noexcept { worker_ = std::move(worker); }

    [[nodiscard]] const std::filesystem::path& input() const noexcept { return input_; }
    [[nodiscard]] bool isBundled() const noexcept { return kind_ == Kind::Bundled; }
    /// Whether `input` is a wardrobe that can be saved in place.
    [[nodiscard]] bool isWardrobeFile() const noexcept { return kind_ == Kind::Wardrobe; }

    /// The wardrobe's text as it is stored now.
    [[nodiscard]] std::string readWardrobe() const;
    /// Imports as if the wardrobe held this text. The warnings include what `celdye check` finds.
    [[nodiscard]] ImportResult import(const std::string& wardrobe);
    /// Whether a file that an import read has been saved since.
    [[nodiscard]] bool changed() { return watcher_->changed(); }

    /// A wardrobe's text with the paths that it needs in order to be stored as `file`.
    [[nodiscard]] std::string relocated(std::string wardrobe, const std::filesystem::path& file) const;
    /// Writes a wardrobe, which is the input from then on. Bundled art is written beside it. `options` must
    /// protect all that was read; only the wardrobe itself is then taken out of that.
    void write(const std::string& wardrobe, const std::filesystem::path& file, OutputOptions options);

private:
    enum class Kind : std::uint8_t { Wardrobe, Art, Bundled };

    Source(Kind kind, std::filesystem::path input, ImportOptions options);

    Kind kind_;
    std::filesystem::path input_;
    ImportOptions options_;
    std::unique_ptr<FileWatcher> watcher_ = std::make_unique<FileWatcher>();
    std::shared_ptr<Worker> worker_ = std::make_shared<Worker>();
};

/// A file's bytes, or none if there is no such file.
[[nodiscard]] std::string contentOf(const std::filesystem::path& file);

}  // namespace celdye::studio
