#include "runtime/combine/merge.hpp"

#include "runtime/support/rects.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

namespace celdye::detail {
namespace {

/// A clip of one source.
struct Take {
    const Art& art;
    const Clip& clip;
};

/// The follower's frame for each step of the leader's clip, if the two have as many frames.
std::optional<std::vector<int>> followByCount(const Clip& leader, const Clip& follower) {
    const std::vector<int> leading = distinctFrames(leader);
    const std::vector<int> own = distinctFrames(follower);
    if (own.size() != leading.size())
        return follower.frames.size() == leader.frames.size() ? std::optional{follower.frames} : std::nullopt;
    std::vector<int> frames;
    frames.reserve(leader.frames.size());
    for (const int frame : leader.frames)
        frames.push_back(own[std::ranges::lower_bound(leading, frame) - leading.begin()]);
    return frames;
}

/// The follower loops under an endless clip, and holds its last frame under any other.
std::vector<int> followByTime(Take leader, Take follower) {
    std::vector<Time> ends;
    ends.reserve(follower.clip.frames.size());
    for (const int frame : follower.clip.frames)
        ends.push_back((ends.empty() ? Time{} : ends.back()) + follower.art.frames[frame].duration);

    std::vector<int> frames;
    Time now{};
    for (const int frame : leader.clip.frames) {
        const Time time = leader.clip.repeat == 0 ? now % ends.back() : std::min(now, ends.back() - Time{1});
        frames.push_back(follower.clip.frames[std::ranges::upper_bound(ends, time) - ends.begin()]);
        now += leader.art.frames[frame].duration;
    }
    return frames;
}

void addFollower(ClipPlan& plan, MergeSources sources, std::size_t source, const Clip& own) {
    const Take leader{*sources[plan.steps[0][0].source], plan.clip};
    const Take follower{*sources[source], own};
    const std::optional<std::vector<int>> byCount = followByCount(plan.clip, own);
    const std::vector<int> frames = byCount ? *byCount : followByTime(leader, follower);
    bool fits = true;
    for (std::size_t step = 0; step < frames.size(); ++step) {
        const bool held = !byCount && step > 0 && frames[step] == frames[step - 1];
        plan.steps[step].push_back({source, frames[step], held});
        const bool inStep =
            byCount && follower.art.frames[frames[step]].duration == leader.art.frames[plan.clip.frames[step]].duration;
        if (!inStep && std::exchange(fits, false)) plan.misfits.push_back({source, &own, !byCount, step, frames[step]});
    }
    plan.clip.canvas = unite(plan.clip.canvas, own.canvas);
}

/// A mirrored clip is known by having the leader and the frames of one that is not.
void completeMirrors(std::span<ClipPlan> plans) {
    const auto ledFrames = [](const ClipPlan& plan) { return std::pair{plan.steps[0][0].source, plan.clip.frames}; };
    std::map<std::pair<std::size_t, std::vector<int>>, const ClipPlan*> drawn;
    for (const ClipPlan& plan : plans)
        if (!plan.clip.mirrored) drawn.emplace(ledFrames(plan), &plan);
    for (ClipPlan& plan : plans) {
        const auto original = plan.clip.mirrored ? drawn.find(ledFrames(plan)) : drawn.end();
        if (original == drawn.end()) continue;
        for (std::size_t step = 0; step < plan.steps.size(); ++step) {
            std::vector<SourceFrame> parts;
            std::ranges::set_union(plan.steps[step], original->second->steps[step], std::back_inserter(parts), {},
                                   &SourceFrame::source, &SourceFrame::source);
            plan.steps[step] = std::move(parts);
        }
        plan.clip.canvas = unite(plan.clip.canvas, original->second->clip.canvas);
    }
}

bool sameTimeline(const Art& a, const Art& b) {
    return a.frames.size() == b.frames.size() && std::ranges::equal(a.clips, b.clips, [](const Clip& x, const Clip& y) {
               return x.name == y.name && x.frames == y.frames;
           });
}

}  // namespace

std::vector<int> distinctFrames(const Clip& clip) {
    std::vector<int> frames = clip.frames;
    std::ranges::sort(frames);
    frames.erase(std::unique(frames.begin(), frames.end()), frames.end());
    return frames;
}

std::vector<ClipPlan> lineUpClips(MergeSources sources) {
    std::vector<ClipPlan> plans;
    std::map<std::string_view, std::size_t> byName;
    for (std::size_t source = 0; source < sources.size(); ++source) {
        for (const Clip& clip : sources[source]->clips) {
            const auto [known, isNew] = byName.try_emplace(clip.name, plans.size());
            if (isNew) {
                ClipPlan& plan = plans.emplace_back(ClipPlan{clip});
                for (const int frame : clip.frames) plan.steps.push_back({{source, frame}});
            } else if (clip.mirrored == plans[known->second].clip.mirrored) {
                addFollower(plans[known->second], sources, source, clip);
            }
        }
    }
    completeMirrors(plans);
    return plans;
}

std::vector<FramePlan> planLooseFrames(MergeSources sources, std::size_t leader, std::span<const int> frames) {
    if (frames.empty()) return {};
    FramePlan plan;
    for (std::size_t source = leader; source < sources.size(); ++source)
        if (sameTimeline(*sources[leader], *sources[source])) plan.parts.push_back({source});
    std::vector<FramePlan> plans;
    for (const int frame : frames) {
        for (SourceFrame& part : plan.parts) part.frame = frame;
        plans.push_back(plan);
    }
    return plans;
}

TimelinePlan numberFrames(std::span<const ClipPlan> clips, std::span<const FramePlan> looseFrames) {
    std::map<FramePlan, int> numbers;
    for (const ClipPlan& plan : clips)
        for (const auto& parts : plan.steps) numbers[{parts, plan.variant}];
    for (const FramePlan& frame : looseFrames) numbers[frame];

    TimelinePlan timeline;
    for (auto& [frame, number] : numbers) {
        number = static_cast<int>(timeline.frames.size());
        timeline.frames.push_back(frame);
    }
    for (const ClipPlan& plan : clips) {
        Clip& clip = timeline.clips.emplace_back(plan.clip);
        for (std::size_t step = 0; step < plan.steps.size(); ++step)
            clip.frames[step] = numbers[{plan.steps[step], plan.variant}];
    }
    return timeline;
}

std::vector<int> unplayedFrames(const Art& art) {
    std::vector<bool> played(art.frames.size());
    for (const Clip& clip : art.clips)
        for (const int frame : clip.frames) played[frame] = true;
    std::vector<int> frames;
    for (std::size_t frame = 0; frame < played.size(); ++frame)
        if (!played[frame]) frames.push_back(static_cast<int>(frame));
    return frames;
}

}  // namespace celdye::detail
