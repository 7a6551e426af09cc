#pragma once

#include <celdye/color.hpp>
#include <celdye/error.hpp>
#include <celdye/picture.hpp>

#include "importer/base/image/color_tally.hpp"
#include "runtime/support/bytes.hpp"

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace celdye::detail {

/// A distinct colour of a file's pixels, or an entry of one of its palettes.
struct SourceColor {
    Color color{};
    std::optional<std::size_t> index{};  ///< Only in indexed art.
    bool drawn = true;                   ///< Whether any pixel has it.
    bool cycled = false;  ///< Whether it is a later colour of an entry, in a sprite whose palette is animated.
};

/// A decoded file, reduced to a list of colours and a way to write it with others.
struct RecolorSource {
    std::vector<SourceColor> colors{};
    /// Takes a colour for each of `colors`.
    std::function<Bytes(std::span<const Color>)> write{};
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
[[nodiscard]] RecolorSource openPng(ByteSpan bytes, PngOutput output);
[[nodiscard]] RecolorSource openGif(ByteSpan bytes);
[[nodiscard]] RecolorSource openAseprite(ByteSpan bytes);

/// A picture as runs of colour numbers, so that it can be painted again in any colours with no look-ups.
class Runs {
public:
    explicit Runs(Size size);
    Runs(Size size, ByteSpan rgba, ColorTally& tally) : Runs(size) { append(rgba, tally); }

    /// Adds the next pixels. The numbers are `tally`'s, which several pictures can share.
    void append(ByteSpan rgba, ColorTally& tally);

    [[nodiscard]] Picture paint(std::span<const Color> colors) const;
    /// A byte for each pixel. The tally must have at most 256 colours.
    [[nodiscard]] Bytes indices() const;

private:
    struct Run {
        std::uint32_t number = 0;
        std::uint32_t length = 0;
    };

    Size size_;
    std::vector<Run> runs_;
};

[[nodiscard]] std::vector<SourceColor> sourceColorsOf(const ColorTally& tally);

}  // namespace celdye::detail
