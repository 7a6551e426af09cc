#pragma once

#include <celdye/film.hpp>
#include <celdye/import.hpp>
#include <celdye/render.hpp>

#include "importer/base/image/image_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/scratch.hpp"

#include <fmt/format.h>

namespace celdye::test {

/// A folder of tiny art, and a wardrobe over it.
class ArtFolder : public Scratch {
public:
    void png(std::string_view name, const std::vector<Colors>& rows) {
        write(name, detail::encodePng(pictureOfRows(rows)));
    }
    void row(std::string_view name, const Colors& pixels) { write(name, detail::encodePng(pictureOfRow(pixels))); }

    /// `keys` is what stands between the wardrobe's braces.
    std::filesystem::path wardrobe(std::string_view keys) {
        return write("wardrobe.json", fmt::format("{{{}}}", keys));
    }
    ImportResult import(std::string_view keys) { return importWithReport(wardrobe(keys)); }
};

/// The pixels of each frame of a clip, one frame after another.
inline Colors clipPixels(const Look& look, std::string_view clip = "default") {
    Character character{look};
    character.play(clip);
    Colors pixels;
    for (const Beat& beat : beatsOf(*look.asset(), character.clip())) {
        for (const Color pixel : shownPixels(render(character))) pixels.push_back(pixel);
        character.update(beat.duration);
    }
    return pixels;
}

inline std::string allMessages(const Warnings& warnings) {
    std::string text;
    for (const Warning& warning : warnings) text += warning.message + '\n';
    return text;
}

/// The hero's export as a wardrobe's source.
inline std::string heroSource() { return fmt::format(R"("{}")", heroFile("hero.json").generic_string()); }

}  // namespace celdye::test
