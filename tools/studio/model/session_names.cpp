// The commands of a session that rename and delete, and that load a table.
#include "tools/studio/model/session.hpp"

namespace celdye::studio {

void Session::showWithout(const Edits& edits, const std::string& name, const std::function<bool()>& isStillThere) {
    show(edits);
    if (!isStillThere()) return;
    show(history_.now());
    throw Error(detail::quote(name) + " also comes from a pack, a table or an included file", "Change it there.");
}

void Session::renameLook(const NewName& name) {
    const std::string old = lookName();
    if (name && hasLook(*asset(), *name)) throw nameIsTaken("look", *name);
    Edits edits = history_.now();
    edits.add(editsToRenameLook(importedText_, old, name));
    edits.lookName = name.value_or("default");
    if (auto steps = edits.steps.extract(old); steps && name) edits.steps[*name] = std::move(steps.mapped());
    if (!name) edits.look.clear();
    showWithout(edits, old, [&] { return hasLook(*asset(), old); });
    history_.push(std::move(edits));
}

void Session::renameRamp(const std::string& ramp, const NewName& name) {
    if (name && hasRamp(*asset(), *name)) throw nameIsTaken("ramp", *name);
    Edits edits = history_.now();
    edits.add(editsToRenameRamp(importedText_, *asset(), ramp, name));
    for (auto& [look, ramps] : edits.steps)
        if (auto steps = ramps.extract(ramp); steps && name) ramps[*name] = std::move(steps.mapped());
    std::erase_if(edits.steps, [](const auto& it) { return it.second.empty(); });

    showWithout(edits, ramp, [&] { return hasRamp(*asset(), ramp); });
    if (!edits.look.empty()) edits.look = look_.save();
    commit(std::move(edits));
}

void Session::renameSwatch(const std::string& ramp, const std::string& swatch, const NewName& name) {
    // One of its own old names is free for it.
    if (const SwatchId other = name ? asset()->findSwatch(ramp, *name) : SwatchId{};
        other && (other != asset()->swatchId(ramp, swatch) || *name == swatch))
        throw nameIsTaken("swatch", *name);
    Edits edits = history_.now();
    edits.add(editsToRenameSwatch(importedText_, *asset(), ramp, swatch, name));
    showWithout(edits, swatch,
                [&] { return std::ranges::count(asset()->ramp(ramp).swatches, swatch, &Swatch::name) != 0; });
    if (!edits.look.empty()) edits.look = look_.save();
    commit(std::move(edits));
}

void Session::loadTable(const std::string& ramp, const std::filesystem::path& file, bool byColumns) {
    if (!source_.isWardrobeFile())
        throw Error("a table is named from the wardrobe's folder, and there is no wardrobe yet", "Save one first.");
    const std::vector<std::string> axis{"ramps", ramp, "by"};
    editWardrobe({JsonEdit{{"ramps", ramp, "table"}, pathFrom(source_.input(), file)},
                  isImageName(file) ? JsonEdit{axis, byColumns ? "columns" : "rows"} : JsonEdit::removal(axis)});
}

}  // namespace celdye::studio
