#include "importer/base/image/cuts.hpp"

#include "runtime/support/rects.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <tuple>

namespace celdye::detail {
namespace {

/// A pixel of either format as one number, so that loops over pixels vectorise. Alpha is the last byte of both.
template <typename Word>
struct Pixels {
    static constexpr Word alphaBits = std::endian::native == std::endian::little
                                          ? static_cast<Word>(Word{0xff} << (8 * sizeof(Word) - 8))
                                          : Word{0xff};

    static Word at(const std::uint8_t* first, std::size_t index) noexcept {
        Word pixel = 0;
        std::memcpy(&pixel, first + index * sizeof(Word), sizeof(Word));
        return pixel;
    }

    /// Runs of a fixed length are what compilers vectorise at every level.
    static constexpr int runLength = 32 / sizeof(Word);
    using Run = std::array<Word, runLength>;

    static void addRun(Run& all, const std::uint8_t* row, int x) noexcept {
        for (std::size_t i = 0; i < runLength; ++i) all[i] |= at(row + x * sizeof(Word), i);
    }

    static bool isDrawn(Word pixel) noexcept { return (pixel & alphaBits) != 0; }

    static bool anyDrawn(const std::uint8_t* row, int from, int to) noexcept {
        Run runs{};
        int x = from;
        for (; x + runLength <= to; x += runLength) addRun(runs, row, x);
        Word all = 0;
        for (const Word pixel : runs) all |= pixel;
        for (; x < to; ++x) all |= at(row, x);
        return isDrawn(all);
    }

    /// Each of the columns of `area` from `x` on, or as many as it has, as one pixel that is drawn if any of them is.
    static Run columnsAt(const Image& image, Rect area, int x) noexcept {
        Run columns{};
        if (x + runLength <= area.right()) {
            for (int y = area.y; y < area.bottom(); ++y) addRun(columns, image.row(y), x);
            return columns;
        }
        for (int y = area.y; y < area.bottom(); ++y)
            for (int i = 0; x + i < area.right(); ++i) columns[i] |= at(image.row(y), x + i);
        return columns;
    }

    static Rect drawnBounds(const Image& image, Rect area) noexcept {
        int top = area.y;
        int bottom = area.bottom();
        while (top < bottom && !anyDrawn(image.row(top), area.x, area.right())) ++top;
        if (top == bottom) return {};
        while (!anyDrawn(image.row(bottom - 1), area.x, area.right())) --bottom;

        const Rect rows{area.x, top, area.width, bottom - top};
        int left = area.x;
        for (int blank = runLength; blank == runLength; left += blank) {
            const Run columns = columnsAt(image, rows, left);
            blank = static_cast<int>(std::ranges::find_if(columns, isDrawn) - columns.begin());
        }
        int right = area.right();
        for (int used = 0; used == 0;) {
            const int start = std::max(right - runLength, area.x);
            const Run columns = columnsAt(image, rows, start);
            used = static_cast<int>(columns.rend() - std::find_if(columns.rbegin(), columns.rend(), isDrawn));
            right = start + used;
        }
        return {left, top, right - left, bottom - top};
    }

    static void zeroUndrawn(std::span<std::uint8_t> bytes) noexcept {
        for (std::size_t i = 0; i < bytes.size() / sizeof(Word); ++i) {
            const Word pixel = at(bytes.data(), i);
            const Word kept = (pixel & alphaBits) != 0 ? pixel : Word{0};
            std::memcpy(bytes.data() + i * sizeof(Word), &kept, sizeof(Word));
        }
    }
};

using IndexedPixels = Pixels<std::uint16_t>;
using DirectPixels = Pixels<std::uint32_t>;

/// `from` gives the place in `image` of each pixel of the result.
template <typename From>
Image rearranged(const Image& image, Size size, From from) {
    Image result{size, image.format, image.smooth, image.texelSize, std::vector<std::uint8_t>(image.bytes.size())};
    const auto fill = [&]<typename Word>(Pixels<Word>) {
        std::uint8_t* to = result.bytes.data();
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x, to += sizeof(Word)) {
                const Point place = from(x, y);
                std::memcpy(to, image.bytes.data() + (areaOf({image.size.width, place.y}) + place.x) * sizeof(Word),
                            sizeof(Word));
            }
        }
    };
    image.format == PixelFormat::Indexed ? fill(IndexedPixels{}) : fill(DirectPixels{});
    for (int y = 0; y < size.height && !image.surface.empty(); ++y)
        for (int x = 0; x < size.width; ++x)
            result.surface.push_back(image.surface[areaOf({image.size.width, from(x, y).y}) + from(x, y).x]);
    return result;
}

}  // namespace

