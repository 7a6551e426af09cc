#pragma once

#include <celdye/import.hpp>

#include "runtime/support/bytes.hpp"

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

namespace celdye::detail {

/// What a reader may ask of the import that it is part of. Each thread has its own.
///
/// Readers take `(ByteSpan bytes, const std::filesystem::path& path, ReadContext& context)` and return a `Document`.
/// Their errors and warnings leave out the source's own path, which the caller puts in front.
class ReadContext {
public:
    [[nodiscard]] const ImportOptions& options() const noexcept;

    /// Reads through the caller's resolver and notes the file as read. Throws an `Error` that names it.
    [[nodiscard]] Bytes read(const std::filesystem::path& file);

    /// Finds a file that another file names, relative to `folder`, whatever its slashes and letter case.
    [[nodiscard]] std::optional<std::filesystem::path> find(const std::filesystem::path& folder, std::string_view name);

    /// The names in a folder, sorted.
    [[nodiscard]] std::vector<std::filesystem::path> list(const std::filesystem::path& folder);

    /// Call before allocating pixels: throws once the asset's total passes `ImportOptions::maxPixelBytes`.
    void reservePixels(std::uint64_t bytes);

    void warn(Warning warning);
};

}  // namespace celdye::detail
