#include "importer/wardrobe/plan_timeline.hpp"

#include "importer/wardrobe/follow.hpp"
#include "importer/wardrobe/pattern.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"
#include "runtime/support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace celdye::detail {
namespace {

/// A clip of the merged asset, before its frames have numbers.
struct ClipPlan {
    Clip clip;
    std::vector<std::vector<SourceFrame>> steps{};
    std::optional<std::size_t> order{};
    std::vector<std::pair<Finding, std::size_t>> findings{};  ///< Each with the step that it is about.
};

const std::string& nameOf(const ClipPlan& plan) noexcept { return plan.clip.name; }

Finding timingFinding(const Source& leader, const Clip& led, const Source& follower, const Clip& own,
                      const Following& following) {
    const std::size_t step = following.firstMismatch.value_or(0);
    const auto milliseconds = [](const Source& source, int frame) {
        return std::chrono::duration<double, std::milli>{source.draft.frames[frame].duration}.count();
    };
    const std::string problem =
        following.byTime ? fmt::format("has {} frames, but {} in {}, so it follows by time", distinctFrames(own).size(),
                                       distinctFrames(led).size(), leader.file)
                         : fmt::format("lasts {:g} ms on frame {}, but {:g} ms in {}, which sets the timing",
                                       milliseconds(follower, following.frames[step]), following.frames[step] + 1,
                                       milliseconds(leader, led.frames[step]), leader.file);
    const auto drawn = std::ranges::find(follower.draft.layers, false, &Layer::group);
    const std::string layer =
        !follower.layer.empty() || drawn == follower.draft.layers.end() ? follower.layer : drawn->path;
    return {following.byTime ? "frame counts" : "durations",
            {fmt::format("{}: layer {}: clip {} {}", follower.file, quote(layer), quote(own.name), problem),
             follower.file, layer, own.name}};
}

void addFollower(ClipPlan& plan, std::span<const Source> sources, std::size_t source, const Clip& own) {
    const Source& leader = sources[plan.steps[0][0].source];
    const Source& follower = sources[source];
    const Following following = follow({leader.draft, plan.clip}, {follower.draft, own});
    for (std::size_t step = 0; step < plan.steps.size(); ++step) {
        const bool held = following.byTime && step > 0 && following.frames[step] == following.frames[step - 1];
        plan.steps[step].push_back({source, following.frames[step], held});
    }
    plan.clip.canvas = unite(plan.clip.canvas, own.canvas);
    if (following.byTime || (following.firstMismatch && follower.timed))
        plan.findings.emplace_back(timingFinding(leader, plan.clip, follower, own, following),
                                   following.firstMismatch.value_or(0));
}

std::vector<ClipPlan> lineUpClips(std::span<const Source> sources) {
    std::vector<ClipPlan> plans;
    std::map<std::string_view, std::size_t> byName;
    for (std::size_t source = 0; source < sources.size(); ++source) {
        for (const Clip& clip : sources[source].draft.clips) {
            const auto [known, isNew] = byName.try_emplace(clip.name, plans.size());
            if (!isNew) {
                addFollower(plans[known->second], sources, source, clip);
                continue;
            }
            ClipPlan& plan = plans.emplace_back(ClipPlan{clip});
            for (const int frame : clip.frames) plan.steps.push_back({{source, frame}});
        }
    }
    return plans;
}

void ignoreClips(std::vector<ClipPlan>& plans, std::span<const Word> rules, Complaints& complaints) {
    std::set<std::string> ignored;
    for (const Word& rule : rules) {
        const Pattern pattern = Pattern::ofName(rule.text);
        bool matched = false;
        for (const ClipPlan& plan : plans) {
            if (!pattern.matches(nameOf(plan))) continue;
            ignored.insert(nameOf(plan));
            matched = true;
        }
        if (!matched) complaints.warn(rule, unknownName("clip", rule.text, plans, nameOf));
        if (ignored.size() == plans.size()) throw rule.locate(Error("this leaves no clips", "Ignore fewer."));
    }
    std::erase_if(plans, [&](const ClipPlan& plan) { return ignored.contains(nameOf(plan)); });
}

/// Gives each clip the first rule that matches it. One that none matches keeps what it has.
void chooseOrders(std::span<ClipPlan> plans, std::span<const Wardrobe::List> rules, std::vector<bool>& matched) {
    for (std::size_t rule = rules.size(); rule-- > 0;) {
        const Pattern pattern = Pattern::ofName(rules[rule].key.text);
        for (ClipPlan& plan : plans) {
            if (!pattern.matches(nameOf(plan))) continue;
            plan.order = rule;
            matched[rule] = true;
        }
    }
}

std::vector<ClipPlan> mirrorClips(const std::vector<ClipPlan>& drawn, std::span<const Wardrobe::Pair> rules,
                                  Complaints& complaints) {
    std::set<std::string> names;
    for (const ClipPlan& plan : drawn) names.insert(nameOf(plan));
    std::vector<ClipPlan> mirrored;
    for (const auto& [made, from] : rules) {
        const Pattern newName = Pattern::ofName(made.text);
        const Pattern oldName = Pattern::ofName(from.text);
        if (newName.gaps() != oldName.gaps())
            throw made.locate(
                Error(concat(quote(made.text), " and ", quote(from.text), " need as many * as each other")));
        bool matched = false;
        for (const ClipPlan& plan : drawn) {
            const std::optional<Captures> captures = oldName.match(nameOf(plan));
            matched = matched || captures;
            if (!captures || !names.insert(newName.fill(*captures)).second) continue;
            checkLimit(names.size(), maxCount, "clips");
            Clip& clip = mirrored.emplace_back(ClipPlan{plan.clip, plan.steps, plan.order}).clip;
            clip.name = newName.fill(*captures);
            clip.mirrored = !clip.mirrored;
        }
        if (!matched) complaints.warn(from, unknownName("clip", from.text, drawn, nameOf));
    }
    return mirrored;
}

bool sameTimeline(const Art& a, const Art& b) {
    return a.frames.size() == b.frames.size() && std::ranges::equal(a.clips, b.clips, [](const Clip& x, const Clip& y) {
               return x.name == y.name && x.frames == y.frames;
           });
}

/// The untagged frames of each source that sets a clip's timing, with those of the sources that are tagged alike.
void addLooseFrames(std::map<FramePlan, int>& frames, std::span<const ClipPlan> plans,
                    std::span<const Source> sources) {
    std::set<std::size_t> leaders;
    for (const ClipPlan& plan : plans) leaders.insert(plan.steps[0][0].source);
    for (const std::size_t leader : leaders) {
        if (sources[leader].looseFrames.empty()) continue;
        FramePlan plan;
        for (std::size_t source = leader; source < sources.size(); ++source)
            if (sameTimeline(sources[leader].draft, sources[source].draft)) plan.parts.push_back({source});
        for (const int frame : sources[leader].looseFrames) {
            for (SourceFrame& part : plan.parts) part.frame = frame;
            frames[plan];
        }
    }
}

}  // namespace

