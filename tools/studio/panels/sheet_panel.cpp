#include "tools/studio/panels/sheet_panel.hpp"

#include <celdye/picture_file.hpp>
#include <celdye/sfml/convert.hpp>

#include "tools/studio/ui/imgui_compat.hpp"
#include "tools/studio/ui/widgets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace celdye::studio {
namespace {

void editLater(Desk& desk, std::vector<JsonEdit> edits) {
    desk.later([&desk, edits = std::move(edits)] { desk.project->session.editWardrobe(edits); });
}

void fieldName(const char* name) {
    ImGui::AlignTextToFramePadding();
    label(name, theme::faint);
    ImGui::SameLine(px(72));
    ImGui::SetNextItemWidth(-1);
}

void pairField(const char* name, int& x, int& y) {
    const IdScope id{name};
    fieldName(name);
    std::array pair{x, y};
    ImGui::InputInt2("##pair", pair.data());
    x = std::clamp(pair[0], 0, 16'384);
    y = std::clamp(pair[1], 0, 16'384);
}

std::vector<std::string> namesInList(std::string_view text) {
    std::vector<std::string> names;
    for (const std::string_view name : detail::split(text, ','))
        if (!detail::trim(name).empty()) names.emplace_back(detail::trim(name));
    return names;
}

/// `first` is that of the cells along one side, which are `pitch` apart.
int cellsAlong(int length, int first, int cell, int pitch) {
    return length < first + cell ? 0 : (length - first - cell) / pitch + 1;
}

}  // namespace

void SheetPanel::follow(Desk& desk) {
    const Session& session = desk.project->session;
    if (asset_.lock() == session.asset()) return;
    asset_ = session.asset();
    cellOfAsset_ = session.asset()->size();
    const GridKeys before = std::exchange(written_, sheetKeysOf(session.wardrobeText(), *session.asset())).grid;
    if (written_.grid != before) {
        grid_ = written_.grid;
        rows_ = fmt::format("{}", fmt::join(grid_.rows, ", "));
    }
    std::vector<std::filesystem::path> art = session.sourceFiles();
    if (session.source().isWardrobeFile()) std::erase(art, session.source().input());
    sheets_ = plainSheetsAmong(art);
    texture_.reset();
    if (!sheets_.empty()) load(desk, std::ranges::count(sheets_, sheet_) != 0 ? sheet_ : sheets_.front());
}

void SheetPanel::load(Desk& desk, const std::filesystem::path& file) {
    sheet_ = file;
    try {
        texture_ = std::make_unique<sf::Texture>(toTexture(loadPicture(sheet_)));
    } catch (const Error& error) {
        desk.say(error.what(), theme::error);
    }
}

void SheetPanel::draw(Desk& desk) {
    follow(desk);
    ImGui::BeginChild("sheets");
    if (sheets_.empty()) {
        paragraph("This art has no plain sheets to cut.");
    } else {
        drawSheetChoice(desk);
        heading("Grid");
        drawGrid(desk);
        heading("Clips");
        drawClips(desk);
    }
    heading("Order of layers");
    drawOrder(desk);
    ImGui::EndChild();
}

void SheetPanel::drawSheetChoice(Desk& desk) {
    const auto nameOf = [folder =
                             desk.project->session.source().input().parent_path()](const std::filesystem::path& file) {
        return detail::toUtf8(file.lexically_proximate(folder));
    };
    ImGui::SetNextItemWidth(-1);
    ImGui::SetNextWindowSizeConstraints({px(560), 0}, {px(560), px(400)});
    if (!beginCombo("##sheet", detail::toUtf8(sheet_.parent_path().filename() / sheet_.filename()))) return;
    clippedList(sheets_.size(), [&](std::size_t i) {
        if (listRow(nameOf(sheets_[i]), sheets_[i] == sheet_)) load(desk, sheets_[i]);
    });
    ImGui::EndCombo();
}

void SheetPanel::drawGrid(Desk& desk) {
    if (bool used = !grid_.layout.empty(); !written_.grid.layout.empty()) {
        ImGui::Checkbox("##layout", &used);
        ImGui::SameLine();
        label("Use the layout " + written_.grid.layout);
        grid_.layout = used ? written_.grid.layout : "";
    }
    pairField("Cell", grid_.cell.width, grid_.cell.height);
    tip("With zeros, that of the layout or else the whole image");
    pairField("Margin", grid_.margin.x, grid_.margin.y);
    pairField("Spacing", grid_.spacing.x, grid_.spacing.y);
    fieldName("Rows");
    if (textField("##rows", rows_, "up, left, down, right")) grid_.rows = namesInList(rows_);
    tip("A clip's name for each row, with commas between");
    if (button("Cut with this grid", "Puts it into the wardrobe", grid_ != written_.grid, -1))
        editLater(desk, editsForGrid(grid_));
}

void SheetPanel::drawClips(Desk& desk) {
    for (const CellClip& clip : written_.clips) {
        const IdScope id{clip.name.c_str()};
        if (listRow(clip.name, clip.name == clip_.name, fmt::format("{} cells", clip.cells.size()))) clip_ = clip;
    }
    fieldName("Name");
    textField("##clip", clip_.name, "walk_down");
    fieldName("Frame");
    ImGui::DragInt("##duration", &clip_.milliseconds, 2, 0, 65'535, clip_.milliseconds > 0 ? "%d ms" : "as the sheet's",
                   ImGuiSliderFlags_AlwaysClamp);
    paragraph(clip_.cells.empty()
                  ? "Click cells on the sheet, in the order that they play. A right click takes the last one back."
                  : fmt::format("Cells: {}", fmt::join(clip_.cells, ", ")));
    if (!written_.grid.layout.empty() && written_.clips.empty())
        paragraph("Clips of your own take the place of the layout's.", theme::warning);

    const auto write = [&](const CellClip& clip) {
        editLater(desk, editsForClip(clip, desk.project->session.wardrobeText(), written_.clips));
        clip_ = {.milliseconds = clip_.milliseconds};
    };
    const bool isWritten = std::ranges::count(written_.clips, clip_.name, &CellClip::name) != 0;
    const std::string name{detail::trim(clip_.name)};
    const bool isWhole = !name.empty() && !clip_.cells.empty() && grid_ == written_.grid;
    const float half = shareOfRow(2);
    if (button(isWritten ? "Change" : "Add", "It needs a name, cells, and the grid to be in the wardrobe", isWhole,
               half))
        write({name, clip_.cells, clip_.milliseconds});
    ImGui::SameLine();
    if (button("Delete", {}, isWritten, half)) write({clip_.name});
}

void SheetPanel::drawOrder(Desk& desk) const {
    paragraph("Drag a layer. The top one is drawn in front.");
    const std::vector<std::string>& order = written_.order;
    for (std::size_t place = order.size(); place-- > 0;) {
        const IdScope id{place};
        listRow(order[place], false);
        if (ImGui::BeginDragDropSource()) {
            ImGui::SetDragDropPayload("layer", &place, sizeof place);
            label(order[place]);
            ImGui::EndDragDropSource();
        }
        if (!ImGui::BeginDragDropTarget()) continue;
        if (const ImGuiPayload* payload = ImGui::AcceptDragDropPayload("layer")) {
            const std::size_t from = std::min(*static_cast<const std::size_t*>(payload->Data), order.size() - 1);
            std::vector<std::string> moved = order;
            std::erase(moved, order[from]);
            moved.insert(moved.begin() + static_cast<std::ptrdiff_t>(place), order[from]);
            editLater(desk, {editForOrder(moved)});
        }
        ImGui::EndDragDropTarget();
    }
}

void SheetPanel::drawSheet() {
    ImGui::BeginChild("sheet", {}, false, ImGuiWindowFlags_HorizontalScrollbar);
    const sf::Vector2f size{texture_->getSize()};
    const ImVec2 room = ImGui::GetWindowSize();
    const float zoom = std::max(1.F, std::floor(std::min(room.x / size.x, room.y / size.y)));
    ImGui::InvisibleButton("##sheet", {size.x * zoom, size.y * zoom});
    const Box picture = lastItemBox();
    fillBox(picture, theme::hovered);
    ImGui::GetWindowDrawList()->AddImage(textureId(texture_->getNativeHandle()), {picture.x, picture.y},
                                         {picture.right(), picture.bottom()});
    drawCells(picture, zoom);
    ImGui::EndChild();
}

void SheetPanel::drawCells(Box picture, float zoom) {
    const Size cell = grid_.cell.width > 0 && grid_.cell.height > 0 ? grid_.cell : cellOfAsset_;
    const Point pitch{cell.width + grid_.spacing.x, cell.height + grid_.spacing.y};
    const sf::Vector2i size{texture_->getSize()};
    const int columns = cellsAlong(size.x, grid_.margin.x, cell.width, pitch.x);
    const int count = columns * cellsAlong(size.y, grid_.margin.y, cell.height, pitch.y);
    // A size that is half typed would make millions.
    constexpr int mostCells = 4096;
    if (count > mostCells) return;

    const Matrix toScreen = Matrix::translation({picture.x, picture.y}) * Matrix::scaling({zoom, zoom});
    for (int number = 0; number < count; ++number) {
        const Box box = toScreen.applyToBox(
            detail::toBox(Rect{grid_.margin.x + number % columns * pitch.x, grid_.margin.y + number / columns * pitch.y,
                               cell.width, cell.height}));
        if (!ImGui::IsRectVisible({box.x, box.y}, {box.right(), box.bottom()})) continue;
        const bool hovered =
            ImGui::IsItemHovered() && ImGui::IsMouseHoveringRect({box.x, box.y}, {box.right(), box.bottom()});
        if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) clip_.cells.push_back(number);
        const bool inClip = std::ranges::count(clip_.cells, number) != 0;
        if (hovered || inClip) fillBox(box, {112, 160, 255, 70});
        strokeBox(box, inClip ? theme::warning : Color{112, 160, 255, 150});
        if (box.width >= px(24))
            drawText({box.x + px(3), box.y + px(1)}, inClip ? theme::warning : theme::faint, std::to_string(number));
    }
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right) && !clip_.cells.empty()) clip_.cells.pop_back();
}

}  // namespace celdye::studio
