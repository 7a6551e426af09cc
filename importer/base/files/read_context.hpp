#pragma once

#include <celdye/import.hpp>

#include "runtime/support/bytes.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace celdye::detail {

/// A path as one file names another, with either kind of slash.
[[nodiscard]] std::filesystem::path pathFromAnySystem(std::string_view text);

/// A name as a folder's listing has it, whatever its letter case and Unicode form, or else as it is.
[[nodiscard]] std::filesystem::path spellingAmong(const std::vector<std::filesystem::path>& names,
                                                  const std::filesystem::path& name);

/// What a reader may ask of the import that it is part of. A thread that warns has its own, made by `fork`.
///
/// Readers take `(ByteSpan bytes, const std::filesystem::path& path, ReadContext& context)` and return a `Document`.
/// Their errors and warnings leave out the source's own path, which the caller puts in front.
class ReadContext {
public:
    explicit ReadContext(ImportOptions options = {});

    /// A context with no warnings yet, which shares this one's files and pixel total. Any thread may call this.
    [[nodiscard]] ReadContext fork() const;

    [[nodiscard]] const ImportOptions& options() const noexcept;

    /// Reads through the caller's resolver and notes the file as read. Throws an `Error` that names it.
    [[nodiscard]] Bytes read(const std::filesystem::path& file);

    /// Finds a file that another file names, relative to `folder`, whatever its slashes, letter case and Unicode form.
    [[nodiscard]] std::optional<std::filesystem::path> find(const std::filesystem::path& folder, std::string_view name);
    /// The same for a folder, which may be missing. Those above it are listed only if it is not there as it is spelt.
    [[nodiscard]] std::filesystem::path findFolder(const std::filesystem::path& folder,
                                                   const std::filesystem::path& named);

    [[nodiscard]] bool isFile(const std::filesystem::path& file);

    /// The names in a folder, sorted. None if it is not a folder.
    [[nodiscard]] std::vector<std::filesystem::path> list(const std::filesystem::path& folder);

    /// As `list`, and notes the folder as one in which a new name could change the result.
    [[nodiscard]] std::vector<std::filesystem::path> search(const std::filesystem::path& folder);

    /// Call before allocating pixels: throws once the asset's total passes `ImportOptions::maxPixelBytes`.
    void reservePixels(std::uint64_t bytes);
    /// Throws as that would, and reserves nothing: for refusing many images before the first is decoded.
    void expectPixels(std::uint64_t bytes) const;

    void warn(Warning warning);
    [[nodiscard]] const Warnings& warnings() const noexcept { return warnings_; }

    /// Every file that this context or a fork of it has read, sorted.
    [[nodiscard]] std::vector<std::filesystem::path> filesRead() const;
    [[nodiscard]] std::vector<std::filesystem::path> foldersSearched() const;

private:
    struct Shared;

    /// Adds each step of `named` to a folder, as the listings spell it.
    [[nodiscard]] std::filesystem::path respell(std::filesystem::path found, const std::filesystem::path& named);

    explicit ReadContext(std::shared_ptr<Shared> shared) noexcept;

    std::shared_ptr<Shared> shared_;
    Warnings warnings_;
};

/// Calls `work` with a context of its own, and puts the file's name in front of what it throws or warns of.
template <typename Work>
auto inFile(const std::filesystem::path& file, ReadContext& context, Work work) {
    ReadContext own = context.fork();
    auto result = naming(toUtf8(file), [&] { return work(own); });
    for (Warning warning : own.warnings()) {
        warning.message.insert(0, toUtf8(file) + ": ");
        if (warning.file.empty()) warning.file = toUtf8(file);
        context.warn(std::move(warning));
    }
    return result;
}

}  // namespace celdye::detail
