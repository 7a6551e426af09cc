#include "tools/studio/menus.hpp"

#include "tools/studio/file_actions.hpp"
#include "tools/studio/panels/creator_panel.hpp"
#include "tools/studio/panels/palette_panel.hpp"
#include "tools/studio/ui/widgets.hpp"

#include <algorithm>
#include <vector>

namespace celdye::studio {
namespace {

/// One with no text is a dividing line.
struct MenuEntry {
    const char* text = nullptr;
    const char* shortcut = nullptr;
    std::vector<Chord> chords{};
    Command command{};
    bool enabled = true;
    bool checked = false;
};

struct Menu {
    const char* title;
    std::vector<MenuEntry> entries;
};

constexpr Chord ctrl(Key key) { return {key, true}; }

Menu fileMenu(Desk& desk) {
    const auto on = [&desk](void (*action)(Desk&)) { return [&desk, action] { action(desk); }; };
    const bool open = desk.project != nullptr;
    const bool hasPalette =
        open && !desk.project->session.asset()->palette().empty() && !desk.project->session.otherPalette();
    return {"File",
            {{"Open...", "Ctrl+O", {ctrl(Key::O)}, on(openFile)},
             {"Import a folder or a sheet...", "Ctrl+I", {ctrl(Key::I)}, on(importFolder)},
             {"Open the sample hero", "Ctrl+H", {ctrl(Key::H)}, on(openHero)},
             {"Reload", "F5", {{Key::F5}}, [&desk] { desk.project->session.reload(); }, open},
             {"Save", "Ctrl+S", {ctrl(Key::S)}, on(saveAll), open && desk.project->session.isUnsaved()},
             {},
             {"Export PNG...", nullptr, {}, on(exportPng), open},
             {"Export GIF...", "Ctrl+G", {ctrl(Key::G)}, on(exportGif), open},
             {"Export sheet...", "Ctrl+E", {ctrl(Key::E)}, on(exportSheetFiles), open},
             {"Export sprite...", nullptr, {}, on(exportSpriteFile), open},
             {},
             {"Load palette...", nullptr, {}, on(loadPaletteFile), hasPalette},
             {"Save palette as...", nullptr, {}, on(savePaletteAs), hasPalette},
             {"Write lookup texture...", nullptr, {}, on(writeLookupTexture), hasPalette},
             {},
             {"Quit", "Ctrl+Q", {ctrl(Key::Q)}, on(quit)}}};
}

Menu editMenu(Desk& desk) {
    Project& project = *desk.project;
    Session& session = project.session;
    const bool named = session.lookName() != "default";
    const bool selected = !project.selected().empty();
    return {"Edit",
            {{"Undo", "Ctrl+Z", {ctrl(Key::Z)}, [&] { session.undo(); }, session.canUndo()},
             {"Redo", "Ctrl+Y", {ctrl(Key::Y), {Key::Z, true, true}}, [&] { session.redo(); }, session.canRedo()},
             {},
             {"Copy colours", "Ctrl+C", {ctrl(Key::C)}, [&] { copySelection(project); }, selected},
             {"Paste colours", "Ctrl+V", {ctrl(Key::V)}, [&] { pasteIntoSelection(project); }, selected},
             {"Select all colours", "Ctrl+A", {ctrl(Key::A)}, [&] { project.selection.set(session.palette().order); }},
             {"Select none", "Esc", {{Key::Escape}}, [&] { project.selection.set({}); }, selected},
             {"Reset the palette", nullptr, {}, [&] { session.resetPalette(); }},
             {},
             {"Randomise the look", "R", {{Key::R}}, [&] { randomise(project); }},
             {"Rename the look...", nullptr, {}, [&] { askForNewLookName(desk); }, named},
             {"Delete the look", nullptr, {}, [&] { session.renameLook(std::nullopt); }, named}}};
}

Menu playMenu(Player& player) {
    const auto nextClip = [&player](std::size_t by) {
        const std::size_t count = player.asset().clips().size();
        player.play(ClipId{(player.character().clip().index() + by) % count});
    };
    const std::size_t back = player.asset().clips().size() - 1;
    return {
        "Play",
        {{player.playing() ? "Pause" : "Play", "Space", {{Key::Space}}, [&] { player.setPlaying(!player.playing()); }},
         {"Previous frame", "Left", {{Key::Left}}, [&] { player.step(-1); }},
         {"Next frame", "Right", {{Key::Right}}, [&] { player.step(1); }},
         {"First frame", "Home", {{Key::Home}}, [&] { player.seek({}); }},
         {},
         {"Previous clip", "Up", {{Key::Up}}, [nextClip, back] { nextClip(back); }},
         {"Next clip", "Down", {{Key::Down}}, [nextClip] { nextClip(1); }}}};
}

Menu viewMenu(Desk& desk) {
    View& view = desk.project->view;
    const auto flag = [](const char* text, const char* shortcut, Key key, bool& on) {
        return MenuEntry{text, shortcut, {{key}}, [&on] { on = !on; }, true, on};
    };
    const auto light = [&view](const char* text, const Grade& grade) {
        return MenuEntry{text, nullptr, {}, [&view, grade] { view.grade = grade; }, true, view.grade == grade};
    };
    const auto rescale = [&desk](float by) {
        return [&desk, by] { desk.scale = std::clamp(desk.scale + by, 0.75F, 4.F); };
    };
    return {"View",
            {{"Zoom in", "+", {{Key::Equal}, {Key::Equal, false, true}, {Key::Add}}, [&] { view.zoomBy(1); }},
             {"Zoom out", "-", {{Key::Hyphen}, {Key::Subtract}}, [&] { view.zoomBy(-1); }},
             {"Fit", "F", {{Key::F}}, [&] { view.fitted = true; }},
             {},
             flag("Onion skin", "O", Key::O, view.onionSkin),
             flag("Pivot and canvas", "P", Key::P, view.pivot),
             flag("Slices", "S", Key::S, view.slices),
             flag("Markers", "M", Key::M, view.markers),
             flag("Light", "L", Key::L, view.light),
             flag("Light that keeps to the palette", "K", Key::K, view.rampLight),
             flag("Crowd", "C", Key::C, view.crowd),
             flag("Highlight the selected colours", "H", Key::H, desk.project->highlight),
             {},
             light("Daylight", {}),
             light("Dusk", Grade::overlay({0xff, 0x70, 0x30}, 0.5F, BlendMode::Multiply)),
             light("Night", Grade::overlay({0x30, 0x50, 0xa0}, 0.8F, BlendMode::Multiply)),
             {"Grade from a file...", nullptr, {}, [&desk] { loadGradeFile(desk); }},
             {},
             {"Creator", "F1", {{Key::F1}}, [&] { desk.editorToShow = Editor::Creator; }},
             {"Palette", "F2", {{Key::F2}}, [&] { desk.editorToShow = Editor::Palette; }},
             {"Sheets", "F3", {{Key::F3}}, [&] { desk.editorToShow = Editor::Sheets; }},
             {},
             {"Larger interface", "Ctrl +", {ctrl(Key::Equal), ctrl(Key::Add)}, rescale(0.25F)},
             {"Smaller interface", "Ctrl -", {ctrl(Key::Hyphen), ctrl(Key::Subtract)}, rescale(-0.25F)}}};
}

std::vector<Menu> menusOf(Desk& desk) {
    if (!desk.project) return {fileMenu(desk)};
    return {fileMenu(desk), editMenu(desk), playMenu(desk.project->player), viewMenu(desk)};
}

}  // namespace

void drawMenuBar(Desk& desk) {
    if (!ImGui::BeginMainMenuBar()) return;
    for (const Menu& menu : menusOf(desk)) {
        if (!ImGui::BeginMenu(menu.title)) continue;
        for (const MenuEntry& entry : menu.entries) {
            if (entry.text == nullptr)
                ImGui::Separator();
            else if (ImGui::MenuItem(entry.text, entry.shortcut, entry.checked, entry.enabled))
                desk.later(entry.command);
        }
        ImGui::EndMenu();
    }
    ImGui::EndMainMenuBar();
}

void runShortcut(Desk& desk, Chord chord) {
    for (const Menu& menu : menusOf(desk))
        for (const MenuEntry& entry : menu.entries)
            if (entry.enabled && std::ranges::count(entry.chords, chord) != 0) desk.later(entry.command);
}

}  // namespace celdye::studio
