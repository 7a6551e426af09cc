#include "tools/studio/panels/item_shelves.hpp"

#include "tools/studio/ui/widgets.hpp"

namespace celdye::studio {
namespace {

void drawBodies(Desk& desk) {
    Session& session = desk.project->session;
    const Look& look = session.look();
    if (!look.body()) return;
    const std::string& chosen = look.asset()->bodies()[look.body().index()].name;
    if (iconSwitch(Icon::Lock, desk.project->bodyLocked, "Lock against Randomise"))
        desk.project->bodyLocked = !desk.project->bodyLocked;
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    if (!beginCombo("##body", "Body: " + chosen)) return;
    for (const Body& body : look.asset()->bodies()) {
        const IdScope id{body.name.c_str()};
        if (listRow(body.name, body.name == chosen))
            desk.later([&session, name = body.name] { session.setLook(session.look().withBody(name)); });
    }
    ImGui::EndCombo();
}

}  // namespace

void ItemShelves::draw(Desk& desk, float height) {
    const Session& session = desk.project->session;
    const Look& look = session.look();
    drawBodies(desk);
    if (look.asset()->slots().empty())
        return paragraph("This art has no slots. A top-level group is a slot, and its layers are the items.");
    drawFilter(*look.asset());
    if (!listed_ || listed_->first != look || listed_->second != filter_) {
        listed_ = {look, filter_};
        shelves_ = findItems(look, filter_);
    }

    thumbnails_.beginFrame(session.shownLook(), desk.project->player.character().clip());
    ImGui::BeginChild("items", {0, height});
    if (shelves_.empty()) paragraph("No item passes the search and the filters.");
    for (const Shelf& shelf : shelves_) {
        const IdScope id{shelf.slot.index()};
        const Slot& slot = look.asset()->slot(shelf.slot);
        const ItemId worn = look.worn(shelf.slot);
        choiceRow(slot.name, worn ? slot.items[worn.index()].name : "none", haveBriefNames(slot.items),
                  desk.project->lockedSlots, [&] {
                      drawItem(desk, shelf.slot, {}, !worn);
                      for (const ItemId item : shelf.items) drawItem(desk, shelf.slot, item, item == worn);
                  });
    }
    ImGui::EndChild();
    desk.wantsFrames = desk.wantsFrames || thumbnails_.behind();
}

void ItemShelves::drawFilter(const Asset& asset) {
    ImGui::SetNextItemWidth(-px(68));
    textField("##search", filter_.search, "Search items");
    ImGui::SameLine();
    if (button("Filter...", "By fit and by tag", true, -1)) ImGui::OpenPopup("filter");
    ImGui::SetNextWindowSize({px(260), 0});
    if (!ImGui::BeginPopup("filter")) return;
    ImGui::Checkbox("Only what fits the body and outfit", &filter_.onlyFitting);
    if (listRow("Any tag", filter_.tag.empty())) filter_.tag.clear();
    for (const std::string& tag : tagsOf(asset)) {
        const IdScope id{tag.c_str()};
        if (listRow(tag, tag == filter_.tag)) filter_.tag = tag;
    }
    ImGui::EndPopup();
}

void ItemShelves::drawItem(Desk& desk, SlotId slot, ItemId item, bool worn) {
    Session& session = desk.project->session;
    const Slot& owner = session.look().asset()->slot(slot);
    const IdScope scope{item.index()};
    const float side = px(46);
    if (item) sameLineIfFits(side);
    if (ImGui::InvisibleButton("##item", {side, side})) {
        desk.later([&session, slotName = owner.name, name = item ? owner.items[item.index()].name : ""] {
            session.setLook(session.look().wearing(slotName, name));
        });
    }
    if (!ImGui::IsItemVisible()) return;

    const Box box = lastItemBox();
    fillBox(box, worn ? theme::chosen : ImGui::IsItemHovered() ? theme::hovered : theme::control, px(4));
    if (!item) return drawText({box.center().x - textWidth("none") / 2, box.center().y - px(8)}, theme::faint, "none");
    thumbnails_.draw(slot, item, inset(box, px(1)));
    tip(owner.items[item.index()].name);
}

}  // namespace celdye::studio
