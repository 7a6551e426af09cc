#include "tools/studio/panels/creator_panel.hpp"

#include "importer/edit/edit.hpp"
#include "tools/studio/file_actions.hpp"
#include "tools/studio/ui/widgets.hpp"

#include <algorithm>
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
    if (ImGui::BeginCombo("##look", (session.lookName() + (session.lookIsChanged() ? " (changed)" : "")).c_str())) {
        for (const std::string& name : session.asset()->looks()) {
            const IdScope id{name.c_str()};
            if (listRow(name, name == session.lookName())) desk.later([&desk, name] { chooseLook(desk, name); });
        }
        ImGui::EndCombo();
    }
    tip("The wardrobe's named looks");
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

/// A slot's or a ramp's name and present choice in a column, with what `drawChoices` offers beside them.
template <typename DrawChoices>
void drawChoiceRow(const std::string& name, std::string_view choice, std::set<std::string>& locked,
                   DrawChoices drawChoices) {
    const float column = px(88);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::BeginGroup();
    ImGui::PushClipRect(corner, {corner.x + column - px(4), corner.y + px(40)}, true);
    if (iconSwitch(Icon::Lock, locked.contains(name), "Lock against Randomise") && locked.erase(name) == 0)
        locked.insert(name);
    drawText({corner.x + px(21), corner.y}, theme::text, name);
    drawText({corner.x + px(21), corner.y + px(17)}, theme::faint, choice);
    ImGui::PopClipRect();
    ImGui::Dummy({column - px(4), px(15)});
    ImGui::EndGroup();
    tip(detail::concat(name, ": ", choice));

    ImGui::SameLine(column);
    ImGui::BeginGroup();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{px(4), px(4)});
    ImGui::SetCursorScreenPos({corner.x + column, corner.y + px(2)});
    drawChoices();
    ImGui::PopStyleVar();
    ImGui::EndGroup();
}

/// Its row locks as a slot of this name would.
constexpr const char* bodyRow = "(body)";

void drawBodies(Desk& desk) {
    Session& session = desk.project->session;
    const std::span<const Body> bodies = session.asset()->bodies();
    if (bodies.empty()) return;
    const BodyId chosen = session.look().body();
    drawChoiceRow(bodyRow, bodies[chosen.index()].name, desk.project->lockedSlots, [&] {
        for (std::size_t i = 0; i < bodies.size(); ++i) {
            const IdScope id{bodies[i].name.c_str()};
            if (listRow(bodies[i].name, chosen == BodyId{i}))
                desk.later([&session, i] { session.setLook(session.look().withBody(BodyId{i})); });
        }
    });
}

void drawShadePicker(Desk& desk, DyeTarget target, const std::vector<Color>& colors, ImVec2 size) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2{});
    if (ImGui::Button("...", size)) ImGui::OpenPopup("picker");
    ImGui::PopStyleVar();
    tip("Pick any colour. The ramp keeps its shadows and highlights.");
    if (!ImGui::BeginPopup("picker")) return;
    Color picked = colors[colors.size() / 2];
    picked.a = 255;
    Session& session = desk.project->session;
    if (colorPicker(picked, px(220)))
        desk.later([&session, target, picked] { session.setLook(session.look().dyed(target, picked)); });
    colorStrip(colors, {px(220), px(22)}, false);
    ImGui::EndPopup();
}

void drawRamp(Desk& desk, SlotId slot, RampId id) {
    Session& session = desk.project->session;
    const Ramp& ramp = session.asset()->ramp(id);
    const DyeTarget target{slot, id};
    const std::vector<Color> colors = session.look().colors(target);
    const SwatchId chosen = session.look().swatch(target);
    const bool asDrawn = chosen ? ramp.swatches[chosen.index()].colors.empty() : colors == ramp.colors;
    const std::string choice = chosen ? ramp.swatches[chosen.index()].name : asDrawn ? "as drawn" : "custom";

    const ImVec2 size{px(38), px(18)};
    const auto offer = [&](SwatchId swatch, std::span<const Color> strip, std::string_view name, bool selected) {
        const IdScope scope{swatch.index()};
        if (colorStrip(strip, size, selected)) desk.later([&session, target, swatch] { session.dye(target, swatch); });
        tip(name);
        sameLineIfFits(size.x);
    };
    drawChoiceRow(ramp.name, choice, desk.project->lockedRamps, [&] {
        offer({}, ramp.colors, slot ? "As everywhere else" : "As drawn", asDrawn);
        for (std::size_t i = 0; i < ramp.swatches.size(); ++i)
            if (!ramp.swatches[i].colors.empty())
                offer(SwatchId{i}, ramp.swatches[i].colors, ramp.swatches[i].name, chosen == SwatchId{i});
        drawShadePicker(desk, target, colors, size);
    });
}

}  // namespace

