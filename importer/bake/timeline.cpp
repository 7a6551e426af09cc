#include "importer/bake/timeline.hpp"

#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <numeric>

namespace celdye::detail {

std::vector<std::string_view> eventNames(std::string_view userText) {
    std::vector<std::string_view> names;
    for (const std::string_view line : split(userText, '\n')) {
        const std::size_t colon = line.find(':');
        if (colon == std::string_view::npos || lowerCase(trim(line.substr(0, colon))) != "event") continue;
        if (const std::string_view name = trim(line.substr(colon + 1)); !name.empty()) names.push_back(name);
    }
    return names;
}

void completeTimeline(Art& art) {
    checkLimit(art.frames.size(), maxCount, "frames");
    for (Frame& frame : art.frames)
        if (frame.duration <= Time{}) frame.duration = std::chrono::milliseconds{1};
    if (art.clips.empty()) {
        art.clips.push_back({.name = "default", .frames = std::vector<int>(art.frames.size())});
        std::iota(art.clips[0].frames.begin(), art.clips[0].frames.end(), 0);
    }
    for (Clip& clip : art.clips)
        if (clip.canvas.empty()) clip.canvas = art.canvas;
}

std::optional<Point> slicePivot(std::span<const Slice> slices) noexcept {
    const auto add = [](std::int64_t a, std::int64_t b) {
        return static_cast<int>(std::clamp<std::int64_t>(a + b, -maxCoordinate, maxCoordinate));
    };
    for (const Slice& slice : slices)
        for (const Slice::Key& key : slice.keys)
            if (key.pivot) return Point{add(key.bounds.x, key.pivot->x), add(key.bounds.y, key.pivot->y)};
    return std::nullopt;
}

void setPivots(Draft& draft) {
    const std::optional<Point> own = draft.parts ? Point{} : slicePivot(draft.slices);
    draft.ownPivot = own.has_value();
    draft.pivot = own.value_or(bottomCenter(draft.canvas));
    for (Clip& clip : draft.clips) clip.pivot = own.value_or(bottomCenter(clip.canvas));
}

void findEvents(Art& art) {
    std::vector<std::vector<std::string_view>> names;
    names.reserve(art.celUserData.size());
    for (const UserData& data : art.celUserData) names.push_back(eventNames(data.text));

    for (Frame& frame : art.frames) {
        const auto readersOwn = static_cast<std::ptrdiff_t>(frame.events.size());
        for (const Cel& cel : frame.cels) {
            if (!cel.userData) continue;
            for (const std::string_view name : names[cel.userData.index()])
                frame.events.push_back({std::string{name}, cel.layer});
        }
        std::stable_sort(frame.events.begin() + readersOwn, frame.events.end(),
                         [](const FrameEvent& a, const FrameEvent& b) { return a.layer < b.layer; });
    }
}

}  // namespace celdye::detail
