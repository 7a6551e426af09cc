#include "runtime/combine/graft.hpp"

#include <algorithm>

namespace celdye::detail {
namespace {

/// The layers of both assets as one tree. The host's come first, under their own indices.
class JointTree {
public:
    explicit JointTree(const Art& host) : layers_(host.layers), children_(host.layers.size() + 1) {
        for (std::size_t i = 0; i < layers_.size(); ++i) childrenOf(layers_[i].parent).emplace_back(i);
    }

    /// Adds a layer after `below`, or else before `above`, or else on top of its siblings.
    LayerId add(const Layer& layer, LayerId below, LayerId above) {
        const LayerId id{layers_.size()};
        layers_.push_back(layer);
        children_.emplace_back();
        std::vector<LayerId>& siblings = childrenOf(layer.parent);
        const auto after = std::ranges::find(siblings, below);
        siblings.insert(after != siblings.end() ? after + 1 : std::ranges::find(siblings, above), id);
        return id;
    }

    /// Lists the layers in tree order, and returns where each went.
    std::vector<LayerId> flatten(std::vector<Layer>& listed) {
        std::vector<LayerId> places(layers_.size());
        listed.clear();
        list({}, listed, places);
        return places;
    }

private:
    std::vector<LayerId>& childrenOf(LayerId parent) { return children_[parent ? parent.index() + 1 : 0]; }

    void list(LayerId parent, std::vector<Layer>& listed, std::vector<LayerId>& places) {
        for (const LayerId child : childrenOf(parent)) {
            places[child.index()] = LayerId{listed.size()};
            listed.push_back(layers_[child.index()]);
            listed.back().parent = mapped(parent, places);
            list(child, listed, places);
        }
    }

    std::vector<Layer> layers_;
    std::vector<std::vector<LayerId>> children_;
};

void renumberLayers(Art& art, Dressing& dressing, const std::vector<LayerId>& places) {
    const auto renumber = [&places](LayerId& layer) { layer = mapped(layer, places); };
    for (Frame& frame : art.frames) {
        for (Cel& cel : frame.cels) {
            renumber(cel.layer);
            renumber(cel.mask);
        }
        for (FrameEvent& event : frame.events) renumber(event.layer);
    }
    for (Slot& slot : dressing.slots) {
        for (Item& item : slot.items) {
            std::ranges::for_each(item.layers, renumber);
            std::ranges::for_each(item.masks, renumber, &Item::Mask::layer);
        }
    }
}

/// The first of a donor layer's later siblings that the host has.
LayerId knownSiblingAbove(const Graft& graft, LayerId layer) {
    const std::vector<Layer>& layers = graft.donor.art.layers;
    for (std::size_t i = graft.donor.facts(layer).end;
         i < layers.size() && layers[i].parent == layers[layer.index()].parent; i = graft.donor.facts(LayerId{i}).end)
        if (graft.layers[i]) return graft.layers[i];
    return {};
}

}  // namespace

void graftLayers(Graft& graft) {
    const std::vector<Layer>& donated = graft.donor.art.layers;
    for (const Layer& layer : donated) graft.layers.push_back(graft.host.layersByPath.find(layer.path));

    JointTree tree{graft.art};
    std::vector<LayerId> lastChild(donated.size() + 1);
    for (std::size_t i = 0; i < donated.size(); ++i) {
        LayerId& below = lastChild[donated[i].parent ? donated[i].parent.index() + 1 : 0];
        if (!graft.layers[i]) {
            Layer layer = donated[i];
            layer.parent = mapped(layer.parent, graft.layers);
            graft.layers[i] = tree.add(layer, below, knownSiblingAbove(graft, LayerId{i}));
        }
        below = graft.layers[i];
    }

    const std::vector<LayerId> places = tree.flatten(graft.art.layers);
    renumberLayers(graft.art, graft.dressing, places);
    for (LayerId& layer : graft.layers) layer = mapped(layer, places);
}

}  // namespace celdye::detail
