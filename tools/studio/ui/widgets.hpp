// The small parts that panels are made of. They take names as plain text, which ImGui's own labels do not.
#pragma once

#include <celdye/color.hpp>
#include <celdye/geometry.hpp>

#include "tools/studio/ui/theme.hpp"

#include <imgui.h>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <set>
#include <span>
#include <string>
#include <string_view>

namespace celdye::studio {

/// A length at a scale of 1, in whole pixels at the present scale.
[[nodiscard]] float px(float length);

[[nodiscard]] ImVec4 toFloats(Color color);
[[nodiscard]] Color fromFloats(ImVec4 color);
[[nodiscard]] ImU32 packed(Color color);

/// Keeps the widgets of one row of a list apart from those of the others.
class IdScope {
public:
    explicit IdScope(std::size_t number) { ImGui::PushID(static_cast<int>(number)); }
    explicit IdScope(const char* name) { ImGui::PushID(name); }
    IdScope(const IdScope&) = delete;
    IdScope& operator=(const IdScope&) = delete;
    ~IdScope() { ImGui::PopID(); }
};

[[nodiscard]] Box lastItemBox();
[[nodiscard]] Box inset(Box box, float by);
void fillBox(Box box, Color color, float rounding = 0);
void strokeBox(Box box, Color color, float thickness = 1);
void drawText(Vec2 at, Color color, std::string_view text);
[[nodiscard]] float textWidth(std::string_view text);

void label(std::string_view text, Color color = theme::text);
/// Wrapped to the width that there is.
void paragraph(std::string_view text, Color color = theme::faint);
void heading(std::string_view text);
/// Explains the last item once the pointer has rested on it.
void tip(std::string_view text);
/// Stays on the line if an item of this width fits there.
void sameLineIfFits(float width);
/// Stays on the line, and moves to where an item of this width ends at its right edge.
void alignRight(float width);
/// The width of each of so many buttons that fill a line.
[[nodiscard]] float shareOfRow(int buttons);
/// Draws only the rows that are in view, which must be of one height.
void clippedList(std::size_t count, const std::function<void(std::size_t)>& drawRow);
/// A name with its padlock and its present choice, and what `drawChoices` offers: beside them if they are `brief`.
void choiceRow(const std::string& name, std::string_view choice, bool brief, std::set<std::string>& locked,
               const std::function<void()>& drawChoices);
/// Whether each of the items or swatches has a name that is short enough for that.
template <typename Things>
[[nodiscard]] bool haveBriefNames(const Things& things) {
    return std::ranges::all_of(things, [](const auto& thing) { return thing.name.size() <= 8; });
}
/// Closes the menus and pop-ups that are open, and says whether there were any.
bool closeMenus();

/// If it returns true, draw its rows and call `ImGui::EndCombo`.
bool beginCombo(const char* id, const std::string& choice);
bool button(const char* text, std::string_view help, bool enabled = true, float width = 0);
/// A button that shows whether it is on, and flips that.
bool toggle(const char* text, bool& on, std::string_view help);
/// A line of a list, with a faint note at its right.
bool listRow(std::string_view text, bool selected, std::string_view note = {}, Color color = theme::text);
bool textField(const char* id, std::string& text, const char* hint = "", ImGuiInputTextFlags flags = 0);
/// Colours side by side, on a chequer where they are not opaque.
bool colorStrip(std::span<const Color> colors, ImVec2 size, bool selected);
/// A square to pick from, with a field for hex digits.
bool colorPicker(Color& color, float width, bool withAlpha = false);
/// A patch of the colour, which opens such a square.
void colorButton(Color& color, std::string_view help);

enum class Icon : std::uint8_t { Play, Pause, Back, Forward, Eye, Solo, Lock };

/// A square button.
bool iconButton(Icon icon, std::string_view help);
/// A bare icon as high as a line of text, which is dim unless it is on.
bool iconSwitch(Icon icon, bool on, std::string_view help);

}  // namespace celdye::studio
