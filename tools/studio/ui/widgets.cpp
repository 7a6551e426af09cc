#include "tools/studio/ui/widgets.hpp"

#include "tools/studio/ui/fonts.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace celdye::studio {
namespace {

constexpr double tipDelay = 0.4;

void drawIcon(Icon icon, Vec2 center, Color color) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float unit = px(100) / 100;
    const ImU32 ink = packed(color);
    const auto at = [&](float x, float y) { return ImVec2{center.x + x * unit, center.y + y * unit}; };
    switch (icon) {
        case Icon::Play: return list.AddTriangleFilled(at(-4, -6), at(6, 0), at(-4, 6), ink);
        case Icon::Pause:
            list.AddRectFilled(at(-5, -6), at(-1, 6), ink);
            return list.AddRectFilled(at(1, -6), at(5, 6), ink);
        case Icon::Back:
            list.AddRectFilled(at(-5, -5), at(-3, 5), ink);
            return list.AddTriangleFilled(at(5, -5), at(5, 5), at(-3, 0), ink);
        case Icon::Forward:
            list.AddRectFilled(at(3, -5), at(5, 5), ink);
            return list.AddTriangleFilled(at(-5, -5), at(3, 0), at(-5, 5), ink);
        case Icon::Eye:
            list.AddBezierCubic(at(-7, 0), at(-3, -6), at(3, -6), at(7, 0), ink, unit);
            list.AddBezierCubic(at(-7, 0), at(-3, 6), at(3, 6), at(7, 0), ink, unit);
            return list.AddCircleFilled(at(0, 0), 2.5F * unit, ink);
        case Icon::Solo:
            list.AddCircle(at(0, 0), 5.5F * unit, ink, 0, unit);
            return list.AddCircleFilled(at(0, 0), 2.5F * unit, ink);
        case Icon::Lock:
            list.AddCircle(at(0, -2.5F), 3.2F * unit, ink, 0, 1.5F * unit);
            return list.AddRectFilled(at(-5, -1), at(5, 6), ink, unit);
    }
}

void drawChequer(Box box) {
    const Vec2 half{box.width / 2, box.height / 2};
    fillBox(box, {150, 150, 156});
    fillBox({box.x, box.y, half.x, half.y}, {100, 100, 108});
    fillBox({box.x + half.x, box.y + half.y, half.x, half.y}, {100, 100, 108});
}

}  // namespace

float px(float length) { return std::round(length * ImGui::GetFontSize() / theme::fontPixels); }

ImU32 packed(Color color) { return IM_COL32(color.r, color.g, color.b, color.a); }

ImVec4 toFloats(Color color) { return ImGui::ColorConvertU32ToFloat4(packed(color)); }

Color fromFloats(ImVec4 color) {
    const auto byte = [](float level) {
        return static_cast<std::uint8_t>(std::lround(std::clamp(level, 0.F, 1.F) * 255));
    };
    return {byte(color.x), byte(color.y), byte(color.z), byte(color.w)};
}

Box lastItemBox() {
    const ImVec2 corner = ImGui::GetItemRectMin();
    const ImVec2 size = ImGui::GetItemRectSize();
    return {corner.x, corner.y, size.x, size.y};
}

Box inset(Box box, float by) { return {box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by}; }

void fillBox(Box box, Color color, float rounding) {
    ImGui::GetWindowDrawList()->AddRectFilled({box.x, box.y}, {box.right(), box.bottom()}, packed(color), rounding);
}

void strokeBox(Box box, Color color, float thickness) {
    fillBox({box.x, box.y, box.width, thickness}, color);
    fillBox({box.x, box.bottom() - thickness, box.width, thickness}, color);
    fillBox({box.x, box.y, thickness, box.height}, color);
    fillBox({box.right() - thickness, box.y, thickness, box.height}, color);
}

void drawText(Vec2 at, Color color, std::string_view text) {
    if (text.empty()) return;
    noteLetters(text);
    ImGui::GetWindowDrawList()->AddText({at.x, at.y}, packed(color), text.data(), text.data() + text.size());
}

