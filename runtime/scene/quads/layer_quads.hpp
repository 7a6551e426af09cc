#pragma once

#include "runtime/scene/quads/list_quads.hpp"

#include <array>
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
    /// Adds one cel of a look. `toWorld` goes from its layer's space.
    void addCel(const LookData& look, const Guest& guest, const Cel& cel, Matrix toWorld, const Stroke& stroke);

private:
    /// The outline of one cel's image, as lately drawn.
    struct KnownOutline {
        std::uint64_t assetSerial = 0;
        ImageId image{};
        std::uint8_t opacity = 0;
        const void* shape = nullptr;
        Ticket ticket = 0;
    };

    struct PlacedCel {
        const Cel* cel = nullptr;
        Matrix toWorld;
    };

    void place(const Character& character, const Track* solo, const Guest& guest, const Matrix& transform);
    void addOutline(const LookData& look, const Guest& guest, const PlacedCel& placed, const Stroke& stroke);

    Workbench& bench_;
    ListQuads& lists_;
    std::vector<ShownCel> shown_;
    std::vector<PlacedCel> placed_;
    std::vector<KnownOutline> outlines_;  ///< Empty until one is needed. Each has one place, which it may lose.
};

}  // namespace celdye::detail
