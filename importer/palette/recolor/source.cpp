#include "importer/palette/recolor/source.hpp"

#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>
#include <limits>

namespace celdye::detail {

Runs::Runs(Size size) : size_(size) { checkLimit(areaOf(size), std::numeric_limits<std::uint32_t>::max(), "pixels"); }

void Runs::append(ByteSpan rgba, ColorTally& tally) {
    forEachRun(rgba, [&](Color color, std::size_t, std::size_t length) {
        runs_.push_back({static_cast<std::uint32_t>(tally.add(color, length)), static_cast<std::uint32_t>(length)});
    });
}

Picture Runs::paint(std::span<const Color> colors) const {
    Picture picture{size_};
    Color* out = picture.pixels().data();
    for (const Run run : runs_) out = std::fill_n(out, run.length, colors[run.number]);
    return picture;
}

Bytes Runs::indices() const {
    Bytes indices(areaOf(size_));
    std::uint8_t* out = indices.data();
    for (const Run run : runs_) out = std::fill_n(out, run.length, static_cast<std::uint8_t>(run.number));
    return indices;
}

std::vector<SourceColor> sourceColorsOf(const ColorTally& tally) {
    std::vector<SourceColor> colors;
    colors.reserve(tally.colors().size());
    for (const Color color : tally.colors()) colors.push_back({color});
    return colors;
}

}  // namespace celdye::detail
