#pragma once

#include <celdye/character.hpp>
#include <celdye/output.hpp>
#include <celdye/picture.hpp>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace celdye {

/// One frame of a clip as it plays.
struct Beat {
    int frame = 0;    ///< On the asset's timeline.
    Time start{};     ///< From the start of the clip.
    Time duration{};  ///< How long it shows.
};

/// A clip in play order: one cycle if it is endless, and all of it if it is counted.
[[nodiscard]] std::vector<Beat> beatsOf(const Asset& asset, ClipId clip);

/// What `saveFilm` shows.
struct FilmOptions {
    std::optional<int> frame{};  ///< Only this frame of the main clip in play order, from 0.
    std::optional<Time> time{};  ///< Only the character this long from now.
    /// A labelled grid of every item of this slot, or every swatch of this `RAMP` or `SLOT.RAMP`. Where a slot and a
    /// ramp share a name, `ramp:NAME` is the ramp.
    std::optional<std::string> contactSheet{};
    std::function<Picture(const Character&)> camera{};  ///< Draws each frame. By default it is `render`.
    OutputOptions replacing{};                          ///< Which files it may replace.
};

/// Writes a character's main clip as an animated `.gif`, `.apng` or lossless `.webp`, or as a `.png` with the frames
/// side by side: one cycle if it is endless, and all of it if it is counted. The character must be at the start of its
/// clips. Returns a warning for each thing that the format cannot hold.
Warnings saveFilm(const Character& character, const std::filesystem::path& file, const FilmOptions& options = {});

}  // namespace celdye
