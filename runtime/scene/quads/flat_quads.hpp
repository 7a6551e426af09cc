#pragma once

#include "runtime/scene/quads/layer_quads.hpp"

namespace celdye::detail {

/// The quickest way: one quad for a whole frame of a look that stacks, from a flat that all its colourings share.
///
/// A fade, an outline or an eraser needs its flat at once. For the rest a flat only fills fewer pixels, so a crowd
/// gets a few more on each frame and draws its layers until then. On a GPU, a crowd that is mostly left as layers when
/// the room runs out is drawn as layers altogether for a while, since going back and forth costs more than it saves.
class FlatQuads {
public:
    FlatQuads(Workbench& bench, ListQuads& lists, LayerQuads& layers) noexcept
        : bench_(bench), lists_(lists), layers_(layers) {}

    void endFrame();

    /// Adds nothing and returns false if there is no flat. The character has one clip, and no tweak or flash.
    [[nodiscard]] bool tryAdd(const Character& character, const Track& solo, const Guest& guest, const Stroke& stroke,
                              Color outline);

private:
    [[nodiscard]] const CacheEntry* find(const LookData& look, int frame, Purpose purpose, const Guest& guest);
    [[nodiscard]] const CacheEntry* makeOptional(const Character& character, const Track& solo, const Guest& guest);
    [[nodiscard]] const CacheEntry* make(const Character& character, const Track& solo, Purpose purpose,
                                         const Guest& guest, Need need);

    Workbench& bench_;
    ListQuads& lists_;
    LayerQuads& layers_;
    ExactKey key_;
    std::size_t asked_ = 0;          ///< Characters in this frame, of which `flattened_` had flats.
    std::size_t allowance_ = 0;      ///< How many more optional flats this frame may make.
    std::size_t introductions_ = 0;  ///< How many more looks it may find the figures of.
    std::size_t flattened_ = 0;
    int restingFrames_ = 0;
    bool refused_ = false;
};

}  // namespace celdye::detail
