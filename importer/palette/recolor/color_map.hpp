#pragma once

#include <celdye/recolor.hpp>

#include "importer/palette/recolor/source.hpp"
#include "runtime/color/oklab.hpp"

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

    /// The new colour of each of `colors`. Throws `Error` if the recolouring does not suit such a file.
    [[nodiscard]] std::vector<Color> apply(std::span<const SourceColor> colors, Matches& matches) const;

private:
    struct Lookup {
        std::size_t entry = 0;
        bool ambiguous = false;
    };
    struct Candidate {
        std::size_t entry = 0;
        Oklab color{};
    };

    [[nodiscard]] std::optional<std::size_t> entryOf(const SourceColor& source, Matches& matches) const;
    [[nodiscard]] std::size_t nearestEntry(Color color) const;

    Recoloring recoloring_;
    std::unordered_map<std::uint32_t, Lookup> lookups_;
    std::vector<Candidate> candidates_;
};

/// Throws an `Error` with both lengths if they differ.
void checkSameLength(std::span<const Color> from, std::span<const Color> to);

}  // namespace celdye::detail