Rect drawnBounds(const Image& image, Rect area) noexcept {
    return image.format == PixelFormat::Indexed ? IndexedPixels::drawnBounds(image, area)
                                                : DirectPixels::drawnBounds(image, area);
}

Image cropImage(const Image& image, Rect area) {
    const std::size_t pixelBytes = bytesPerPixel(image.format);
    Image piece{{area.width, area.height}, image.format, image.smooth, image.texelSize};
    piece.bytes.reserve(areaOf(piece.size) * pixelBytes);
    for (int y = area.y; y < area.bottom(); ++y)
        piece.bytes.insert(piece.bytes.end(), image.row(y) + area.x * pixelBytes,
                           image.row(y) + area.right() * pixelBytes);
    for (int y = area.y; y < area.bottom() && !image.surface.empty(); ++y) {
        const Facet* row = &image.surface[areaOf({image.size.width, y})];
        piece.surface.insert(piece.surface.end(), row + area.x, row + area.right());
    }
    return piece;
}

Image flipImage(const Image& image, bool inX, bool inY) {
    const Size size = image.size;
    Image flipped = rearranged(image, size, [=](int x, int y) {
        return Point{inX ? size.width - 1 - x : x, inY ? size.height - 1 - y : y};
    });
    const auto mirror = [](std::uint8_t part) { return static_cast<std::uint8_t>(256 - part); };
    for (Facet& facet : flipped.surface)
        facet = {inX ? mirror(facet.x) : facet.x, inY ? mirror(facet.y) : facet.y, facet.glow};
    return flipped;
}

Image turnImageLeft(const Image& image) {
    const Size size = image.size;
    return rearranged(image, {size.height, size.width}, [=](int x, int y) { return Point{size.width - 1 - y, x}; });
}

void eraseColor(Image& image, Color color) noexcept {
    const std::uint32_t key = std::bit_cast<std::uint32_t>(color) | DirectPixels::alphaBits;
    const std::span<std::uint8_t> bytes = image.bytes;
    for (std::size_t i = 0; i < bytes.size() / sizeof key; ++i) {
        const std::uint32_t pixel = DirectPixels::at(bytes.data(), i);
        const std::uint32_t kept = (pixel | DirectPixels::alphaBits) == key ? 0 : pixel;
        std::memcpy(bytes.data() + i * sizeof key, &kept, sizeof key);
    }
}

void zeroUndrawn(Image& image) noexcept {
    image.format == PixelFormat::Indexed ? IndexedPixels::zeroUndrawn(image.bytes)
                                         : DirectPixels::zeroUndrawn(image.bytes);
}

std::uint64_t bytesOfCuts(std::span<const Rect> areas, Size sheet, PixelFormat format) noexcept {
    std::uint64_t pixels = 0;
    for (const Rect area : areas)
        // One that does not fit is never copied, and has an error of its own.
        if (!area.empty() && area.width <= sheet.width && area.height <= sheet.height)
            pixels += areaOf({area.width, area.height});
    return pixels * bytesPerPixel(format);
}

std::vector<Rect> distinctAreas(std::vector<Rect> areas) {
    std::ranges::sort(areas, {}, [](Rect area) { return std::tuple{area.y, area.x, area.width, area.height}; });
    areas.erase(std::ranges::unique(areas).begin(), areas.end());
    return areas;
}

}  // namespace celdye::detail
