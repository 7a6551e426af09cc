#include "importer/build/wardrobe/merge_sources.hpp"

#include "importer/build/wardrobe/layer_edits.hpp"
#include "importer/build/wardrobe/pattern.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace celdye::detail {
namespace {

/// Variants are drawn where the layer that they stand for is, so that a z-index passes them all at once.
void mergeOrders(Source& source, std::vector<LayerId> newIds, std::span<const Layer> merged) {
    for (LayerId& id : newIds)
        if (merged[id.index()].condition) id = merged[id.index()].parent;
    renumberOrders(source.draft, newIds);
    for (Frame& frame : source.draft.frames)
        for (Cel& cel : frame.cels) cel.order = movedOrder(cel.order, std::int64_t{source.z} * ordersPerZ);
}

/// Sheets that share their `clips` each bring the same events, which happen once.
void dropRepeatedEvents(Frame& frame) {
    std::set<std::string> seen;
    std::vector<FrameEvent> kept;
    for (FrameEvent& event : frame.events)
        if (event.layer || seen.insert(event.name).second) kept.push_back(std::move(event));
    frame.events = std::move(kept);
}

const std::string& nameOf(const ClipPlan& plan) noexcept { return plan.clip.name; }

Finding timingFinding(std::span<const Source> sources, const ClipPlan& plan, const Misfit& misfit) {
    const Source& leader = sources[plan.steps[0][0].source];
    const Source& follower = sources[misfit.source];
    const Clip& led = plan.clip;
    const Clip& own = *misfit.clip;
    const auto milliseconds = [](const Source& source, int frame) {
        return std::chrono::duration<double, std::milli>{source.draft.frames[frame].duration}.count();
    };
    const std::string problem = misfit.byTime
                                    ? fmt::format("has {} frames, but {} in {}, so it follows by time",
                                                  distinctFrames(own).size(), distinctFrames(led).size(), leader.file)
                                    : fmt::format("lasts {:g} ms on frame {}, but {:g} ms in {}, which sets the timing",
                                                  milliseconds(follower, misfit.frame), misfit.frame + 1,
                                                  milliseconds(leader, led.frames[misfit.step]), leader.file);
    const auto drawn = std::ranges::find(follower.draft.layers, false, &Layer::group);
    const std::string layer =
        !follower.layer.empty() || drawn == follower.draft.layers.end() ? follower.layer : drawn->path;
    return {misfit.byTime ? "frame counts" : "durations",
            {fmt::format("{}: layer {}: clip {} {}", follower.file, quote(layer), quote(own.name), problem),
             follower.file, layer, own.name}};
}

NameMatcher clipMatcher(std::span<const ClipPlan> plans) {
    NameMatcher matcher;
    for (std::size_t i = 0; i < plans.size(); ++i) matcher.add(nameOf(plans[i]), i);
    return matcher;
}

void ignoreClips(std::vector<ClipPlan>& plans, std::span<const Word> rules, Complaints& complaints) {
    std::set<std::string> ignored;
    const NameMatcher names = clipMatcher(plans);
    for (const Word& rule : rules) {
        const std::vector<std::size_t> matched = names.match(rule.text);
        for (const std::size_t i : matched) ignored.insert(nameOf(plans[i]));
        if (matched.empty()) complaints.warn(rule, unknownName("clip", rule.text, plans, nameOf));
        if (ignored.size() == plans.size()) throw rule.locate(Error("this leaves no clips", "Ignore fewer."));
    }
    std::erase_if(plans, [&](const ClipPlan& plan) { return ignored.contains(nameOf(plan)); });
}

/// Gives each clip the first rule that matches it. One that none matches keeps what it has.
void chooseOrders(std::span<ClipPlan> plans, std::span<const Wardrobe::List> rules, std::vector<bool>& matched) {
    const NameMatcher names = clipMatcher(plans);
    for (std::size_t rule = rules.size(); rule-- > 0;) {
        for (const std::size_t i : names.match(rules[rule].key.text)) {
            plans[i].variant = rule;
            matched[rule] = true;
        }
    }
}

std::vector<ClipPlan> mirrorClips(const std::vector<ClipPlan>& drawn, std::span<const Wardrobe::Pair> rules,
                                  Complaints& complaints) {
    std::set<std::string> names;
    for (const ClipPlan& plan : drawn) names.insert(nameOf(plan));
    const NameMatcher drawnNames = clipMatcher(drawn);
    std::vector<ClipPlan> mirrored;
    for (const auto& [made, from] : rules) {
        const Pattern newName = Pattern::ofName(made.text);
        const Pattern oldName = Pattern::ofName(from.text);
        if (newName.gaps() != oldName.gaps())
            throw made.locate(
                Error(concat(quote(made.text), " and ", quote(from.text), " need as many * as each other")));
        const std::vector<std::size_t> matched = drawnNames.match(from.text);
        for (const std::size_t i : matched) {
            const ClipPlan& plan = drawn[i];
            const std::optional<Captures> captures = oldName.match(nameOf(plan));
            if (!captures || !names.insert(newName.fill(*captures)).second) continue;
            checkLimit(names.size(), maxCount, "clips");
            Clip& clip = mirrored.emplace_back(ClipPlan{plan.clip, plan.steps, plan.variant}).clip;
            clip.name = newName.fill(*captures);
            clip.mirrored = !clip.mirrored;
        }
        if (matched.empty()) complaints.warn(from, unknownName("clip", from.text, drawn, nameOf));
    }
    return mirrored;
}

/// The untagged frames of each source that sets a clip's timing.
std::vector<FramePlan> looseFramesOf(std::span<const ClipPlan> plans, std::span<const Source> sources,
                                     MergeSources art) {
    std::set<std::size_t> leaders;
    for (const ClipPlan& plan : plans) leaders.insert(plan.steps[0][0].source);
    std::vector<FramePlan> frames;
    for (const std::size_t leader : leaders)
        std::ranges::move(planLooseFrames(art, leader, sources[leader].looseFrames), std::back_inserter(frames));
    return frames;
}

/// A top-level layer and its descendants.
struct Block {
    std::string_view name;
    std::size_t first = 0;
    std::size_t count = 0;
};

std::vector<Block> blocksOf(std::span<const Layer> layers) {
    std::vector<Block> blocks;
    for (std::size_t i = 0; i < layers.size(); ++i) {
        if (!layers[i].parent) blocks.push_back({layers[i].name, i});
        ++blocks.back().count;
    }
    return blocks;
}

/// How many places each layer moves.
std::vector<std::int64_t> movesFor(std::span<const Layer> layers, std::span<const Word> names, Complaints& complaints) {
    const std::vector<Block> blocks = blocksOf(layers);
    std::vector<std::size_t> listed;
    for (const Word& name : names) {
        const auto block =
            static_cast<std::size_t>(std::ranges::find(blocks, name.text, &Block::name) - blocks.begin());
        if (block == blocks.size())
            complaints.warn(name, unknownName("top-level layer", name.text, blocks, &Block::name));
        else if (std::ranges::count(listed, block) != 0)
            throw name.locate(Error(quote(name.text) + " is listed twice", "List each layer once, bottom first."));
        else
            listed.push_back(block);
    }

    std::vector<std::size_t> places = listed;
    std::ranges::sort(places);
    std::vector<Block> reordered = blocks;
    for (std::size_t i = 0; i < listed.size(); ++i) reordered[places[i]] = blocks[listed[i]];

    std::vector<std::int64_t> moves(layers.size());
    std::int64_t position = 0;
    for (const Block& block : reordered)
        for (std::size_t layer = block.first; layer < block.first + block.count; ++layer)
            moves[layer] = position++ - static_cast<std::int64_t>(layer);
    return moves;
}

}  // namespace

