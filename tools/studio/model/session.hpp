#pragma once

#include <celdye/look.hpp>
#include <celdye/palette_file.hpp>

#include "importer/edit/edit.hpp"
#include "tools/studio/model/history.hpp"
#include "tools/studio/model/palette_commands.hpp"
#include "tools/studio/model/recolored.hpp"
#include "tools/studio/model/source.hpp"

#include <filesystem>
#include <functional>
#include <future>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace celdye::studio {

/// One open input with all its unsaved edits, their history, and every command that makes one.
///
/// Edits are kept by name or by colour and apart from the files, so they outlive a reload. An edit in the palette
/// editor belongs to what gives the entry its colour: to the look if that dyes it, and otherwise to the art's own
/// colour, under every look. A command that throws changes nothing.
class Session {
public:
    /// Starts with the palette that was saved for the source, if there is one.
    explicit Session(Source source);

    [[nodiscard]] const Source& source() const noexcept { return source_; }
    [[nodiscard]] const std::vector<std::filesystem::path>& sourceFiles() const noexcept { return imported_.files; }
    [[nodiscard]] const AssetPtr& asset() const noexcept { return imported_.asset; }
    /// The named look that is being edited.
    [[nodiscard]] const std::string& lookName() const noexcept { return history_.now().lookName; }
    [[nodiscard]] bool lookIsChanged() const {
        return !history_.now().look.empty() || history_.now().steps.contains(lookName());
    }
    [[nodiscard]] const Look& look() const noexcept { return look_; }
    /// The look with the palette editor's changes on top.
    [[nodiscard]] const Look& shownLook() const noexcept { return shownLook_; }
    /// The chosen palette as shown, with a name and a place in the order for every entry.
    [[nodiscard]] const PaletteFile& palette() const noexcept { return other_ ? shownOther_ : palette_; }
    [[nodiscard]] const std::vector<OtherPalette>& otherPalettes() const noexcept { return others_; }
    /// Nothing while the main one is chosen.
    [[nodiscard]] const std::optional<OtherPalette>& otherPalette() const noexcept { return other_; }
    /// The steps of ramps that the chosen palette has.
    [[nodiscard]] std::vector<RampStep> rampSteps() const { return other_ ? other_->steps : mainRampSteps(*asset()); }
    /// By `OtherPalette::number`, or with nothing the main one. It is no edit.
    void choosePalette(std::optional<std::size_t> number);
    /// With the edits.
    [[nodiscard]] const std::string& wardrobeText() const noexcept { return importedText_; }
    [[nodiscard]] const Warnings& problems() const noexcept { return problems_; }

    /// Reloads if a file was saved, and says whether it tried.
    bool reloadIfChanged();
    /// If the files are broken, the last good art stays and `reloadError` says why.
    void reload();
    [[nodiscard]] const std::string& reloadError() const noexcept { return reloadError_; }

    /// Edits to a dye give way when its ramp gets new colours.
    void setLook(const Look& look);
    void dye(DyeTarget target, Ref<Swatch> swatch);
    /// Returns whether that dropped changes to the look before. Edits to its stored dyes stay.
    bool chooseLook(const std::string& name);
    /// Puts the present look into the wardrobe.
    void keepLook();
    /// Stores all that is on the stage, palette edits too, and goes on editing it under that name.
    void addLook(const std::string& name);

    /// In another palette than the main one, this dyes the look, and throws `Error` for an entry that is in no ramp.
    void setPalette(const PaletteFile& palette);
    void resetPalette();
    void addRamp(const std::string& name, Entries entries);
    /// Takes the ramp's present colours if the entries are among its own, else theirs from shadow to highlight, and
    /// dyes the look with them.
    void addSwatch(RampId ramp, const std::string& name, Entries entries);

    /// With no name, these three delete. The look is the one that is being edited.
    void renameLook(const NewName& name);
    void renameRamp(const std::string& ramp, const NewName& name);
    void renameSwatch(const std::string& ramp, const std::string& swatch, const NewName& name);
    /// Has the wardrobe take swatches for the ramp from a palette table, in place of any table that it had.
    void loadTable(const std::string& ramp, const std::filesystem::path& file, bool byColumns = false);
    /// For any other key.
    void editWardrobe(const std::vector<JsonEdit>& changes);

