#include "importer/palette/recolor/aseprite_region.hpp"

#include "importer/read/document/readers.hpp"

#include <algorithm>
#include <iterator>

namespace celdye::detail::aseprite {
namespace {

/// `hair/long` for `hair:back/long`.
std::string mainPlanePath(std::string path) {
    const std::size_t slash = std::min(path.find('/'), path.size());
    const std::size_t colon = path.find(':');
    return colon < slash ? path.erase(colon, slash - colon) : path;
}

std::vector<bool> layersNamed(std::span<const Layer> layers, std::span<const std::string> names) {
    std::vector<std::string> paths;
    paths.reserve(layers.size());
    for (const Layer& layer : layers)
        paths.push_back((layer.parent ? paths[layer.parent.index()] + "/" : "") + composeName(layer.name));
    std::vector<bool> chosen(names.empty() ? 0 : layers.size());
    for (const std::string& name : names) {
        // A path wins over the name of a layer inside a group, and takes in its other planes, such as `hair:back`.
        const bool isPath = std::ranges::count(paths, name) != 0;
        bool found = false;
        for (std::size_t i = 0; i < layers.size(); ++i)
            if (isPath ? mainPlanePath(paths[i]) == name || paths[i] == name : composeName(layers[i].name) == name)
                chosen[i] = found = true;
        if (!found) throw unknownName("layer", name, paths, std::identity{});
    }
    for (std::size_t i = 0; i < chosen.size(); ++i)
        if (layers[i].parent && chosen[layers[i].parent.index()]) chosen[i] = true;
    return chosen;
}

/// Several tags or slices can share a name.
template <typename Thing>
std::vector<Thing> thingsNamed(const std::vector<Thing>& things, std::span<const std::string> names,
                               std::string_view kind) {
    std::vector<Thing> chosen;
    for (const std::string& name : names) {
        const std::size_t before = chosen.size();
        std::ranges::copy_if(things, std::back_inserter(chosen),
                             [&](const Thing& it) { return composeName(it.name) == name; });
        if (chosen.size() == before) throw unknownName(kind, name, things, &Thing::name);
    }
    return chosen;
}

}  // namespace

NamedRegion::NamedRegion(ByteSpan sprite, const RecolorRegion& region) {
    if (!region.hasNames()) return;
    ReadContext context;
    const Document document = readAseprite(sprite, {}, context);
    layers_ = layersNamed(document.layers, region.layers);
    slices_ = thingsNamed(document.slices, region.slices, "slice");
    for (const Clip& clip : thingsNamed(document.clips, region.tags, "tag")) {
        frames_.resize(document.frames.size());
        for (const int frame : clip.frames) frames_[frame] = true;
    }
}

std::optional<std::vector<Rect>> NamedRegion::allowed(std::size_t layer, std::size_t frame) const {
    const auto isChosen = [](const std::vector<bool>& chosen, std::size_t i) {
        return chosen.empty() || (i < chosen.size() && chosen[i]);
    };
    std::vector<Rect> areas;
    if (!isChosen(layers_, layer) || !isChosen(frames_, frame)) return areas;
    if (slices_.empty()) return std::nullopt;
    for (const Slice& slice : slices_) {
        const auto next = std::ranges::upper_bound(slice.keys, static_cast<int>(frame), {}, &Slice::Key::frame);
        if (next != slice.keys.begin()) areas.push_back(std::prev(next)->bounds);
    }
    return areas;
}

}  // namespace celdye::detail::aseprite
