#pragma once

#include <celdye/geometry.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace celdye {

namespace detail {
struct StoreData;
}

/// How much a renderer may use.
struct RendererOptions {
    int pageSize = 4096;  ///< The longest side of an atlas page, from 16 to 4,096. Pages start small and grow.
    /// For flattened, masked, faded, blended and outlined characters. What the filled scenes hold can pass it.
    std::size_t cacheBytes = std::size_t{48} << 20;
};

/// Textures are numbered from 0, with no large gaps. These three are the same for every run, and the rest are pages.
using TextureNumber = std::uint32_t;
/// RGBA with straight alpha: the rows of colours, side by side. See `TextureStore::Changes`.
inline constexpr TextureNumber rowsTexture = 0;
/// One channel, laid out as the rows: the artist's palette index for each of their entries.
inline constexpr TextureNumber indicesTexture = 1;
/// One channel: whole frames of whole outfits, as entries of a row.
inline constexpr TextureNumber flatsTexture = 2;

/// Pixels for one part of one texture.
struct Upload {
    TextureNumber texture = 0;  ///< Which one the pixels are for.
    /// Of the whole texture. One that is new or has another size is made anew first, and keeps its pixels unless it
    /// has shrunk. With no size it is no longer needed.
    Size size{};
    int channels = 4;                    ///< 1 or 4, of a byte each.
    bool smooth = false;                 ///< Whether it is filtered linearly.
    Rect area{};                         ///< Where they go on it.
    std::vector<std::uint8_t> pixels{};  ///< Row by row from the top, with no padding.
    /// It is for the twin that a page or the flats get once they are lit, whose red, green and blue are each texel's
    /// normal and glow. A twin has its texture's size, and goes with it.
    bool surface = false;
};

/// The atlas pages, palette rows and cache of any number of scenes, with no graphics API. One renderer keeps its own
/// textures in step with it. It frees an asset's space once the asset is gone, and any thread may call it.
class TextureStore {
public:
    /// What it holds now.
    struct Stats {
        std::size_t pages = 0;         ///< Textures that hold images.
        std::size_t paletteRows = 0;   ///< Distinct lists of colours.
        std::size_t cacheEntries = 0;  ///< Flats, outlines and composed images.
        std::size_t imageBytes = 0;    ///< The part of the pages and of the flats that is in use.
        std::size_t textureBytes = 0;  ///< Of all its textures.
    };

    /// What has changed since it was last asked for.
    struct Changes {
        std::vector<Upload> uploads;  ///< To be made in this order.
        /// Texels in a row. A line of the rows texture holds as many whole rows as fit, and the next row starts the
        /// next line.
        int rowLength = 0;
    };

    /// Throws `Error` for a page size out of range.
    explicit TextureStore(const RendererOptions& options = {});
    TextureStore(const TextureStore&) = delete;
    TextureStore& operator=(const TextureStore&) = delete;
    ~TextureStore();

    /// Call it before drawing a scene, and apply the uploads in order. In a steady frame there are none.
    [[nodiscard]] Changes takeChanges();

    /// Says that pixels are filled by the processor and not by a GPU. Scenes then flatten crowds sooner, and the flats
    /// texture can grow to twice the side of a page.
    void setSoftwareRendering(bool software) noexcept;

    /// What it holds now.
    [[nodiscard]] Stats stats() const;

    /// For the library's own use.
    [[nodiscard]] detail::StoreData& data() const noexcept { return *data_; }

private:
    std::unique_ptr<detail::StoreData> data_;
};

}  // namespace celdye
