#include "tools/studio/file_actions.hpp"

#include <celdye/export.hpp>
#include <celdye/film.hpp>
#include <celdye/init.hpp>
#include <celdye/palette_table.hpp>
#include <celdye/render.hpp>

#include "importer/edit/edit.hpp"
#include "tools/studio/ui/widgets.hpp"

#include <algorithm>

namespace celdye::studio {
namespace {

namespace fs = std::filesystem;

std::string nameOf(const fs::path& file) { return detail::toUtf8(file.filename()); }

fs::path startFolder(const Desk& desk) {
    return desk.project ? fs::absolute(desk.project->session.source().input()).parent_path() : fs::current_path();
}

/// `force` says that the user has agreed to replace what is there.
using WriteFile = std::function<void(const fs::path& file, bool force)>;

/// `wanted`, with a number in it if the folder has that file already.
std::string unusedFileName(const fs::path& folder, const fs::path& wanted) {
    fs::path name = wanted;
    for (int number = 2; fs::exists(folder / name); ++number)
        name = (wanted.stem() += detail::concat(" ", number)) += wanted.extension();
    return detail::toUtf8(name);
}

/// Asks where to write. A name with no extension gets the suggested one's; `companion` is that of a second file.
void askWhereToWrite(Desk& desk, FileRequest request, WriteFile write, std::string companion = {}) {
    const fs::path extension = detail::fromUtf8(request.name).extension();
    auto confirm = [&desk, extension, write = std::move(write), companion = std::move(companion)](fs::path file) {
        if (!file.has_extension()) file += extension;
        std::string taken = fs::exists(file) ? nameOf(file) : "";
        if (const fs::path second = fs::path{file}.replace_extension(companion);
            !companion.empty() && fs::exists(second))
            taken += (taken.empty() ? "" : " and ") + nameOf(second);
        if (taken.empty()) return write(file, false);
        desk.dialog = question("Replace the file?", "This would replace " + taken + ".",
                               {{"Replace", [write, file] { write(file, true); }}});
    };
    desk.dialog = fileDialog(std::move(request), std::move(confirm));
}

/// For a file beside the input, under a name that is free.
FileRequest newFileRequest(const Desk& desk, std::string title, std::string note, const fs::path& name) {
    return {std::move(title), "Save", std::move(note), startFolder(desk), unusedFileName(startFolder(desk), name)};
}

/// The step that writes a palette, and then goes on.
WriteFile paletteWriter(Desk& desk, Command then) {
    return [&desk, then = std::move(then)](const fs::path& file, bool force) {
        const Warnings losses = desk.project->session.savePaletteFile(file, force);
        if (!losses.empty()) return desk.say("Saved, but " + losses.front().message, theme::warning);
        desk.say("Saved " + nameOf(file));
        then();
    };
}

void askWhereToSavePalette(Desk& desk, Command then) {
    askWhereToWrite(
        desk,
        newFileRequest(desk, "Save the palette",
                       "Only .json keeps names and order, and follows the art as it changes. Also: .gpl, .pal, .hex, "
                       ".txt, .act, .ase, .png.",
                       "palette.json"),
        paletteWriter(desk, std::move(then)));
}

void savePaletteThen(Desk& desk, const Command& then) {
    const Session& session = desk.project->session;
    if (!session.paletteIsUnsaved()) return then();
    if (session.paletteFile().empty()) return askWhereToSavePalette(desk, then);
    const Command write = [writer = paletteWriter(desk, then), file = session.paletteFile()] { writer(file, true); };
    if (!session.paletteChangedOnDisk()) return write();
    desk.dialog =
        question("The palette changed on disk", nameOf(session.paletteFile()) + " was changed by something else.",
                 {{"Overwrite it", write}});
}

void saveWardrobeThen(Desk& desk, const Command& then) {
    Session& session = desk.project->session;
    if (!session.wardrobeIsUnsaved()) return then();
    const WriteFile write = [&desk, &session, then](const fs::path& file, bool force) {
        session.saveWardrobe(file, force);
        desk.say("Saved " + nameOf(file));
        then();
    };
    const Source& source = session.source();
    if (!source.isWardrobeFile())
        return askWhereToWrite(
            desk,
            newFileRequest(desk, "Save a new wardrobe",
                           source.isBundled()
                               ? "The hero's art is written beside it."
                               : "Looks, ramps and swatches live in a wardrobe. Beside the art, it opens with that.",
                           "wardrobe.json"),
            write);
    if (!session.wardrobeChangedOnDisk()) return write(source.input(), false);
    desk.dialog = question("The wardrobe changed on disk",
                           nameOf(source.input()) +
                               " was changed by something else. Saving puts your edits on top of the last version "
                               "that loaded without an error.",
                           {{"Save anyway", [write, file = source.input()] { write(file, true); }}});
}

void saveAllThen(Desk& desk, const Command& then) {
    saveWardrobeThen(desk, [&desk, then] { savePaletteThen(desk, then); });
}

void closeThen(Desk& desk, const Command& then) {
    if (!desk.project || !desk.project->session.isUnsaved()) return then();
    desk.dialog = question("Save your edits?", nameOf(desk.project->session.source().input()) + " has unsaved edits.",
                           {{"Save", [&desk, then] { saveAllThen(desk, then); }}, {"Discard them", then}});
}

using Export = std::function<Warnings(const fs::path&, const OutputOptions&)>;

void exportWith(Desk& desk, std::string title, std::string note, std::string_view extension, Export write,
                std::string companion = {}, Command drawOptions = {}) {
    std::string name = desk.project->session.lookName();
    std::ranges::replace_if(
        name, [](char letter) { return letter == '/' || letter == '\\' || letter == ':'; }, '_');
    auto guarded = [&desk, write = std::move(write)](const fs::path& file, bool force) {
        const Session& session = desk.project->session;
        OutputOptions options{session.sourceFiles(), force};
        options.protectedFiles.push_back(session.paletteFile());
        const Warnings losses = write(file, options);
        if (!losses.empty()) return desk.say("Wrote it, but " + losses.front().message, theme::warning);
        desk.say("Wrote " + nameOf(file));
    };
    askWhereToWrite(
        desk, {std::move(title), "Save", std::move(note), startFolder(desk), name += extension, std::move(drawOptions)},
        std::move(guarded), std::move(companion));
}

void drawExporting(Exporting& exporting) {
    ImGui::SetNextItemWidth(px(150));
    ImGui::SliderInt("##scale", &exporting.scale, 1, 16, "Scale %d×", ImGuiSliderFlags_AlwaysClamp);
    ImGui::SameLine();
    if (bool filled = exporting.background.a != 0; ImGui::Checkbox("Background", &filled))
        exporting.background.a = filled ? 255 : 0;
    if (exporting.background.a == 0) return;
    ImGui::SameLine();
    colorButton(exporting.background, "The background's colour");
}

void exportFilm(Desk& desk, std::string title, std::string note, std::string_view extension) {
    const Export write = [&desk](const fs::path& file, const OutputOptions& options) {
        const Exporting& how = desk.project->exporting;
        const auto camera = [&](const Character& it) {
            return render(it, {.scale = how.scale, .background = how.background});
        };
        return saveFilm(desk.project->player.fromTheStart(), file, {.camera = camera, .replacing = options});
    };
    exportWith(desk, std::move(title), std::move(note), extension, write, {},
               [&desk] { drawExporting(desk.project->exporting); });
}

void runInit(Desk& desk, const fs::path& art, const fs::path& wardrobe, bool force) {
    InitOptions options{desk.importOptions, force};
    std::size_t leftOut = 0;
    desk.worker->run("Reading " + nameOf(art), [&](Progress& progress) {
        options.import.progress = &progress;
        const InitResult result = writeStartingWardrobe({&art, 1}, wardrobe, options);
        leftOut = result.files.size() - std::ranges::count(result.files, "", &InitFile::leftOut);
    });
    // The options for sheets are in the wardrobe now, where they can be corrected.
    ImportOptions plain = desk.importOptions;
    plain.sheets = {};
    desk.open(Source::onDisk(wardrobe, plain));
    desk.editorToShow = Editor::Sheets;
    desk.say(
        detail::concat("Wrote ", nameOf(wardrobe), ". Check its guesses under Sheets.",
                       leftOut > 0 ? detail::concat(" Its comments list ", leftOut, " files that are left out.") : ""));
}

}  // namespace

void openInput(Desk& desk, const fs::path& file, const ImportOptions& options) {
    desk.open(Source::onDisk(file, options));
    const Session& session = desk.project->session;
    std::string saved = session.source().input() == file ? "" : nameOf(session.source().input());
    if (!session.paletteFile().empty()) saved += (saved.empty() ? "" : " and ") + nameOf(session.paletteFile());
    if (!saved.empty()) desk.say(detail::concat("Opened ", nameOf(file), " with ", saved));
}

void openFile(Desk& desk) {
    const UseFile open = [&desk](const fs::path& file) { openInput(desk, file, desk.importOptions); };
    closeThen(desk, [&desk, open] {
        desk.dialog = fileDialog(
            {"Open", "Open", "An .aseprite file, an export's JSON, a wardrobe, a PNG, a Flash file or a pack.",
             startFolder(desk)},
            open);
    });
}

void importFolder(Desk& desk) {
    closeThen(desk, [&desk] {
        FileRequest request{"Import a folder or a sheet", "Import",
                            "With no file's name, it is the folder that is listed.", startFolder(desk)};
        request.takesFolders = true;
        desk.dialog = fileDialog(std::move(request), [&desk](const fs::path& art) { startWardrobe(desk, art); });
    });
}

void startWardrobe(Desk& desk, const fs::path& art) {
    const fs::path whole = fs::canonical(art);
    const fs::path name = (is_directory(whole) ? whole.filename() : whole.stem()) += " wardrobe.json";
    askWhereToWrite(
        desk,
        {"Start a wardrobe", "Write",
         "celdye guesses a wardrobe for " + nameOf(whole) + ", which you can then correct. The art stays as it is.",
         whole.parent_path(), unusedFileName(whole.parent_path(), name)},
        [&desk, whole](const fs::path& file, bool force) { runInit(desk, whole, file, force); });
}

void openDropped(Desk& desk, const fs::path& file) {
    closeThen(desk, [&desk, file] {
        if (is_directory(file) || (isImageName(file) && findSavedWardrobe(file).empty()))
            return startWardrobe(desk, file);
        openInput(desk, file, desk.importOptions);
    });
}

void openHero(Desk& desk) {
    closeThen(desk, [&desk] { desk.open(Source::bundled()); });
}

void quit(Desk& desk) {
    closeThen(desk, [&desk] { desk.quitting = true; });
}

void saveAll(Desk& desk) {
    saveAllThen(desk, [] {});
}

void loadPaletteFile(Desk& desk) {
    desk.dialog = fileDialog(
        {"Load a palette", "Load", "It replaces the art's colours, beneath the look's dyes.", startFolder(desk)},
        [&desk](const fs::path& file) { desk.project->session.loadPaletteFile(file); });
}

void loadGradeFile(Desk& desk) {
    const UseFile load = [&desk](const fs::path& file) {
        const Asset& asset = *desk.project->session.asset();
        TableOptions table;
        if (!asset.palette().empty())
            table.art = [&] { return std::vector<Color>{asset.palette().begin(), asset.palette().end()}; };
        std::vector<fs::path> filesRead;
        const std::u8string text = file.u8string();
        desk.project->view.grade = loadGrade(std::string{text.begin(), text.end()}, table, filesRead);
    };
    desk.dialog = fileDialog({"Load a grade", "Load",
                              "A .cube file, or a table of two palettes. It shows over the dyes.", startFolder(desk)},
                             load);
}

void savePaletteAs(Desk& desk) {
    askWhereToSavePalette(desk, [] {});
}

void writeLookupTexture(Desk& desk) {
    exportWith(desk, "Write the lookup texture", "One pixel for each entry, by index.", "_lookup.png",
               [&desk](const fs::path& file, const OutputOptions& options) {
                   savePaletteTexture({&desk.project->session.palette(), 1}, file, options);
                   return Warnings{};
               });
}

void exportPng(Desk& desk) { exportFilm(desk, "Export a PNG", "The frames of this clip, side by side.", ".png"); }

void exportGif(Desk& desk) { exportFilm(desk, "Export a GIF", "This clip, animated.", ".gif"); }

void exportSheetFiles(Desk& desk) {
    const Export write = [&desk](const fs::path& file, const OutputOptions& options) {
        exportSheet(desk.project->player.character().look(), file, options);
        return Warnings{};
    };
    exportWith(desk, "Export a sheet", "Every clip, as Aseprite JSON with a PNG beside it.", ".json", write, ".png");
}

void exportSpriteFile(Desk& desk) {
    exportWith(desk, "Export a sprite", "Every clip, as an Aseprite file with this look's layers.", ".aseprite",
               [&desk](const fs::path& file, const OutputOptions& options) {
                   return exportSprite(desk.project->player.character().look(), file, options);
               });
}

}  // namespace celdye::studio
