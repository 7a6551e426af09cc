// A table of palettes as its file has it, before the art has settled what that leaves open.
#pragma once

#include <celdye/palette_table.hpp>
#include <celdye/picture.hpp>

#include "importer/base/text/json.hpp"
#include "runtime/support/bytes.hpp"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace celdye::detail {

/// What lpctools calls the row that the art is drawn in.
inline constexpr std::string_view sourceRow = "source";

/// Each list of colours in the JSON. One inside another object is named `OUTER.INNER`. None if it is a lone palette.
[[nodiscard]] std::vector<Swatch> readJsonTable(const Json& json);
[[nodiscard]] std::string writeJsonTable(std::span<const Swatch> rows);

/// A picture with a pixel for each swatch of a table.
class PictureTable {
public:
    explicit PictureTable(ByteSpan image);

    /// Whether celdye wrote it, and so it says that it has rows, and what they are called.
    [[nodiscard]] bool isLabelled() const noexcept { return !labels_.empty(); }
    /// Lines at the end that are all transparent are left out.
    [[nodiscard]] std::vector<Swatch> lines(TableAxis axis) const;

private:
    struct Label {
        std::string name;
        int length = 0;
    };

    void readLabels(ByteSpan png, Size size);

    Picture swatches_;
    std::vector<Label> labels_;
};

/// A PNG with entry x of row y at (x, y), and the rows' names and lengths in a text chunk.
[[nodiscard]] Bytes writePictureTable(std::span<const Swatch> rows);

}  // namespace celdye::detail
