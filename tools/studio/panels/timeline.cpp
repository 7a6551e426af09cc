#include "tools/studio/panels/timeline.hpp"

#include "tools/studio/ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>

namespace celdye::studio {
namespace {

long long milliseconds(Time time) { return std::chrono::round<std::chrono::milliseconds>(time).count(); }

std::string eventsOn(const Asset& asset, int frame) {
    std::string names;
    for (const FrameEvent& event : asset.frameEvents(frame)) names += (names.empty() ? "" : ", ") + event.name;
    return names;
}

void drawTransport(Player& player) {
    if (iconButton(Icon::Back, "Previous frame (Left)")) player.step(-1);
    ImGui::SameLine();
    if (iconButton(player.playing() ? Icon::Pause : Icon::Play, "Play or pause (Space)"))
        player.setPlaying(!player.playing());
    ImGui::SameLine();
    if (iconButton(Icon::Forward, "Next frame (Right)")) player.step(1);
    ImGui::SameLine();
    if (bool looping = player.looping(); toggle("Loop", looping, "Repeat even the clips that end"))
        player.setLooping(looping);

    ImGui::SameLine();
    ImGui::SetNextItemWidth(std::min(px(130), ImGui::GetContentRegionAvail().x));
    float speed = player.speed();
    ImGui::SliderFloat("##speed", &speed, 0.1F, 4, "Speed %.2f×",
                       ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
    player.setSpeed(ImGui::IsItemClicked(ImGuiMouseButton_Right) ? 1 : speed);
    tip("Right-click for normal speed");

    const Character& character = player.character();
    const std::string place =
        fmt::format("{} / {}  ·  {} / {} ms", player.beat() + 1, player.beats().size(), milliseconds(character.time()),
                    milliseconds(player.asset().duration(character.clip())));
    alignRight(textWidth(place));
    label(ImGui::GetContentRegionAvail().x >= textWidth(place) ? place : "", theme::faint);
}

void drawBeat(const Asset& asset, const Beat& beat, Box cell, bool current) {
    fillBox({cell.x, cell.y, std::max(cell.width - px(2), 1.F), cell.height}, current ? theme::chosen : theme::control,
            px(3));
    const auto line = [&](float row, Color color, const std::string& text) {
        if (textWidth(text) + px(10) <= cell.width) drawText({cell.x + px(5), cell.y + px(4 + 17 * row)}, color, text);
    };
    line(0, theme::text, std::to_string(beat.frame + 1));
    line(1, current ? theme::text : theme::faint, fmt::format("{} ms", milliseconds(beat.duration)));
    const std::string events = eventsOn(asset, beat.frame);
    if (events.empty()) return;
    fillBox({cell.x, cell.bottom() - px(4), std::max(cell.width - px(2), px(2)), px(4)}, theme::warning, px(2));
    line(2, theme::warning, events);
}

void drawTrack(Player& player) {
    const ImVec2 room = ImGui::GetContentRegionAvail();
    if (room.x < 1 || room.y < 1) return;
    ImGui::InvisibleButton("##track", room);
    const Box track = lastItemBox();
    const auto length =
        static_cast<double>(std::max(player.asset().duration(player.character().clip()), Time{1}).count());
    const auto xOf = [&](Time time) {
        return track.x + std::round(track.width * static_cast<float>(static_cast<double>(time.count()) / length));
    };
    const float pointer = ImGui::GetIO().MousePos.x;
    if (ImGui::IsItemActive())
        player.seek(Time{std::llround(std::clamp((pointer - track.x) / track.width, 0.F, 1.F) * length)});

    for (const Beat& beat : player.beats()) {
        const Box cell{xOf(beat.start), track.y + px(6), xOf(beat.start + beat.duration) - xOf(beat.start),
                       track.height - px(6)};
        if (cell.empty()) continue;
        drawBeat(player.asset(), beat, cell, &beat == &player.beats()[player.beat()]);
        if (pointer >= cell.x && pointer < cell.right())
            tip(fmt::format("Frame {}, {} ms\n{}", beat.frame + 1, milliseconds(beat.duration),
                            eventsOn(player.asset(), beat.frame)));
    }
    const float now = xOf(player.character().time());
    fillBox({now - px(1), track.y, px(2), track.height}, theme::accent);
    ImGui::GetWindowDrawList()->AddTriangleFilled({now - px(5), track.y}, {now + px(5), track.y},
                                                  {now, track.y + px(7)}, packed(theme::accent));
}

}  // namespace

void drawTimeline(Player& player) {
    drawTransport(player);
    drawTrack(player);
}

}  // namespace celdye::studio
