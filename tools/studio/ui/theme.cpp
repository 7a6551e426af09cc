#include "tools/studio/ui/theme.hpp"

#include "tools/studio/ui/fonts.hpp"
#include "tools/studio/ui/imgui_compat.hpp"
#include "tools/studio/ui/widgets.hpp"

#include <initializer_list>

namespace celdye::studio {
namespace {

void setColors(ImGuiStyle& style) {
    const auto paint = [&](Color color, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) style.Colors[part] = toFloats(color);
    };
    paint(theme::text, {ImGuiCol_Text});
    paint(theme::faint, {ImGuiCol_TextDisabled});
    paint(theme::panel, {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_Tab});
    paint(theme::well, {ImGuiCol_MenuBarBg, ImGuiCol_TitleBg});
    paint(transparent, {ImGuiCol_ScrollbarBg});
    paint(theme::control,
          {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TitleBgActive});
    paint(theme::hovered, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered,
                           ImGuiCol_HeaderHovered, ImGuiCol_TabHovered, ImGuiCol_ScrollbarGrab});
    paint(theme::chosen, {ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive, selectedTabColor});
    paint(theme::accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive, ImGuiCol_DragDropTarget});
    paint({84, 116, 190, 190}, {ImGuiCol_SliderGrab});
    paint({0, 0, 0, 140}, {ImGuiCol_ModalWindowDimBg});
}

}  // namespace

void applyTheme(float scale) {
    ImGuiStyle& style = ImGui::GetStyle() = ImGuiStyle{};
    style.WindowPadding = {10, 10};
    style.FramePadding = {8, 5};
    style.ItemSpacing = {6, 6};
    style.IndentSpacing = 14;
    style.ScrollbarSize = 12;
    style.WindowBorderSize = 0;
    style.FrameRounding = style.GrabRounding = style.TabRounding = style.PopupRounding = style.ChildRounding = 4;
    style.ScaleAllSizes(scale);
    setColors(style);
    loadFonts(theme::fontPixels * scale);
}

}  // namespace celdye::studio
