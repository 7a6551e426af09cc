#include "importer/build/bake/bake.hpp"
#include "importer/base/files/read_context.hpp"
#include "importer/base/text/unicode.hpp"
#include "importer/build/bake/companions.hpp"
#include "importer/build/bake/index_colors.hpp"
#include "importer/build/bake/slots.hpp"
#include "runtime/asset/art.hpp"
#include "runtime/asset/make_asset.hpp"
#include "runtime/support/bytes.hpp"
#include "runtime/support/hash.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <unordered_map>

namespace celdye::detail {
namespace {

/// Keeps one of each set of equal images, and none that no cel shows.
void deduplicateImages(Art& art) {
    std::vector<Image> kept;
    std::unordered_multimap<std::uint64_t, ImageId> byHash;
    byHash.reserve(art.images.size());
    const auto keep = [&](Image& image) {
        const std::uint64_t hash = Hasher{}.addBits(image.size).addAll(ByteSpan{image.bytes}).value();
        for (auto [twin, end] = byHash.equal_range(hash); twin != end; ++twin)
            if (kept[twin->second.index()] == image) return twin->second;
        kept.push_back(std::move(image));
        return byHash.emplace(hash, ImageId{kept.size() - 1})->second;
    };

    std::vector<ImageId> newIds(art.images.size());
    for (Frame& frame : art.frames) {
        for (Cel& cel : frame.cels) {
            if (!cel.image) continue;
            ImageId& newId = newIds[cel.image.index()];
            if (!newId) newId = keep(art.images[cel.image.index()]);
            cel.image = newId;
        }
    }
    art.images = std::move(kept);
}

class UniqueNames {
public:
    /// The name itself if it is free, or else with the next free number.
    std::string take(const std::string& name) {
        std::size_t& uses = uses_[name];
        if (++uses == 1) return name;
        while (!uses_.emplace(numberedName(name, uses), 1).second) ++uses;
        return numberedName(name, uses);
    }

private:
    std::unordered_map<std::string, std::size_t> uses_;
};

std::string renamingMessage(std::string_view things, std::string_view name, std::string_view newName) {
    return concat("two ", things, " are called ", quote(name), ", so the later one is now ", quote(newName));
}

/// Puts the names of layers, clips, slices and tilesets into the Unicode form that a programmer types. Editors give
/// every tileset the same name, so those are numbered with no warning.
void composeNames(Art& art) {
    for (Layer& layer : art.layers) layer.name = composeName(layer.name);
    for (Clip& clip : art.clips) clip.name = composeName(clip.name);
    for (Slice& slice : art.slices) slice.name = composeName(slice.name);
    UniqueNames tilesets;
    for (Tileset& tileset : art.tilesets) tileset.name = tilesets.take(composeName(tileset.name));
}

/// Renames the later of two clips, or of two sibling layers, of one name, with a warning. Fills in each layer's path.
void numberRepeatedNames(Art& art, ReadContext& context) {
    UniqueNames clipNames;
    for (Clip& clip : art.clips) {
        std::string name = clipNames.take(clip.name);
        if (name != clip.name) context.warn({.message = renamingMessage("tags", clip.name, name), .clip = name});
        clip.name = std::move(name);
    }

    UniqueNames paths;
    for (Layer& layer : art.layers) {
        const std::string parents = layer.parent ? art.layers[layer.parent.index()].path + '/' : "";
        const std::string wanted = parents + layer.name;
        layer.path = paths.take(wanted);
        if (layer.path == wanted) continue;
        context.warn({.message = renamingMessage("layers", wanted, layer.path), .layer = layer.path});
        layer.name = layer.path.substr(parents.size());
    }
}

/// A look that was saved with a file's name as macOS spells it still finds its item.
void aliasDecomposed(Item& item) {
    std::string name = decomposeName(item.name);
    if (name != item.name && std::ranges::count(item.aliases, name) == 0) item.aliases.push_back(std::move(name));
}

}  // namespace

std::vector<std::string_view> eventNames(std::string_view userText) {
    std::vector<std::string_view> names;
    for (const std::string_view line : split(userText, '\n')) {
        const std::size_t colon = line.find(':');
        if (colon == std::string_view::npos || lowerCase(trim(line.substr(0, colon))) != "event") continue;
        if (const std::string_view name = trim(line.substr(colon + 1)); !name.empty()) names.push_back(name);
    }
    return names;
}

void completeTimeline(Art& art) {
    checkLimit(art.frames.size(), maxCount, "frames");
    for (Frame& frame : art.frames)
        if (frame.duration <= Time{}) frame.duration = std::chrono::milliseconds{1};
    if (art.clips.empty()) {
        art.clips.push_back({.name = "default", .frames = std::vector<int>(art.frames.size())});
        std::iota(art.clips[0].frames.begin(), art.clips[0].frames.end(), 0);
    }
    for (Clip& clip : art.clips)
        if (clip.canvas.empty()) clip.canvas = art.canvas;
}

std::optional<Point> slicePivot(std::span<const Slice> slices) noexcept {
    const auto add = [](std::int64_t a, std::int64_t b) {
        return static_cast<int>(std::clamp<std::int64_t>(a + b, -maxCoordinate, maxCoordinate));
    };
    for (const Slice& slice : slices)
        for (const Slice::Key& key : slice.keys)
            if (key.pivot) return Point{add(key.bounds.x, key.pivot->x), add(key.bounds.y, key.pivot->y)};
    return std::nullopt;
}

void setPivots(Draft& draft) {
    std::optional<Point> own = draft.parts ? Point{} : slicePivot(draft.slices);
    if (!own) own = draft.statedPivot;
    draft.ownPivot = own.has_value();
    draft.pivot = own.value_or(bottomCenter(draft.canvas));
    for (Clip& clip : draft.clips) clip.pivot = own.value_or(bottomCenter(clip.canvas));
}

void findEvents(Art& art) {
    std::vector<std::vector<std::string_view>> names;
    names.reserve(art.celUserData.size());
    for (const UserData& data : art.celUserData) names.push_back(eventNames(data.text));

    for (Frame& frame : art.frames) {
        const auto readersOwn = static_cast<std::ptrdiff_t>(frame.events.size());
        for (const Cel& cel : frame.cels) {
            if (!cel.userData) continue;
            for (const std::string_view name : names[cel.userData.index()])
                frame.events.push_back({std::string{name}, cel.layer});
        }
        std::stable_sort(frame.events.begin() + readersOwn, frame.events.end(),
                         [](const FrameEvent& a, const FrameEvent& b) { return a.layer < b.layer; });
    }
}

Draft prepare(Document document, ReadContext& context, bool isMap) {
    Draft draft{std::move(document)};
    completeTimeline(draft);
    setPivots(draft);
    composeNames(draft);
    numberRepeatedNames(draft, context);
    findEvents(draft);
    trimImages(draft, context);
    if (!draft.parts) removeCompanions(draft, applyCompanions(draft, context));
    draft.madeUp.assign(draft.palettes.size(), false);
    if (!draft.parts && !isMap) indexColors(draft);
    return draft;
}

std::size_t drawnLength(const Draft& draft, std::size_t clip) noexcept {
    const std::vector<int>& frames = draft.clips[clip].frames;
    std::size_t length = frames.size();
    while (clip < draft.openEndedClips && length > 1 && draft.frames[frames[length - 1]].cels.empty()) --length;
    return length;
}

void endShortRows(std::span<Draft* const> drafts) {
    std::unordered_map<std::string_view, std::size_t> lengths;
    for (const Draft* draft : drafts) {
        for (std::size_t i = 0; i < draft->clips.size(); ++i) {
            std::size_t& length = lengths[draft->clips[i].name];
            length = std::max(length, drawnLength(*draft, i));
        }
    }
    for (Draft* draft : drafts) {
        const auto isTooLong = [&](const Clip& clip) { return clip.frames.size() > lengths[clip.name]; };
        if (std::ranges::none_of(std::span{draft->clips}.first(draft->openEndedClips), isTooLong)) continue;
        // Each frame of a grid is in just one clip, and just once.
        std::vector<Frame> kept;
        for (std::size_t i = 0; i < draft->clips.size(); ++i) {
            Clip& clip = draft->clips[i];
            if (i < draft->openEndedClips) clip.frames.resize(std::min(clip.frames.size(), lengths[clip.name]));
            for (int& frame : clip.frames) {
                kept.push_back(std::move(draft->frames[frame]));
                frame = static_cast<int>(kept.size()) - 1;
            }
        }
        draft->frames = std::move(kept);
    }
}

AssetPtr finish(Draft draft, Dressing dressing, std::span<const RampReach> reaches) {
    splitPalettes(draft, dressing, reaches);
    deduplicateImages(draft);
    for (Slot& slot : dressing.slots) std::ranges::for_each(slot.items, aliasDecomposed);
    return makeAsset(std::move(static_cast<Art&>(draft)), std::move(dressing));
}

AssetPtr bake(Document document, ReadContext& context) {
    Draft draft = prepare(std::move(document), context);
    endShortRows(std::array{&draft});
    Dressing dressing{.slots = findSlots(draft.layers, std::vector<bool>(draft.layers.size(), draft.parts))};
    return finish(std::move(draft), std::move(dressing));
}

}  // namespace celdye::detail
