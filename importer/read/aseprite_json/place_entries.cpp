#include "importer/read/aseprite_json/place_entries.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <unordered_map>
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

/// The frames that Aseprite writes for each layer in turn: a tag's, or all of them.
struct Block {
    int from = 0;
    int length = 0;
    TagId tag{};
};

/// Checks a guess at the layout against everything that the entries say.
class LayoutCheck {
public:
    explicit LayoutCheck(const Clues& clues) noexcept : clues_(clues) {}

    std::optional<std::vector<Place>> run(std::span<const Block> blocks, std::span<const LayerId> layers) && {
        for (const Block& block : blocks)
            for (const LayerId layer : layers)
                for (int step = 0; step < block.length; ++step)
                    if (!accept(block, layer, step)) return std::nullopt;
        return std::move(places_);
    }

private:
    bool accept(const Block& block, LayerId layer, int step) {
        const std::size_t index = places_.size();
        const Label& label = clues_.run.labels[index];
        const int frame = block.from + step;
        const TagId named = clues_.tags[index];
        places_.push_back({layer, frame, block.tag ? block.tag : named});

        if (layer && !clues_.allows(label, layer)) return false;
        if (named && (block.tag ? named != block.tag : !holds(named, frame))) return false;
        if (label.number && !isNumberOf(*label.number - clues_.firstNumber, step, frame, named)) return false;
        const int milliseconds = clues_.run.entries[index].milliseconds;
        return durations_.try_emplace({block.tag, frame}, milliseconds).first->second == milliseconds;
    }

    [[nodiscard]] bool holds(TagId id, int frame) const {
        const Tag& tag = clues_.data.tags[id.index()];
        return frame >= tag.from && frame <= tag.to;
    }

    /// A name can have `{frame}` or `{tagframe}`.
    [[nodiscard]] bool isNumberOf(int number, int step, int frame, TagId named) const {
        return number == step || (named && number == frame - clues_.data.tags[named.index()].from);
    }

    const Clues& clues_;
    std::vector<Place> places_;
    std::map<std::pair<TagId, int>, int> durations_;
};

std::optional<std::vector<Place>> placeAsTimeline(const Clues& clues, std::span<const LayerId> layers) {
    const std::size_t count = clues.run.entries.size();
    const auto frames = static_cast<int>(count / layers.size());
    if (count % layers.size() != 0 || frames <= clues.lastTaggedFrame) return std::nullopt;
    const Block all{0, frames};
    return LayoutCheck{clues}.run({&all, 1}, layers);
}

std::optional<std::vector<Place>> placeAsTags(const Clues& clues, std::span<const LayerId> layers) {
    if (!clues.wholeExport) return std::nullopt;
    std::vector<Block> blocks;
    std::uint64_t frames = 0;
    for (const Tag& tag : clues.data.tags) {
        if (!tag.fits(maxCount)) return std::nullopt;
        blocks.push_back({tag.from, tag.length(), TagId{blocks.size()}});
        frames += static_cast<std::uint64_t>(tag.length());
    }
    if (frames * layers.size() != clues.run.entries.size()) return std::nullopt;
    return LayoutCheck{clues}.run(blocks, layers);
}

/// Where `fromTag` is set, a number counts from the start of the tag that the name has, and else from the timeline's.
std::optional<std::vector<Place>> placeFrames(const Clues& clues, bool fromTag, int firstNumber) {
    std::vector<Place> places;
    for (std::size_t i = 0; i < clues.tags.size(); ++i) {
        Place place{.frame = *clues.run.labels[i].number - firstNumber, .tag = clues.tags[i]};
        if (place.tag) {
            const Tag& tag = clues.data.tags[place.tag.index()];
            if (fromTag) place.frame += tag.from;
            if (place.frame < tag.from || place.frame > tag.to) return std::nullopt;
        }
        if (place.frame < 0 || place.frame >= maxCount) return std::nullopt;
        places.push_back(place);
    }
    return places;
}

