#pragma once

#include <celdye/picture.hpp>

#include "importer/image/color_tally.hpp"
#include "importer/recolor/source.hpp"
#include "runtime/support/bytes.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace celdye::detail {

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
