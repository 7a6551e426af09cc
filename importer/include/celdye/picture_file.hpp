#pragma once

#include <celdye/error.hpp>
#include <celdye/output.hpp>
#include <celdye/picture.hpp>
#include <celdye/time.hpp>

#include <filesystem>
#include <span>

namespace celdye {

/// Reads a PNG, GIF, WebP, JPEG, BMP or TGA, or its first frame. Throws `Error` if it is damaged or past 1 GiB.
[[nodiscard]] Picture loadPicture(const std::filesystem::path& file);

/// Writes an RGBA PNG.
void savePng(const Picture& picture, const std::filesystem::path& file, const OutputOptions& options = {});

/// Writes a looping GIF of pictures of one size, each shown for `frameTime`. It returns a warning for each
/// thing that a GIF cannot hold: translucent pixels, over 255 colours in a frame, and over 50 frames a second.
Warnings saveGif(std::span<const Picture> frames, AnyTime frameTime, const std::filesystem::path& file,
                 const OutputOptions& options = {});

}  // namespace celdye