float textWidth(std::string_view text) {
    return text.empty() ? 0 : ImGui::CalcTextSize(text.data(), text.data() + text.size()).x;
}

void label(std::string_view text, Color color) {
    noteLetters(text);
    ImGui::TextColored(toFloats(color), "%s", std::string{text}.c_str());
}

void paragraph(std::string_view text, Color color) {
    ImGui::PushTextWrapPos(0);
    label(text, color);
    ImGui::PopTextWrapPos();
}

void heading(std::string_view text) {
    ImGui::Spacing();
    label(text, theme::accent);
    const Box box = lastItemBox();
    fillBox({box.right() + px(8), std::round(box.center().y), ImGui::GetContentRegionAvail().x - box.width - px(8), 1},
            theme::control);
}

void tip(std::string_view text) {
    static Box restingOn;
    static double since = 0;
    static int lastFrame = 0;
    if (text.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) return;
    if (restingOn != lastItemBox() || ImGui::GetFrameCount() > lastFrame + 1 || ImGui::IsAnyMouseDown())
        since = ImGui::GetTime();
    restingOn = lastItemBox();
    lastFrame = ImGui::GetFrameCount();
    if (ImGui::GetTime() - since < tipDelay) return;
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(px(340));
    label(text);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

void sameLineIfFits(float width) {
    ImGui::SameLine();
    if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
}

void alignRight(float width) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.F, ImGui::GetContentRegionAvail().x - width));
}

float shareOfRow(int buttons) {
    const auto count = static_cast<float>(buttons);
    return (ImGui::GetContentRegionAvail().x - (count - 1) * ImGui::GetStyle().ItemSpacing.x) / count;
}

void clippedList(std::size_t count, const std::function<void(std::size_t)>& drawRow) {
    ImGuiListClipper inView;
    inView.Begin(static_cast<int>(count));
    while (inView.Step()) {
        for (int row = inView.DisplayStart; row < inView.DisplayEnd; ++row) {
            const IdScope id{static_cast<std::size_t>(row)};
            drawRow(static_cast<std::size_t>(row));
        }
    }
}

void choiceRow(const std::string& name, std::string_view choice, bool brief, std::set<std::string>& locked,
               const std::function<void()>& drawChoices) {
    const float column = px(88);
    const bool beside = brief && textWidth(name) <= column - px(25) && ImGui::GetContentRegionAvail().x >= px(300);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    if (iconSwitch(Icon::Lock, locked.contains(name), "Lock against Randomise") && locked.erase(name) == 0)
        locked.insert(name);
    drawText({corner.x + px(21), corner.y}, theme::text, name);
    drawText(beside ? Vec2{corner.x + px(21), corner.y + px(17)} : Vec2{corner.x + px(29) + textWidth(name), corner.y},
             theme::faint, choice);

    ImGui::SetCursorScreenPos(beside ? ImVec2{corner.x + column, corner.y + px(2)}
                                     : ImVec2{corner.x + px(2), corner.y + px(20)});
    ImGui::BeginGroup();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{px(4), px(4)});
    drawChoices();
    ImGui::PopStyleVar();
    ImGui::EndGroup();
    ImGui::SetCursorScreenPos({corner.x, std::max(ImGui::GetCursorScreenPos().y, corner.y + px(40))});
    ImGui::Dummy({});
}

bool closeMenus() {
    if (!ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) return false;
    ImGui::ClosePopupToLevel(0, true);
    return true;
}

bool beginCombo(const char* id, const std::string& choice) {
    noteLetters(choice);
    return ImGui::BeginCombo(id, choice.c_str(), ImGuiComboFlags_HeightLarge);
}

bool button(const char* text, std::string_view help, bool enabled, float width) {
    ImGui::BeginDisabled(!enabled);
    const bool pressed = ImGui::Button(text, {width, 0});
    ImGui::EndDisabled();
    tip(help);
    return pressed;
}

