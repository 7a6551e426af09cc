#include "importer/wardrobe/merge_layers.hpp"

#include "importer/bake/names.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <list>
#include <map>
#include <set>
#include <utility>

namespace celdye::detail {
namespace {

/// Layers with pixels, and groups with cels. Any other group is only a name, which any number of files can share.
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
        bool part = false;
        bool startsUnworn = false;
        std::list<Node> children{};
        std::list<Node>::iterator place{};    ///< Among its parent's children.
        std::vector<const Source*> owners{};  ///< Those that draw on it, and whose clips are not yet in `clips`.
        std::set<std::string_view> clips{};
        LayerId id{};
    };

    explicit LayerTree(ReadContext& context) : context_(context) {}

    std::vector<Node*> add(const Source& source) {
        const std::vector<Layer>& layers = source.draft.layers;
        const std::vector<bool> drawnOn = layersDrawnOn(source.draft);
        std::vector<Node*> nodes;
        std::map<Node*, std::vector<Node*>> newChildren;
        for (std::size_t i = 0; i < layers.size(); ++i) {
            Node& parent = layers[i].parent ? *nodes[layers[i].parent.index()] : root_;
            const auto [node, isNew] = nodeFor(layers[i], parent, source, drawnOn[i]);
            nodes.push_back(node);
            if (drawnOn[i]) node->owners.push_back(&source);
            if (isNew) {
                node->part = source.draft.parts && i >= source.addedGroups;
                node->startsUnworn = source.startsUnworn;
                newChildren[&parent].push_back(node);
                continue;
            }
            // New layers go on top, unless their file has them beneath one that is known already.
            for (Node* below : std::exchange(newChildren[&parent], {}))
                parent.children.splice(node->place, parent.children, below->place);
        }
        return nodes;
    }

    void flatten(MergedLayers& merged) { flatten(root_, merged); }

private:
    static bool sharesClip(Node& node, const Source& source) {
        for (const Source* owner : std::exchange(node.owners, {}))
            for (const Clip& clip : owner->draft.clips) node.clips.insert(clip.name);
        return std::ranges::any_of(source.draft.clips,
                                   [&](const Clip& clip) { return node.clips.contains(clip.name); });
    }

    std::pair<Node*, bool> nodeFor(const Layer& layer, Node& parent, const Source& source, bool drawnOn) {
        const std::string parents = &parent == &root_ ? "" : parent.layer.path + '/';
        for (std::size_t number = 1;; ++number) {
            const std::string name = numberedName(layer.name, number);
            Node*& node = byPath_[parents + name];
            if (node != nullptr) {
                const bool alike = node->parent == &parent && node->layer.group == layer.group;
                if (alike && !(drawnOn && sharesClip(*node, source))) return {node, false};
                continue;
            }
            checkLimit(byPath_.size(), maxCount, "layers");
            node = &parent.children.emplace_back(Node{layer, &parent});
            node->place = std::prev(parent.children.end());
            node->layer.name = name;
            node->layer.path = parents + name;
            if (number > 1)
                context_.warn({concat(source.file, ": another file has a layer ", quote(parents + layer.name),
                                      " too, so this one is now ", quote(node->layer.path)),
                               source.file, node->layer.path});
            return {node, true};
        }
    }

    static void flatten(Node& parent, MergedLayers& merged) {
        for (Node& node : parent.children) {
            node.id = LayerId{merged.layers.size()};
            node.layer.parent = parent.id;
            merged.layers.push_back(std::move(node.layer));
            merged.parts.push_back(node.part);
            merged.startsUnworn.push_back(node.startsUnworn);
            flatten(node, merged);
        }
    }

    ReadContext& context_;
    Node root_;
    std::map<std::string, Node*> byPath_;
};

}  // namespace

MergedLayers mergeLayers(std::span<const Source> sources, ReadContext& context) {
    LayerTree tree{context};
    std::vector<std::vector<LayerTree::Node*>> nodes;
    for (const Source& source : sources) nodes.push_back(tree.add(source));

    MergedLayers merged;
    tree.flatten(merged);
    for (const auto& ofSource : nodes) {
        std::vector<LayerId>& ids = merged.ofSource.emplace_back();
        for (const LayerTree::Node* node : ofSource) ids.push_back(node->id);
    }
    return merged;
}

}  // namespace celdye::detail
