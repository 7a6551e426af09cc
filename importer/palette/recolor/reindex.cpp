#include "importer/palette/recolor/reindex.hpp"

#include "importer/base/image/color_tally.hpp"
#include "importer/base/image/image_file.hpp"

#include <algorithm>

namespace celdye::detail {
namespace {

constexpr std::size_t mostIndices = 256;

Color asShown(Color color) { return color.a == 0 ? transparent : color; }

}  // namespace

std::optional<std::vector<Color>> paletteFor(std::span<const Picture> pictures, std::vector<Color> start) {
    ColorTally drawn;
    for (const Picture& picture : pictures) {
        forEachRun(rgbaBytes(picture.pixels()), [&](Color color, std::size_t, std::size_t) {
            if (drawn.colors().size() <= mostIndices) drawn.add(asShown(color));
        });
    }
    if (drawn.colors().size() > mostIndices) return std::nullopt;
    if (start.size() > mostIndices) start.clear();

    for (const Color color : drawn.colors()) {
        if (std::ranges::count(start, color, asShown) != 0) continue;
        if (start.size() < mostIndices) {
            start.push_back(color);
            continue;
        }
        const auto isSpare = [&](Color entry) {
            return entry.a != 0 &&
                   (std::ranges::count(drawn.colors(), entry) == 0 || std::ranges::count(start, entry) > 1);
        };
        const auto spare = std::find_if(start.rbegin(), start.rend(), isSpare);
        if (spare == start.rend()) return std::nullopt;
        *spare = color;
    }
    return start;
}

Bytes indicesIn(std::span<const Color> palette, const Picture& picture, ByteSpan old) {
    ColorTally distinct;
    Bytes firstEntries;
    for (std::size_t entry = 0; entry < palette.size(); ++entry)
        if (distinct.add(asShown(palette[entry])) == firstEntries.size())
            firstEntries.push_back(static_cast<std::uint8_t>(entry));

    Bytes indices(picture.pixels().size());
    forEachRun(rgbaBytes(picture.pixels()), [&](Color color, std::size_t start, std::size_t length) {
        std::fill_n(&indices[start], length, firstEntries.at(distinct.add(asShown(color))));
    });
    for (std::size_t i = 0; i < old.size(); ++i)
        if (old[i] < palette.size() && asShown(palette[old[i]]) == asShown(picture.pixels()[i])) indices[i] = old[i];
    return indices;
}

}  // namespace celdye::detail
