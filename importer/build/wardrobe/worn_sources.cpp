#include "importer/build/wardrobe/worn_sources.hpp"

#include "importer/build/wardrobe/layer_edits.hpp"
#include "importer/build/wardrobe/pattern.hpp"
#include "runtime/look/look_data.hpp"
#include "runtime/look/outfit.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace celdye::detail {
namespace {

/// The drawings of stamps, and the layers that place them, make other sources' cels.
class StampParts {
public:
    explicit StampParts(const Wardrobe& wardrobe) {
        for (const Wardrobe::Source& rule : wardrobe.sources)
            if (rule.stamp) anchors_.insert(rule.stamp->text);
    }

    [[nodiscard]] bool include(const Source& source) const {
        return source.stamp ||
               std::ranges::any_of(anchors_, [&](const std::string& path) { return path.starts_with(source.layer); });
    }

private:
    std::set<std::string> anchors_;
};

/// Ramps that go by index, as those from a pack may, take their colours from whichever file has the first palette.
bool rampsNeedPixels(const Wardrobe& wardrobe, std::span<const Source> sources) {
    return std::ranges::any_of(wardrobe.ramps, [](const Wardrobe::RampRule& it) { return !it.indices.empty(); }) ||
           std::ranges::any_of(sources, [](const Source& it) { return it.pack != nullptr; });
}

using ClipNames = std::set<std::string>;

/// These clips, and those that they mirror or fall back to. All, if that cannot be told from names.
ClipNames clipsFeeding(std::span<const std::string> wanted, std::span<const Source> sources, const Wardrobe& wardrobe) {
    ClipNames all;
    for (const Source& source : sources)
        for (const Clip& clip : source.draft.clips) all.insert(clip.name);
    // A table of anchors is checked against the length of every clip.
    if (wanted.empty() || !wardrobe.anchors.empty()) return all;

    ClipNames feeding{wanted.begin(), wanted.end()};
    for (std::vector<std::string> open{wanted.begin(), wanted.end()}; !open.empty();) {
        const std::string name = open.back();
        open.pop_back();
        bool known = all.contains(name);
        for (const auto* rules : {&wardrobe.mirrors, &wardrobe.clipFallbacks}) {
            for (const auto& [made, from] : *rules) {
                const Pattern original = Pattern::ofName(from.text);
                const std::optional<Captures> captures = Pattern::ofName(made.text).match(name);
                if (!captures || original.gaps().size() > captures->size()) continue;
                known = known || rules == &wardrobe.mirrors;
                if (feeding.insert(original.fill(*captures)).second) open.push_back(original.fill(*captures));
            }
        }
        if (!known || feeding.size() > all.size()) return all;
    }
    return feeding;
}

/// A row ends at the last cell in which any sheet draws. These are, for each of the clips, up to `most` of the blank
/// sheets that could make it longer than the others do.
std::vector<std::size_t> sheetsThatMayLengthen(std::span<const Source> sources, const ClipNames& clips,
                                               std::size_t most) {
    std::map<std::string_view, std::size_t> lengths;
    for (const Source& source : sources) {
        for (std::size_t i = 0; i < source.draft.clips.size() && !source.stamp; ++i) {
            std::size_t& length = lengths[source.draft.clips[i].name];
            length = std::max(length, drawnLength(source.draft, i));
        }
    }
    std::vector<std::size_t> sheets;
    std::map<std::string_view, std::size_t> taken;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        if (!sources[i].blank) continue;
        bool wanted = false;
        for (const Clip& clip : sources[i].draft.clips)
            if (clips.contains(clip.name) && clip.frames.size() > lengths[clip.name] && taken[clip.name]++ < most)
                wanted = true;
        if (wanted) sheets.push_back(i);
    }
    return sheets;
}

void decodePicked(std::span<const Source> sources, const DecodeSources& decode, const FilePicker& pick,
                  std::span<const std::string> wantedClips, const Wardrobe& wardrobe) {
    const auto blanksThat = [&](const auto& wanted) {
        std::vector<std::size_t> places;
        for (std::size_t i = 0; i < sources.size(); ++i)
            if (sources[i].blank && wanted(sources[i])) places.push_back(i);
        return places;
    };

    const bool needsAll = rampsNeedPixels(wardrobe, sources);
    const StampParts stampParts{wardrobe};
    decode(blanksThat([&](const Source& source) { return needsAll || stampParts.include(source); }));
    const ClipNames clips = clipsFeeding(wantedClips, sources, wardrobe);
    // The first sheet of a clip is mostly the body's, which settles it.
    for (std::size_t most = 1;; most *= 2) {
        const std::vector<std::size_t> sheets = sheetsThatMayLengthen(sources, clips, most);
        if (sheets.empty()) break;
        decode(sheets);
    }
    if (std::ranges::any_of(sources, &Source::blank)) {
        const std::set<std::string> files = pick(sources);
        const auto feeds = [&](const Clip& clip) { return clips.contains(clip.name); };
        decode(blanksThat([&](const Source& source) {
            return files.contains(source.file) && std::ranges::any_of(source.draft.clips, feeds);
        }));
    }
}

}  // namespace

DecodingPlan decodingOnly(FilePicker pick, std::span<const std::string> clips, const Wardrobe& wardrobe) {
    return [pick = std::move(pick), clips, &wardrobe](std::span<const Source> sources, const DecodeSources& decode) {
        decodePicked(sources, decode, pick, clips, wardrobe);
    };
}

std::set<std::string> filesWornBy(const Look& look, const Trace& trace) {
    const AssetData& asset = look.asset()->data();
    const Outfit& outfit = *look.data().outfit;
    std::vector<bool> used;
    used.reserve(asset.art.layers.size());
    for (const Layer& layer : asset.art.layers) used.push_back(layer.role != Layer::Role::Art);
    for (const auto& [layer, source] : outfit.choices.swaps) used[source.index()] = true;
    for (const Look::Choices::Wear& wear : look.choices().worn) {
        const std::vector<const Item*> chain = withFallbacks(asset, {wear.slot, wear.item});
        for (const Item* fallback : std::span{chain}.subspan(1))
            for (const LayerId layer : fallback->layers) used[layer.index()] = true;
    }
    markDescendants(asset.art.layers, used);

    const auto isUsed = [&](LayerId layer) {
        return !asset.layer(layer).group && (used[layer.index()] || outfit.shown.contains(layer));
    };
    std::set<std::string> files;
    for (const Trace::File& file : trace.files)
        if (std::ranges::any_of(file.layers, isUsed)) files.insert(file.name);
    return files;
}

}  // namespace celdye::detail
