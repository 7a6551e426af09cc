#pragma once

#include <celdye/color.hpp>
#include <celdye/texture_store.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace celdye::detail {

/// The texels of the palette rows, and of the indices that go with them. Rows are as long as the longest yet, and lie
/// side by side, since there can be more of them than a texture is high.
class RowTexture {
public:
    /// What the texture coordinates of a vertex can name.
    static constexpr std::uint32_t mostRows = 512 * 512;
    static constexpr int width = 4096;

    /// At most 256 colours, and an index for each.
    void write(std::uint32_t row, std::span<const Color> colors, std::span<const std::uint8_t> indices);
    /// Whether a row that was written starts with these.
    [[nodiscard]] bool startsWith(std::uint32_t row, std::span<const Color> colors,
                                  std::span<const std::uint8_t> indices) const noexcept;

    /// Appends the lines that have changed.
    void takeUploads(std::vector<Upload>& uploads);

    [[nodiscard]] int rowLength() const noexcept { return static_cast<int>(stride_); }
    [[nodiscard]] std::size_t bytes() const noexcept { return colors_.size() * sizeof(Color) + indices_.size(); }

private:
    [[nodiscard]] std::size_t startOf(std::size_t row) const noexcept;
    void widen(std::size_t stride);

    std::size_t stride_ = 16;
    std::uint32_t rowCount_ = 0;
    std::vector<Color> colors_;
    std::vector<std::uint8_t> indices_;
    std::vector<bool> changedLines_;
};

/// 0, 1, 2 and so on: the indices of a palette's own entries.
[[nodiscard]] std::span<const std::uint8_t> ownIndices(std::size_t count) noexcept;

}  // namespace celdye::detail
