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

    [[nodiscard]] std::uint32_t rowOf(const Painter& painter);
    /// `inks` is a legend or a figure. There must be a painter.
    template <typename Inks>
    [[nodiscard]] std::uint32_t rowOfInks(const Inks& inks, const Painters& painters) {
        InlineVector<Shades*, 16> shades;
        for (const Painter& painter : painters) shades.push_back(&shadesOf(painter));
        Painters stepped = painters;
        Numbers numbers{};
        for (std::size_t step = 0; step < stepCount; ++step) {
            for (std::size_t i = 0; i < painters.size(); ++i) stepped[i].palette = &shades[i]->steps[step];
            numbers[step] = rows_.rowOfInks(inks, stepped);
        }
        return directoryOf(numbers, *shades[0]);
    }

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

    [[nodiscard]] Shades& shadesOf(const Painter& painter);
    [[nodiscard]] std::uint32_t directoryOf(const Numbers& numbers, Shades& known);

    HeldRows& rows_;
    std::map<std::pair<const InternedColors*, const InternedColors*>, Shades> shades_;  ///< By palette and ladder.
};

}  // namespace celdye::detail
