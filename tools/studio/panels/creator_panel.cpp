#include "tools/studio/panels/creator_panel.hpp"

#include "importer/edit/edit.hpp"
#include "tools/studio/file_actions.hpp"
#include "tools/studio/ui/widgets.hpp"

#include <algorithm>
#include <cmath>
#include <random>

namespace celdye::studio {
namespace {

void askForLookName(Desk& desk) {
    desk.dialog =
        nameDialog("New look", "Adds what is on the stage to the wardrobe.", [&desk](const std::string& name) {
            Session& session = desk.project->session;
            const Command store = [&session, name] { session.addLook(name); };
            if (!hasLook(*session.asset(), name)) return store();
            desk.dialog = question("Replace the look?", "There is a look " + detail::quote(name) + " already.",
                                   {{"Replace", store}});
        });
}

void chooseLook(Desk& desk, const std::string& name) {
    Session& session = desk.project->session;
    const std::string left = session.lookName();
    if (session.chooseLook(name))
        desk.say("Undo (Ctrl+Z) brings back your changes to " + detail::quote(left) + ".", theme::warning);
}

void drawLooks(Desk& desk) {
    Session& session = desk.project->session;
    ImGui::SetNextItemWidth(-px(136));
    if (beginCombo("##look", session.lookName() + (session.lookIsChanged() ? " (changed)" : ""))) {
        for (const std::string& name : session.asset()->looks()) {
            const IdScope id{name.c_str()};
            if (listRow(name, name == session.lookName())) desk.later([&desk, name] { chooseLook(desk, name); });
        }
        ImGui::EndCombo();
    }
    tip("The wardrobe's named looks. The Edit menu renames and deletes them.");
    ImGui::SameLine();
    if (button("Keep", "Keeps the changes in this look, as saving also does", session.lookIsChanged(), px(62)))
        desk.later([&session] { session.keepLook(); });
    ImGui::SameLine();
    if (button("New...", "Keeps them under a new name", true, -1)) desk.later([&desk] { askForLookName(desk); });

    if (button("Randomise", "Rolls all that is not locked (R)", true, -px(136)))
        desk.later([&desk] { randomise(*desk.project); });
    ImGui::SameLine();
    if (button("Export...", "This look as a picture or a sheet", true, -1)) ImGui::OpenPopup("export");
    if (!ImGui::BeginPopup("export")) return;
    if (ImGui::MenuItem("PNG of this clip")) desk.later([&desk] { exportPng(desk); });
    if (ImGui::MenuItem("GIF of this clip")) desk.later([&desk] { exportGif(desk); });
    if (ImGui::MenuItem("Sheet of every clip")) desk.later([&desk] { exportSheetFiles(desk); });
    if (ImGui::MenuItem("Aseprite sprite")) desk.later([&desk] { exportSpriteFile(desk); });
    ImGui::EndPopup();
}

}  // namespace

void randomise(Project& project) {
    const Asset& asset = *project.session.asset();
    RollOptions options{.keepBody = project.bodyLocked};
    for (const Slot& slot : asset.slots())
        if (project.lockedSlots.contains(slot.name)) options.keepSlots.push_back(asset.slotId(slot.name));
    for (const Ramp& ramp : asset.ramps())
        if (project.lockedRamps.contains(ramp.name)) options.keepRamps.push_back(asset.rampId(ramp.name));
    project.session.setLook(project.session.look().rolled(std::random_device{}(), options));
}

void askForNewLookName(Desk& desk) {
    Session& session = desk.project->session;
    desk.dialog = nameDialog(
        "Rename the look", "The old name stays as an alias, for code that asks for it.",
        [&session](const std::string& name) { session.renameLook(name); }, session.lookName());
}

void CreatorPanel::draw(Desk& desk) {
    drawLooks(desk);
    heading("Items");
    items_.draw(desk, std::round(ImGui::GetContentRegionAvail().y *
                                 (desk.project->session.asset()->ramps().empty() ? 0.7F : 0.48F)));
    heading("Colours");
    ramps_.draw(desk);
}

}  // namespace celdye::studio