std::vector<const Art*> draftsOf(std::span<const Source> sources) {
    std::vector<const Art*> drafts;
    drafts.reserve(sources.size());
    for (const Source& source : sources) drafts.push_back(&source.draft);
    return drafts;
}

WardrobeLayers mergeSourceLayers(std::span<const Source> sources, ReadContext& context) {
    WardrobeLayers merged{mergeLayers(draftsOf(sources), LayerClash::NumberTheLater)};
    std::vector<bool> seen(merged.layers.size());
    merged.parts = merged.startsUnworn = seen;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        const Source& source = sources[i];
        for (std::size_t own = 0; own < source.draft.layers.size(); ++own) {
            const std::size_t place = merged.ofSource[i][own].index();
            if (seen[place]) continue;
            seen[place] = true;
            merged.parts[place] = source.draft.parts && own >= source.addedGroups;
            merged.startsUnworn[place] = source.startsUnworn;

            const Layer& layer = merged.layers[place];
            const std::string& name = source.draft.layers[own].name;
            if (layer.name == name) continue;
            const std::string wanted = layer.path.substr(0, layer.path.size() - layer.name.size()) + name;
            context.warn({concat(source.file, ": another file has a layer ", quote(wanted), " too, so this one is now ",
                                 quote(layer.path)),
                          source.file, layer.path});
        }
    }
    return merged;
}

