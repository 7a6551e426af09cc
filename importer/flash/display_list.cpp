#include "importer/flash/display_list.hpp"

#include "runtime/support/limits.hpp"

#include <algorithm>

namespace celdye::detail::swf {
namespace {

void applyChanges(const PlaceObject& place, timeline::Instance& instance) {
    if (place.matrix) instance.placement.matrix = *place.matrix;
    if (place.color) instance.placement.color = *place.color;
    if (place.filters) instance.filters = place.filters;
    if (place.visible) instance.visible = *place.visible;
    if (place.blend) {
        instance.blend = *place.blend;
        instance.isolated = place.isolated;
    }
}

}  // namespace

std::optional<timeline::Instance>& DisplayList::keyframe(Depth& depth) const {
    if (depth.keys.empty())
        depth.keys.push_back({frame_});
    else if (depth.keys.back().frame != frame_)
        depth.keys.push_back({frame_, depth.keys.back().instance});
    return depth.keys.back().instance;
}

void DisplayList::place(const PlaceObject& place) {
    if (place.hasScripts) library_->skip(Skipped::Scripts);
    if (place.hasOtherFilters) library_->skip(Skipped::Filters);

    Depth& depth = depths_[place.depth];
    std::optional<timeline::Instance>& instance = keyframe(depth);
    // A player neither places on a depth that is taken, nor changes one that is empty.
    if (place.moves != instance.has_value() || (!place.moves && !place.character)) return;
    if (!place.moves) {
        instance = timeline::Instance{.name = place.name, .born = frame_};
        if (place.clipDepth > 0) instance->masksUpTo = place.clipDepth;
        depth.ratio = 0;
    }
    applyChanges(place, *instance);

    // Only a drawing can be swapped in place: a movie clip stays what it is.
    if (instance->symbol) return;
    depth.character = place.character.value_or(depth.character);
    depth.ratio = place.ratio.value_or(depth.ratio);
    const Library::Content content = library_->use(depth.character, depth.ratio, place.name);
    if (place.moves && !content.drawing) return;
    instance->drawing = content.drawing;
    instance->symbol = content.symbol;
}

void DisplayList::remove(int depth) { keyframe(depths_[depth]).reset(); }

void DisplayList::label(std::string_view name) { labels_.push_back({frame_, name}); }

void DisplayList::showFrame() { checkLimit(++frame_, maxCount, "frames"); }

timeline::Symbol DisplayList::finish() && {
    timeline::Symbol symbol{.frameCount = std::max(frame_, 1), .labels = std::move(labels_)};
    for (auto& [number, depth] : depths_) {
        if (depth.keys.back().frame == symbol.frameCount) depth.keys.pop_back();
        if (!depth.keys.empty()) symbol.tracks.push_back({number, std::to_string(number), std::move(depth.keys)});
    }
    return symbol;
}

}  // namespace celdye::detail::swf
