#pragma once

#include "runtime/draw/planner.hpp"
#include "runtime/scene/quads/workbench.hpp"

namespace celdye::detail {

/// The way that can draw any character: from its draw list, with all that quads cannot do worked out into the cache.
class ListQuads {
public:
    explicit ListQuads(Workbench& bench) noexcept : bench_(bench) {}

    void add(const Character& character, const Stroke& stroke, const DrawOptions& options);
    /// Adds a list with no grids, whose asset has been admitted.
    void addItems(DrawItems items, const Stroke& stroke, Need need);

    /// What a quad's instances are coloured by.
    struct Paint {
        Color tint;
        std::uint32_t row = 0;
    };

    /// With `transform` in place of the quad's own.
    [[nodiscard]] Paint paintOf(const DrawItem& quad, const ColorTransform& transform, Color tint);

    /// The character's draw list without its ground layers. It lasts until the next call.
    [[nodiscard]] DrawItems planBody(const Character& character, std::span<const Attachment> attachments = {});
    /// What that left out.
    [[nodiscard]] DrawItems ground() const noexcept { return ground_; }

    /// The ticket of the items' outline, which is now in use. They must have a quad.
    [[nodiscard]] Ticket outlineOf(DrawItems items, Need need);

    /// Where a quad's image is. One with no palette is cached apart under a grade.
    [[nodiscard]] const Tiles& tilesOf(const DrawItem& quad);

private:
    [[nodiscard]] DrawItems planSlice(const Character& character, const DrawOptions& options);
    void admitRiders(std::span<const Attachment> attachments);
    template <typename Make>
    [[nodiscard]] Ticket cached(DrawItems items, Need need, Make make);

    void addAsOne(DrawItems items, const Stroke& stroke);
    void addStack(DrawItems items, const Stroke& stroke);
    void addFlattened(DrawItems items, const Stroke& stroke);
    void addComposed(DrawItems items, const Stroke& stroke);
    void light(const CacheEntry& entry, DrawItems items);
    void addQuad(const DrawItem& quad, const Stroke& stroke);

    Workbench& bench_;
    Planner planner_;
    DrawList ground_;
    DrawList body_;
    ExactKey key_;
    ColorTransform cover_;  ///< Applied after each quad's own colour transform.
    Need need_ = Need::Lasting;
};

}  // namespace celdye::detail
