#include "tools/studio/panels/ramp_rows.hpp"

#include <celdye/menus.hpp>

#include "tools/studio/ui/widgets.hpp"

namespace celdye::studio {
namespace {

/// By name, since a reload may come before a command runs.
struct DyePlace {
    std::string slot;
    std::string ramp;

    [[nodiscard]] DyeTarget target() const { return {slot, ramp}; }
};

void drawShadePicker(Desk& desk, const DyePlace& place, const std::vector<Color>& colors, ImVec2 size) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2{});
    if (ImGui::Button("...", size)) ImGui::OpenPopup("picker");
    ImGui::PopStyleVar();
    tip("Pick any colour. The ramp keeps its shadows and highlights.");
    if (!ImGui::BeginPopup("picker")) return;
    Color picked = colors[colors.size() / 2];
    picked.a = 255;
    Session& session = desk.project->session;
    if (colorPicker(picked, px(220)))
        desk.later([&session, place, picked] { session.setLook(session.look().dyed(place.target(), picked)); });
    colorStrip(colors, {px(220), px(22)}, false);
    ImGui::EndPopup();
}

Dialog tableDialog(Session& session, const std::string& ramp) {
    const auto byColumns = std::make_shared<bool>();
    FileRequest request{"Load a table", "Load", "Each of its palettes becomes a swatch of the ramp.",
                        absolute(session.source().input()).parent_path()};
    request.drawOptions = [byColumns] { ImGui::Checkbox("An image's palettes are its columns", byColumns.get()); };
    return fileDialog(std::move(request), [&session, ramp, byColumns](const std::filesystem::path& file) {
        session.loadTable(ramp, file, *byColumns);
    });
}

/// What a right click on the last item offers. With no swatch, that is about the ramp alone.
void drawNameMenu(Desk& desk, const std::string& ramp, const std::string& swatch) {
    if (!ImGui::BeginPopupContextItem("names")) return;
    Session& session = desk.project->session;
    if (!swatch.empty()) {
        const auto rename = [&session, ramp, swatch](const NewName& name) { session.renameSwatch(ramp, swatch, name); };
        if (ImGui::MenuItem("Rename the swatch..."))
            desk.dialog =
                nameDialog("Rename the swatch", "The old name stays as an alias, for saved looks.", rename, swatch);
        if (ImGui::MenuItem("Delete the swatch")) desk.later([rename] { rename(std::nullopt); });
        ImGui::Separator();
    }
    const auto rename = [&session, ramp](const NewName& name) { session.renameRamp(ramp, name); };
    if (ImGui::MenuItem("Load a table of swatches...")) desk.dialog = tableDialog(session, ramp);
    if (ImGui::MenuItem("Rename the ramp..."))
        desk.dialog = nameDialog("Rename the ramp", "The old name stays as an alias, for saved looks.", rename, ramp);
    if (ImGui::MenuItem("Delete the ramp")) desk.later([rename] { rename(std::nullopt); });
    ImGui::EndPopup();
}

void drawRamp(Desk& desk, const std::string& slot, const Ramp& ramp) {
    Session& session = desk.project->session;
    const DyePlace place{slot, ramp.name};
    const std::vector<Color> colors = session.look().colors(place.target());
    const SwatchId chosen = session.look().swatch(place.target());
    const bool asDrawn = chosen ? ramp.swatches[chosen.index()].colors.empty() : colors == ramp.colors;
    const std::string choice = chosen ? ramp.swatches[chosen.index()].name : asDrawn ? "as drawn" : "custom";

    const ImVec2 size{px(38), px(18)};
    const auto offer = [&](const std::string& swatch, std::span<const Color> strip, bool selected) {
        const IdScope scope{swatch.c_str()};
        if (colorStrip(strip, size, selected))
            desk.later([&session, place, swatch] { session.dye(place.target(), swatch); });
        if (ImGui::IsItemHovered())
            tip((!swatch.empty() ? swatch
                 : slot.empty()  ? "As drawn"
                                 : "As everywhere else") +
                "\nRight-click to rename, delete or load more");
        drawNameMenu(desk, ramp.name, swatch);
        sameLineIfFits(size.x);
    };
    choiceRow(ramp.name, choice, haveBriefNames(ramp.swatches), desk.project->lockedRamps, [&] {
        offer({}, ramp.colors, asDrawn);
        for (const Swatch& swatch : ramp.swatches)
            if (!swatch.colors.empty()) offer(swatch.name, swatch.colors, chosen && swatch.name == choice);
        drawShadePicker(desk, place, colors, size);
    });
}

}  // namespace

void RampRows::draw(Desk& desk) {
    const Look& look = desk.project->session.look();
    if (look.asset()->ramps().empty())
        return paragraph("There are no ramps yet. Select some colours in the Palette tab to make one.");
    drawScope(*look.asset());
    listRamps(look);
    ImGui::BeginChild("colours");
    if (ramps_.empty()) paragraph("No ramp colours what is worn in this slot.");
    for (const RampId ramp : ramps_) {
        const IdScope id{ramp.index()};
        drawRamp(desk, slot_, look.asset()->ramp(ramp));
    }
    ImGui::EndChild();
}

void RampRows::drawScope(const Asset& asset) {
    if (!asset.findSlot(slot_)) slot_.clear();
    ImGui::SetNextItemWidth(-1);
    if (!beginCombo("##scope", slot_.empty() ? "Dye everywhere" : "Dye only: " + slot_)) return;
    if (listRow("Everywhere", slot_.empty())) slot_.clear();
    for (const Slot& slot : asset.slots()) {
        const IdScope id{slot.name.c_str()};
        if (listRow(slot.name, slot.name == slot_)) slot_ = slot.name;
    }
    ImGui::EndCombo();
}

void RampRows::listRamps(const Look& look) {
    if (listed_ && listed_->first == look && listed_->second == slot_) return;
    listed_ = {look, slot_};
    ramps_ = slot_.empty() ? std::vector<RampId>{} : rampsInSlot(look, slot_);
    for (std::size_t i = 0; slot_.empty() && i < look.asset()->ramps().size(); ++i) ramps_.emplace_back(i);
}

}  // namespace celdye::studio
