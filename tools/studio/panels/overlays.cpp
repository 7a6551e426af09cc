#include "tools/studio/panels/overlays.hpp"

#include "importer/edit/edit.hpp"
#include "tools/studio/ui/widgets.hpp"

namespace celdye::studio {
namespace {

void drawCross(Vec2 at, Color color) {
    fillBox({at.x - px(8), at.y - px(1), px(16), px(2)}, color);
    fillBox({at.x - px(1), at.y - px(8), px(2), px(16)}, color);
}

void drawNamedBox(Box box, std::string_view name, Color color) {
    strokeBox(box, color, px(1));
    const Box tag{box.x, box.y - ImGui::GetFontSize() - px(2), textWidth(name) + px(8), ImGui::GetFontSize() + px(2)};
    fillBox(tag, color);
    drawText({tag.x + px(4), tag.y}, theme::well, name);
}

void drawSlices(const Character& character, const Matrix& toScreen) {
    for (const Slice& slice : character.asset()->slices()) {
        const std::optional<SlicePose> pose = character.slice(slice.name, toScreen);
        if (!pose) continue;
        drawNamedBox(pose->bounds, slice.name, theme::good);
        if (pose->center) strokeBox(*pose->center, theme::good, px(1));
        if (pose->pivot) drawCross(*pose->pivot, theme::good);
    }
}

void drawMarkers(const Character& character, const Matrix& toScreen) {
    for (const Layer& layer : character.asset()->layers()) {
        if (layer.role != Layer::Role::Marker || layer.group) continue;
        const std::optional<MarkerPose> pose = character.marker(layer.path, toScreen);
        if (!pose) continue;
        drawNamedBox(pose->bounds, layer.name, theme::warning);
        drawCross(pose->position, theme::warning);
        if (!pose->angle) continue;
        const Vec2 end = (Matrix::translation(pose->position) * Matrix::rotation(*pose->angle)).apply({px(48), 0});
        ImGui::GetWindowDrawList()->AddLine({pose->position.x, pose->position.y}, {end.x, end.y},
                                            packed(theme::warning), px(2));
    }
}

}  // namespace

void drawOverlays(const Character& character, const Matrix& toScreen, const View& view) {
    if (view.slices) drawSlices(character, toScreen);
    if (view.markers) drawMarkers(character, toScreen);
    if (!view.pivot) return;
    strokeBox(toScreen.applyToBox(detail::toBox(character.canvas())), theme::accent, px(1));
    drawCross(toScreen.apply({}), theme::accent);
}

}  // namespace celdye::studio
