#pragma once

#include <celdye/color.hpp>
#include <celdye/error.hpp>
#include <celdye/picture.hpp>
#include <celdye/recolor.hpp>

#include "importer/base/image/color_tally.hpp"
#include "runtime/support/bytes.hpp"

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace celdye::detail {

/// A distinct colour of a file's pixels, or an entry of one of its palettes.
struct SourceColor {
    Color color{};
    std::optional<std::size_t> index{};  ///< Only in indexed art.
    bool drawn = true;                   ///< Whether any pixel has it.
    bool cycled = false;  ///< Whether it is a later colour of an entry, in a sprite whose palette is animated.
};

/// A picture as runs of colour numbers, so that it can be painted again in any colours with no look-ups.
class Runs {
public:
    /// The number of a pixel that has no colour, and so stays transparent.
    static constexpr std::uint32_t clear = UINT32_MAX;

    explicit Runs(Size size);
    Runs(Size size, ByteSpan rgba, ColorTally& tally) : Runs(size) { append(rgba, tally); }

    /// Adds the next pixels. The numbers are `tally`'s, which several pictures can share.
    void append(ByteSpan rgba, ColorTally& tally);
    /// Adds the next pixel.
    void append(std::uint32_t number);

    [[nodiscard]] std::span<const ColorRun> all() const noexcept { return runs_; }
    [[nodiscard]] Picture paint(std::span<const Color> colors) const;

private:
    Size size_;
    std::vector<ColorRun> runs_;
};

/// Where some pixels lie in their file.
struct Whereabouts {
    Size canvas{};
    Point corner{};
    /// All of the canvas that a region's names allow on this layer and frame, or nothing if they set no limit.
    std::optional<std::vector<Rect>> allowed{};
};

/// How a source is to be written.
struct Paint {
    std::vector<Color> colors{};  ///< The new colour of each of the source's.
    /// Set if a pixel's colour also depends on where it is. It corrects what `colors` gave.
    std::function<void(Picture&, const Runs&, const Whereabouts&)> retouch{};
    /// What the art is reduced to, if it is. An indexed file takes this in place of its own palette.
    std::vector<Color> palette{};

    [[nodiscard]] bool keepsIndices() const noexcept { return !retouch && palette.empty(); }
    [[nodiscard]] Picture draw(const Runs& runs, const Whereabouts& where) const;
};

/// A decoded file, reduced to a list of colours and a way to write it with others.
struct RecolorSource {
    std::vector<SourceColor> colors{};
    std::function<Bytes(const Paint&)> write{};
    Warnings warnings{};

    /// Adds the entries of an indexed image's palette.
    void addPalette(std::span<const Color> palette, const std::bitset<256>& drawn, bool cycled = false) {
        for (std::size_t i = 0; i < palette.size(); ++i)
            colors.push_back({palette[i], i, i < drawn.size() && drawn[i], cycled});
    }
};

/// The type that a PNG is written in.
enum class PngOutput : std::uint8_t {
    AsItWas,
    Indexed,
    Rgba,
    Indices,  ///< A shader reads red, which an engine that loads the indices of an indexed PNG would not give it.
};

// Each of these throws `Error` for a damaged file. The source may point into `bytes`.

/// By its content, or for a TGA by `extension`. Throws `Error` too if the file lacks what the region names.
[[nodiscard]] RecolorSource openSource(ByteSpan bytes, std::string_view extension, PngOutput output,
                                       const RecolorRegion& region);
[[nodiscard]] RecolorSource openPng(ByteSpan bytes, PngOutput output);
[[nodiscard]] RecolorSource openGif(ByteSpan bytes);
[[nodiscard]] RecolorSource openAseprite(ByteSpan bytes, const RecolorRegion& region = {});
/// An animated PNG, a WebP, a BMP or a TGA.
[[nodiscard]] RecolorSource openFrames(ByteSpan bytes);

[[nodiscard]] std::vector<SourceColor> sourceColorsOf(const ColorTally& tally);

}  // namespace celdye::detail
