#include "importer/palette/recolor/source.hpp"

#include "importer/base/image/animation.hpp"
#include "importer/base/image/gif.hpp"
#include "importer/read/aseprite/chunks.hpp"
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

void Runs::append(std::uint32_t number) {
    if (runs_.empty() || runs_.back().number != number) runs_.push_back({number, 0});
    ++runs_.back().length;
}

Picture Runs::paint(std::span<const Color> colors) const {
    Picture picture{size_};
    Color* out = picture.pixels().data();
    for (const ColorRun run : runs_)
        out = std::fill_n(out, run.length, run.number == clear ? transparent : colors[run.number]);
    return picture;
}

Picture Paint::draw(const Runs& runs, const Whereabouts& where) const {
    Picture picture = runs.paint(colors);
    if (retouch) retouch(picture, runs, where);
    return picture;
}

RecolorSource openSource(ByteSpan bytes, std::string_view extension, PngOutput output, const RecolorRegion& region) {
    if (aseprite::hasMagicNumber(bytes) && !hasImageSignature(bytes)) return openAseprite(bytes, region);
    if (region.hasNames())
        throw Error("only an Aseprite file has layers, tags and slices", "Limit the change with --mask instead.");
    if (isPng(bytes)) return openPng(bytes, output);
    if (isGif(bytes)) return openGif(bytes);
    if (isWebp(bytes) || isBmp(bytes) || (extension == ".tga" && !hasImageSignature(bytes))) return openFrames(bytes);
    throw Error("this is not a PNG, a GIF, a WebP, a BMP, a TGA or an Aseprite file", "Save it as one of those.");
}

std::vector<SourceColor> sourceColorsOf(const ColorTally& tally) {
    std::vector<SourceColor> colors;
    colors.reserve(tally.colors().size());
    for (const Color color : tally.colors()) colors.push_back({color});
    return colors;
}

}  // namespace celdye::detail
