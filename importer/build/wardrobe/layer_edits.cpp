#include "importer/build/wardrobe/layer_edits.hpp"

#include "importer/build/bake/slots.hpp"
#include "importer/build/wardrobe/pattern.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <tuple>

namespace celdye::detail {

bool isOneLayer(const Art& art) noexcept {
    const auto actsOnChildren = [&](const Cel& cel) {
        return art.layers[cel.layer.index()].group &&
               (cel.placement || cel.mask || cel.opacity != 255 || cel.blend != BlendMode::Normal);
    };
    return std::ranges::count(art.layers, false, &Layer::group) == 1 &&
           std::ranges::none_of(art.frames,
                                [&](const Frame& it) { return std::ranges::any_of(it.cels, actsOnChildren); });
}

std::size_t nestLayers(Art& art, std::string_view path, bool replace) {
    std::vector<Layer> layers;
    for (const std::string_view name : split(path, '/')) {
        const LayerId parent = layers.empty() ? LayerId{} : LayerId{layers.size() - 1};
        layers.push_back({.name = std::string{name}, .parent = parent, .group = true});
    }
    const std::size_t added = layers.size();
    const LayerId innermost{added - 1};

    std::vector<LayerId> newIds(art.layers.size());
    for (std::size_t i = 0; i < art.layers.size(); ++i) {
        Layer& layer = art.layers[i];
        if (!replace) {
            layer.parent = layer.parent ? newIds[layer.parent.index()] : innermost;
            newIds[i] = LayerId{layers.size()};
            layers.push_back(std::move(layer));
        } else if (!layer.group) {
            newIds[i] = innermost;
            layers.back().group = false;
            layers.back().userData = std::move(layer.userData);
        }
    }
    art.layers = std::move(layers);
    for (Frame& frame : art.frames) {
        for (Cel& cel : frame.cels)
            if (const LayerId moved = newIds[cel.layer.index()])
                cel.order = movedOrder(cel.order, std::int64_t{moved.index()} - cel.layer.index());
        remapLayers(frame, newIds);
    }
    return replace ? added - 1 : added;
}

void renumberOrders(Art& art, std::span<const LayerId> newIds) {
    const auto first = std::ranges::find(art.layers, false, &Layer::group) - art.layers.begin();
    const auto last = std::ssize(art.layers) - 1;
    for (Frame& frame : art.frames) {
        for (Cel& cel : frame.cels) {
            const std::ptrdiff_t nearest =
                std::min(std::max<std::ptrdiff_t>(cel.order - liftOf(cel.order), first), last);
            cel.order = movedOrder(cel.order, std::int64_t{newIds[nearest].index()} - nearest);
        }
    }
}

std::vector<std::string> pathsOf(std::span<const Layer> layers) {
    std::vector<std::string> paths;
    paths.reserve(layers.size());
    for (const Layer& layer : layers)
        paths.push_back(layer.parent ? concat(paths[layer.parent.index()], "/", layer.name) : layer.name);
    return paths;
}

void orderByPosition(std::vector<Cel>& cels) {
    std::vector<std::int32_t> positions;
    positions.reserve(cels.size());
    for (const Cel& cel : cels) positions.push_back(static_cast<std::int32_t>(cel.layer.index()));
    std::ranges::sort(positions);
    std::ranges::sort(cels, {}, [](const Cel& cel) { return std::tuple{cel.order, cel.zIndex, cel.layer}; });
    for (std::size_t i = 0; i < cels.size(); ++i) cels[i].order = positions[i];
}

NameMatcher layerMatcher(std::span<const Layer> layers) {
    NameMatcher matcher;
    std::string_view top;
    for (std::size_t i = 0; i < layers.size(); ++i) {
        if (!layers[i].parent) top = layers[i].name;
        matcher.add(layers[i].path, i);
        if (withoutPlane(top) != top) matcher.add(concat(withoutPlane(top), layers[i].path.substr(top.size())), i);
    }
    return matcher;
}

void markDescendants(std::span<const Layer> layers, std::vector<bool>& marked) noexcept {
    for (std::size_t i = 0; i < layers.size(); ++i)
        if (layers[i].parent && marked[layers[i].parent.index()]) marked[i] = true;
}

}  // namespace celdye::detail
