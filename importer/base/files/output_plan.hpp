#pragma once

#include <celdye/output.hpp>

#include "runtime/support/bytes.hpp"

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <utility>
#include <vector>

namespace celdye::detail {

/// What a writer may replace with one of its files.
struct FileKind {
    std::string name;  ///< As in "it is not a pack".
    /// Whether an older file is of this kind. One that it throws `Error` for is not.
    std::function<bool(ByteSpan)> recognises;
    bool named = true;  ///< Whether the user gave the file's name, and so an empty one is no loss.
};

/// The one place that decides what may be replaced, as `OutputOptions` states it, and the only way to the disk.
class OutputPlan {
public:
    explicit OutputPlan(const OutputOptions& options);

    /// For a caller that finds its inputs as it goes. Call it before the first check.
    void protect(const std::filesystem::path& file);
    [[nodiscard]] bool protects(const std::filesystem::path& file);

    /// Whether a write would replace nothing, and so passes every check.
    [[nodiscard]] static bool isVacant(const std::filesystem::path& file);
    /// Throws an `Error` that names the file unless it may be written.
    void check(const std::filesystem::path& file, const FileKind& kind);
    /// Checks the file, and keeps its bytes for `write`.
    void add(const std::filesystem::path& file, Bytes bytes, const FileKind& kind);
    /// For earlier output that has no place any more. Any other file stays, forced or not.
    void removeIfOfKind(const std::filesystem::path& file, const FileKind& kind);
    /// Writes all that was added, and then removes.
    void write() const;

    /// For more output than memory holds: `check` every file first, and then write each from any thread.
    static void writeChecked(const std::filesystem::path& file, ByteSpan bytes);

private:
    using Stamp = std::pair<std::uintmax_t, std::filesystem::file_time_type>;

    bool force_;
    std::vector<std::string> unstamped_;  ///< Most calls replace nothing, so inputs are looked at only on demand.
    std::multimap<Stamp, std::string> protected_;
    std::unordered_set<std::string> planned_;
    std::vector<std::pair<std::filesystem::path, Bytes>> files_;
    std::vector<std::filesystem::path> removals_;
};

/// Plans and writes one file.
void writeOutput(const std::filesystem::path& file, Bytes bytes, const FileKind& kind, const OutputOptions& options);

/// Whether a file is there and is of the kind. A call that reads a folder passes over its own earlier output by this.
[[nodiscard]] bool isOfKind(const std::filesystem::path& file, const FileKind& kind);

// A seal says which kind of call wrote a file, such as "export" or "init", and has a checksum of the rest of the file.
// So it is broken by an edit, whatever the editor keeps. Line ends do not count, since Git changes them.

/// Text for a writer to put once into a comment or a string, where `sealText` completes it.
[[nodiscard]] std::string blankSeal(std::string_view call);
[[nodiscard]] Bytes sealText(std::string_view text, std::string_view call);
[[nodiscard]] Bytes sealPng(Bytes png, std::string_view call);

/// The kind of the files that have this call's unbroken seal.
[[nodiscard]] FileKind sealedBy(std::string_view call, bool named = false);

}  // namespace celdye::detail
