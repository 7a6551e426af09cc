#pragma once

#include "importer/base/files/read_context.hpp"
#include "importer/base/image/image_file.hpp"
#include "importer/read/document/document.hpp"

#include <cstdint>
#include <vector>

namespace celdye::detail {

/// Of all the tilesets of one file.
inline constexpr std::uint64_t maxTiles = 1 << 18;

/// Gathers one file's tiles onto the one sheet that all its layers of tiles show.
class TilePacker {
public:
    explicit TilePacker(Document& document) noexcept : document_(document) {}

    /// Gives the document a tileset of `count` tiles that draw nothing yet. Returns the number of the first.
    std::uint32_t addTileset(Tileset tileset, std::uint64_t count);
    /// Gives a tile its pixels. The source must stay as it is until `pack`.
    void draw(std::uint32_t number, const DecodedImage& source, Rect area, Point offset = {});

    /// Makes the sheet, and gives it to each cel that has a grid. It is indexed if all the sources are, with one
    /// palette. A cel that has a palette keeps it.
    void pack(ReadContext& context);

private:
    struct Source {
        const DecodedImage* image = nullptr;
        Rect area{};
        std::uint32_t number = 0;
    };

    [[nodiscard]] Size layOut();

    Document& document_;
    TileSheet sheet_{.places = std::vector<TileSheet::Place>(1)};
    std::vector<Source> sources_;
};

}  // namespace celdye::detail
