#include "tools/studio/ui/theme.hpp"

#include "tools/studio/ui/imgui_compat.hpp"
#include "tools/studio/ui/widgets.hpp"

#include <array>
#include <filesystem>
#include <initializer_list>

namespace celdye::studio {
namespace {

void addSystemFont(float pixels) {
    constexpr std::array files{
        "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
        "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
        "/usr/share/fonts/TTF/DejaVuSans.ttf",
        "/usr/share/fonts/truetype/noto/NotoSans-Regular.ttf",
        "/usr/share/fonts/noto/NotoSans-Regular.ttf",
        "/System/Library/Fonts/Supplemental/Arial.ttf",
        "C:/Windows/Fonts/segoeui.ttf",
    };
    // Latin, Greek, Cyrillic and punctuation.
    static constexpr std::array<ImWchar, 7> letters{0x20, 0x24f, 0x370, 0x52f, 0x2010, 0x2027, 0};
    ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
    std::error_code unreachable;
    for (const char* file : files)
        if (std::filesystem::is_regular_file(file, unreachable) &&
            fonts.AddFontFromFileTTF(file, pixels, nullptr, letters.data()) != nullptr)
            return;
    ImFontConfig builtIn;
    builtIn.SizePixels = pixels;
    fonts.AddFontDefault(&builtIn);
}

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

    const float pixels = theme::fontPixels * scale;
    replaceFont(pixels, [pixels] { addSystemFont(pixels); });
}

}  // namespace celdye::studio
