#include "tools/studio/panels/stage.hpp"

#include <celdye/sfml/convert.hpp>

#include "importer/edit/edit.hpp"
#include "tools/studio/panels/overlays.hpp"
#include "tools/studio/ui/fonts.hpp"
#include "tools/studio/ui/widgets.hpp"

#include <fmt/format.h>
#include <SFML/Graphics/Vertex.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace celdye::studio {
namespace {

constexpr Color chequerDark{62, 65, 80};
constexpr Color chequerLight{70, 73, 89};

/// A view whose coordinates are the window's, and which draws only inside `area`.
void clipTo(sf::RenderTarget& target, Box area) {
    const sf::Vector2f size{target.getSize()};
    sf::View view{toSfml(area)};
    view.setViewport(toSfml(Box{area.x / size.x, area.y / size.y, area.width / size.x, area.height / size.y}));
    target.setView(view);
}

void drawBackground(sf::RenderTarget& target, Box area, std::optional<Color> background) {
    std::vector<sf::Vertex> vertices;
    const auto add = [&](Box box, Color color) {
        for (const auto& [x, y] : std::to_array<Vec2>({{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}})) {
            sf::Vertex& vertex = vertices.emplace_back();
            vertex.position = {box.x + x * box.width, box.y + y * box.height};
            vertex.color = toSfml(color);
        }
    };
    add(area, background.value_or(chequerDark));
    const auto side = static_cast<int>(px(24));
    for (int y = 0; !background && y < static_cast<int>(area.height); y += side)
        for (int x = y % (2 * side); x < static_cast<int>(area.width); x += 2 * side)
            add(Matrix::translation({area.x, area.y}).applyToBox(detail::toBox(Rect{x, y, side, side})), chequerLight);
    target.draw(vertices.data(), vertices.size(), sf::PrimitiveType::Triangles);
}

Matrix pixelShape(const Asset& asset) {
    return Matrix::scaling(detail::toVec2({asset.pixelRatio().width, asset.pixelRatio().height}));
}

void fit(View& view, const Character& character, Box area) {
    const Box canvas = pixelShape(*character.asset()).applyToBox(detail::toBox(character.canvas()));
    const float room = std::clamp(
        0.9F * std::min(area.width / std::max(canvas.width, 1.F), area.height / std::max(canvas.height, 1.F)), 1.F / 16,
        64.F);
    view.zoom = static_cast<int>(room >= 1 ? room : 2 - std::ceil(1 / room));
    view.center = canvas.center();
}

/// Pans and zooms by what the pointer does on the last item.
void steer(View& view, Box area) {
    const ImGuiIO& io = ImGui::GetIO();
    const auto moveBy = [&view](float x, float y) {
        view.center = {view.center.x + x / view.magnification(), view.center.y + y / view.magnification()};
        view.fitted = false;
    };
    if (ImGui::IsItemActive() &&
        (ImGui::IsMouseDragging(ImGuiMouseButton_Left) || ImGui::IsMouseDragging(ImGuiMouseButton_Middle)))
        moveBy(-io.MouseDelta.x, -io.MouseDelta.y);
    if (!ImGui::IsItemHovered() || io.MouseWheel == 0) return;
    const Vec2 pointer{io.MousePos.x - area.center().x, io.MousePos.y - area.center().y};
    moveBy(pointer.x, pointer.y);
    view.zoomBy(io.MouseWheel > 0 ? 1 : -1);
    moveBy(-pointer.x, -pointer.y);
}

Matrix toScreenOf(const View& view, const Asset& asset, Box area) {
    const float zoom = view.magnification();
    return Matrix::translation({std::round(area.center().x - view.center.x * zoom),
                                std::round(area.center().y - view.center.y * zoom)}) *
           Matrix::scaling({zoom, zoom}) * pixelShape(asset);
}

void drawCaption(Vec2 corner, const std::string& text, Color color, float width = 0) {
    noteLetters(text);
    const ImVec2 size = ImGui::CalcTextSize(text.c_str(), nullptr, false, width);
    fillBox({corner.x, corner.y, size.x + px(16), size.y + px(10)}, {16, 16, 22, 225}, px(4));
    fillBox({corner.x, corner.y, px(3), size.y + px(10)}, color == theme::text ? theme::accent : color);
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, {corner.x + px(8), corner.y + px(5)}, packed(color), text.c_str(),
                                        nullptr, width);
}