Draft mergeSources(std::span<Source> sources, const MergedLayers& layers, const TimelinePlan& timeline) {
    Draft merged;
    merged.pivot = sources[0].draft.pivot;
    merged.pixelRatio = sources[0].draft.pixelRatio;
    merged.userData = sources[0].draft.userData;
    merged.layers = layers.layers;
    for (std::size_t source = 0; source < sources.size(); ++source) {
        Draft& own = sources[source].draft;
        merged.madeUp.insert(merged.madeUp.end(), own.madeUp.begin(), own.madeUp.end());
        mergeOrders(sources[source], layers.ofSource[source], layers.layers);
        moveContents(merged, own, layers.ofSource[source]);
    }
    mergeTimeline(merged, draftsOf(sources), timeline);
    if (sources.size() > 1) std::ranges::for_each(merged.frames, dropRepeatedEvents);
    return merged;
}

TimelinePlan planTimeline(std::span<const Source> sources, const Wardrobe& wardrobe, Complaints& complaints,
                          std::vector<Finding>& findings) {
    const std::vector<const Art*> art = draftsOf(sources);
    std::vector<ClipPlan> plans = lineUpClips(art);
    ignoreClips(plans, wardrobe.ignoredClips, complaints);
    std::vector<bool> ordersMatched(wardrobe.orders.size());
    chooseOrders(plans, wardrobe.orders, ordersMatched);
    std::vector<ClipPlan> mirrored = mirrorClips(plans, wardrobe.mirrors, complaints);
    chooseOrders(mirrored, wardrobe.orders, ordersMatched);
    std::ranges::move(mirrored, std::back_inserter(plans));
    for (std::size_t rule = 0; rule < ordersMatched.size(); ++rule)
        if (const Word& clips = wardrobe.orders[rule].key; !ordersMatched[rule])
            complaints.warn(clips, unknownName("clip", clips.text, plans, nameOf));

    TimelinePlan timeline = numberFrames(plans, looseFramesOf(plans, sources, art));
    for (std::size_t clip = 0; clip < plans.size(); ++clip) {
        for (const Misfit& misfit : plans[clip].misfits) {
            if (!misfit.byTime && !sources[misfit.source].timed) continue;
            findings.push_back(timingFinding(sources, plans[clip], misfit));
            findings.back().warning.frame = timeline.clips[clip].frames[misfit.step];
        }
    }
    return timeline;
}

void reorderLayers(Art& art, std::span<const FramePlan> frames, std::span<const Wardrobe::List> rules,
                   Complaints& complaints) {
    for (std::size_t rule = 0; rule < rules.size(); ++rule) {
        const std::vector<std::int64_t> moves = movesFor(art.layers, rules[rule].values, complaints);
        for (std::size_t frame = 0; frame < frames.size(); ++frame)
            if (frames[frame].variant == rule)
                for (Cel& cel : art.frames[frame].cels) cel.order = movedOrder(cel.order, moves[cel.layer.index()]);
    }
}

}  // namespace celdye::detail
