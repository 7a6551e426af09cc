#pragma once

#include <celdye/recolor.hpp>

#include "importer/base/image/nearest.hpp"
#include "importer/palette/recolor/source.hpp"

#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <unordered_map>
#include <vector>

namespace celdye::detail {

/// What became of the colours that are drawn, by `rgbKey`.
struct Matches {
    std::set<std::uint32_t> found;
    std::set<std::uint32_t> ambiguous;  ///< Found, but listed twice with different targets.
    std::set<std::uint32_t> leftAlone;  ///< Only the lowest 256, so that photographs cannot fill the memory.

    void leaveAlone(std::uint32_t key);
    void add(const Matches& other);
};

/// A `Recoloring`, checked and ready for look-ups from any thread.
class ColorMap {
public:
    /// Throws `Error` if the recolouring does not make sense.
    explicit ColorMap(Recoloring recoloring);

    [[nodiscard]] const Recoloring& recoloring() const noexcept { return recoloring_; }
    /// Whether it replaces indexed art's own palette, entry for entry.
    [[nodiscard]] bool goesByIndex() const noexcept { return recoloring_.from.empty() && !recoloring_.to.empty(); }

    /// Makes one colour become `to`, whatever the recolouring says.
    void pin(Color from, Color to) { pins_[rgbKey(from)] = to; }

    /// The new colour. Throws `Error` if the recolouring does not suit a file that has such a one.
    [[nodiscard]] Color apply(const SourceColor& source, Matches& matches) const;

    // With `nearest`: the distinct colours of `from`, and what a pixel becomes that is snapped to one of them.
    [[nodiscard]] const std::vector<Color>& snapColors() const noexcept { return snapColors_; }
    [[nodiscard]] std::size_t nearestSnap(Color color) const;
    [[nodiscard]] Color snapped(Color color, std::size_t snap) const { return targetOf(color, snapEntries_[snap]); }

private:
    struct Lookup {
        std::size_t entry = 0;
        bool ambiguous = false;
    };

    [[nodiscard]] std::optional<std::size_t> entryOf(const SourceColor& source, Matches& matches) const;
    [[nodiscard]] std::optional<Color> toleratedAs(Color color) const;
    [[nodiscard]] Color targetOf(Color color, std::size_t entry) const;

    Recoloring recoloring_;
    std::unordered_map<std::uint32_t, Lookup> lookups_;
    std::unordered_map<std::uint32_t, Color> pins_;
    std::vector<Color> snapColors_;
    std::vector<std::size_t> snapEntries_;
    NearestPoints snapPoints_{{}};
};

/// Throws an `Error` with both lengths if they differ.
void checkSameLength(std::span<const Color> from, std::span<const Color> to);

}  // namespace celdye::detail
