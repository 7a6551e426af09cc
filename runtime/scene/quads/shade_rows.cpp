#include "runtime/scene/quads/shade_rows.hpp"

#include "runtime/light/ladder.hpp"

#include <utility>

namespace celdye::detail {

void ShadeRows::endFrame() {
    for (auto known = shades_.begin(); known != shades_.end();)
        known = std::exchange(known->second.used, false) ? std::next(known) : shades_.erase(known);
}

ShadeRows::Shades& ShadeRows::shadesOf(const Painter& painter) {
    const DyedPalette& ladder = ladderOf(*painter.asset, painter.paletteId);
    Shades& shades = shades_[{painter.palette->id(), ladder.id()}];
    shades.held = {painter.palette->interned, ladder.interned};
    shades.used = true;
    while (shades.steps.size() < stepCount) {
        std::vector<Color> colors(painter.palette->colors.size());
        for (std::size_t entry = 0; entry < colors.size(); ++entry)
            colors[entry] = shadeOf(*painter.palette, ladder, static_cast<std::uint8_t>(entry),
                                    static_cast<int>(shades.steps.size()) - 3);
        shades.steps.emplace_back(std::move(colors));
    }
    return shades;
}

std::uint32_t ShadeRows::directoryOf(const Numbers& numbers, Shades& known) {
    if (!known.directory || numbers != known.numbers) {
        std::vector<Color> entries;
        for (const std::uint32_t row : numbers)
            entries.push_back({static_cast<std::uint8_t>(row), static_cast<std::uint8_t>(row >> 8),
                               static_cast<std::uint8_t>(row >> 16)});
        known.numbers = numbers;
        return rows_.rowOf(known.directory.emplace(std::move(entries)));
    }
    return rows_.rowOf(*known.directory);
}

std::uint32_t ShadeRows::rowOf(const Painter& painter) {
    Shades& shades = shadesOf(painter);
    Numbers numbers{};
    for (std::size_t step = 0; step < stepCount; ++step)
        numbers[step] = rows_.rowOf(&shades.steps[step], painter.color);
    return directoryOf(numbers, shades);
}

}  // namespace celdye::detail
