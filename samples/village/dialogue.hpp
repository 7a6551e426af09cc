// A dialogue box from one file of slices: a nine-slice for the panel, and a slice for each letter.
#pragma once

#include <celdye/sfml.hpp>

#include <cctype>
#include <cmath>
#include <string>
#include <string_view>

namespace sample {

/// One line in a panel that fits it, at the bottom of a screen of that size.
inline void addDialogue(celdye::Batch& batch, const celdye::Character& ui, std::string_view text, sf::Vector2f screen) {
    const auto sliceOf = [](unsigned char letter) {
        return celdye::SliceOptions{letter == ' ' ? "space" : std::string{static_cast<char>(std::toupper(letter))}};
    };
    constexpr int margin = 10;
    celdye::Size size{2 * margin, 2 * margin + 5};
    for (const char letter : text) size.width += celdye::areaOfSlice(ui, sliceOf(letter)).width;

    sf::Vector2f pen{std::floor((screen.x - static_cast<float>(size.width)) / 2),
                     screen.y - static_cast<float>(size.height) - 8};
    batch.add(ui, pen, {.slice = {"panel", size}});
    pen += {margin, margin};
    for (const char letter : text) {
        batch.add(ui, pen, {.slice = sliceOf(letter)});
        pen.x += static_cast<float>(celdye::areaOfSlice(ui, sliceOf(letter)).width);
    }
}

}  // namespace sample
