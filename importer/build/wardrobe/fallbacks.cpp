#include "importer/build/wardrobe/fallbacks.hpp"

#include "importer/build/bake/slots.hpp"
#include "importer/build/wardrobe/pattern.hpp"
#include "runtime/asset/name_index.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace celdye::detail {
namespace {

/// For each layer, a number for the item that it is part of in any plane, or else for its top-level layer.
std::vector<std::size_t> ownersOf(std::span<const Layer> layers) {
    std::map<std::pair<std::string_view, std::string_view>, std::size_t> numbers;
    std::vector<std::size_t> owners;
    for (const Layer& layer : layers) {
        const Layer* parent = layer.parent ? &layers[layer.parent.index()] : nullptr;
        if (parent != nullptr && (parent->parent || layer.condition)) {
            owners.push_back(owners[layer.parent.index()]);
            continue;
        }
        const std::string_view slot = parent != nullptr ? withoutPlane(parent->name) : "";
        owners.push_back(numbers.try_emplace({slot, layer.name}, numbers.size()).first->second);
    }
    return owners;
}

/// Whether the layers that have a clip draw it for every look that `wanted` is for.
bool isCovered(const Condition& wanted, std::span<const Condition> drawn) {
    std::set<std::string_view> bodies{wanted.bodies.begin(), wanted.bodies.end()};
    for (const Condition& condition : drawn) {
        if (!condition.when.empty() && condition.when != wanted.when) continue;
        if (condition.bodies.empty()) return true;
        for (const std::string& body : condition.bodies) bodies.erase(body);
    }
    return bodies.empty() && !wanted.bodies.empty();
}

class GapFiller {
public:
    GapFiller(Art& art, const MergedLayers& merged, const TimelinePlan& timeline)
        : art_(art), merged_(merged), timeline_(timeline), owners_(ownersOf(art.layers)) {}

    void fill(const Clip& clip, const Clip& from) {
        const std::vector<bool> lacking = layersLacking(clip);
        std::set<int> filled;
        for (std::size_t step = 0; step < clip.frames.size(); ++step) {
            if (!filled.insert(clip.frames[step]).second) continue;
            std::vector<Cel> lent = art_.frames[frameAlongside(clip, step, from)].cels;
            std::erase_if(lent, [&](const Cel& cel) { return !lacking[cel.layer.index()]; });
            std::ranges::copy(lent, std::back_inserter(art_.frames[clip.frames[step]].cels));
        }
    }

private:
    /// A top-level layer such as an effect may be empty on purpose, so it has the clip if its file does.
    [[nodiscard]] std::vector<bool> layersLacking(const Clip& clip) const {
        std::set<LayerId> present;
        for (const int frame : clip.frames)
            for (const Cel& cel : art_.frames[frame].cels) present.insert(cel.layer);
        for (const SourceFrame& part : timeline_.frames[clip.frames[0]].parts)
            for (const LayerId layer : merged_.ofSource[part.source])
                if (!art_.layers[layer.index()].parent) present.insert(layer);

        std::vector<std::vector<Condition>> drawn(art_.layers.size());
        for (const LayerId layer : present)
            if (const Layer& own = art_.layers[layer.index()]; !own.group)
                drawn[owners_[layer.index()]].push_back(own.condition.value_or(Condition{}));
        std::vector<bool> lacking;
        lacking.reserve(art_.layers.size());
        for (std::size_t i = 0; i < art_.layers.size(); ++i)
            lacking.push_back(!present.contains(LayerId{i}) &&
                              !isCovered(art_.layers[i].condition.value_or(Condition{}), drawn[owners_[i]]));
        return lacking;
    }

    [[nodiscard]] double timeBefore(const Clip& clip, std::size_t step) const {
        Time time{};
        for (const int frame : std::span{clip.frames}.first(step)) time += art_.frames[frame].duration;
        return static_cast<double>(time.count());
    }

    /// The frame of `from` that is as far through it as the step is through `clip`.
    [[nodiscard]] int frameAlongside(const Clip& clip, std::size_t step, const Clip& from) const {
        if (from.frames.size() == clip.frames.size()) return from.frames[step];
        double left =
            timeBefore(clip, step) * timeBefore(from, from.frames.size()) / timeBefore(clip, clip.frames.size());
        for (const int frame : from.frames) {
            left -= static_cast<double>(art_.frames[frame].duration.count());
            if (left < 0) return frame;
        }
        return from.frames.back();
    }

    Art& art_;
    const MergedLayers& merged_;
    const TimelinePlan& timeline_;
    std::vector<std::size_t> owners_;
};

}  // namespace

void fillFromFallbacks(Art& art, const MergedLayers& merged, const TimelinePlan& timeline,
                       std::span<const Wardrobe::Pair> rules, Complaints& complaints) {
    if (rules.empty()) return;
    GapFiller filler{art, merged, timeline};
    const NameIndex<Clip> names{art.clips};
    for (const auto& [lacked, used] : rules) {
        const Pattern pattern = Pattern::ofName(lacked.text);
        const Pattern fallback = Pattern::ofName(used.text);
        if (fallback.gaps().size() > pattern.gaps().size())
            throw used.locate(Error(concat(quote(used.text), " has more * than ", quote(lacked.text))));
        bool matched = false;
        for (const Clip& clip : art.clips) {
            const std::optional<Captures> captures = pattern.match(clip.name);
            if (!captures) continue;
            matched = true;
            const std::string name = fallback.fill(*captures);
            if (const ClipId from = names.find(name); !from)
                complaints.warn(used, unknownName("clip", name, art.clips, &Clip::name));
            else if (art.clips[from.index()].mirrored == clip.mirrored)
                filler.fill(clip, art.clips[from.index()]);
        }
        if (!matched) complaints.warn(lacked, unknownName("clip", lacked.text, art.clips, &Clip::name));
    }
}

}  // namespace celdye::detail
