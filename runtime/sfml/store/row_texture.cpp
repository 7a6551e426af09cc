#include "runtime/sfml/store/row_texture.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace celdye::detail {

std::size_t RowTexture::startOf(std::size_t row) const noexcept {
    const std::size_t rowsOnLine = width / stride_;
    return row / rowsOnLine * width + row % rowsOnLine * stride_;
}

void RowTexture::widen(std::size_t stride) {
    RowTexture wider;
    wider.stride_ = stride;
    for (std::uint32_t row = 0; row < rowCount_; ++row)
        wider.write(row, std::span{texels_}.subspan(startOf(row), stride_));
    *this = std::move(wider);
}

void RowTexture::write(std::uint32_t row, std::span<const Color> colors) {
    // A row ends in a transparent texel, which the shader reads for every index past it.
    if (const std::size_t stride = std::min<std::size_t>(colors.size() / 16 * 16 + 16, 256); stride > stride_)
        widen(stride);
    rowCount_ = std::max<std::size_t>(rowCount_, row + 1);
    const std::size_t start = startOf(row);
    if (start >= texels_.size()) {
        changedLines_.assign(std::bit_ceil(start / width + 1), true);
        texels_.resize(changedLines_.size() * width, transparent);
    }
    const std::span<Color> texels = std::span{texels_}.subspan(start, stride_);
    std::fill(std::ranges::copy(colors, texels.begin()).out, texels.end(), transparent);
    changedLines_[start / width] = true;
}

void RowTexture::bindTo(sf::Shader& shader) {
    const auto lines = static_cast<int>(changedLines_.size());
    if (!texture_ || texture_->getSize().y != changedLines_.size()) texture_ = makeTexture({width, lines});
    for (int line = 0; line < lines; ++line) {
        const int first = line;
        while (line < lines && changedLines_[line]) changedLines_[line++] = false;
        if (line > first)
            writeTexture(*texture_, std::span{texels_}.subspan(first * width), {0, first, width, line - first});
    }

    const std::size_t rowsOnLine = width / stride_;
    shader.setUniform("celdyePage", sf::Shader::CurrentTexture);
    shader.setUniform("celdyeRows", *texture_);
    shader.setUniform("celdyeLayout", sf::Glsl::Vec4{static_cast<float>(rowsOnLine), static_cast<float>(stride_),
                                                     1.F / width, 1.F / static_cast<float>(lines)});
}

}  // namespace celdye::detail
