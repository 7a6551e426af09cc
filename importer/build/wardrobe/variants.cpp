#include "importer/build/wardrobe/variants.hpp"

#include "importer/build/wardrobe/layer_edits.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>

namespace celdye::detail {
namespace {

/// One source's clip.
struct BodyTake {
    Source* source;
    Clip* clip;
    std::vector<int> frames;  ///< Each once, in timeline order.
};

Time lengthOf(const BodyTake& take) {
    Time length{};
    for (const int frame : take.clip->frames) length += take.source->draft.frames[frame].duration;
    return length;
}

/// For each end of a step in a cycle of this length, which of the take's distinct frames has shown until then.
std::map<Time, std::size_t> stepsOver(const BodyTake& take, Time length) {
    const auto whole = static_cast<double>(lengthOf(take).count());
    std::map<Time, std::size_t> steps;
    Time now{};
    for (const int frame : take.clip->frames) {
        now += take.source->draft.frames[frame].duration;
        const double share = static_cast<double>(now.count()) / whole;
        const Time end{std::max(std::llround(share * static_cast<double>(length.count())), 1LL)};
        steps.emplace(end, std::ranges::lower_bound(take.frames, frame) - take.frames.begin());
    }
    return steps;
}

/// Puts a copy of a frame at the end of the timeline, with its slices.
Frame& repeatFrame(Art& art, int frame) {
    checkLimit(art.frames.size() + 1, maxCount, "frames");
    for (Slice& slice : art.slices) {
        const auto after = std::ranges::upper_bound(slice.keys, frame, {}, &Slice::Key::frame);
        const Slice::Key key = after == slice.keys.begin() ? Slice::Key{} : *std::prev(after);
        slice.keys.emplace_back(key).frame = static_cast<int>(art.frames.size());
    }
    return art.frames.emplace_back(art.frames[frame]);
}

void recut(const BodyTake& take, const std::map<Time, std::size_t>& steps, const std::set<Time>& cuts) {
    Art& art = take.source->draft;
    const std::vector<int> before = std::exchange(take.clip->frames, {});
    Time start{};
    for (const Time end : cuts) {
        take.clip->frames.push_back(static_cast<int>(art.frames.size()));
        const int original = take.frames[steps.lower_bound(end)->second];
        take.source->copiedFrames.emplace(take.clip->frames.back(), original);
        Frame& frame = repeatFrame(art, original);
        frame.duration = end - start;
        if (start != Time{} && !steps.contains(start)) frame.events.clear();
        start = end;
    }
    for (Clip& mirror : art.clips)
        if (mirror.mirrored && mirror.frames == before) mirror.frames = take.clip->frames;
}

void shareTime(std::span<const BodyTake> takes, std::span<const Body> bodies) {
    std::map<std::size_t, const BodyTake*> leaders{{takes[0].frames.size(), takes.data()}};
    for (const Body& body : bodies) {
        const auto first = std::ranges::find_if(takes, [&](const BodyTake& take) {
            return std::ranges::count(take.source->condition.bodies, body.name) != 0;
        });
        if (first != takes.end()) leaders.emplace(first->frames.size(), &*first);
    }
    if (leaders.size() == 1) return;

    std::map<std::size_t, std::map<Time, std::size_t>> stepsByCount;
    std::set<Time> cuts;
    for (const auto& [count, leader] : leaders)
        for (const auto& [end, frame] : stepsByCount[count] = stepsOver(*leader, lengthOf(takes[0]))) cuts.insert(end);
    for (const BodyTake& take : takes)
        if (const auto steps = stepsByCount.find(take.frames.size()); steps != stepsByCount.end())
            recut(take, steps->second, cuts);
}

/// `child`, `adult+child with hat=cap|hood`, or `any`.
std::string variantName(const Condition& condition) {
    std::string name = condition.bodies.empty() ? "any" : fmt::format("{}", fmt::join(condition.bodies, "+"));
    for (const auto& [slot, items] : condition.when) name += fmt::format(" with {}={}", slot, fmt::join(items, "|"));
    return name;
}

/// A sheet's empty row is meant, as is a body's own layer that no slot holds, such as an effect.
void markEmptyClips(Source& source, const std::set<std::string>& varied) {
    Art& art = source.draft;
    for (std::size_t i = 0; i < art.layers.size(); ++i) {
        const Layer& layer = art.layers[i];
        const bool isMeant = source.image || (!layer.parent && varied.contains(layer.name));
        if (layer.group || !isMeant) continue;
        const auto isDrawn = [&](int frame) {
            return std::ranges::count(art.frames[frame].cels, LayerId{i}, &Cel::layer) != 0;
        };
        for (const Clip& clip : art.clips)
            if (std::ranges::none_of(clip.frames, isDrawn))
                art.frames[clip.frames[0]].cels.push_back({.layer = LayerId{i}, .order = static_cast<std::int32_t>(i)});
    }
}

void nestVariantsOf(Source& source, const std::set<std::string>& varied) {
    Art& art = source.draft;
    const std::vector<std::string> paths = pathsOf(art.layers);
    std::vector<Layer> layers;
    std::vector<LayerId> newIds;
    for (Layer layer : art.layers) {
        if (layer.parent) layer.parent = newIds[layer.parent.index()];
        const bool varies = !layer.group && !layer.condition && varied.contains(paths[newIds.size()]);
        const Layer::Role role = layer.role;
        layers.push_back(std::move(layer));
        if (varies) {
            layers.back().group = true;
            layers.push_back({.name = variantName(source.condition),
                              .parent = LayerId{layers.size() - 1},
                              .role = role,
                              .condition = source.condition});
        }
        newIds.emplace_back(layers.size() - 1);
    }
    if (layers.size() == art.layers.size()) return;
    renumberOrders(art, newIds);
    for (Frame& frame : art.frames) remapLayers(frame, newIds);
    art.layers = std::move(layers);
}

}  // namespace

Condition conditionOf(const Wardrobe::Source& rule, const Captures& captures, std::span<const Body> bodies) {
    for (const Word& body : rule.bodies)
        if (std::ranges::count(bodies, body.text, &Body::name) == 0)
            throw body.locate(bodies.empty() ? Error("the wardrobe lists no bodies", R"(List them in "bodies".)")
                                             : unknownName("body", body.text, bodies, &Body::name));
    Condition condition;
    const auto found = captures.find("body");
    for (const Body& body : bodies)
        if (found != captures.end() ? found->second == body.name
                                    : std::ranges::count(rule.bodies, body.name, &Word::text) != 0)
            condition.bodies.push_back(body.name);
    for (const auto& [slot, items] : rule.when) {
        condition.when.push_back({slot.text});
        for (const Word& item : items) {
            const bool hasGap = item.text.find('{') != std::string::npos;
            try {
                condition.when.back().items.push_back(hasGap ? Pattern::ofPath(item.text).fill(captures) : item.text);
            } catch (const Error& error) {
                throw item.locate(error);
            }
        }
    }
    return condition;
}

void shareTimeAmongBodies(std::span<Source> sources, std::span<const Body> bodies) {
    if (bodies.size() < 2) return;
    std::map<std::string_view, std::vector<BodyTake>> takes;
    for (Source& source : sources)
        for (Clip& clip : source.draft.clips)
            if (!clip.mirrored) takes[clip.name].push_back({&source, &clip, distinctFrames(clip)});
    for (const auto& [name, ofClip] : takes) shareTime(ofClip, bodies);
}

void nestVariants(std::span<Source> sources) {
    std::set<std::string> varied;
    for (const Source& source : sources) {
        const std::vector<Layer>& layers = source.draft.layers;
        const std::vector<std::string> paths = pathsOf(layers);
        for (std::size_t i = 0; i < layers.size(); ++i) {
            if (layers[i].condition)
                varied.insert(paths[layers[i].parent.index()]);
            else if (!layers[i].group && source.condition != Condition{})
                varied.insert(paths[i]);
        }
    }
    for (Source& source : sources) {
        markEmptyClips(source, varied);
        if (!varied.empty()) nestVariantsOf(source, varied);
    }
}

}  // namespace celdye::detail
