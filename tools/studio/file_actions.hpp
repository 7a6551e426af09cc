// Opening, saving and exporting, with the questions that keep work from being lost.
#pragma once

#include "tools/studio/desk.hpp"

namespace celdye::studio {

/// Opens it at once, and says what was saved for it that opens too.
void openInput(Desk& desk, const std::filesystem::path& file, const ImportOptions& options);
void openFile(Desk& desk);
/// Asks for a folder or a sheet, for `startWardrobe`.
void importFolder(Desk& desk);
/// Asks where to write a wardrobe for a folder or a sheet, has `init` guess it, and shows the guesses.
void startWardrobe(Desk& desk, const std::filesystem::path& art);
/// Starts a wardrobe for a folder or a sheet that has none, and opens anything else.
void openDropped(Desk& desk, const std::filesystem::path& file);
void openHero(Desk& desk);
void quit(Desk& desk);

/// Saves the wardrobe and the palette, whichever have unsaved edits.
void saveAll(Desk& desk);

void loadPaletteFile(Desk& desk);
void loadGradeFile(Desk& desk);
void savePaletteAs(Desk& desk);
void writeLookupTexture(Desk& desk);

void exportPng(Desk& desk);
void exportGif(Desk& desk);
void exportSheetFiles(Desk& desk);
void exportSpriteFile(Desk& desk);

}  // namespace celdye::studio
