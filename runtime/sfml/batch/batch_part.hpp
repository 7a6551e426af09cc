#pragma once

#include <celdye/sfml/batch.hpp>

#include "runtime/draw/planner.hpp"
#include "runtime/sfml/batch/held_images.hpp"
#include "runtime/sfml/batch/held_rows.hpp"
#include "runtime/sfml/batch/quad_list.hpp"

#include <optional>
#include <vector>

namespace celdye::detail {

/// What all parts of a batch go by.
struct BatchSettings {
    bool sortByY = false;
    std::optional<Box> view;
    GroundLayers groundLayers;
};

/// Turns characters into quads, for one thread.
class BatchPart {
public:
    BatchPart(ImageStore& images, PaletteRows& rows, const BatchSettings& settings) noexcept
        : settings_(settings), images_(images), rows_(rows) {}

    void clear() noexcept;
    void add(const Character& character, const Matrix& transform, const DrawOptions& options);

    [[nodiscard]] const QuadList& quads() const noexcept { return quads_; }

private:
    /// Where and how the quads that are being added go.
    struct Stroke {
        Matrix transform;
        float key = 0;
        Color tint;
        ColorTransform cover{};  ///< Applied after each quad's own colour transform.
    };

    [[nodiscard]] bool isOutOfView(const Character& character, const Matrix& transform,
                                   const DrawOptions& options) const;
    void admitRiders(std::span<const Attachment> attachments);
    [[nodiscard]] bool addPlainStack(const Character& character, const Stroke& stroke);
    [[nodiscard]] DrawItems addGround(DrawItems items, Stroke stroke);

    void addAsOne(DrawItems items, const Stroke& stroke);
    void addStack(DrawItems items, const Stroke& stroke);
    void addFlattened(DrawItems items, const Stroke& stroke);
    void addComposed(DrawItems items, const Stroke& stroke);
    void addOutline(DrawItems items, Stroke stroke, Color color);
    void addQuad(const DrawItem& quad, const Stroke& stroke);
    void addTiles(const Tiles& tiles, const Matrix& matrix, const DyedPalette* palette, const ColorTransform& color,
                  const Stroke& stroke);

    const BatchSettings& settings_;
    HeldImages images_;
    HeldRows rows_;
    QuadList quads_;
    Planner planner_;
    std::vector<ShownCel> mixed_;
    DrawList ground_;
    DrawList body_;
    ExactKey key_;
};

}  // namespace celdye::detail
