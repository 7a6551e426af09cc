#include "runtime/scene/store/row_texture.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <numeric>
#include <utility>

namespace celdye::detail {

std::size_t RowTexture::startOf(std::size_t row) const noexcept {
    const std::size_t rowsOnLine = width / stride_;
    return row / rowsOnLine * width + row % rowsOnLine * stride_;
}

void RowTexture::widen(std::size_t stride) {
    RowTexture wider;
    wider.stride_ = stride;
    for (std::uint32_t row = rowCount_; row-- > 0;)
        wider.write(row, std::span{colors_}.subspan(startOf(row), stride_),
                    std::span{indices_}.subspan(startOf(row), stride_));
    *this = std::move(wider);
}

void RowTexture::write(std::uint32_t row, std::span<const Color> colors, std::span<const std::uint8_t> indices) {
    // A row ends in a transparent texel, which the shader reads for every index past it.
    if (const std::size_t stride = std::min<std::size_t>(colors.size() / 16 * 16 + 16, 256); stride > stride_)
        widen(stride);
    rowCount_ = std::max(rowCount_, row + 1);
    const std::size_t start = startOf(row);
    if (start >= colors_.size()) {
        const std::size_t lines = start / width + start / width / 8 + 1;
        changedLines_.assign(lines, true);
        colors_.reserve(lines * width);  // Or `resize` would take twice what is needed.
        colors_.resize(lines * width, transparent);
        indices_.reserve(lines * width);
        indices_.resize(lines * width);
    }
    const std::span<Color> texels = std::span{colors_}.subspan(start, stride_);
    std::fill(std::ranges::copy(colors, texels.begin()).out, texels.end(), transparent);
    std::ranges::copy(indices, &indices_[start]);
    changedLines_[start / width] = true;
}

bool RowTexture::startsWith(std::uint32_t row, std::span<const Color> colors,
                            std::span<const std::uint8_t> indices) const noexcept {
    const std::size_t start = startOf(row);
    return colors.empty() || (std::memcmp(colors.data(), &colors_[start], colors.size_bytes()) == 0 &&
                              std::memcmp(indices.data(), &indices_[start], indices.size()) == 0);
}

void RowTexture::takeUploads(std::vector<Upload>& uploads) {
    const auto lines = static_cast<int>(changedLines_.size());
    for (int line = 0; line < lines; ++line) {
        const int first = line;
        while (line < lines && changedLines_[line]) changedLines_[line++] = false;
        if (line == first) continue;
        const auto add = [&](TextureNumber texture, const void* texels, int channels) {
            const auto* bytes = static_cast<const std::uint8_t*>(texels);
            const std::size_t inLine = std::size_t{width} * channels;
            uploads.push_back({texture,
                               {width, lines},
                               channels,
                               false,
                               {0, first, width, line - first},
                               {bytes + first * inLine, bytes + line * inLine}});
        };
        add(rowsTexture, colors_.data(), 4);
        add(indicesTexture, indices_.data(), 1);
    }
}

std::span<const std::uint8_t> ownIndices(std::size_t count) noexcept {
    static constexpr auto all = [] {
        std::array<std::uint8_t, 256> indices{};
        std::iota(indices.begin(), indices.end(), std::uint8_t{0});
        return indices;
    }();
    return std::span{all}.first(count);
}

}  // namespace celdye::detail
