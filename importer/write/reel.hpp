// The timeline as an export has it: frames in a row, with tags and slices on them.
#pragma once

#include <celdye/character.hpp>

#include "importer/read/document/tags.hpp"
#include "runtime/draw/draw_list.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace celdye::detail {

/// One exported frame: a frame of the timeline, as one clip shows it.
struct Shot {
    ClipId clip;
    int frame = 0;
    Time start{};  ///< In the clip.
    int milliseconds = 0;
};

struct Reel {
    std::vector<Shot> shots{};
    std::vector<Tag> tags{};
    Rect canvas{};  ///< Holds every clip of the asset, with the pivot at the origin.
    /// On the canvas. One called `pivot` comes first if the others would not give the pivot back.
    std::vector<Slice> slices{};
};

/// A clip that none of these can play is written out in play order.
enum class TagKinds : std::uint8_t {
    All,
    Portable,  ///< Forward, reverse and endless ping-pong. Phaser plays the others wrongly.
};

/// The timeline as it is, and after it each clip that is no stretch of that, such as a mirrored one.
[[nodiscard]] Reel reelOfAsset(const AssetPtr& asset, TagKinds kinds);

/// A reel with one portable tag for each clip. Frames that no clip plays stay beside their neighbour, outside its tag.
[[nodiscard]] std::vector<Reel> reelsOfClips(const AssetPtr& asset);

void goTo(Character& character, const Shot& shot);

/// What a marker or a mask has now, which no draw list holds.
[[nodiscard]] DrawList quadsOfHelper(const Character& character, LayerId layer);

/// As in play, only an item that is off silences its events.
[[nodiscard]] bool reportsEvent(const Look& look, const FrameEvent& event);

/// Adds the line that stands for an event in a cel's user data.
void addEventLine(UserData& data, std::string_view event);

}  // namespace celdye::detail
