#include "importer/build/wardrobe/stamps.hpp"

#include "importer/build/wardrobe/layer_edits.hpp"
#include "importer/build/wardrobe/pattern.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace celdye::detail {
namespace {

/// The frames of one source that have a place for stamps.
struct Guide {
    const Source* source;
    Condition condition;
    std::map<const Clip*, std::map<int, Point>> points{};
};

std::map<int, Point> pointsOfMarker(const Art& art, const Clip& clip, LayerId marker) {
    std::map<int, Point> points;
    for (const int frame : clip.frames) {
        const auto cel = std::ranges::find(art.frames[frame].cels, marker, &Cel::layer);
        if (cel == art.frames[frame].cels.end() || !cel->image || cel->tiles) continue;
        const Size size = art.images[cel->image.index()].size;
        points[frame] = {cel->offset.x + size.width / 2, cel->offset.y + size.height / 2};
    }
    return points;
}

std::vector<Guide> guidesOfMarker(std::span<const Source> sources, const std::string& path) {
    std::vector<Guide> guides;
    for (const Source& source : sources) {
        const Art& art = source.draft;
        const std::vector<std::string> paths = pathsOf(art.layers);
        for (std::size_t i = 0; i < paths.size(); ++i) {
            const Layer& layer = art.layers[i];
            if (layer.group || paths[layer.condition ? layer.parent.index() : i] != path) continue;
            Guide& guide = guides.emplace_back(Guide{&source, layer.condition.value_or(source.condition)});
            for (const Clip& clip : art.clips)
                if (auto points = pointsOfMarker(art, clip, LayerId{i}); !points.empty())
                    guide.points[&clip] = std::move(points);
        }
    }
    return guides;
}

std::map<int, Point> pointsIn(const Clip& clip, const Wardrobe::AnchorRule& rule) {
    const std::vector<int> frames = distinctFrames(clip);
    if (rule.points.size() != 1 && rule.points.size() != frames.size())
        throw rule.clips.locate(Error(concat("the clip ", quote(clip.name), " has ", frames.size(), " frames, but ",
                                             quote(rule.anchor.text), " has ", rule.points.size(), " points for it"),
                                      "Give one for each frame, or one for all."));
    std::map<int, Point> points;
    for (std::size_t i = 0; i < frames.size(); ++i)
        if (const std::optional<Point>& point = rule.points[i % rule.points.size()]) points[frames[i]] = *point;
    return points;
}

bool sharesBody(const Condition& a, const Condition& b) {
    return a.bodies.empty() || b.bodies.empty() || std::ranges::find_first_of(a.bodies, b.bodies) != a.bodies.end();
}

/// Each clip is timed by the first source that has it, of those for the stamp's bodies.
std::vector<Guide> guidesOfTable(std::span<const Source> sources, const Source& stamp, const std::string& anchor,
                                 std::span<const Wardrobe::AnchorRule> rules) {
    std::vector<Guide> guides;
    std::set<std::string_view> seen;
    for (const Source& source : sources) {
        if (!sharesBody(source.condition, stamp.condition)) continue;
        Guide guide{&source, {}};
        for (const Clip& clip : source.draft.clips) {
            if (clip.mirrored || !seen.insert(clip.name).second) continue;
            const auto rule = std::ranges::find_if(rules, [&](const Wardrobe::AnchorRule& it) {
                return it.anchor.text == anchor && Pattern::ofName(it.clips.text).matches(clip.name);
            });
            if (rule != rules.end()) guide.points[&clip] = pointsIn(clip, *rule);
        }
        if (!guide.points.empty()) guides.push_back(std::move(guide));
    }
    return guides;
}

/// The stamp's clip with the longest name that `name` is or ends in, as `walk_up` does in `up`; else its only drawing.
const Clip* drawingFor(const Art& stamp, const std::string& name) {
    const std::string wanted = lowerCase(name);
    const Clip* best = nullptr;
    for (const Clip& clip : stamp.clips) {
        if (!wanted.ends_with(lowerCase(clip.name))) continue;
        const std::size_t start = wanted.size() - clip.name.size();
        const bool wholeWord =
            start == 0 || std::string_view{"_- ./"}.find(wanted[start - 1]) != std::string_view::npos;
        if (wholeWord && (best == nullptr || clip.name.size() > best->name.size())) best = &clip;
    }
    return best == nullptr && stamp.clips[0].name == "default" ? stamp.clips.data() : best;
}

Condition bothOf(Condition own, const Condition& guide) {
    if (own.bodies.empty()) own.bodies = guide.bodies;
    if (!guide.bodies.empty())
        std::erase_if(own.bodies, [&](const std::string& body) { return std::ranges::count(guide.bodies, body) == 0; });
    own.when.insert(own.when.end(), guide.when.begin(), guide.when.end());
    return own;
}

/// The middle of the stamp's cell goes to each point. A drawing of several frames takes them in turn.
Source stampAlong(const Source& stamp, const Guide& guide) {
    const Draft& timing = guide.source->draft;
    const Rect cell = stamp.draft.canvas;
    const Point nudge = stamp.offset.value_or(Point{});
    Source placed = stamp;
    placed.condition = bothOf(stamp.condition, guide.condition);
    placed.timed = false;
    placed.looseFrames.clear();
    Draft& art = placed.draft;
    art.canvas = timing.canvas;
    art.pivot = timing.pivot;
    art.slices.clear();
    art.clips.clear();
    art.frames.clear();
    for (const Frame& frame : timing.frames) art.frames.push_back({frame.duration});

    for (const auto& [clip, points] : guide.points) {
        const Clip* drawing = clip->mirrored ? nullptr : drawingFor(stamp.draft, clip->name);
        if (drawing == nullptr) continue;
        art.clips.push_back(*clip);
        std::size_t turn = 0;
        for (const auto& [frame, point] : points) {
            art.frames[frame].cels = stamp.draft.frames[drawing->frames[turn++ % drawing->frames.size()]].cels;
            for (Cel& cel : art.frames[frame].cels) {
                cel.offset.x += point.x + nudge.x - cell.x - cell.width / 2;
                cel.offset.y += point.y + nudge.y - cell.y - cell.height / 2;
            }
        }
    }
    return placed;
}

std::vector<Source> placeStamp(std::span<const Source> sources, const Source& stamp, const Word& anchor,
                               const Wardrobe& wardrobe, Complaints& complaints) {
    if (stamp.draft.parts) throw anchor.locate(Error(stamp.file + " is made of moving parts, which cannot be stamped"));
    const bool isTable =
        std::ranges::any_of(wardrobe.anchors, [&](const auto& rule) { return rule.anchor.text == anchor.text; });
    const std::vector<Guide> guides =
        isTable ? guidesOfTable(sources, stamp, anchor.text, wardrobe.anchors) : guidesOfMarker(sources, anchor.text);
    if (!isTable && guides.empty()) {
        std::vector<std::string> known;
        known.reserve(wardrobe.anchors.size());
        for (const Wardrobe::AnchorRule& rule : wardrobe.anchors) known.push_back(rule.anchor.text);
        for (const Source& source : sources) std::ranges::move(pathsOf(source.draft.layers), std::back_inserter(known));
        throw anchor.locate(unknownName("anchor or layer", anchor.text, known, std::identity{}));
    }

    std::vector<Source> placed;
    for (const Guide& guide : guides)
        if (sharesBody(stamp.condition, guide.condition)) placed.push_back(stampAlong(stamp, guide));
    std::erase_if(placed, [](const Source& source) { return source.draft.clips.empty(); });
    if (placed.empty())
        complaints.warn(anchor, Error(concat(stamp.file, " is stamped on no clip"),
                                      "Name its rows as the clips that have a place for it end, such as \"down\"."));
    return placed;
}

}  // namespace

