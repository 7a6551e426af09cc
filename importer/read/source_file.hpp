#pragma once

#include "importer/base/files/read_context.hpp"
#include "importer/base/text/json.hpp"
#include "importer/read/document/document.hpp"
#include "importer/read/sheets/grid.hpp"

#include <filesystem>
#include <string_view>

namespace celdye::detail {

/// A file of any format, and which that is. Its errors leave out its path, as a reader's do.
class SourceFile {
public:
    enum class Kind : std::uint8_t { Art, Image, Animation, Pack, Wardrobe };

    /// Tells the format from the content. Throws `Error` if it is none that celdye reads.
    SourceFile(std::filesystem::path path, Bytes bytes);

    [[nodiscard]] Kind kind() const noexcept { return kind_; }
    [[nodiscard]] const std::filesystem::path& path() const noexcept { return path_; }
    [[nodiscard]] ByteSpan bytes() const noexcept { return bytes_; }
    /// Null unless the file is JSON.
    [[nodiscard]] const Json& json() const noexcept { return json_; }

    /// The least that `read` will reserve for pixels. It is 0 for a format whose headers do not tell.
    [[nodiscard]] std::uint64_t leastPixelBytes() const;

    /// For `Art`, an `Animation`, to which the grid's `key` applies, and an `Image`, which it cuts into frames.
    [[nodiscard]] Document read(ReadContext& context, const Grid& grid = {}) const;

private:
    std::filesystem::path path_;
    Bytes bytes_;
    Json json_;
    Kind kind_ = Kind::Art;
};

}  // namespace celdye::detail
