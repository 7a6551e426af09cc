#pragma once

#include <celdye/color.hpp>
#include <celdye/geometry.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace celdye {

/// RGBA pixels in memory, row by row from the top.
class Picture {
public:
    Picture() = default;
    /// Every pixel starts as `fill`.
    explicit Picture(Size size, Color fill = transparent)
        : size_(size), pixels_(static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height), fill) {}

    /// In pixels.
    [[nodiscard]] Size size() const noexcept { return size_; }
    [[nodiscard]] int width() const noexcept { return size_.width; }
    [[nodiscard]] int height() const noexcept { return size_.height; }

    /// All rows in one run, with no padding.
    [[nodiscard]] std::span<Color> pixels() noexcept { return pixels_; }
    [[nodiscard]] std::span<const Color> pixels() const noexcept { return pixels_; }

    /// The pixel must lie inside the picture.
    [[nodiscard]] Color& at(int x, int y) noexcept { return pixels_[offset(x, y)]; }
    [[nodiscard]] const Color& at(int x, int y) const noexcept { return pixels_[offset(x, y)]; }

    /// Copies `source` in with its top left corner at `position`. What falls outside is dropped.
    void paste(const Picture& source, Point position) noexcept;

    friend bool operator==(const Picture&, const Picture&) = default;

private:
    [[nodiscard]] std::size_t offset(int x, int y) const noexcept {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(size_.width) + static_cast<std::size_t>(x);
    }

    Size size_;
    std::vector<Color> pixels_;
};

}  // namespace celdye
