#include "runtime/scene/quads/shade_rows.hpp"

#include "runtime/character/placement.hpp"
#include "runtime/light/ladder.hpp"

#include <utility>

namespace celdye::detail {

void ShadeRows::endFrame() {
    for (auto known = shades_.begin(); known != shades_.end();)
        known = std::exchange(known->second.used, false) ? std::next(known) : shades_.erase(known);
}

ShadeRows::Shades& ShadeRows::shadesOf(const DrawItem& quad) {
    const DyedPalette& ladder = ladderOf(*quad.asset, quad.paletteId);
    Shades& shades = shades_[{quad.palette->id(), ladder.id()}];
    shades.held = {quad.palette->interned, ladder.interned};
    shades.used = true;
    while (shades.steps.size() < stepCount) {
        std::vector<Color> colors(quad.palette->colors.size());
        for (std::size_t entry = 0; entry < colors.size(); ++entry)
            colors[entry] = shadeOf(*quad.palette, ladder, static_cast<std::uint8_t>(entry),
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

std::uint32_t ShadeRows::rowOf(const DrawItem& quad, const ColorTransform& transform) {
    Shades& shades = shadesOf(quad);
    Numbers numbers{};
    for (std::size_t step = 0; step < stepCount; ++step) numbers[step] = rows_.rowOf(&shades.steps[step], transform);
    return directoryOf(numbers, shades);
}

std::uint32_t ShadeRows::rowOfInks(const Legend& legend, DrawItems items, const Painters& painters,
                                   const ColorTransform& cover) {
    InlineVector<Shades*, 16> shades;
    for (const DrawItem& item : items)
        if (item.palette != nullptr && shades.size() < painters.size() && painterOf(item, painters) == shades.size())
            shades.push_back(&shadesOf(item));
    Numbers numbers{};
    for (std::size_t step = 0; step < stepCount; ++step) {
        Painters stepped;
        for (std::size_t i = 0; i < painters.size(); ++i)
            stepped.push_back({&shades[i]->steps[step], cover * painters[i].color});
        numbers[step] = rows_.rowOfInks(legend, stepped);
    }
    return directoryOf(numbers, *shades[0]);
}

}  // namespace celdye::detail
