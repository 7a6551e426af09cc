#pragma once

#include "runtime/asset/art.hpp"
#include "runtime/asset/clip_families.hpp"
#include "runtime/asset/dressing.hpp"
#include "runtime/asset/dyed_palette.hpp"
#include "runtime/asset/layer_set.hpp"
#include "runtime/asset/name_index.hpp"
#include "runtime/asset/rules.hpp"
#include "runtime/support/shared_cache.hpp"

#include <cstdint>
#include <deque>
#include <map>
#include <mutex>
#include <vector>

namespace celdye::detail {

struct LayerMask;
struct Outfit;

/// What playback needs to know of a clip.
struct ClipFacts {
    const Clip* clip = nullptr;
    std::vector<std::int64_t> starts;  ///< Of each frame of a cycle, and then the cycle's end.
    LayerSet layers;                   ///< Those with a cel anywhere in the clip.
    Matrix toCharacter;                ///< From the asset's coordinates to a character's own space.
};

/// What drawing needs to know of a layer.
struct LayerFacts {
    std::uint32_t end = 0;  ///< Its descendants are the layers after it and before this index.
    LayerId mainPlane;      ///< `hair/long` for `hair:back/long`; else itself.
    SlotId slot;            ///< These two are set if it is an item's layer, or inside one.
    ItemId item;
    int firstFrame = -1;  ///< The first with a cel on it or on a descendant.
    bool ground = false;  ///< Part of the floor and not of the body, like a drop shadow.
};

/// An asset's checked contents, and the tables that are worked out from them once.
struct AssetData {
    AssetData(Art checkedArt, Dressing checkedDressing);

    [[nodiscard]] const ClipFacts& facts(ClipId clip) const noexcept { return clipFacts[clip.index()]; }
    [[nodiscard]] const LayerFacts& facts(LayerId layer) const noexcept { return layerFacts[layer.index()]; }
    [[nodiscard]] const Layer& layer(LayerId id) const noexcept { return art.layers[id.index()]; }
    [[nodiscard]] const Image& image(ImageId id) const noexcept { return art.images[id.index()]; }
    [[nodiscard]] const Frame& frame(int number) const noexcept { return art.frames[static_cast<std::size_t>(number)]; }
    /// Whether `layer` is `root` or inside it.
    [[nodiscard]] bool isWithin(LayerId layer, LayerId root) const noexcept {
        return layer >= root && layer.index() < facts(root).end;
    }
    /// Around what a cel with an image draws, in its image's texels or its grid's pixels.
    [[nodiscard]] Box boxOf(const Cel& cel) const noexcept;
    /// A frame's cels on `root` and inside it.
    [[nodiscard]] std::span<const Cel> celsWithin(int number, LayerId root) const noexcept;

    std::uint64_t serial;  ///< No other asset of this process has it, whatever becomes of this one's address.
    /// No cel has a placement, a mask or a group to flatten, so a frame is a plain list of images.
    bool flat = true;
    Box reach;  ///< Around all that any clip draws, in a character's own space.

    Art art;
    Dressing dressing;
    ClipFamilies families{art.clips};
    Clip timeline;
    std::vector<ClipFacts> clipFacts;  ///< The timeline's come last.
    std::vector<LayerFacts> layerFacts;
    std::deque<DyedPalette> undyedPalettes;
    NameIndex<Layer> layersByPath{art.layers, &Layer::path};
    NameIndex<Clip> clipsByName{art.clips};
    NameIndex<Slice> slicesByName{art.slices};
    NameIndex<Tileset> tilesetsByName{art.tilesets};
    TileFacts tiles{art};
    DressingNames names{dressing};
    Rules rules;

    mutable SharedCache<Outfit> outfits;
    mutable LastingCache<LayerMask> layerMasks;
    mutable std::once_flag fingerprintTaken;
    mutable std::uint32_t fingerprint = 0;  ///< For encoded looks.
    mutable std::mutex lightMutex;          ///< Guards these two, which only art that is lit pays for.
    mutable std::map<ImageId, std::vector<Facet>> surfaces;
    mutable std::map<PaletteId, DyedPalette> ladders;
};

/// From an image's texels to its layer's space.
[[nodiscard]] inline Matrix texelsToLayer(const Image& image, Point offset) noexcept {
    const Vec2 texel = image.texelSize;
    return {texel.x, 0, 0, texel.y, static_cast<float>(offset.x) * texel.x, static_cast<float>(offset.y) * texel.y};
}

/// Whether a group's children must be flattened before they meet what is beneath.
[[nodiscard]] inline bool flattensChildren(const Cel& groupCel) noexcept {
    return groupCel.isolated || groupCel.opacity != 255 || groupCel.blend != BlendMode::Normal;
}

}  // namespace celdye::detail
