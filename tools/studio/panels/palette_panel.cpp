#include "tools/studio/panels/palette_panel.hpp"

#include "importer/edit/edit.hpp"
#include "tools/studio/file_actions.hpp"
#include "tools/studio/ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace celdye::studio {
namespace {

void setPaletteLater(Desk& desk, PaletteFile palette) {
    desk.later([&session = desk.project->session, palette = std::move(palette)] {
        if (palette.replaces == session.palette().replaces)
            session.setPalette(palette);  // Or a reload has moved the entries.
    });
}

std::string titleOf(const std::optional<OtherPalette>& palette) {
    if (!palette) return "Main palette";
    return fmt::format("Palette {}{}{}", palette->number + 1, palette->slot.empty() ? "" : ": ", palette->slot);
}

void drawPaletteChoice(Desk& desk) {
    const Session& session = desk.project->session;
    if (session.otherPalettes().empty()) return;
    ImGui::SetNextItemWidth(-1);
    if (!beginCombo("##palette", titleOf(session.otherPalette()))) return;
    const auto offer = [&](const std::optional<OtherPalette>& palette) {
        if (!listRow(titleOf(palette), titleOf(palette) == titleOf(session.otherPalette()))) return;
        desk.later([&desk, number = palette ? std::optional{palette->number} : std::nullopt] {
            desk.project->session.choosePalette(number);
            desk.project->selection.set({});
        });
    };
    if (!session.asset()->palette().empty()) offer(std::nullopt);
    clippedList(session.otherPalettes().size(), [&](std::size_t i) { offer(session.otherPalettes()[i]); });
    ImGui::EndCombo();
}

void drawFileButtons(Desk& desk) {
    const float width = shareOfRow(3);
    if (button("Load...", "A palette file, or the palette of an image", true, width))
        desk.later([&desk] { loadPaletteFile(desk); });
    ImGui::SameLine();
    if (button("Save as...", "The art's colours with your edits. A look's dyes stay in the wardrobe", true, width))
        desk.later([&desk] { savePaletteAs(desk); });
    ImGui::SameLine();
    if (button("Texture...", "The lookup texture for a palette shader", true, width))
        desk.later([&desk] { writeLookupTexture(desk); });
}

void dragToReorder(Desk& desk, std::size_t entry) {
    Project& project = *desk.project;
    if (ImGui::BeginDragDropSource()) {
        if (!project.selection.contains(entry)) project.selection.pick(entry, false);
        ImGui::SetDragDropPayload("entries", nullptr, 0);
        label("Drop to reorder. Indices stay the same.");
        ImGui::EndDragDropSource();
    }
    if (ImGui::BeginDragDropTarget()) {
        if (ImGui::AcceptDragDropPayload("entries") != nullptr)
            setPaletteLater(desk, moveEntries(project.session.palette(), project.selected(), entry));
        ImGui::EndDragDropTarget();
    }
}

void drawEntries(Desk& desk) {
    Selection& selection = desk.project->selection;
    const PaletteFile& palette = desk.project->session.palette();
    const float side = px(palette.colors.size() > 96 ? 16 : 24);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{px(4), px(4)});
    ImGui::Spacing();
    ImGui::Indent(px(2));
    for (const std::size_t entry : palette.order) {
        const IdScope id{entry};
        if (entry != palette.order.front()) sameLineIfFits(side + px(2));
        if (colorStrip({&palette.colors[entry], 1}, {side, side}, selection.contains(entry))) {
            if (ImGui::GetIO().KeyShift)
                selection.extendTo(entry, palette);
            else
                selection.pick(entry, ImGui::GetIO().KeyCtrl);
        }
        tip(fmt::format("{}  {}  {}", entry, toShortHex(palette.colors[entry]), palette.names[entry]));
        if (!desk.project->session.otherPalette()) dragToReorder(desk, entry);
    }
    ImGui::Unindent(px(2));
    ImGui::PopStyleVar();
}

void drawColorEditor(Desk& desk, Entries selected) {
    const PaletteFile& palette = desk.project->session.palette();
    const IdScope id{selected.front()};
    if (selected.size() == 1 && !desk.project->session.otherPalette()) {
        std::string name = palette.names[selected.front()];
        ImGui::SetNextItemWidth(-1);
        if (textField("##name", name, "Name")) setPaletteLater(desk, nameEntry(palette, selected.front(), name));
    }
    const float pickerWidth = std::min(px(190), std::max(ImGui::GetContentRegionAvail().x - px(132), px(90)));
    if (Color color = palette.colors[selected.front()]; colorPicker(color, pickerWidth, true))
        setPaletteLater(desk, setEntries(palette, selected, color));
}

void drawSwatchMenu(Desk& desk, const std::vector<std::size_t>& selected) {
    Session& session = desk.project->session;
    const std::span<const Ramp> ramps = session.asset()->ramps();
    label("A swatch for the ramp", theme::faint);
    for (std::size_t i = 0; i < ramps.size(); ++i) {
        const IdScope id{i};
        const bool own = rampHolds(session.rampSteps(), RampId{i}, selected);
        const bool fits = own || ramps[i].colors.size() == selected.size();
        ImGui::BeginDisabled(!fits);
        if (listRow(ramps[i].name, own, fmt::format("{} steps", ramps[i].colors.size()),
                    fits ? theme::text : theme::faint))
            desk.dialog = nameDialog("New swatch", "A named set of colours for " + detail::quote(ramps[i].name) + ".",
                                     [&session, ramp = ramps[i].name, selected](const std::string& name) {
                                         session.addSwatch(session.asset()->rampId(ramp), name, selected);
                                     });
        ImGui::EndDisabled();
    }
}

