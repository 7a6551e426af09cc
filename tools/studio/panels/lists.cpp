#include "tools/studio/panels/lists.hpp"

#include "importer/edit/edit.hpp"
#include "tools/studio/model/wording.hpp"
#include "tools/studio/ui/fonts.hpp"
#include "tools/studio/ui/widgets.hpp"

#include <fmt/format.h>

#include <chrono>

namespace celdye::studio {
namespace {

/// Top layer first, as in Aseprite. `drawControls` puts a layer's own widgets in front of its name.
template <typename DrawControls>
void drawLayerTree(const Character& character, LayerId parent, const DrawControls& drawControls) {
    const std::span<const Layer> layers = character.asset()->layers();
    for (std::size_t i = layers.size(); i-- > 0;) {
        const Layer& layer = layers[i];
        if (layer.parent != parent) continue;
        const IdScope id{layer.name.c_str()};
        drawControls(LayerId{i});
        ImGui::SameLine();
        ImGui::PushStyleColor(ImGuiCol_Text, packed(character.look().shows(LayerId{i}) ? theme::text : theme::faint));
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2{px(2), 0});
        const char* role = layer.role == Layer::Role::Art    ? ""
                           : layer.role == Layer::Role::Mask ? " (mask)"
                                                             : " (marker)";
        noteLetters(layer.name);
        const bool open =
            ImGui::TreeNodeEx("node", ImGuiTreeNodeFlags_SpanAvailWidth | (layer.group ? 0 : ImGuiTreeNodeFlags_Leaf),
                              "%s%s", layer.name.c_str(), role);
        ImGui::PopStyleVar();
        ImGui::PopStyleColor();
        if (!open) continue;
        if (layer.group) drawLayerTree(character, LayerId{i}, drawControls);
        ImGui::TreePop();
    }
}

void drawSecondClip(const Asset& asset, SecondChannel& second) {
    ImGui::SetNextItemWidth(-1);
    if (!beginCombo("##clip", second.clip.empty() ? "No second clip" : second.clip)) return;
    if (listRow("No second clip", second.clip.empty())) second.clip.clear();
    for (const Clip& clip : asset.clips()) {
        const IdScope id{clip.name.c_str()};
        if (listRow(clip.name, clip.name == second.clip)) second.clip = clip.name;
    }
    ImGui::EndCombo();
}

}  // namespace

void drawClips(Player& player, std::string& search) {
    ImGui::SetNextItemWidth(-1);
    textField("##search", search, "Search");
    const std::string wanted = detail::lowerCase(detail::trim(search));
    const Asset& asset = player.asset();
    const auto row = [&](ClipId clip, std::string_view name) {
        if (detail::lowerCase(name).find(wanted) == std::string::npos) return;
        const IdScope id{clip.index()};
        const std::chrono::duration<double> length = asset.duration(clip);
        if (listRow(name, clip == player.character().clip(), fmt::format("{:.2f} s", length.count())))
            player.play(clip);
    };
    ImGui::BeginChild("clips");
    ImGui::Spacing();
    for (std::size_t i = 0; i < asset.clips().size(); ++i) row(ClipId{i}, asset.clips()[i].name);
    ImGui::Separator();
    row(asset.timeline(), "Whole timeline");
    ImGui::EndChild();
}

void drawLayers(Player& player) {
    if (button("Show as worn", "Ends all hiding and soloing", player.layersAreChanged(), -1)) player.resetLayers();
    ImGui::BeginChild("layers");
    drawLayerTree(player.character(), {}, [&](LayerId layer) {
        if (iconSwitch(Icon::Eye, player.character().look().shows(layer), "Hide or show")) player.toggleEye(layer);
        ImGui::SameLine(0, px(2));
        if (iconSwitch(Icon::Solo, player.isSolo(layer), "Solo: show only this")) player.toggleSolo(layer);
    });
    ImGui::EndChild();
}

void drawSecondChannel(Player& player) {
    SecondChannel second = player.second();
    paragraph("Plays a second clip over the first, on the ticked layers. With none ticked, on all.");
    drawSecondClip(player.asset(), second);
    ImGui::SetNextItemWidth(-1);
    ImGui::SliderFloat("##weight", &second.weight, 0, 1, "Weight %.2f", ImGuiSliderFlags_AlwaysClamp);
    tip("Moving parts blend by weight. Drawn frames come from the heavier clip.");

    ImGui::BeginChild("mask");
    drawLayerTree(player.character(), {}, [&](LayerId layer) {
        const std::string& path = player.asset().layer(layer).path;
        bool ticked = second.layers.contains(path);
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2{});
        if (ImGui::Checkbox("##on", &ticked) && second.layers.erase(path) == 0) second.layers.insert(path);
        ImGui::PopStyleVar();
    });
    ImGui::EndChild();
    if (second != player.second()) player.setSecond(std::move(second));
}

void drawProblems(Project& project) {
    const Warnings& problems = project.session.problems();
    label(fmt::format("{} {}", problems.size(), problems.size() == 1 ? "warning" : "warnings"), theme::warning);
    ImGui::BeginChild("problems");
    clippedList(problems.size(), [&](std::size_t i) {
        if (listRow(problemFirst(problems[i], project.session.source().input().parent_path()), false))
            project.player.jumpTo(problems[i]);
        tip(problems[i].message);
    });
    ImGui::EndChild();
}

}  // namespace celdye::studio
