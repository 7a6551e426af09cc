#pragma once

#include <celdye/character.hpp>

#include "importer/document/tags.hpp"

#include <vector>

namespace celdye::detail {

/// One frame of a sheet: a frame of the timeline, as one clip shows it.
struct Shot {
    ClipId clip;
    int frame = 0;
    Time start{};  ///< In the clip.
};

/// A sheet's frames, and the tags that play them.
struct Reel {
    std::vector<Shot> shots{};
    std::vector<Tag> tags{};
};

/// One clip as one tag. It keeps its direction where a tag can play it, and is written out in play order otherwise.
[[nodiscard]] Reel reelOfClip(const Asset& asset, ClipId id);

/// The timeline as it is, and after it each clip that is no stretch of that, such as a mirrored one.
[[nodiscard]] Reel reelOfAsset(const Asset& asset);

/// The canvas that holds every clip, with the pivot at the origin.
[[nodiscard]] Rect sharedCanvas(const AssetPtr& asset);

void goTo(Character& character, const Shot& shot);

}  // namespace celdye::detail
