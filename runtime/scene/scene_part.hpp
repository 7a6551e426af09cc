#pragma once

#include "runtime/scene/quads/flat_quads.hpp"
#include "runtime/scene/quads/map_quads.hpp"
#include "runtime/scene/stand_ins.hpp"

namespace celdye::detail {

/// Turns characters into quads for one thread, each by the quickest way that can draw it.
class ScenePart {
public:
    ScenePart(StoreData& store, const SceneSettings& settings) : bench_(store, settings) {}

    void clear();
    void add(const Character& character, const Matrix& transform, const DrawOptions& options);
    void add(const TilemapData& map, const Matrix& transform, Color tint);

    [[nodiscard]] const QuadList& quads() const noexcept { return bench_.quads; }

private:
    void addAsItIs(const Character& character, const Matrix& transform, const DrawOptions& options);
    [[nodiscard]] bool isOutOfView(const Character& character, const Matrix& transform,
                                   const DrawOptions& options) const;

    Workbench bench_;
    ListQuads lists_{bench_};
    LayerQuads layers_{bench_, lists_};
    FlatQuads flats_{bench_, lists_, layers_};
    MapQuads maps_{bench_, lists_};
    StandIns standIns_;
};

}  // namespace celdye::detail
