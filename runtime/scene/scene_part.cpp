#include "runtime/scene/scene_part.hpp"

#include "runtime/animation/tracks.hpp"

#include <algorithm>
#include <cmath>

namespace celdye::detail {

void ScenePart::clear() {
    bench_.quads.clear();
    bench_.images.endFrame();
    bench_.rows.endFrame();
    bench_.images.setLit(bench_.settings.light.has_value());
    bench_.shades.endFrame();
    bench_.lookahead.endFrame();
    flats_.endFrame();
    standIns_.endFrame();
}

void ScenePart::add(const Character& character, const Matrix& transform, const DrawOptions& options) {
    if (options.tint.a == 0 || isOutOfView(character, transform, options)) return;
    if (!bench_.settings.grade) return addAsItIs(character, transform, options);
    DrawOptions graded = options;
    addAsItIs(standIns_.of(character, bench_.settings.grade, graded), transform, graded);
}

void ScenePart::add(const TilemapData& map, const Matrix& transform, Color tint) {
    const Grade& grade = bench_.settings.grade;
    DrawOptions noRiders;
    maps_.add(map, grade ? standIns_.of(map.character, grade, noRiders) : map.character, transform, tint);
}

void ScenePart::addAsItIs(const Character& character, const Matrix& transform, const DrawOptions& options) {
    const Stroke stroke{transform, options.key.value_or(bench_.settings.sortByY ? transform.ty : 0), options.tint};
    if (std::isnan(stroke.key)) throw Error("a character's sort key or y is not a number");

    if (options.silhouette.a == 0 && options.attachments.empty() && Pose::flashOf(character).a == 0 &&
        !options.slice.name) {
        const LookData& look = character.look().data();
        bench_.lookahead.next();
        bench_.lookahead.note(Lookahead::Look, &look);
        bench_.lookahead.note(Lookahead::LookTail, &look.firstOwnPalette);
        const Guest& guest = bench_.images.admit(character.asset(), bench_.settings.groundLayers);
        const Track* solo = Tracks::solo(character);
        if (solo != nullptr && !Pose::isTweaked(character) &&
            flats_.tryAdd(character, *solo, guest, stroke, options.outline))
            return;
        if (layers_.tryAdd(character, solo, guest, stroke, options.outline)) return;
    }
    lists_.add(character, stroke, options);
}

bool ScenePart::isOutOfView(const Character& character, const Matrix& transform, const DrawOptions& options) const {
    if (!bench_.settings.view) return false;
    const AssetData& asset = character.asset()->data();
    // Only plain pixel art is sure to stay inside its asset's reach; blended parts can swing out of it.
    if (Pose::isTweaked(character) || !options.attachments.empty() || options.slice.name) return false;
    const float margin = asset.flat ? 1 : std::max(asset.reach.width, asset.reach.height) / 2;
    const Box reach{asset.reach.x - margin, asset.reach.y - margin, asset.reach.width + 2 * margin,
                    asset.reach.height + 2 * margin};
    return !transform.applyToBox(reach).intersects(*bench_.settings.view);
}

}  // namespace celdye::detail
