#include "importer/read/movie/part_tree.hpp"

#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>

namespace celdye::detail::timeline {

LayerId PartTree::claim(const Part& part, int depth, int frame) {
    const std::tuple key{part.parent, part.name, part.group, part.role};
    auto found = byName_.find(key);
    if (found == byName_.end()) found = byName_.emplace(key, Namesakes{}).first;
    Namesakes& namesakes = found->second;
    if (namesakes.frame != frame) namesakes.claimed = 0;
    namesakes.frame = frame;

    if (namesakes.claimed == namesakes.layers.size()) {
        checkLimit(entries_.size() + 1, maxCount, "layers");
        const LayerId id{entries_.size()};
        entries_.push_back({{.name = std::string{part.name}, .group = part.group, .role = part.role}, depth});
        (part.parent ? entries_[part.parent.index()].children : topLevel_).push_back(id);
        namesakes.layers.push_back(id);
    }
    return namesakes.layers[namesakes.claimed++];
}

void PartTree::append(std::vector<LayerId> siblings, LayerId parent, std::vector<LayerId>& renumbered, Art& art) const {
    std::ranges::stable_sort(siblings, {}, [this](LayerId id) { return entries_[id.index()].depth; });
    // One depth often holds a shape and later a symbol. That is no fault of the animator's, so it gets no warning.
    std::map<std::string, int> uses;
    for (const LayerId id : siblings) {
        const Entry& entry = entries_[id.index()];
        renumbered[id.index()] = LayerId{art.layers.size()};
        Layer& layer = art.layers.emplace_back(entry.layer);
        layer.parent = parent;
        std::ranges::replace(layer.name, '/', '_');
        if (const int use = ++uses[layer.name]; use > 1) layer.name += concat(" #", use);
        append(entry.children, renumbered[id.index()], renumbered, art);
    }
}

void PartTree::finish(Art& art) const {
    std::vector<LayerId> renumbered(entries_.size());
    append(topLevel_, {}, renumbered, art);

    std::vector<std::int32_t> positions;
    for (Frame& frame : art.frames) {
        positions.clear();
        for (Cel& cel : frame.cels) {
            cel.layer = renumbered[cel.layer.index()];
            if (cel.mask) cel.mask = renumbered[cel.mask.index()];
            positions.push_back(static_cast<std::int32_t>(cel.layer.index()));
        }
        std::ranges::sort(positions);
        for (std::size_t i = 0; i < positions.size(); ++i) frame.cels[i].order = positions[i];
    }
}

}  // namespace celdye::detail::timeline
