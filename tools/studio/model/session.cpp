#include "tools/studio/model/session.hpp"

#include "importer/edit/edit.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace celdye::studio {
namespace {

using StepsByLook = std::map<std::string, StepEdits>;

Look withStepsOf(const Look& look, const StepsByLook& steps, const std::string& name) {
    return steps.contains(name) ? withSteps(look, steps.at(name)) : look;
}

void dropSteps(StepsByLook& steps, const std::string& look, const std::string& ramp) {
    steps[look].erase(ramp);
    if (steps[look].empty()) steps.erase(look);
}

/// Adds the edits of `old` to colours that the art lacks just now, in case it gets them back.
PaletteFile withOrphans(PaletteFile aligned, const PaletteFile& old) {
    for (std::size_t i = 0; i < old.replaces.size(); ++i) {
        if (old.colors[i] == old.replaces[i] || std::ranges::count(aligned.replaces, old.replaces[i]) != 0) continue;
        if (!aligned.order.empty()) aligned.order.push_back(aligned.colors.size());
        if (!old.nameOf(i).empty()) {
            aligned.names.resize(aligned.colors.size());
            aligned.names.emplace_back(old.nameOf(i));
        }
        aligned.colors.push_back(old.colors[i]);
        aligned.replaces.push_back(old.replaces[i]);
    }
    return aligned;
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
    const std::filesystem::path saved =
        source_.isBundled() ? std::filesystem::path{} : findSavedPalette(source_.input());
    if (!saved.empty()) {
        history_.amend({.palette = loadPalette(saved)});
        markPaletteSaved(saved);
    }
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
        retired_ = std::exchange(imported_, source_.import(text));
        importedText_ = std::move(text);
    }
    problems_ = imported_.warnings;
    look_ = edits.look.empty() ? Look{asset(), hasLook(*asset(), edits.lookName) ? edits.lookName : "default"}
                               : Look::restore(asset(), edits.look, problems_);
    shownLook_ = withStepsOf(look_, edits.steps, edits.lookName);

    palette_ = onArt(edits.palette);
    if (palette_.colors != palette_.replaces) shownLook_ = applyPalette(shownLook_, palette_);
    if (!palette_.colors.empty()) palette_.colors = shownLook_.palette();
    palette_.names.resize(palette_.colors.size());
    palette_.order = palette_.displayOrder();
    showOtherPalette();
}

void Session::showOtherPalette() {
    if (othersOf_.lock() != asset()) {
        othersOf_ = asset();
        others_ = otherPalettesOf(*asset());
        // An import numbers them anew.
        const auto same = std::ranges::find_if(others_, [&](const OtherPalette& it) {
            return other_ && it.slot == other_->slot && it.drawn == other_->drawn;
        });
        other_ = same != others_.end() ? std::optional{*same} : std::nullopt;
    }
    if (!other_ && palette_.colors.empty() && !others_.empty()) other_ = others_.front();
    if (!other_) return;
    shownOther_ = {.colors = colorsIn(shownLook_, *other_), .replaces = other_->drawn};
    shownOther_.names.resize(shownOther_.colors.size());
    shownOther_.order = shownOther_.displayOrder();
}

void Session::choosePalette(std::optional<std::size_t> number) {
    const auto found = std::ranges::find(others_, number, &OtherPalette::number);
    other_ = found != others_.end() ? std::optional{*found} : std::nullopt;
    showOtherPalette();
}

Error Session::nameIsTaken(std::string_view kind, const std::string& name) {
    return Error(detail::concat("there is a ", kind, " ", detail::quote(name), " already"), "Pick another name.");
}

void Session::editWardrobe(const std::vector<JsonEdit>& changes) {
    Edits edits = history_.now();
    edits.add(changes);
    commit(std::move(edits));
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
    if (retired_.asset.use_count() == 1)
        freeing_ = std::async(std::launch::async, [old = std::exchange(retired_, {})]() mutable { old = {}; });
    if (!source_.changed()) return false;
    reload();
    return true;
}

