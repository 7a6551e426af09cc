#pragma once

#include <celdye/geometry.hpp>

#include <optional>
#include <vector>

namespace celdye::detail {

/// Hands out rectangles of a page on shelves, and takes them back. The page grows up to a limit.
class ShelfPacker {
public:
    explicit ShelfPacker(int longestSide) noexcept;

    [[nodiscard]] Size size() const noexcept { return size_; }
    [[nodiscard]] bool empty() const noexcept { return shelves_.empty(); }

    /// A page that is larger already stays so.
    void setLimit(int longestSide) noexcept { longestSide_ = longestSide; }

    /// Nothing if the page is full.
    [[nodiscard]] std::optional<Rect> take(Size wanted);
    void giveBack(Rect taken);

private:
    struct Gap {
        int x = 0;
        int width = 0;
    };

    struct Shelf {
        int y = 0;
        int height = 0;
        int used = 0;  ///< All right of this is free, however wide the page grows.
        int widestGap = 0;
        std::vector<Gap> gaps{};
    };

    [[nodiscard]] std::optional<Rect> takeFrom(Shelf& shelf, Size wanted) const;
    static void measureGaps(Shelf& shelf) noexcept;
    [[nodiscard]] std::optional<Rect> takeAsItIs(Size wanted);
    [[nodiscard]] bool grow() noexcept;

    int longestSide_;
    Size size_;
    std::vector<Shelf> shelves_;  ///< From the top. The space of an emptied one is free for any height.
};

}  // namespace celdye::detail