bool toggle(const char* text, bool& on, std::string_view help) {
    ImGui::PushStyleColor(ImGuiCol_Button, packed(on ? theme::chosen : theme::control));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, packed(on ? theme::chosen : theme::hovered));
    const bool pressed = button(text, help);
    ImGui::PopStyleColor(2);
    on = on != pressed;
    return pressed;
}

bool listRow(std::string_view text, bool selected, std::string_view note, Color color) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    const bool pressed = ImGui::Selectable("##row", selected, 0, {0, ImGui::GetTextLineHeight()});
    drawText({corner.x + px(4), corner.y}, color, text);
    if (textWidth(text) + textWidth(note) + px(16) < width)
        drawText({corner.x + width - textWidth(note) - px(4), corner.y}, selected ? theme::text : theme::faint, note);
    return pressed;
}

bool textField(const char* id, std::string& text, const char* hint, ImGuiInputTextFlags flags) {
    std::array<char, 4096> buffer{};
    text.copy(buffer.data(), buffer.size() - 1);
    const bool result = ImGui::InputTextWithHint(id, hint, buffer.data(), buffer.size(), flags);
    text = buffer.data();
    noteLetters(text);
    return result;
}

bool colorStrip(std::span<const Color> colors, ImVec2 size, bool selected) {
    const bool pressed = ImGui::InvisibleButton("##strip", size);
    if (!ImGui::IsItemVisible()) return pressed;
    const Box box = lastItemBox();
    const float step = box.width / static_cast<float>(colors.size());
    for (std::size_t i = 0; i < colors.size(); ++i) {
        const float left = std::round(step * static_cast<float>(i));
        const Box band{box.x + left, box.y, std::round(step * static_cast<float>(i + 1)) - left, box.height};
        if (colors[i].a < 255) drawChequer(band);
        fillBox(band, colors[i]);
    }
    strokeBox(box, selected ? theme::well : Color{255, 255, 255, 24});
    if (selected || ImGui::IsItemHovered()) strokeBox(inset(box, -px(2)), selected ? theme::text : theme::faint, px(2));
    return pressed;
}

bool colorPicker(Color& color, float width, bool withAlpha) {
    // Bytes are too coarse to give the hue back, so the marker would wander if the floats were not kept.
    static ImVec4 exact;
    ImVec4 floats = fromFloats(exact) == color ? exact : toFloats(color);
    ImGui::SetNextItemWidth(width);
    if (!ImGui::ColorPicker4("##picker", &floats.x,
                             ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoSmallPreview |
                                 ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions |
                                 (withAlpha ? ImGuiColorEditFlags_AlphaBar : ImGuiColorEditFlags_NoAlpha)))
        return false;
    exact = floats;
    color = fromFloats(floats);
    return true;
}

void colorButton(Color& color, std::string_view help) {
    if (colorStrip({&color, 1}, {px(44), ImGui::GetFrameHeight()}, false)) ImGui::OpenPopup("colour");
    tip(help);
    if (!ImGui::BeginPopup("colour")) return;
    colorPicker(color, px(220));
    ImGui::EndPopup();
}

bool iconButton(Icon icon, std::string_view help) {
    const IdScope id{static_cast<std::size_t>(icon)};
    const bool pressed = ImGui::Button("##icon", {px(32), ImGui::GetFrameHeight()});
    drawIcon(icon, lastItemBox().center(), theme::text);
    tip(help);
    return pressed;
}

bool iconSwitch(Icon icon, bool on, std::string_view help) {
    const IdScope id{static_cast<std::size_t>(icon)};
    const bool pressed = ImGui::InvisibleButton("##icon", {px(18), ImGui::GetTextLineHeight()});
    const Color lit = icon == Icon::Eye ? theme::text : theme::warning;
    drawIcon(icon, lastItemBox().center(), on ? lit : ImGui::IsItemHovered() ? theme::faint : Color{84, 88, 112});
    tip(help);
    return pressed;
}

}  // namespace celdye::studio
