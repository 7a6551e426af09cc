#include "importer/sheet/place_entries.hpp"
#include "runtime/support/limits.hpp"

#include <algorithm>
#include <map>

namespace celdye::detail::sheet {
namespace {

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

}  // namespace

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

}  // namespace celdye::detail::sheet
