#pragma once

#include "importer/base/text/xml.hpp"
#include "importer/read/document/tile_packer.hpp"

#include <filesystem>
#include <map>
#include <optional>

namespace celdye::detail::tiled {

/// Reads an `image` element's file, with its transparent colour erased and the maps that lie beside it applied.
[[nodiscard]] DecodedImage readImage(const XmlElement& image, const std::filesystem::path& folder,
                                     ReadContext& context);

/// A map's tilesets, and what its global tile ids stand for.
class Tilesets {
public:
    /// What an object needs to know of its tile.
    struct Stamp {
        std::uint32_t tile = 0;  ///< As a `TileGrid` has it.
        Size size{};
        Vec2 anchor{};  ///< The point that lands on the object's position, from 0 to 1 across the tile.
    };

    Tilesets(Document& document, ReadContext& context) noexcept
        : document_(document), context_(context), packer_(document) {}

    /// `element` is a tileset, or names the file of one.
    void add(const XmlElement& element, const std::filesystem::path& folder);

    /// A global id as a `TileGrid` has it. Throws an `Error` that names an id which no tileset has.
    [[nodiscard]] std::uint32_t tileOf(std::uint32_t gid) const;
    [[nodiscard]] Stamp stampOf(std::uint32_t gid) const;
    /// The first global id of the tileset that was read from a file.
    [[nodiscard]] std::optional<std::uint32_t> firstGidOf(const std::filesystem::path& file) const;
    /// A grid with every tile of the first tileset, as its image has them.
    [[nodiscard]] TileGrid sampler() const;

    void pack() { packer_.pack(context_); }

private:
    struct Entry {
        TilesetId id;
        std::uint32_t firstNumber = 0;
        int columns = 0;
        Vec2 anchor{};
        std::filesystem::path file{};
        std::vector<Size> sizes{};  ///< By tile. A collection of images has empty ones where some were removed.
    };

    void read(const XmlElement& tileset, const std::filesystem::path& folder, Entry& entry);
    void cutImage(const XmlElement& tileset, const XmlElement& image, const std::filesystem::path& folder,
                  Entry& entry);
    void collectImages(const XmlElement& tileset, const std::filesystem::path& folder, Entry& entry);
    void begin(const XmlElement& tileset, std::uint64_t count, Entry& entry);
    const DecodedImage& imageOf(const XmlElement& image, const std::filesystem::path& folder);
    [[nodiscard]] std::pair<const Entry*, std::uint32_t> find(std::uint32_t gid) const;

    Document& document_;
    ReadContext& context_;
    TilePacker packer_;
    std::map<std::uint32_t, Entry> byFirstGid_;
    std::map<std::pair<std::filesystem::path, std::string>, DecodedImage> images_;  ///< By file and transparent colour.
};

}  // namespace celdye::detail::tiled