Vec2 captionCorner(Box area) { return {area.x + px(10), area.bottom() - px(35)}; }

/// Names the pixel under the pointer, and selects its palette entry on a click.
void inspectPixel(Desk& desk, const Matrix& toScreen, Box area, bool clicked) {
    Project& project = *desk.project;
    const Character& character = project.player.character();
    const ImGuiIO& io = ImGui::GetIO();
    const std::optional<Hit> hit = pixelAt(character, {io.MousePos.x + 0.5F, io.MousePos.y + 0.5F}, toScreen);
    if (!hit) return;
    const std::optional<std::size_t> palette = otherPaletteOf(character, *hit);
    const std::optional<std::size_t> entry =
        palette ? std::optional<std::size_t>{hit->paletteIndex} : entryOf(character, *hit);
    drawCaption(captionCorner(area),
                fmt::format("{}  ·  {}{}", character.asset()->layer(hit->layer).path, toShortHex(hit->color),
                            entry ? fmt::format("  ·  entry {}", *entry) : ""),
                theme::text);
    if (!clicked || !entry) return;
    desk.later([&project, palette, entry, adds = io.KeyCtrl || io.KeyShift] {
        const std::vector<Color> before = project.session.palette().replaces;
        project.session.choosePalette(palette);
        project.selection.pick(*entry, adds && project.session.palette().replaces == before);
    });
    desk.editorToShow = Editor::Palette;
}

void drawBackgroundChoice(View& view) {
    if (button("Background", "A chequer, or any colour")) ImGui::OpenPopup("background");
    if (!ImGui::BeginPopup("background")) return;
    constexpr auto presets =
        std::to_array<Color>({transparent, {16, 16, 20}, {128, 128, 128}, white, {88, 140, 80}, {120, 180, 230}});
    for (std::size_t i = 0; i < presets.size(); ++i) {
        const IdScope id{i};
        if (i > 0) ImGui::SameLine();
        if (colorStrip({&presets[i], 1}, {px(30), px(30)}, presets[i] == view.background.value_or(transparent)))
            view.background = i > 0 ? std::optional{presets[i]} : std::nullopt;
    }
    if (Color color = view.background.value_or(chequerDark); colorPicker(color, px(210))) view.background = color;
    ImGui::EndPopup();
}

}  // namespace

void drawStageToolbar(View& view) {
    if (button("-", "Zoom out (-, or the wheel)", true, px(26))) view.zoomBy(-1);
    ImGui::SameLine(0, px(2));
    const std::string zoom =
        view.zoom >= 1 ? fmt::format("{}×###zoom", view.zoom) : fmt::format("1/{}###zoom", 2 - view.zoom);
    if (button(zoom.c_str(), "Fit the canvas (F). Drag the stage to pan.", true, px(48))) view.fitted = true;
    ImGui::SameLine(0, px(2));
    if (button("+", "Zoom in (+, or the wheel)", true, px(26))) view.zoomBy(1);
    ImGui::SameLine();
    drawBackgroundChoice(view);

    // Those that do not fit are still in the View menu.
    const auto flag = [](const char* text, bool& on, std::string_view help) {
        ImGui::SameLine();
        if (ImGui::GetContentRegionAvail().x >= textWidth(text) + px(16))
            toggle(text, on, help);
        else
            ImGui::Dummy({px(100), 0});
    };
    flag("Onion", view.onionSkin, "The frame before in red, and the next in blue (O)");
    flag("Pivot", view.pivot, "The pivot and the canvas (P)");
    flag("Slices", view.slices, "Slices, such as hitboxes (S)");
    flag("Markers", view.markers, "Markers, such as grips (M)");
    flag("Crowd", view.crowd, "Many random looks, with frame time and draw calls (C)");
}