void randomise(Project& project) {
    const Asset& asset = *project.session.asset();
    RollOptions options{.keepBody = project.lockedSlots.contains(bodyRow)};
    for (const Slot& slot : asset.slots())
        if (project.lockedSlots.contains(slot.name)) options.keepSlots.push_back(asset.slotId(slot.name));
    for (const Ramp& ramp : asset.ramps())
        if (project.lockedRamps.contains(ramp.name)) options.keepRamps.push_back(asset.rampId(ramp.name));
    project.session.setLook(project.session.look().rolled(std::random_device{}(), options));
}

void CreatorPanel::draw(Desk& desk) {
    const Asset& asset = *desk.project->session.asset();
    thumbnails_.beginFrame(desk.project->player.character().clip());
    drawLooks(desk);

    heading("Items");
    ImGui::BeginChild("items", {0, ImGui::GetContentRegionAvail().y * (asset.ramps().empty() ? 0.8F : 0.535F)});
    drawBodies(desk);
    if (asset.slots().empty())
        paragraph("This art has no slots. A top-level group is a slot, and its layers are the items.");
    for (std::size_t i = 0; i < asset.slots().size(); ++i) {
        const IdScope id{i};
        drawSlot(desk, SlotId{i});
    }
    ImGui::EndChild();

    heading("Colours");
    if (asset.ramps().empty())
        return paragraph("There are no ramps yet. Select some colours in the Palette tab to make one.");
    const SlotId slot = drawDyeScope(asset);
    ImGui::BeginChild("colours");
    for (std::size_t i = 0; i < asset.ramps().size(); ++i) {
        const IdScope id{i};
        drawRamp(desk, slot, RampId{i});
    }
    ImGui::EndChild();
}

void CreatorPanel::drawSlot(Desk& desk, SlotId id) {
    const Look& look = desk.project->session.look();
    const Slot& slot = look.asset()->slot(id);
    const ItemId worn = look.worn(id);
    drawChoiceRow(slot.name, worn ? slot.items[worn.index()].name : "none", desk.project->lockedSlots, [&] {
        drawItem(desk, id, {}, !worn);
        for (std::size_t i = 0; i < slot.items.size(); ++i) drawItem(desk, id, ItemId{i}, worn == ItemId{i});
    });
}

void CreatorPanel::drawItem(Desk& desk, SlotId slot, ItemId id, bool worn) {
    Session& session = desk.project->session;
    const IdScope scope{id.index()};
    const float side = px(46);
    if (id) sameLineIfFits(side);
    if (ImGui::InvisibleButton("##item", {side, side}))
        desk.later([&session, slot, id] { session.setLook(session.look().wearing(slot, id)); });
    if (!ImGui::IsItemVisible()) return;

    const Box box = lastItemBox();
    fillBox(box, worn ? theme::chosen : ImGui::IsItemHovered() ? theme::hovered : theme::control, px(4));
    if (!id) return drawText({box.center().x - textWidth("none") / 2, box.center().y - px(8)}, theme::faint, "none");
    const Item& item = session.asset()->slot(slot).items[id.index()];
    thumbnails_.draw(session.shownLook().showingOnly(item.layers), inset(box, px(1)));
    tip(item.name);
}

SlotId CreatorPanel::drawDyeScope(const Asset& asset) {
    const auto found = std::ranges::find(asset.slots(), dyedSlot_, &Slot::name);
    const SlotId scope = found != asset.slots().end() ? asset.slotId(dyedSlot_) : SlotId{};
    ImGui::SetNextItemWidth(-1);
    if (ImGui::BeginCombo("##scope", scope ? ("Dye only: " + dyedSlot_).c_str() : "Dye everywhere")) {
        if (listRow("Everywhere", !scope)) dyedSlot_.clear();
        for (const Slot& slot : asset.slots()) {
            const IdScope id{slot.name.c_str()};
            if (listRow(slot.name, slot.name == dyedSlot_)) dyedSlot_ = slot.name;
        }
        ImGui::EndCombo();
    }
    return scope;
}

}  // namespace celdye::studio
