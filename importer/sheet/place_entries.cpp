#include "importer/sheet/place_entries.hpp"

#include "runtime/support/text.hpp"

#include <algorithm>
#include <unordered_set>

namespace celdye::detail::sheet {
namespace {

Error cannotPlace(const Run& run) {
    return Error(concat("the frame names, such as ", quote(run.entries.front().name),
                        ", do not say which layer and frame each cel belongs to"),
                 "Import the .aseprite file itself, or export it again:\n"
                 "  aseprite -b --all-layers --split-layers SPRITE.aseprite --list-layers --list-tags --list-slices "
                 "--filename-format \"{group}/{layer}/{frame}\" --sheet SHEET.png --data SHEET.json");
}

/// A title that happens to be a layer's name does not make a split export.
bool isSplitByName(std::span<const Run> runs) {
    if (std::ranges::any_of(runs, &Run::bracketedLayer)) return true;
    if (!std::ranges::all_of(runs, [](const Run& run) { return run.labels.front().layer.has_value(); })) return false;
    const Label& first = runs.front().labels.front();
    const auto differs = [&](const Label& label) { return label.layer != first.layer || label.group != first.group; };
    return std::ranges::any_of(runs, [&](const Run& run) { return std::ranges::any_of(run.labels, differs); });
}

/// Each sprite of a sheet lists its own layers after those of the sprite before, which end at `floor`.
std::vector<LayerId> layersFor(const Clues& clues, std::size_t floor) {
    std::unordered_set<std::string_view> named;
    if (clues.namesLayers)
        for (const Label& label : clues.run.labels) named.insert(*label.layer);
    else if (!clues.wholeExport)
        return {};

    std::vector<LayerId> layers;
    std::unordered_set<std::string_view> found;
    for (std::size_t i = floor; i < clues.data.layers.size(); ++i) {
        const Layer& layer = clues.data.layers[i].layer;
        if (layer.group || (clues.namesLayers && !named.contains(layer.name))) continue;
        layers.emplace_back(i);
        found.insert(layer.name);
    }
    return found.size() < named.size() && floor > 0 ? layersFor(clues, 0) : layers;
}

int lastTaggedFrame(const Clues& clues) {
    int last = -1;
    for (const TagId tag : clues.tags)
        if (tag) last = std::max(last, clues.data.tags[tag.index()].to);
    if (last < 0 && clues.wholeExport)
        for (const Tag& tag : clues.data.tags) last = std::max(last, tag.to);
    return last;
}

/// A least number above 0 comes from a format such as `{frame1}`, or from empty frames that were left out.
int firstNumber(const Clues& clues) {
    const auto [least, most] = std::ranges::minmax(clues.run.labels, {}, &Label::number);
    if (!least.number || clues.lastTaggedFrame < 0) return least.number.value_or(0);
    if (clues.lastTaggedFrame == *most.number - *least.number) return *least.number;
    const bool namesTags = !least.tag.empty();
    return clues.run.defaultNumbering || (!namesTags && clues.lastTaggedFrame >= *most.number) ? 0 : *least.number;
}

/// Whether a flat reading is ruled out: there are several layers, and numbers that start again or a count to match.
bool looksSplit(const Clues& clues) {
    if (clues.onlyCountShowsSplit()) return true;
    const auto& labels = clues.run.labels;
    const auto restarts = [](const Label& a, const Label& b) { return a.tag == b.tag && b.number < a.number; };
    const auto entries = static_cast<int>(labels.size());
    return clues.layers.size() > 1 && entries != clues.lastTaggedFrame + 1 &&
           std::ranges::adjacent_find(labels, restarts) != labels.end();
}

/// Whether the numbers of a flat export can be taken as timeline numbers, with an empty frame for each gap.
bool numbersShowGaps(const Clues& clues) {
    if (std::ranges::any_of(clues.tags, [](TagId tag) { return static_cast<bool>(tag); }) || looksSplit(clues))
        return true;
    return !clues.data.tagsCountEntries && (clues.run.defaultNumbering || clues.lastTaggedFrame >= 0);
}

std::vector<Place> placeRun(const Clues& clues) {
    if (auto places = placeByCounts(clues)) return std::move(*places);
    if (clues.namesLayers || numbersShowGaps(clues))
        if (auto places = placeByNames(clues)) return std::move(*places);

    const bool oneLayer = clues.layers.size() == 1;
    if (clues.namesLayers ? !oneLayer : looksSplit(clues)) throw cannotPlace(clues.run);
    std::vector<Place> places(clues.run.entries.size(), {.layer = clues.namesLayers ? clues.layers[0] : LayerId{}});
    for (std::size_t i = 0; i < places.size(); ++i) places[i].frame = static_cast<int>(i);
    return places;
}

}  // namespace

bool Clues::allows(const Label& label, LayerId id) const {
    if (!namesLayers) return true;
    const Layer& layer = data.layers[id.index()].layer;
    const std::string_view group = layer.parent ? std::string_view{data.layers[layer.parent.index()].layer.name} : "";
    return layer.name == label.layer && label.group.value_or(group) == group;
}

bool Clues::onlyCountShowsSplit() const {
    return !namesLayers && !run.labels.front().number && layers.size() > 1 &&
           layers.size() * static_cast<std::size_t>(lastTaggedFrame + 1) == run.entries.size();
}

std::vector<std::vector<Place>> placeEntries(const SheetExport& data, std::span<Run> runs) {
    const bool split = isSplitByName(runs);
    TagFinder tagFinder{data};
    std::unordered_set<std::string_view> titles;
    std::size_t floor = 0;
    std::vector<std::vector<Place>> places;
    for (Run& run : runs) {
        Clues clues{.data = data, .run = run, .tags = tagFinder.tagsOf(run)};
        clues.namesLayers = split;
        // A sprite comes once. Text that comes back is a field that the lists do not explain, and it hides the order.
        if (split && (!run.labels.front().layer || !titles.insert(run.fixedText).second)) throw cannotPlace(run);
        clues.wholeExport = runs.size() == 1;
        clues.layers = layersFor(clues, floor);
        clues.lastTaggedFrame = lastTaggedFrame(clues);
        clues.firstNumber = firstNumber(clues);
        places.push_back(placeRun(clues));
        if (clues.namesLayers) floor = std::ranges::max(places.back(), {}, &Place::layer).layer.index() + 1;
    }
    return places;
}

}  // namespace celdye::detail::sheet
