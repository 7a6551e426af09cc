#pragma once

#include "runtime/scene/quads/flat_allowance.hpp"
#include "runtime/scene/quads/layer_quads.hpp"

namespace celdye::detail {

/// The quickest way: one quad for a whole frame of a look that stacks, from a flat that all its colourings share.
/// A fade, an outline or an eraser needs its flat at once; the rest get theirs as the allowance lets them.
class FlatQuads {
public:
    FlatQuads(Workbench& bench, ListQuads& lists, LayerQuads& layers) noexcept
        : bench_(bench), lists_(lists), layers_(layers) {}

    void endFrame();

    /// Adds nothing and returns false if there is no flat. The character has one clip, and no tweak or flash.
    [[nodiscard]] bool tryAdd(const Character& character, const Track& solo, const Guest& guest, const Stroke& stroke,
                              Color outline);

private:
    [[nodiscard]] bool isWanted(const LookData& look, bool fades, bool needed) const noexcept;
    void addGround(const LookData& look, int frame, const Guest& guest, const Matrix& toWorld, const Stroke& stroke);
    [[nodiscard]] const CacheEntry* find(const LookData& look, int frame, Purpose purpose, const Guest& guest);
    [[nodiscard]] const CacheEntry* makeOptional(const Character& character, const Track& solo, const Guest& guest);
    [[nodiscard]] const CacheEntry* make(const Character& character, const Track& solo, Purpose purpose,
                                         const Guest& guest, Need need);

    Workbench& bench_;
    ListQuads& lists_;
    LayerQuads& layers_;
    ExactKey key_;
    FlatAllowance allowance_;
};

}  // namespace celdye::detail
