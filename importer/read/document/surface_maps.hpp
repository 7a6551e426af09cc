// Normal and emissive maps: which layers and files are those, and what their colours mean.
#pragma once

#include "importer/base/files/read_context.hpp"
#include "runtime/asset/art.hpp"

#include <filesystem>
#include <optional>
#include <span>
#include <string_view>

namespace celdye::detail {

enum class SurfaceMap : std::uint8_t { Normal, Emissive };

/// What the name `NAME:normal` or `NAME:emissive` says.
struct Companion {
    std::string_view of;
    SurfaceMap map = SurfaceMap::Normal;
};

/// Nothing for any other name. Letter case, and spaces around the colon, do not count.
[[nodiscard]] std::optional<Companion> companionNamed(std::string_view name, std::string_view marks = ":");

/// Whether any layer on the path is named as a companion.
[[nodiscard]] bool isCompanionPath(std::string_view path);

/// Takes the pixels of `map`, whose top left corner is at `corner` on `art`, into the surface of that. Transparent ones
/// change nothing. A normal's green is up, as in OpenGL, and an emissive pixel glows as its brightest channel says.
void applyMap(Image& art, SurfaceMap kind, const Image& map, std::span<const Color> palette, Point corner = {});

/// The error for a map that does not fit its art. Both names are as a message should show them.
[[nodiscard]] Error mapOfWrongSize(SurfaceMap kind, std::string_view map, Size size, std::string_view art, Size wanted);

/// Applies the maps that lie beside an image's file, such as `hero.normal.png` or `hero:emissive.png` for `hero.png`.
void readMapFiles(Image& art, const std::filesystem::path& file, ReadContext& context);

/// Whether a file is such a map, of an image that is there.
[[nodiscard]] bool isMapFile(const std::filesystem::path& file, ReadContext& context);

}  // namespace celdye::detail
