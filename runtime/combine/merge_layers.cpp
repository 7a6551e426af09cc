#include "runtime/combine/merge.hpp"

#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <list>
#include <map>
#include <set>
#include <utility>

namespace celdye::detail {
namespace {

/// Layers with pixels, and groups with cels. Any other group is only a name, which any number of sources can share.
std::vector<bool> layersDrawnOn(const Art& art) {
    std::vector<bool> drawn;
    drawn.reserve(art.layers.size());
    for (const Layer& layer : art.layers) drawn.push_back(!layer.group);
    for (const Frame& frame : art.frames)
        for (const Cel& cel : frame.cels) drawn[cel.layer.index()] = true;
    return drawn;
}

class LayerTree {
public:
    struct Node {
        Layer layer{};
        Node* parent = nullptr;
        std::list<Node> children{};
        std::list<Node>::iterator place{};  ///< Among its parent's children.
        std::vector<const Art*> owners{};   ///< Those that draw on it, and whose clips are not yet in `clips`.
        std::set<std::string_view> clips{};
        LayerId id{};
    };

    explicit LayerTree(LayerClash clash) : clash_(clash) {}

    std::vector<Node*> add(const Art& source) {
        const std::vector<Layer>& layers = source.layers;
        const std::vector<bool> drawnOn = layersDrawnOn(source);
        std::vector<Node*> nodes;
        std::map<Node*, std::vector<Node*>> newChildren;
        for (std::size_t i = 0; i < layers.size(); ++i) {
            Node& parent = layers[i].parent ? *nodes[layers[i].parent.index()] : root_;
            const auto [node, isNew] = nodeFor(layers[i], parent, source, drawnOn[i]);
            nodes.push_back(node);
            if (drawnOn[i]) node->owners.push_back(&source);
            if (isNew) {
                newChildren[&parent].push_back(node);
                continue;
            }
            if (node->parent != &parent) continue;  // A slash in a name has made two paths equal.
            for (Node* below : std::exchange(newChildren[&parent], {}))
                parent.children.splice(node->place, parent.children, below->place);
        }
        return nodes;
    }

    void flatten(MergedLayers& merged) { flatten(root_, merged); }

private:
    static bool sharesClip(Node& node, const Art& source) {
        for (const Art* owner : std::exchange(node.owners, {}))
            for (const Clip& clip : owner->clips) node.clips.insert(clip.name);
        return std::ranges::any_of(source.clips, [&](const Clip& clip) { return node.clips.contains(clip.name); });
    }

    std::pair<Node*, bool> nodeFor(const Layer& layer, Node& parent, const Art& source, bool drawnOn) {
        const std::string parents = &parent == &root_ ? "" : parent.layer.path + '/';
        for (std::size_t number = 1;; ++number) {
            const std::string name = numberedName(layer.name, number);
            Node*& node = byPath_[parents + name];
            if (node != nullptr) {
                const bool alike = node->parent == &parent && node->layer.group == layer.group;
                if (clash_ == LayerClash::ShareAnyway || (alike && !(drawnOn && sharesClip(*node, source))))
                    return {node, false};
                continue;
            }
            checkLimit(byPath_.size(), maxCount, "layers");
            node = &parent.children.emplace_back(Node{layer, &parent});
            node->place = std::prev(parent.children.end());
            node->layer.name = name;
            node->layer.path = parents + name;
            return {node, true};
        }
    }

    static void flatten(Node& parent, MergedLayers& merged) {
        for (Node& node : parent.children) {
            node.id = LayerId{merged.layers.size()};
            node.layer.parent = parent.id;
            merged.layers.push_back(std::move(node.layer));
            flatten(node, merged);
        }
    }

    LayerClash clash_;
    Node root_;
    std::map<std::string, Node*> byPath_;
};

}  // namespace

MergedLayers mergeLayers(MergeSources sources, LayerClash clash) {
    LayerTree tree{clash};
    std::vector<std::vector<LayerTree::Node*>> nodes;
    for (const Art* source : sources) nodes.push_back(tree.add(*source));

    MergedLayers merged;
    tree.flatten(merged);
    for (const auto& ofSource : nodes) {
        std::vector<LayerId>& ids = merged.ofSource.emplace_back();
        for (const LayerTree::Node* node : ofSource) ids.push_back(node->id);
    }
    return merged;
}

}  // namespace celdye::detail