void Session::reload() {
    const bool wasSaved = !wardrobeIsUnsaved();
    try {
        std::string stored = source_.readWardrobe();
        std::string text = wasSaved ? stored : textOf(history_.now(), stored);
        retired_ = std::exchange(imported_, source_.import(text));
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
    if (!history_.now().look.empty() && lookIsWhole) history_.amend(withLook(look_));
}

Look Session::editedLook() const { return withStepsOf(look_, history_.now().steps, lookName()); }

Session::Edits Session::withLook(const Look& look) const {
    Edits edits = history_.now();
    const bool asNamed = hasLook(*asset(), edits.lookName) && look == Look{asset(), edits.lookName};
    edits.look = asNamed ? "" : look.save();
    for (std::size_t i = 0; i < asset()->ramps().size(); ++i)
        if (look.colors(RampId{i}) != look_.colors(RampId{i}))
            dropSteps(edits.steps, edits.lookName, asset()->ramps()[i].name);
    return edits;
}

void Session::setLook(const Look& look) { commit(withLook(look)); }

void Session::dye(DyeTarget target, Ref<Swatch> swatch) {
    Edits edits = withLook(swatch ? look_.dyed(target, swatch) : look_.undyed(target));
    if (!target.slot) dropSteps(edits.steps, edits.lookName, asset()->ramp(target.ramp).name);
    commit(std::move(edits));
}

bool Session::chooseLook(const std::string& name) {
    const bool drops = !history_.now().look.empty();
    Edits edits = withLook(Look{asset(), hasLook(*asset(), lookName()) ? lookName() : "default"});
    edits.lookName = name;
    edits.look.clear();
    commit(std::move(edits));
    return drops;
}

void Session::keepLook() {
    Edits edits = history_.now();
    edits.add(editsForLook(editedLook(), lookName(), importedText_));
    edits.steps.erase(edits.lookName);
    edits.look.clear();
    commit(std::move(edits));
}

void Session::addLook(const std::string& name) {
    Edits edits = history_.now();
    Look look = editedLook();

    // A look can only dye ramps, so edited colours that are in none become one.
    const std::vector<Color> own = look.palette();
    std::vector<std::size_t> loose;
    for (std::size_t entry = 0; entry < palette_.colors.size(); ++entry)
        if (palette_.colors[entry] != own[entry] && own[entry].a != 0) loose.push_back(entry);
    for (std::size_t i = 0; i < asset()->ramps().size(); ++i)
        for (const std::size_t entry : entriesOf(mainRampSteps(*asset()), RampId{i})) std::erase(loose, entry);
    if (!loose.empty()) {
        const std::string ramp = unusedName(asset()->ramps(), name + " colours");
        edits.wardrobe.push_back(editForRamp(asset()->palette(), ramp, loose));
        edits.wardrobe.push_back(editForSwatch({ramp}, "as drawn", {}));
        Warnings none;
        look = Look::restore(source_.import(textOf(edits, storedText_)).asset, look.save(), none);
    }
    if (!std::ranges::equal(look.asset()->palette(), asset()->palette()))
        throw Error("the art has just changed", "Try again once it has reloaded.");
    for (std::size_t i = 0; i < look.asset()->ramps().size() && !palette_.colors.empty(); ++i)
        if (const auto colors = rampColorsIn(look, RampId{i}, palette_.colors); colors != look.colors(RampId{i}))
            look = look.dyed(RampId{i}, colors);

    edits.add(editsForLook(look, name, importedText_));
    edits.steps.erase(edits.lookName);
    edits.steps.erase(name);
    edits.lookName = name;
    edits.look.clear();
    commit(std::move(edits));
}

void Session::keepPalette(Edits& edits, const PaletteFile& edited) const {
    if (onArt(edited) != onArt(edits.palette)) edits.palette = withOrphans(onArt(edited), edits.palette);
}

void Session::setPalette(const PaletteFile& palette) {
    if (other_) return setLook(dyedTo(editedLook(), *other_, shownOther_.colors, palette.colors));
    Edits edits = history_.now();
    PaletteFile aligned = onArt(edits.palette);
    aligned.names = palette.names;
    aligned.order = palette.order;
    const Look look = editedLook();
    const std::vector<Color> unedited = look_.palette();
    for (std::size_t entry = 0; entry < std::min(palette_.colors.size(), palette.colors.size()); ++entry) {
        const Color color = palette.colors[entry];
        if (color == palette_.colors[entry]) continue;
        const std::optional<RampStep> dyed = dyedStepOf(look, entry);
        if (!dyed) {
            aligned.colors[entry] = color;
            continue;
        }
        const std::string& ramp = asset()->ramp(dyed->ramp).name;
        auto& steps = edits.steps[edits.lookName][ramp];
        steps[dyed->step] = color;
        if (color == unedited[entry]) steps.erase(dyed->step);
        if (steps.empty()) dropSteps(edits.steps, edits.lookName, ramp);
    }
    keepPalette(edits, aligned);
    commit(std::move(edits));
}

void Session::resetPalette() {
    Edits edits = history_.now();
    edits.steps.erase(edits.lookName);
    edits.palette = {};
    commit(std::move(edits));
}

void Session::addRamp(const std::string& name, Entries entries) {
    if (hasRamp(*asset(), name)) throw nameIsTaken("ramp", name);
    Edits edits = history_.now();
    edits.wardrobe.push_back(editForRamp(other_ ? other_->drawn : asset()->palette(), name, entries));
    commit(std::move(edits));
}

void Session::addSwatch(RampId ramp, const std::string& name, Entries entries) {
    if (asset()->findSwatch(ramp, name)) throw nameIsTaken("swatch", name);
    std::vector<Color> colors;
    if (rampHolds(rampSteps(), ramp, entries)) {
        colors = other_ ? shownLook_.colors({other_->slot, ramp}) : rampColorsIn(look_, ramp, palette_.colors);
    } else {
        for (const std::size_t entry : entries) colors.push_back(palette().colors[entry]);
        colors = inOrderOfLight(std::move(colors), asset()->ramp(ramp).colors);
    }
    Edits edits = withLook(look_.dyed(ramp, colors));
    dropSteps(edits.steps, edits.lookName, asset()->ramp(ramp).name);
    // The swatch takes over the edits that no palette file has yet.
    PaletteFile aligned = onArt(edits.palette);
    const std::vector<Color> saved = onArt(savedPalette_).colors;
    for (const std::size_t entry : entriesOf(mainRampSteps(*asset()), ramp)) aligned.colors[entry] = saved[entry];
    keepPalette(edits, aligned);
    edits.wardrobe.push_back(editForSwatch(asset()->ramp(ramp), name, colors));

    // The swatch can be named only in the asset that has it.
    show(edits);
    edits.look = look_.dyed(ramp, name).save();
    commit(std::move(edits));
}

bool Session::wardrobeChangedOnDisk() const {
    return source_.isWardrobeFile() && contentOf(source_.input()) != textAtStart_;
}

void Session::saveWardrobe(const std::filesystem::path& file, bool force) {
    if (wardrobeChangedOnDisk()) reload();
    Edits saved = history_.now();
    std::map<std::string, Look> looks{{lookName(), editedLook()}};
    for (const auto& [name, steps] : saved.steps)
        if (hasLook(*asset(), name)) looks.emplace(name, withSteps(Look{asset(), name}, steps));
    // The default look goes first, since it also writes to the others.
    if (const auto first = looks.extract("default"))
        saved.add(editsForLook(first.mapped(), first.key(), importedText_));
    for (const auto& [name, look] : looks) saved.add(editsForLook(look, name, importedText_));

    const std::string text = source_.relocated(textOf(saved, storedText_), file);
    std::vector<std::string> olderTexts;
    for (const Edits& edits : history_.all()) olderTexts.push_back(source_.relocated(textOf(edits, storedText_), file));
    source_.write(text, file, {sourceFiles(), force});

    for (std::size_t i = 0; i < olderTexts.size(); ++i) {
        history_.all()[i].wardrobe.clear();
        history_.all()[i].olderText =
            olderTexts[i] == text ? nullptr : std::make_shared<const std::string>(std::move(olderTexts[i]));
    }
    history_.amend({.lookName = saved.lookName, .look = saved.look, .steps = saved.steps, .palette = saved.palette});
    storedText_ = textAtStart_ = importedText_ = text;
    reload();
    // While the art is broken, the asset lacks the stored look, and the one on screen has to stay as an edit.
    if (!reloadError_.empty()) return;
    history_.amend({.lookName = saved.lookName, .palette = saved.palette});
    show(history_.now());
}

void Session::loadPaletteFile(const std::filesystem::path& file) {
    Edits edits = history_.now();
    edits.palette = loadPalette(file);
    if (edits.palette.replaces.empty()) edits.palette = onArt(edits.palette);
    commit(std::move(edits));
    savedPalette_ = history_.now().palette;
    // It may have come from an image or a sprite, which a save must not replace unasked.
    paletteFile_.clear();
}

Warnings Session::savePaletteFile(const std::filesystem::path& file, bool force) {
    const OutputOptions options{sourceFiles(), force};
    const PaletteFormat format = paletteFormatOf(file);
    Warnings warnings;
    if (format == PaletteFormat::Json) {
        const PaletteFile palette = withOrphans(onArt(history_.now().palette), history_.now().palette);
        savePaletteFor(source_.isBundled() ? std::filesystem::path{} : source_.input(), palette, file, options);
    } else {
        warnings = savePalette(onArt(history_.now().palette), file, format, options);
    }
    markPaletteSaved(file);
    return warnings;
}

void Session::markPaletteSaved(const std::filesystem::path& file) {
    savedPalette_ = history_.now().palette;
    paletteFile_ = file;
    paletteFileContent_ = contentOf(file);
}

}  // namespace celdye::studio
