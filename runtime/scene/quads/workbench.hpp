#pragma once

#include "runtime/scene/quads/held_images.hpp"
#include "runtime/scene/quads/held_rows.hpp"
#include "runtime/scene/quads/lookahead.hpp"
#include "runtime/scene/quads/quad_list.hpp"
#include "runtime/scene/quads/shade_rows.hpp"
#include "runtime/scene/store/store_data.hpp"

#include <optional>

namespace celdye::detail {

/// What all parts of a scene go by.
struct SceneSettings {
    bool sortByY = false;
    bool layersKeptApart = false;
    std::optional<Box> view;
    GroundLayers groundLayers;
    std::optional<Lighting::Mode> light;
    Grade grade;

    [[nodiscard]] bool lightsByRamps() const noexcept { return light == Lighting::Mode::Ramp; }
};

/// Where and how the quads that are being added go.
struct Stroke {
    Matrix transform;
    float key = 0;
    Color tint;
};

/// What each way of making quads works with, in one part of a scene.
struct Workbench {
    Workbench(StoreData& store, const SceneSettings& ofScene)
        : settings(ofScene), images(store.images), rows(store.rows) {
        images.setLit(settings.light.has_value());
    }

    /// The row that the quads of one of a look's palettes name.
    [[nodiscard]] std::uint32_t rowOf(const LookData& look, PaletteId palette) {
        return settings.lightsByRamps() ? shades.rowOf(painterOf(look, palette)) : rows.rowOf(*look.palette(palette));
    }

    const SceneSettings& settings;
    HeldImages images;
    HeldRows rows;
    ShadeRows shades{rows};
    QuadList quads;
    Lookahead lookahead;
};

}  // namespace celdye::detail
