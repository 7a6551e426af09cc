#pragma once

#include <celdye/character.hpp>
#include <celdye/output.hpp>

#include "importer/image/image_file.hpp"

#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

namespace celdye::detail {

/// Pictures of a character through its main clip.
struct Film {
    std::vector<GifFrame> frames;
    bool loops = false;
};

/// Draws a character as it is now, on the CPU or the GPU.
using Camera = std::function<Picture(const Character&)>;

/// One frame of a clip as it plays.
struct Beat {
    int frame = 0;
    Time start{};
    Time duration{};
};

/// A clip in play order: one cycle if it is endless, and all of it if it is counted.
[[nodiscard]] std::vector<Beat> beatsOf(const Asset& asset, ClipId clip);

/// The start of each of the main clip's beats, or of the `only`th. The character must be at the start of its clips.
[[nodiscard]] Film shootFilm(Character character, const Camera& camera, std::optional<int> only = {});

/// A frame for each moment at which any channel changes. It runs until each has played through, and then to the end of
/// an endless main clip's cycle. The character must be at the start of its clips.
[[nodiscard]] Film shootEveryChange(Character character, const Camera& camera);

/// The character `time` from now.
[[nodiscard]] Film shootStill(Character character, const Camera& camera, Time time);

/// Writes an animated `.gif`, or a `.png` with the frames side by side. Returns what a GIF could not hold.
Warnings saveFilm(const Film& film, const std::filesystem::path& file, const OutputOptions& options = {});

}  // namespace celdye::detail
