#include "importer/build/bake/companions.hpp"

#include "importer/read/document/surface_maps.hpp"
#include "runtime/asset/name_index.hpp"
#include "runtime/combine/merge.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace celdye::detail {
namespace {

/// What a companion's cels are for.
struct Pairing {
    LayerId owner;
    SurfaceMap map = SurfaceMap::Normal;
};

class MapPainter {
public:
    MapPainter(Art& art, ReadContext& context) noexcept : art_(art), context_(context) {}

    /// A cel that shares its image with others gets a copy, which those that have the same map share again.
    void paint(Cel& cel, const Cel& map, SurfaceMap kind) {
        if (cel.tiles && map.tiles) return;  // The reader has paired their tilesets.
        if (cel.tiles || map.tiles)
            throw Error(concat("only one of the layers ", quote(art_.layers[map.layer.index()].path), " and ",
                               quote(art_.layers[cel.layer.index()].path), " is a tilemap"),
                        "Make both of one kind.");
        const Point corner{map.offset.x - cel.offset.x, map.offset.y - cel.offset.y};
        const auto [known, isNew] =
            painted_.try_emplace({cel.image, map.image, map.palette, corner.x, corner.y, kind}, art_.images.size());
        if (isNew) {
            Image copy = art_.images[cel.image.index()];
            context_.reservePixels(copy.bytes.size() + areaOf(copy.size) * sizeof(Facet));
            applyMap(copy, kind, art_.images[map.image.index()],
                     map.palette ? art_.palettes[map.palette.index()].colors : std::span<const Color>{}, corner);
            art_.images.push_back(std::move(copy));
        }
        cel.image = known->second;
    }

private:
    Art& art_;
    ReadContext& context_;
    std::map<std::tuple<ImageId, ImageId, PaletteId, int, int, SurfaceMap>, ImageId> painted_;
};

std::map<LayerId, Pairing> pairCompanions(std::span<const Layer> layers, ReadContext& context) {
    std::map<LayerId, Pairing> pairings;
    if (std::ranges::none_of(layers, [](const Layer& it) { return companionNamed(it.name).has_value(); }))
        return pairings;
    const NameIndex<Layer> byPath{layers, &Layer::path};
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const Layer& layer = layers[i];
        if (const auto group = pairings.find(layer.parent); group != pairings.end()) {
            const auto [around, map] = group->second;
            const LayerId owner = around ? byPath.find(concat(layers[around.index()].path, "/", layer.name)) : around;
            pairings[LayerId{i}] = {owner, map};
            if (around && !owner)
                context.warn(
                    {.message = concat("layer ", quote(layer.path), " is a map for no layer, and is dropped")});
        } else if (const std::optional<Companion> companion = companionNamed(layer.name)) {
            const std::string parents = layer.parent ? layers[layer.parent.index()].path + '/' : "";
            if (const LayerId owner = byPath.find(concat(parents, companion->of)))
                pairings[LayerId{i}] = {owner, companion->map};
        }
    }
    return pairings;
}

}  // namespace

std::vector<bool> applyCompanions(Art& art, ReadContext& context) {
    std::vector<bool> companions(art.layers.size());
    const std::map<LayerId, Pairing> pairings = pairCompanions(art.layers, context);
    if (pairings.empty()) return companions;
    for (const auto& pairing : pairings) companions[pairing.first.index()] = true;

    MapPainter painter{art, context};
    for (Frame& frame : art.frames) {
        std::multimap<LayerId, std::pair<Cel, SurfaceMap>> mapsByOwner;
        for (const Cel& cel : frame.cels)
            if (const auto pairing = pairings.find(cel.layer); cel.image && pairing != pairings.end())
                mapsByOwner.insert({pairing->second.owner, {cel, pairing->second.map}});
        // A layer's own map goes over its group's.
        const auto paintFrom = [&](const auto& again, LayerId owner, Cel& cel) -> void {
            if (const LayerId group = art.layers[owner.index()].parent) again(again, group, cel);
            for (auto [map, end] = mapsByOwner.equal_range(owner); map != end; ++map)
                painter.paint(cel, map->second.first, map->second.second);
        };
        for (Cel& cel : frame.cels)
            if (cel.image && !companions[cel.layer.index()]) paintFrom(paintFrom, cel.layer, cel);
    }
    return companions;
}

void removeCompanions(Art& art, const std::vector<bool>& companions) {
    std::vector<std::int32_t> places;
    for (std::size_t i = 0; i < companions.size(); ++i)
        if (companions[i]) places.push_back(static_cast<std::int32_t>(i));
    if (places.empty()) return;
    // An order is a layer's position. One that a z-index took to a companion's goes to the layer that it had passed.
    for (Frame& frame : art.frames)
        for (Cel& cel : frame.cels)
            cel.order -= static_cast<std::int32_t>((cel.zIndex > 0 ? std::ranges::upper_bound(places, cel.order)
                                                                   : std::ranges::lower_bound(places, cel.order)) -
                                                   places.begin());
    removeLayers(art, companions);
}

}  // namespace celdye::detail
