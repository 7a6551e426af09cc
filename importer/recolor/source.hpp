#pragma once

#include <celdye/color.hpp>
#include <celdye/error.hpp>

#include "runtime/support/bytes.hpp"

#include <bitset>
#include <cstddef>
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

}  // namespace celdye::detail
