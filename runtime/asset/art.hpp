#pragma once

#include <celdye/asset.hpp>

#include "runtime/asset/tile_grid.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace celdye::detail {

enum class PixelFormat : std::uint8_t {
    Indexed,  ///< Two bytes: a palette index and the pixel's own alpha, which multiplies the entry's.
    Direct,   ///< Four bytes of straight RGBA.
};

[[nodiscard]] constexpr std::size_t bytesPerPixel(PixelFormat format) noexcept {
    return format == PixelFormat::Indexed ? 2 : 4;
}

/// How one pixel takes light.
struct Facet {
    std::uint8_t x = 0;  ///< Its normal, rightwards and downwards: 128 plus 127 times each. Both are 0 if it has none.
    std::uint8_t y = 0;
    std::uint8_t glow = 0;  ///< The least light that it shows in.

    [[nodiscard]] constexpr bool hasNormal() const noexcept { return x != 0; }
    friend bool operator==(Facet, Facet) = default;
};

/// Pixels that any number of cels can show. Once baked, a pixel with no alpha is all zeros.
struct Image {
    Size size{};
    PixelFormat format = PixelFormat::Direct;
    bool smooth = false;   ///< Filtered linearly, like a Flash part. Only direct images can be.
    Vec2 texelSize{1, 1};  ///< In the layer's units: 0.5 for a shape rasterised at twice its size.
    std::vector<std::uint8_t> bytes{};
    std::vector<Facet> surface{};  ///< For each pixel, or empty if it has no normal or emissive map.

    [[nodiscard]] const std::uint8_t* row(int y) const noexcept {
        return bytes.data() +
               static_cast<std::size_t>(y) * static_cast<std::size_t>(size.width) * bytesPerPixel(format);
    }
    friend bool operator==(const Image&, const Image&) = default;
};

/// Each straight channel, from 0 to 255, becomes `channel * multiply + add`, clamped. The order is RGBA.
struct ColorTransform {
    std::array<float, 4> multiply{1, 1, 1, 1};
    std::array<float, 4> add{0, 0, 0, 0};

    friend bool operator==(const ColorTransform&, const ColorTransform&) = default;
};

/// Puts a part into its parent's space. Its children inherit it.
struct Placement {
    Matrix matrix{};
    ColorTransform color{};

    friend bool operator==(const Placement&, const Placement&) = default;
};

/// The colours of some indexed cels. Cels that dye differently have different palettes, even of equal colours.
struct Palette {
    /// Says that an entry is one step of a ramp.
    struct RampEntry {
        RampId ramp{};
        std::uint8_t step = 0;
        std::uint8_t entry = 0;

        friend bool operator==(const RampEntry&, const RampEntry&) = default;
    };

    std::vector<Color> colors{};  ///< At most 256. An index past the end draws nothing.
    bool main = false;            ///< Whether it is a copy of the main palette, which `Look::withPalette` replaces.
    SlotId slot{};                ///< The slot whose own dyes reach it.
    std::vector<RampEntry> rampEntries{};

    friend bool operator==(const Palette&, const Palette&) = default;
};

using ImageId = Id<Image>;
using PaletteId = Id<Palette>;
using PlacementId = Id<Placement>;
using UserDataId = Id<UserData>;

/// What one layer shows on one frame. A group's cel has no image, and a group needs none for its children to show.
struct Cel {
    LayerId layer{};
    ImageId image{};
    PaletteId palette{};  ///< For an indexed image.
    Point offset{};       ///< Of the image's top left corner from the layer's origin, in texels.
    /// Cels are drawn by rising `order`, then `zIndex`, then layer. It counts through the whole frame, not one group,
    /// and mixing compares it between frames. For Aseprite it is the layer's position plus the z-index.
    std::int32_t order = 0;
    std::int16_t zIndex = 0;
    std::uint8_t opacity = 255;  ///< The cel's and its layer's together.
    BlendMode blend = BlendMode::Normal;
    /// A group's children are flattened before they meet what is beneath. An opacity or a blend mode implies it.
    bool isolated = false;
    PlacementId placement{};
    LayerId mask{};  ///< A `Mask` layer or group: this cel shows only where that has pixels. Masks can have masks.
    UserDataId userData{};
    TileGridId tiles{};  ///< If it is set, the image is a sheet of tiles, and the cel shows them in this grid.

    friend bool operator==(const Cel&, const Cel&) = default;
};

struct Frame {
    Time duration{};
    /// Once baked, sorted by layer. A layer has several only where one drawing has too many colours for a palette: then
    /// they are its pieces, which are alike but for their images and palettes, and share no pixel.
    std::vector<Cel> cels{};
    std::vector<FrameEvent> events{};

    friend bool operator==(const Frame&, const Frame&) = default;
};

/// All that was drawn, in the one model that every format is read into.
struct Art {
    Rect canvas{};
    Point pivot{};  ///< Of the timeline; each clip has its own.
    Size pixelRatio{1, 1};
    UserData userData{};
    std::vector<Layer> layers{};  ///< Bottom first, and each group straight before all its descendants.
    std::vector<Frame> frames{};
    std::vector<Clip> clips{};
    std::vector<Slice> slices{};
    std::vector<Image> images{};
    std::vector<Palette> palettes{};
    std::vector<Placement> placements{};
    std::vector<UserData> celUserData{};
    std::vector<Tileset> tilesets{};
    std::vector<TileSheet> tileSheets{};
    std::vector<TileGrid> tileGrids{};

    friend bool operator==(const Art&, const Art&) = default;
};

/// The frame's first cel on a layer, if it has one. The frame must be baked.
[[nodiscard]] const Cel* findCel(const Frame& frame, LayerId layer) noexcept;

}  // namespace celdye::detail
