#include "importer/sheet/place_entries.hpp"
#include "runtime/support/limits.hpp"

#include <algorithm>
#include <unordered_map>

namespace celdye::detail::sheet {
namespace {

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
