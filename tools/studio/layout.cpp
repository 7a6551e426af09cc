#include "tools/studio/layout.hpp"

#include "tools/studio/file_actions.hpp"
#include "tools/studio/menus.hpp"
#include "tools/studio/panels/lists.hpp"
#include "tools/studio/panels/timeline.hpp"
#include "tools/studio/ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace celdye::studio {
namespace {

template <typename Draw>
void pane(const char* name, Box box, Draw draw) {
    if (box.empty()) return;
    ImGui::SetNextWindowPos({box.x, box.y});
    ImGui::SetNextWindowSize({box.width, box.height});
    ImGui::Begin(name, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus);
    draw();
    ImGui::End();
}

/// Returns whether it is the one that shows.
template <typename Draw>
bool tab(const char* name, Draw draw, bool select = false) {
    if (!ImGui::BeginTabItem(name, nullptr, select ? ImGuiTabItemFlags_SetSelected : 0)) return false;
    draw();
    ImGui::EndTabItem();
    return true;
}

void drawWelcome(Desk& desk) {
    const float width = px(300);
    const ImVec2 room = ImGui::GetWindowSize();
    ImGui::SetCursorPos({std::round((room.x - width) / 2), std::round(room.y / 3)});
    ImGui::BeginChild("welcome", {width, px(200)});
    label("celdye studio", theme::accent);
    paragraph("See layered art as the game will show it. Dress it, dye it and edit its palette.");
    ImGui::Spacing();
    if (button("Open a file...", "Ctrl+O", true, width)) desk.later([&desk] { openFile(desk); });
    if (button("Import a folder or a sheet...", "Ctrl+I", true, width)) desk.later([&desk] { importFolder(desk); });
    if (button("Open the sample hero", "Ctrl+H", true, width)) desk.later([&desk] { openHero(desk); });
    ImGui::EndChild();
}

void drawStatus(const Desk& desk, Box box) {
    ImGui::GetWindowDrawList()->PushClipRectFullScreen();
    fillBox(box, theme::well);
    const Vec2 start{box.x + px(10), std::round(box.center().y - ImGui::GetFontSize() / 2)};
    // A quick job would only make the line flicker.
    constexpr std::chrono::milliseconds longJob{200};
    if (const auto& job = desk.worker->job(); job && std::chrono::steady_clock::now() - job->start > longJob) {
        const std::size_t done = desk.worker->progress().done;
        const auto total = std::max<std::size_t>({desk.worker->progress().total, done, 1});
        fillBox({box.x, box.y, box.width * static_cast<float>(done) / static_cast<float>(total), box.height},
                theme::chosen);
        drawText(start, theme::text, job->title + "...");
    } else if (!desk.notice().empty()) {
        drawText(start, desk.noticeColor(), desk.notice());
    } else if (desk.project) {
        const Session& session = desk.project->session;
        const Asset& asset = *session.asset();
        drawText(start, theme::faint,
                 fmt::format("{} × {} px  ·  {} frames  ·  {} layers  ·  {}", asset.size().width, asset.size().height,
                             asset.frameCount(), asset.layers().size(),
                             session.isUnsaved() ? "unsaved edits (Ctrl+S)" : "no unsaved edits"));
    }
    ImGui::GetWindowDrawList()->PopClipRect();
}

void drawDialog(Desk& desk) {
    const std::string name = (desk.dialog ? desk.dialog->title : "") + "###dialog";
    if (desk.dialog && !ImGui::IsPopupOpen(name.c_str())) ImGui::OpenPopup(name.c_str());
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(px(560), screen.x), 0});
    if (!ImGui::BeginPopupModal(name.c_str(), nullptr, ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove)) return;
    if (Command answer = desk.dialog ? desk.dialog->draw() : nullptr) {
        desk.later(std::move(answer));
        desk.dialog.reset();
    }
    if (!desk.dialog) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

}  // namespace

void Layout::draw(Desk& desk, const FrameInfo& frame) {
    drawMenuBar(desk);
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float bar = ImGui::GetFrameHeight();
    const Box area{0, bar, screen.x, screen.y - 2 * bar};
    if (desk.project)
        drawProject(desk, frame, area);
    else
        pane("welcome", area, [&] { drawWelcome(desk); });
    const Box status{0, area.bottom(), screen.x, bar};
    pane("status", status, [&] { drawStatus(desk, status); });
    drawDialog(desk);
}

void Layout::drawProject(Desk& desk, const FrameInfo& frame, Box area) {
    const Box left{0, area.y, std::min(px(240), std::round(area.width / 4)), area.height};
    const float rightWidth = std::min(px(372), std::round(area.width * 0.36F));
    const Box right{area.width - rightWidth, area.y, rightWidth, area.height};

    const auto listed = static_cast<float>(
        std::min<std::size_t>(desk.project->session.problems().size(), area.height < px(600) ? 2 : 4));
    const float problemsHeight = listed > 0 ? px(44) + listed * ImGui::GetTextLineHeightWithSpacing() : 0;
    Box row{left.right(), area.y, right.x - left.right(), 0};
    const auto nextRow = [&row](float height) { return row = {row.x, row.bottom(), row.width, height}; };

    pane("browser", left, [&] { drawBrowser(desk); });
    pane("toolbar", nextRow(px(45)), [&] { drawStageToolbar(desk.project->view); });
    const float room = area.height - px(45) - px(122) - problemsHeight;
    const float sheetHeight = sheetsShow_ && sheets_.hasSheet() ? std::round(room * 0.65F) : 0;
    pane("sheet", nextRow(sheetHeight), [&] { sheets_.drawSheet(); });
    pane("stage", nextRow(room - sheetHeight), [&] { stage_.draw(desk, frame); });
    pane("timeline", nextRow(px(122)), [&] { drawTimeline(desk.project->player); });
    pane("problems", nextRow(problemsHeight), [&] { drawProblems(*desk.project); });
    pane("editors", right, [&] { drawEditors(desk); });
}

void Layout::drawBrowser(Desk& desk) {
    if (!ImGui::BeginTabBar("tabs")) return;
    Player& player = desk.project->player;
    tab("Clips", [&] { drawClips(player, clipSearch_); });
    tab("Layers", [&] { drawLayers(player); });
    tab("Mix", [&] { drawSecondChannel(player); });
    ImGui::EndTabBar();
}

void Layout::drawEditors(Desk& desk) {
    if (!ImGui::BeginTabBar("tabs")) return;
    const std::optional<Editor> wanted = std::exchange(desk.editorToShow, std::nullopt);
    tab(
        "Creator", [&] { creator_.draw(desk); }, wanted == Editor::Creator);
    tab(
        "Palette", [&] { palette_.draw(desk); }, wanted == Editor::Palette);
    sheetsShow_ = tab(
        "Sheets", [&] { sheets_.draw(desk); }, wanted == Editor::Sheets);
    ImGui::EndTabBar();
}

}  // namespace celdye::studio
