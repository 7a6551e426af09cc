#pragma once

#include "runtime/scene/quads/held_rows.hpp"

#include <array>
#include <deque>
#include <map>

namespace celdye::detail {

/// The rows that light in the ramp mode draws with. What would have one row has five, one for each step from three
/// darker to one lighter, and its quads name a sixth whose entries are the numbers of those.
class ShadeRows {
public:
    explicit ShadeRows(HeldRows& rows) noexcept : rows_(rows) {}

    /// Forgets the palettes that the last frame did not use.
    void endFrame();

    /// For an indexed quad, with `transform` in place of its own.
    [[nodiscard]] std::uint32_t rowOf(const DrawItem& quad, const ColorTransform& transform);
    /// For a flat of the items. `painters` are theirs, and `cover` goes over the colours of each.
    [[nodiscard]] std::uint32_t rowOfInks(const Legend& legend, DrawItems items, const Painters& painters,
                                          const ColorTransform& cover);

private:
    static constexpr std::size_t stepCount = 5;
    using Numbers = std::array<std::uint32_t, stepCount>;

    /// One palette at each step.
    struct Shades {
        std::array<std::shared_ptr<const InternedColors>, 2> held;  ///< Those that its key names.
        std::deque<DyedPalette> steps;
        Numbers numbers{};
        std::optional<DyedPalette> directory;  ///< Of those numbers.
        bool used = true;
    };

    [[nodiscard]] Shades& shadesOf(const DrawItem& quad);
    [[nodiscard]] std::uint32_t directoryOf(const Numbers& numbers, Shades& known);

    HeldRows& rows_;
    std::map<std::pair<const InternedColors*, const InternedColors*>, Shades> shades_;  ///< By palette and ladder.
};

}  // namespace celdye::detail