TimelinePlan planTimeline(std::span<const Source> sources, const Wardrobe& wardrobe, Complaints& complaints,
                          std::vector<Finding>& findings) {
    std::vector<ClipPlan> plans = lineUpClips(sources);
    ignoreClips(plans, wardrobe.ignoredClips, complaints);
    std::vector<bool> ordersMatched(wardrobe.orders.size());
    chooseOrders(plans, wardrobe.orders, ordersMatched);
    std::vector<ClipPlan> mirrored = mirrorClips(plans, wardrobe.mirrors, complaints);
    chooseOrders(mirrored, wardrobe.orders, ordersMatched);
    std::ranges::move(mirrored, std::back_inserter(plans));
    for (std::size_t rule = 0; rule < ordersMatched.size(); ++rule)
        if (const Word& clips = wardrobe.orders[rule].key; !ordersMatched[rule])
            complaints.warn(clips, unknownName("clip", clips.text, plans, nameOf));

    // Sorting the plans puts the frames in the order that their leading files have them.
    std::map<FramePlan, int> numbers;
    for (const ClipPlan& plan : plans)
        for (const auto& parts : plan.steps) numbers[{parts, plan.order}];
    addLooseFrames(numbers, plans, sources);

    TimelinePlan timeline;
    for (auto& [frame, number] : numbers) {
        number = static_cast<int>(timeline.frames.size());
        timeline.frames.push_back(frame);
    }
    for (ClipPlan& plan : plans) {
        for (std::size_t step = 0; step < plan.steps.size(); ++step)
            plan.clip.frames[step] = numbers[{plan.steps[step], plan.order}];
        for (auto& [finding, step] : plan.findings) {
            finding.warning.frame = plan.clip.frames[step];
            findings.push_back(std::move(finding));
        }
        timeline.clips.push_back(std::move(plan.clip));
    }
    return timeline;
}

}  // namespace celdye::detail