/// Names can hold `{tag}` with no such split, and then each layer goes through all the tags.
bool canBeSplitByTag(const std::vector<Place>& places) {
    return std::ranges::is_sorted(places, {}, &Place::tag) && places.back().tag;
}

/// Gives entries their layers, using that Aseprite writes a tag's cels bottom layer first, each layer in frame order.
class LayerChooser {
public:
    LayerChooser(const Clues& clues, std::vector<Place>& places) : clues_(clues), places_(places) {
        for (const LayerId layer : clues.layers)
            byName_[clues.namesLayers ? std::string_view{clues.data.layers[layer.index()].layer.name} : ""].push_back(
                layer);
    }

    /// Whether the names allow just one choice: that is so if the lowest and the highest possible layers are the same.
    bool choose() {
        const bool byTag = canBeSplitByTag(places_);
        for (std::size_t begin = 0, end = 0; begin < places_.size(); begin = end) {
            while (end < places_.size() && (!byTag || places_[end].tag == places_[begin].tag)) ++end;
            if (!chooseLowest(begin, end)) return false;
            if (clues_.wholeExport && !isAlsoHighest(begin, end)) return false;
        }
        return true;
    }

private:
    [[nodiscard]] const std::vector<LayerId>& choices(std::size_t entry) const {
        return byName_.at(clues_.namesLayers ? *clues_.run.labels[entry].layer : "");
    }

    [[nodiscard]] bool followsOnLayer(std::size_t entry) const {
        return places_[entry].frame > places_[entry - 1].frame;
    }

    bool chooseLowest(std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            const std::vector<LayerId>& layers = choices(i);
            const std::size_t floor = i == begin ? 0 : places_[i - 1].layer.index() + (followsOnLayer(i) ? 0 : 1);
            const auto found = std::find_if(std::ranges::lower_bound(layers, LayerId{floor}), layers.end(),
                                            [&](LayerId layer) { return clues_.allows(clues_.run.labels[i], layer); });
            // A name of its own settles it, also where a tool has sorted the entries.
            const bool unique = clues_.namesLayers && layers.size() == 1;
            if (found == layers.end() && !unique) return false;
            places_[i].layer = unique ? layers.front() : *found;
        }
        return true;
    }

    [[nodiscard]] bool isAlsoHighest(std::size_t begin, std::size_t end) const {
        for (std::size_t i = begin; i < end; ++i) {
            const std::vector<LayerId>& layers = choices(i);
            const auto higher = std::find_if(std::ranges::upper_bound(layers, places_[i].layer), layers.end(),
                                             [&](LayerId layer) { return clues_.allows(clues_.run.labels[i], layer); });
            if (higher == layers.end()) continue;
            if (i + 1 == end || *higher < places_[i + 1].layer) return false;
            if (*higher == places_[i + 1].layer && followsOnLayer(i + 1)) return false;
        }
        return true;
    }

    const Clues& clues_;
    std::vector<Place>& places_;
    std::unordered_map<std::string_view, std::vector<LayerId>> byName_;
};

/// Whether a frame comes twice in one tag, which only a split by layer explains.
bool repeatsFrames(const std::vector<Place>& places) {
    std::vector<std::pair<TagId, int>> frames;
    frames.reserve(places.size());
    for (const Place& place : places) frames.emplace_back(place.tag, place.frame);
    std::ranges::sort(frames);
    return std::ranges::adjacent_find(frames) != frames.end();
}

}  // namespace

TagFinder::TagFinder(const SheetExport& data) {
    for (std::size_t i = 0; i < data.tags.size(); ++i) {
        if (!data.tags[i].fits(maxCount) || data.tagLabels[i].empty()) continue;
        Namesakes& namesakes = byName_[data.tagLabels[i]];
        namesakes.unused.emplace_back(i);
        namesakes.longest = std::max(namesakes.longest, data.tags[i].length());
    }
}