void Stage::draw(Desk& desk, const FrameInfo& frame) {
    Project& project = *desk.project;
    const ImVec2 corner = ImGui::GetWindowPos();
    const Box area{corner.x, corner.y, ImGui::GetWindowWidth(), ImGui::GetWindowHeight()};
    clipTo(frame.target, area);
    drawBackground(frame.target, area, project.view.background);
    batch_.clear(frame.target.getView());
    batch_.setGrade(project.view.grade);
    if (project.view.crowd)
        drawCrowd(project, frame, area);
    else
        drawCharacter(desk, frame.target, area);

    if (const std::string& error = project.session.reloadError(); !error.empty())
        drawCaption({area.x + px(10), area.y + px(project.view.crowd ? 45 : 10)},
                    "Showing the last good art.\n" + error, theme::error, std::max(area.width - px(36), 1.F));
}

void Stage::drawCharacter(Desk& desk, sf::RenderTarget& target, Box area) {
    Project& project = *desk.project;
    View& view = project.view;
    Character character = project.player.character();

    ImGui::SetCursorPos({0, 0});
    const bool released = ImGui::InvisibleButton("##stage", {area.width, area.height},
                                                 ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle);
    steer(view, area);
    if (view.fitted) fit(view, character, area);
    const Matrix toScreen = toScreenOf(view, *character.asset(), area);

    if (view.onionSkin) {
        constexpr Color ghostly{255, 255, 255, 110};
        batch_.add(project.player.neighbour(-1), toSfml(toScreen), {.tint = ghostly, .silhouette = {255, 80, 80, 170}});
        batch_.add(project.player.neighbour(1), toSfml(toScreen), {.tint = ghostly, .silhouette = {80, 160, 255, 170}});
    }
    if (const std::vector<std::size_t> selected = project.selected();
        project.highlight && !selected.empty() && !project.session.otherPalette())
        character.setLook(highlighted(character.look(), selected));
    const bool lit = view.light || view.rampLight;
    if (!lit) batch_.add(character, toSfml(toScreen));
    target.draw(batch_);
    if (const ImVec2 mouse = ImGui::GetMousePos(); lit)
        lamp_.draw(target, character, toScreen,
                   ImGui::IsItemHovered() ? std::optional{Vec2{mouse.x, mouse.y}} : std::nullopt,
                   view.rampLight ? Lighting::Mode::Ramp : Lighting::Mode::Smooth);

    drawOverlays(character, toScreen, view);
    const ImVec2 dragged = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left);
    const bool clicked = released && ImGui::IsMouseReleased(ImGuiMouseButton_Left) && dragged.x == 0 && dragged.y == 0;
    if (ImGui::IsItemHovered()) inspectPixel(desk, toScreen, area, clicked);
}

void Stage::drawCrowd(Project& project, const FrameInfo& frame, Box area) {
    View& view = project.view;
    const Player& player = project.player;
    ImGui::SetNextItemWidth(px(220));
    ImGui::SliderInt("##size", &view.crowdSize, 1, 20'000, "%d characters",
                     ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
    crowd_.follow(player.character().look(), player.character().clip(), view.crowdSize);
    if (player.playing()) crowd_.update(std::chrono::round<Time>(frame.step * static_cast<double>(player.speed())));

    // Each gets its share of the stage to fit into, but small art is never shrunk.
    const float share = 2 / std::sqrt(static_cast<float>(view.crowdSize) + 3);
    View each;
    fit(each, player.character(), {0, 0, std::max(area.width * share, px(80)), std::max(area.height * share, px(80))});
    for (const Crowd::Member& member : crowd_.members()) {
        const Box place{area.x + member.place.x * area.width, area.y + member.place.y * area.height, 0, 0};
        batch_.add(member.character, toSfml(toScreenOf(each, player.asset(), place)));
    }
    frame.target.draw(batch_);

    const Batch::Stats stats = batch_.stats();
    drawCaption(
        captionCorner(area),
        fmt::format("{:.1f} ms a frame  ·  draw calls: {}  ·  quads: {}",
                    std::chrono::duration<double, std::milli>{frame.workTime}.count(), stats.drawCalls, stats.quads),
        theme::text);
}

}  // namespace celdye::studio
