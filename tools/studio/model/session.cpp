#include "tools/studio/model/session.hpp"

#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"
#include "tools/studio/model/wardrobe_edits.hpp"

#include <algorithm>
#include <utility>

namespace celdye::studio {
namespace {

/// Every index below `count` once: those in `order` first.
std::vector<std::size_t> completeOrder(std::vector<std::size_t> order, std::size_t count) {
    std::erase_if(order, [count](std::size_t entry) { return entry >= count; });
    for (std::size_t entry = 0; entry < count; ++entry)
        if (std::ranges::count(order, entry) == 0) order.push_back(entry);
    return order;
}

template <typename Things>
void requireNewName(std::string_view kind, const std::string& name, const Things& things) {
    if (std::ranges::any_of(things, [&](const auto& thing) { return thing.name == name; }))
        throw Error(detail::concat("there is a ", kind, " ", detail::quote(name), " already"), "Pick another name.");
}

}  // namespace

Session::Session(Source source)
    : source_(std::move(source)),
      storedText_(source_.readWardrobe()),
      textAtStart_(storedText_),
      importedText_(storedText_),
      imported_(source_.import(importedText_)),
      look_(imported_.asset),
      shownLook_(look_) {
    show(history_.now());
}

std::string Session::textOf(const Edits& edits, const std::string& stored) const {
    try {
        return applyEdits(edits.olderText ? *edits.olderText : stored, edits.wardrobe);
    } catch (const Error& error) {
        throw error.in(detail::toUtf8(source_.input()));
    }
}

void Session::show(const Edits& edits) {
    if (std::string text = textOf(edits, storedText_); text != importedText_) {
        imported_ = source_.import(text);
        importedText_ = std::move(text);
    }
    problems_ = imported_.warnings;
    look_ = edits.look.empty() ? Look{asset(), hasLook(*asset(), edits.lookName) ? edits.lookName : "default"}
                               : Look::restore(asset(), edits.look, problems_);
    shownLook_ = recolored(look_, edits.palette.colors);

    palette_.colors = asset()->palette().empty() ? std::vector<Color>{} : shownLook_.palette();
    palette_.names = edits.palette.names;
    palette_.names.resize(palette_.colors.size());
    palette_.order = completeOrder(edits.palette.order, palette_.colors.size());
}

void Session::commit(Edits edits) {
    show(edits);
    history_.push(std::move(edits));
}

void Session::undo() {
    if (!canUndo()) return;
    show(*history_.before());
    history_.undo();
}

void Session::redo() {
    if (!canRedo()) return;
    show(*history_.after());
    history_.redo();
}

bool Session::reloadIfChanged() {
    if (!source_.changed()) return false;
    reload();
    return true;
}

void Session::reload() {
    const bool wasSaved = !wardrobeIsUnsaved();
    try {
        std::string stored = source_.readWardrobe();
        std::string text = wasSaved ? stored : textOf(history_.now(), stored);
        imported_ = source_.import(text);
        importedText_ = std::move(text);
        storedText_ = std::move(stored);
    } catch (const Error& error) {
        reloadError_ = error.what();
        return;
    }
    reloadError_.clear();
    if (wasSaved && storedText_ != textAtStart_) {
        // Undo must not bring back a text from before somebody else's change.
        for (Edits& edits : history_.all()) edits.olderText.reset();
        Edits now = history_.now();
        now.wardrobe.clear();
        history_.amend(std::move(now));
        textAtStart_ = storedText_;
    }
    show(history_.now());
    // The wardrobe may now hold the very look that was an edit.
    const bool lookIsWhole = problems_.size() == imported_.warnings.size();
    if (lookIsChanged() && lookIsWhole) history_.amend(withLook(look_));
}

void Session::dropPaletteEdits(Edits& edits, RampId ramp) const {
    for (const std::size_t entry : entriesOf(*asset(), ramp)) edits.palette.colors.erase(entry);
}

Session::Edits Session::withLook(const Look& look) const {
    Edits edits = history_.now();
    const bool asNamed = hasLook(*asset(), edits.lookName) && look == Look{asset(), edits.lookName};
    edits.look = asNamed ? "" : look.save();
    for (std::size_t i = 0; i < asset()->ramps().size(); ++i)
        if (look.colors(RampId{i}) != look_.colors(RampId{i})) dropPaletteEdits(edits, RampId{i});
    return edits;
}

void Session::setLook(const Look& look) { commit(withLook(look)); }

void Session::dye(DyeTarget target, SwatchId swatch) {
    Edits edits = withLook(swatch ? look_.dyed(target, swatch) : look_.undyed(target));
    dropPaletteEdits(edits, asset()->rampId(target.ramp));
    commit(std::move(edits));
}

void Session::chooseLook(const std::string& name) {
    Edits edits = withLook(Look{asset(), name});
    edits.lookName = name;
    edits.look.clear();
    commit(std::move(edits));
}

Session::Edits Session::withLookStored(const std::string& name) const {
    Edits edits = history_.now();
    for (JsonEdit& edit : editsForLook(look_, name)) edits.wardrobe.push_back(std::move(edit));
    edits.lookName = name;
    edits.look.clear();
    return edits;
}

void Session::storeLook(const std::string& name) { commit(withLookStored(name)); }

void Session::setPalette(const PaletteFile& palette) {
    Edits edits = history_.now();
    const std::vector<Color> own = look_.palette();
    for (std::size_t entry = 0; entry < std::min(palette_.colors.size(), palette.colors.size()); ++entry) {
        edits.palette.colors.erase(entry);
        if (palette.colors[entry] != own[entry]) edits.palette.colors.emplace(entry, palette.colors[entry]);
    }
    // Names and an order that say nothing are left empty, so that they do not count as an edit.
    edits.palette.names = palette.names;
    while (!edits.palette.names.empty() && edits.palette.names.back().empty()) edits.palette.names.pop_back();
    edits.palette.order = std::ranges::is_sorted(palette.order) ? std::vector<std::size_t>{} : palette.order;
    commit(std::move(edits));
}

void Session::resetPalette() { setPalette({look_.palette()}); }

void Session::addRamp(const std::string& name, Entries entries) {
    requireNewName("ramp", name, asset()->ramps());
    Edits edits = history_.now();
    edits.wardrobe.push_back(editForRamp(*asset(), name, entries));
    commit(std::move(edits));
}

void Session::addSwatch(RampId ramp, const std::string& name, Entries entries) {
    requireNewName("swatch", name, asset()->ramp(ramp).swatches);
    std::vector<Color> colors;
    if (rampHolds(*asset(), ramp, entries))
        colors = withEntryColors(look_.colors(ramp), *asset(), ramp, history_.now().palette.colors);
    else
        for (const std::size_t entry : entries) colors.push_back(palette_.colors[entry]);
    Edits edits = withLook(look_.dyed(ramp, colors));
    dropPaletteEdits(edits, ramp);
    edits.wardrobe.push_back(editForSwatch(asset()->ramp(ramp), name, colors));

    // The swatch can be named only in the asset that has it.
    show(edits);
    edits.look = look_.dyed(ramp, name).save();
    commit(std::move(edits));
}

bool Session::wardrobeChangedOnDisk() const {
    return source_.isWardrobeFile() && contentOf(source_.input()) != textAtStart_;
}

void Session::saveWardrobe(const std::filesystem::path& file) {
    if (wardrobeChangedOnDisk()) reload();
    const Edits saved = withLookStored(lookName());
    const std::string text = source_.relocated(textOf(saved, storedText_), file);
    std::vector<std::string> olderTexts;
    for (const Edits& edits : history_.all()) olderTexts.push_back(source_.relocated(textOf(edits, storedText_), file));
    source_.write(text, file);

    for (std::size_t i = 0; i < olderTexts.size(); ++i) {
        history_.all()[i].wardrobe.clear();
        history_.all()[i].olderText =
            olderTexts[i] == text ? nullptr : std::make_shared<const std::string>(std::move(olderTexts[i]));
    }
    history_.amend({.lookName = saved.lookName, .look = history_.now().look, .palette = saved.palette});
    storedText_ = textAtStart_ = importedText_ = text;
    reload();
    // While the art is broken, the asset lacks the stored look, and the one on screen has to stay as an edit.
    if (!reloadError_.empty()) return;
    history_.amend({.lookName = saved.lookName, .palette = saved.palette});
    show(history_.now());
}

void Session::loadPaletteFile(const std::filesystem::path& file) {
    const PaletteFile loaded = loadPalette(file);
    setPalette(loaded);
    palette_.title = loaded.title;
    savedPalette_ = history_.now().palette;
    // It may have come from an image or a sprite, which a save must not replace unasked.
    paletteFile_.clear();
}

Warnings Session::savePaletteFile(const std::filesystem::path& file) {
    const PaletteEdits& edits = history_.now().palette;
    const PaletteFile palette{palette_.colors, edits.names.empty() ? edits.names : palette_.names,
                              edits.order.empty() ? edits.order : palette_.order, palette_.title};
    Warnings warnings = savePalette(palette, file, paletteFormatOf(file), {sourceFiles()});
    savedPalette_ = edits;
    paletteFile_ = file;
    paletteFileContent_ = contentOf(file);
    return warnings;
}

}  // namespace celdye::studio