std::vector<TagId> TagFinder::tagsOf(Run& run) {
    for (auto first = run.labels.begin(); run.defaultNumbering && first != run.labels.end();) {
        const auto last = std::find_if(first, run.labels.end(), [&](const Label& it) { return it.tag != first->tag; });
        if (byName_.contains(first->tag)) findOneFrameTags({first, last});
        first = last;
    }

    std::vector<TagId> tags;
    std::unordered_map<std::string_view, TagId> current;
    std::set<std::tuple<TagId, std::optional<std::string_view>, std::optional<int>>> seen;
    for (const Label& label : run.labels) {
        TagId& tag = current[label.tag];
        const auto namesakes = byName_.find(label.tag);
        if (namesakes != byName_.end() && !namesakes->second.unused.empty()) {
            if (!tag || (label.number && seen.contains({tag, label.layer, label.number}))) {
                tag = namesakes->second.unused.front();
                namesakes->second.unused.pop_front();
            }
            seen.emplace(tag, label.layer, label.number);
        }
        tags.push_back(tag);
    }
    return tags;
}

/// `#attack 2` is both the third frame of `attack` and the only frame of `attack 2`. It is the second from the point
/// where the entries stop going up through the layers and frames of `attack`.
void TagFinder::findOneFrameTags(std::span<Label> ofOneTag) const {
    std::size_t doubtful = ofOneTag.size();
    while (doubtful > 0 && !oneFrameTagFor(ofOneTag[doubtful - 1]).empty()) --doubtful;
    if (doubtful == ofOneTag.size()) return;

    const int length = byName_.at(ofOneTag.front().tag).longest;
    std::set<std::optional<std::string_view>> layers;
    bool ended = doubtful == 0;
    for (std::size_t i = 0; i < ofOneTag.size(); ++i) {
        Label& label = ofOneTag[i];
        const bool goesUp = layers.insert(label.layer).second ||
                            (label.layer == ofOneTag[i - 1].layer && label.number > ofOneTag[i - 1].number);
        ended = ended || (i >= doubtful && (!goesUp || label.number >= length));
        if (ended) label = {label.layer, label.group, oneFrameTagFor(label), 0};
    }
}

std::string_view TagFinder::oneFrameTagFor(const Label& label) const {
    const auto found = byName_.find(concat(label.tag, " ", *label.number));
    return found != byName_.end() && found->second.longest == 1 ? found->first : "";
}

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

std::optional<std::vector<Place>> placeByCounts(const Clues& clues) {
    if (!clues.namesLayers && !clues.onlyCountShowsSplit()) {
        const LayerId flat{};
        if (auto places = placeAsTimeline(clues, {&flat, 1})) return places;
        if (auto places = placeAsTags(clues, {&flat, 1})) return places;
    }
    if (clues.layers.empty()) return std::nullopt;

    auto asTimeline = placeAsTimeline(clues, clues.layers);
    auto asTags = placeAsTags(clues, clues.layers);
    const auto sameCel = [](const Place& a, const Place& b) { return a.layer == b.layer && a.frame == b.frame; };
    if (asTimeline && asTags && clues.onlyCountShowsSplit() && !std::ranges::equal(*asTimeline, *asTags, sameCel))
        return std::nullopt;
    return asTimeline ? std::move(asTimeline) : std::move(asTags);
}

std::optional<std::vector<Place>> placeByNames(const Clues& clues) {
    if (!clues.run.labels.front().number) return std::nullopt;
    std::optional<std::vector<Place>> places = placeFrames(clues, true, clues.firstNumber);
    for (const int firstNumber : {0, 1})
        if (!places) places = placeFrames(clues, false, firstNumber);
    if (!places || (!clues.namesLayers && !repeatsFrames(*places))) return places;
    if (clues.layers.empty() || !LayerChooser{clues, *places}.choose()) return std::nullopt;

    std::vector<std::tuple<TagId, LayerId, int>> cels;
    for (const Place& place : *places) cels.emplace_back(place.tag, place.layer, place.frame);
    std::ranges::sort(cels);
    return std::ranges::adjacent_find(cels) == cels.end() ? places : std::nullopt;
}

}  // namespace celdye::detail::sheet