void drawSelectionButtons(Desk& desk, const std::vector<std::size_t>& selected) {
    Project& project = *desk.project;
    const PaletteFile& palette = project.session.palette();
    ImGui::BeginGroup();
    if (!project.session.otherPalette()) {
        ImGui::Checkbox("Highlight", &project.highlight);
        tip("Shows where the selected entries are used (H)");
    }
    const float half = shareOfRow(2);
    if (button("Copy", "Ctrl+C", true, half)) copySelection(project);
    ImGui::SameLine();
    if (button("Paste", "Ctrl+V", true, half)) desk.later([&project] { pasteIntoSelection(project); });
    const bool clear = palette.colors[selected.front()].a == 0;
    if (button(clear ? "Make opaque" : "Make transparent", "Transparent entries draw nothing", true, -1))
        setPaletteLater(desk, setAlpha(palette, selected, clear ? 255 : 0));
    if (button("New ramp...", "Makes these entries a ramp, from dark to light, for looks to dye", true, -1))
        desk.dialog =
            nameDialog("New ramp", "The colours of one material, which are dyed together.",
                       [&project, selected](const std::string& name) { project.session.addRamp(name, selected); });
    if (button("New swatch...", "Keeps these colours as a choice for a ramp", !project.session.asset()->ramps().empty(),
               -1))
        ImGui::OpenPopup("swatch");
    ImGui::EndGroup();
    ImGui::SetNextWindowSize({px(220), 0});
    if (!ImGui::BeginPopup("swatch")) return;
    drawSwatchMenu(desk, selected);
    ImGui::EndPopup();
}

}  // namespace

void copySelection(const Project& project) {
    ImGui::SetClipboardText(copyColors(project.session.palette(), project.selected()).c_str());
}

void pasteIntoSelection(Project& project) {
    project.session.setPalette(pasteColors(project.session.palette(), project.selected(), ImGui::GetClipboardText()));
}

void PalettePanel::draw(Desk& desk) {
    const PaletteFile& palette = desk.project->session.palette();
    if (palette.colors.empty())
        return paragraph("This art has no palette to edit: it is smooth, or has too many colours.");
    drawPaletteChoice(desk);
    if (desk.project->session.otherPalette())
        paragraph("Edits here dye the look, so an entry must be in a ramp.");
    else
        drawFileButtons(desk);
    ImGui::BeginChild("palette");
    drawEntries(desk);

    const std::vector<std::size_t> selected = desk.project->selected();
    if (selected.empty()) {
        heading("Nothing selected");
        paragraph("Click an entry, or a pixel of the character. Ctrl adds one and Shift a run. Drag to reorder.");
    } else {
        heading(selected.size() == 1 ? fmt::format("Entry {}", selected.front())
                                     : fmt::format("{} entries", selected.size()));
        drawColorEditor(desk, selected);
        ImGui::SameLine();
        drawSelectionButtons(desk, selected);
    }
    std::vector<std::size_t> targets = selected.empty() ? palette.order : selected;
    const std::optional<OtherPalette>& other = desk.project->session.otherPalette();
    if (other && selected.empty())
        std::erase_if(
            targets, [&](std::size_t entry) { return std::ranges::count(other->steps, entry, &RampStep::entry) == 0; });
    const std::string_view scope = !selected.empty() ? "the selection" : other ? "all its ramps" : "the whole palette";
    heading(fmt::format("Shift {}", scope));
    drawShift(desk, targets);
    heading(fmt::format("Lay a colour over {}", scope));
    drawOverlay(desk, targets);
    ImGui::EndChild();
}

bool PalettePanel::springSlider(const Session& session, const char* format, float& value, float least, float most) {
    const IdScope id{format};
    float& held = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("held"));
    ImGui::SetNextItemWidth(-1);
    const bool moved = ImGui::SliderFloat("##slider", &held, least, most, format, ImGuiSliderFlags_NoInput);
    // A reload in mid-drag can move the entries.
    if (ImGui::IsItemActivated() || beforeDrag_.replaces != session.palette().replaces) beforeDrag_ = session.palette();
    value = ImGui::IsItemActive() ? held : std::exchange(held, 0.F);
    return moved;
}

void PalettePanel::drawShift(Desk& desk, Entries selected) {
    const Session& session = desk.project->session;
    float amount = 0;
    const auto shift = [&](HslShift by) { setPaletteLater(desk, shiftEntries(beforeDrag_, selected, by)); };
    if (springSlider(session, "Hue %+.0f°", amount, -180, 180)) shift({.hue = amount});
    if (springSlider(session, "Saturation %+.0f%%", amount, -100, 100)) shift({.saturation = amount / 100});
    if (springSlider(session, "Lightness %+.0f%%", amount, -100, 100)) shift({.lightness = amount / 100});
}

void PalettePanel::drawOverlay(Desk& desk, Entries selected) {
    colorButton(overlay_.color, "The colour to lay over");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(px(110));
    if (ImGui::BeginCombo("##mode", std::string{blendModeName(overlay_.mode)}.c_str(), ImGuiComboFlags_HeightLarge)) {
        for (std::size_t i = 0; i <= static_cast<std::size_t>(BlendMode::Divide); ++i) {
            const IdScope id{i};
            const auto mode = static_cast<BlendMode>(i);
            if (listRow(blendModeName(mode), mode == overlay_.mode)) overlay_.mode = mode;
        }
        ImGui::EndCombo();
    }
    ImGui::SameLine();
    if (float percent = 0; springSlider(desk.project->session, "Strength %.0f%%", percent, 0, 100))
        setPaletteLater(
            desk, overlayPalette(beforeDrag_,
                                 {overlay_.color, percent / 100, overlay_.mode, {selected.begin(), selected.end()}}));
}

}  // namespace celdye::studio
