// A look in Aseprite's terms, and the file that holds it.
#pragma once

#include "importer/write/reel.hpp"
#include "runtime/support/bytes.hpp"

#include <cstdint>
#include <vector>

namespace celdye::detail {

struct SpriteLayer {
    Layer layer;  ///< Its `parent` counts among the sprite's layers.
    BlendMode blend = BlendMode::Normal;
};

struct SpriteCel {
    LayerId layer{};
    Rect bounds{0, 0, 1, 1};
    /// RGBA, as a zlib stream. A cel that only carries user data has one transparent pixel.
    Bytes pixels{};
    std::uint8_t opacity = 255;
    int zIndex = 0;
    UserData userData{};
};

/// An RGBA sprite, which every reader of the format takes.
struct AsepriteSprite {
    Reel reel;
    Size pixelRatio{1, 1};
    UserData userData{};
    std::vector<Color> palette{};
    std::vector<SpriteLayer> layers{};
    std::vector<std::vector<SpriteCel>> frames{};  ///< Each sorted by layer.
};

/// The layers that the look shows, and its markers as hidden ones. What Aseprite cannot draw from separate cels is
/// merged, with a warning, so that every frame keeps its pixels.
[[nodiscard]] AsepriteSprite spriteOf(const Look& look, Warnings& warnings);

/// As Aseprite's docs/ase-file-specs.md gives it. Equal cels of a layer are linked. A `note` goes into
/// the path chunk, which the format reserves and readers skip.
[[nodiscard]] Bytes encodeAseprite(const AsepriteSprite& sprite, std::string_view note = {});

}  // namespace celdye::detail
