// All that the studio needs and that differs between Dear ImGui 1.86 and later versions.
#pragma once

#include <imgui.h>
#include <imgui_impl_opengl2.h>

#include <bit>
#include <cstdint>
#include <type_traits>

namespace celdye::studio {

#if IMGUI_VERSION_NUM >= 18900

inline void sendMousePosition(ImVec2 at) { ImGui::GetIO().AddMousePosEvent(at.x, at.y); }
inline void sendMouseButton(int button, bool down) { ImGui::GetIO().AddMouseButtonEvent(button, down); }
inline void sendWheel(float steps) { ImGui::GetIO().AddMouseWheelEvent(0, steps); }
inline void sendKey(ImGuiKey key, bool down) { ImGui::GetIO().AddKeyEvent(key, down); }
inline void sendModifiers(bool ctrl, bool shift) {
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, ctrl);
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Shift, shift);
}

#else

inline void sendMousePosition(ImVec2 at) { ImGui::GetIO().MousePos = at; }
inline void sendMouseButton(int button, bool down) { ImGui::GetIO().MouseDown[button] = down; }
inline void sendWheel(float steps) { ImGui::GetIO().MouseWheel += steps; }
inline void sendKey(ImGuiKey key, bool down) {
    ImGuiIO& io = ImGui::GetIO();
    io.KeyMap[key] = key;
    io.KeysDown[key] = down;
}
inline void sendModifiers(bool ctrl, bool shift) {
    ImGui::GetIO().KeyCtrl = ctrl;
    ImGui::GetIO().KeyShift = shift;
}

#endif

#if IMGUI_VERSION_NUM >= 19090
inline constexpr ImGuiCol selectedTabColor = ImGuiCol_TabSelected;
#else
inline constexpr ImGuiCol selectedTabColor = ImGuiCol_TabActive;
#endif

/// `get` and `set` take the text after a first argument, whose type depends on the version.
template <typename Get, typename Set>
void setClipboardHandlers(Get get, Set set) {
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = get;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = set;
#else
    ImGui::GetIO().GetClipboardTextFn = get;
    ImGui::GetIO().SetClipboardTextFn = set;
#endif
}

inline constexpr bool imguiLoadsLettersItself = IMGUI_VERSION_NUM >= 19200;

/// Calls `addFont` in place of the fonts that there are, to get text `pixels` high.
template <typename AddFont>
void replaceFont(float pixels, AddFont addFont) {
#if IMGUI_VERSION_NUM >= 19200
    if (ImGui::GetIO().Fonts->Fonts.empty()) addFont();
    ImGui::GetStyle().FontSizeBase = pixels;
#else
    static_cast<void>(pixels);
    ImGui::GetIO().Fonts->Clear();
    addFont();
    ImGui_ImplOpenGL2_DestroyFontsTexture();
    ImGui_ImplOpenGL2_CreateFontsTexture();
#endif
}

/// The id is a pointer in old versions, and a 64-bit number in new ones.
[[nodiscard]] inline ImTextureID textureId(unsigned openGlName) {
    using Bits = std::conditional_t<sizeof(ImTextureID) == 8, std::uint64_t, std::uint32_t>;
    return std::bit_cast<ImTextureID>(Bits{openGlName});
}

}  // namespace celdye::studio