    [[nodiscard]] bool canUndo() const noexcept { return history_.before() != nullptr; }
    [[nodiscard]] bool canRedo() const noexcept { return history_.after() != nullptr; }
    void undo();
    void redo();
    /// All the edits of one drag are undone together.
    void setDragging(bool dragging) noexcept { history_.setDragging(dragging); }

    [[nodiscard]] bool wardrobeIsUnsaved() const noexcept {
        return !history_.now().look.empty() || !history_.now().steps.empty() || importedText_ != storedText_;
    }
    /// Whether something else has written the wardrobe since the unsaved edits began.
    [[nodiscard]] bool wardrobeChangedOnDisk() const;
    /// Stores the edited looks and writes the wardrobe. `file` must be the input if that is a wardrobe file.
    void saveWardrobe(const std::filesystem::path& file, bool force = false);

    [[nodiscard]] bool paletteIsUnsaved() const { return onArt(history_.now().palette) != onArt(savedPalette_); }
    /// The file that the palette was last saved to, if any.
    [[nodiscard]] const std::filesystem::path& paletteFile() const noexcept { return paletteFile_; }
    [[nodiscard]] bool paletteChangedOnDisk() const { return contentOf(paletteFile_) != paletteFileContent_; }
    void loadPaletteFile(const std::filesystem::path& file);
    /// Saves the art's colours with their edits, and no look's dyes. Returns a warning for each thing that the format
    /// has no room for.
    Warnings savePaletteFile(const std::filesystem::path& file, bool force = false);

    [[nodiscard]] bool isUnsaved() const { return wardrobeIsUnsaved() || paletteIsUnsaved(); }

private:
    struct Edits {
        std::string lookName = "default";
        std::string look{};                        ///< As `Look::save` writes it. Empty while it is the named look.
        std::map<std::string, StepEdits> steps{};  ///< Edits to dyes, by the name of their look.
        PaletteFile palette{};                     ///< It `replaces` the colours that the art had when it was edited.
        std::vector<JsonEdit> wardrobe{};
        /// The text to edit in place of the stored one, which lets undo go back past a save.
        std::shared_ptr<const std::string> olderText{};

        void add(const std::vector<JsonEdit>& more) { wardrobe.insert(wardrobe.end(), more.begin(), more.end()); }

        friend bool operator==(const Edits&, const Edits&) = default;
    };

    [[nodiscard]] std::string textOf(const Edits& edits, const std::string& stored) const;
    [[nodiscard]] Edits withLook(const Look& look) const;
    [[nodiscard]] Look editedLook() const;
    [[nodiscard]] PaletteFile onArt(const PaletteFile& palette) const {
        return alignPalette(palette, asset()->palette());
    }
    void keepPalette(Edits& edits, const PaletteFile& edited) const;
    void markPaletteSaved(const std::filesystem::path& file);
    void show(const Edits& edits);
    /// Goes back, and throws, if the edits fail to take something out.
    void showWithout(const Edits& edits, const std::string& name, const std::function<bool()>& isStillThere);
    void showOtherPalette();
    void commit(Edits edits);
    [[nodiscard]] static Error nameIsTaken(std::string_view kind, const std::string& name);

    Source source_;
    std::string storedText_;    ///< The last wardrobe on disk that could be imported.
    std::string textAtStart_;   ///< What was on disk when the unsaved edits began.
    std::string importedText_;  ///< With the edits.
    ImportResult imported_;
    /// The import before. A big set takes longer than a frame to free, so once nothing shows it, another thread does
    /// that.
    ImportResult retired_;
    std::future<void> freeing_;
    History<Edits> history_;
    Look look_;
    Look shownLook_;
    PaletteFile palette_;  ///< The main one.
    std::weak_ptr<const Asset> othersOf_;
    std::vector<OtherPalette> others_;
    std::optional<OtherPalette> other_;
    PaletteFile shownOther_;
    Warnings problems_;
    std::string reloadError_;

    PaletteFile savedPalette_;
    std::filesystem::path paletteFile_;
    std::string paletteFileContent_;
};

}  // namespace celdye::studio
