#pragma once

#include "runtime/color/blend.hpp"
#include "runtime/scene/quads/list_quads.hpp"

#include <vector>

namespace celdye::detail {

/// The way that needs no draw list, for cels that only lie on one another: a quad for each. With one clip they come
/// straight from the look's table.
class LayerQuads {
public:
    LayerQuads(Workbench& bench, ListQuads& lists) noexcept : bench_(bench), lists_(lists) {}

    /// Adds nothing and returns false if the character needs more than that.
    [[nodiscard]] bool tryAdd(const Character& character, const Track* solo, const Guest& guest, const Stroke& stroke,
                              Color outline);

    /// `toWorld` goes from the cel's layer's space.
    void addCel(const Guest& guest, const Cel& cel, const Matrix& toWorld, const Stroke& stroke, std::uint32_t row) {
        bench_.quads.add(guest.isGround(cel.layer) ? -Scene::lastKey : stroke.key,
                         bench_.images.tilesOf(guest, cel.image, cel.layer), movedBy(toWorld, cel.offset),
                         withOpacity(stroke.tint, cel.opacity), row);
    }

private:
    /// The outline of one cel's image, as lately drawn.
    struct KnownOutline {
        std::uint64_t assetSerial = 0;
        ImageId image{};
        std::uint8_t opacity = 0;
        const void* shape = nullptr;
        Ticket ticket = 0;
    };

    [[nodiscard]] static Matrix movedBy(const Matrix& matrix, Point offset) noexcept {
        const Vec2 corner = matrix.apply(toVec2(offset));
        return {matrix.a, matrix.b, matrix.c, matrix.d, corner.x, corner.y};
    }

    /// Visits each cel in the order to draw them, with the matrix from its layer's space to the world.
    template <typename Visit>
    void forEachCel(const Character& character, const Track* solo, const Guest& guest, const Matrix& transform,
                    Visit visit);
    void addOutline(const LookData& look, const Guest& guest, const Cel& cel, const Matrix& toWorld,
                    const Stroke& stroke);

    Workbench& bench_;
    ListQuads& lists_;
    std::vector<ShownCel> shown_;
    std::vector<KnownOutline> outlines_;  ///< Empty until one is needed. Each has one place, which it may lose.
};

}  // namespace celdye::detail