std::vector<Stamp> takeStamps(std::vector<Source>& sources) {
    std::vector<Stamp> stamps;
    std::vector<Source> others;
    for (Source& source : sources) {
        if (source.stamp)
            stamps.push_back({std::move(source), others.size()});
        else
            others.push_back(std::move(source));
    }
    if (others.empty())
        throw stamps[0].source.stamp.value_or(Word{}).locate(
            Error("every source is a stamp", "Add the art that they go on."));
    sources = std::move(others);
    return stamps;
}

void placeStamps(std::vector<Source>& sources, const std::vector<Stamp>& stamps, const Wardrobe& wardrobe,
                 ReadContext& context, Complaints& complaints) {
    std::multimap<std::size_t, Source> placed;
    for (const auto& [stamp, place] : stamps) {
        for (Source& source : placeStamp(sources, stamp, stamp.stamp.value_or(Word{}), wardrobe, complaints)) {
            for (const Image& image : source.draft.images) context.reservePixels(image.bytes.size());
            placed.emplace(place, std::move(source));
        }
    }
    for (std::size_t i = 0; i < sources.size(); ++i) placed.emplace(i, std::move(sources[i]));
    sources.clear();
    for (auto& [place, source] : placed) sources.push_back(std::move(source));
}

}  // namespace celdye::detail
