#include "importer/aseprite/compose_groups.hpp"

#include "runtime/support/limits.hpp"

#include <algorithm>
#include <tuple>

namespace celdye::detail::aseprite {
namespace {

constexpr std::uint64_t maxComposedCels = std::uint64_t{1} << 22;

/// Numbers one frame's layers in drawing order. With no z-index, a layer's number is its position.
class DrawOrder {
public:
    explicit DrawOrder(const std::vector<Layer>& layers)
        : children_(layers.size() + 1), zIndices_(layers.size()), orders_(layers.size()) {
        for (std::size_t i = 0; i < layers.size(); ++i)
            children_[layers[i].parent ? layers[i].parent.index() : layers.size()].push_back(i);
    }

    void renumber(std::vector<Cel>& cels, std::span<const LayerStyle> styles) {
        std::ranges::fill(zIndices_, 0);
        for (const Cel& cel : cels) zIndices_[cel.layer.index()] = cel.zIndex;
        next_ = 0;
        numberChildren(children_.back());
        for (Cel& cel : cels)
            if (!styles[cel.layer.index()].background) cel.order = orders_[cel.layer.index()];
    }

private:
    void numberChildren(const std::vector<std::size_t>& siblings) {
        std::vector<std::tuple<int, int, std::size_t>> sorted;
        sorted.reserve(siblings.size());
        for (const std::size_t layer : siblings)
            sorted.emplace_back(static_cast<int>(sorted.size()) + zIndices_[layer], zIndices_[layer], layer);
        std::ranges::sort(sorted);
        for (const auto& [place, zIndex, layer] : sorted) {
            orders_[layer] = next_++;
            numberChildren(children_[layer]);
        }
    }

    std::vector<std::vector<std::size_t>> children_;  ///< Of each layer, and last of the sprite.
    std::vector<int> zIndices_;
    std::vector<int> orders_;
    int next_ = 0;
};

}  // namespace

void composeGroups(Document& document, std::span<const LayerStyle> styles) {
    std::vector<Cel> groupCels;
    for (std::size_t i = 0; i < document.layers.size(); ++i) {
        if (!document.layers[i].group) continue;
        groupCels.push_back(styledCel(LayerId{i}, styles[i], 255, 0));
        groupCels.back().isolated = true;
    }
    if (groupCels.empty()) return;
    checkLimit(std::uint64_t{document.layers.size()} * document.frames.size(), maxComposedCels, "layers times frames");

    DrawOrder order{document.layers};
    for (Frame& frame : document.frames) {
        frame.cels.insert(frame.cels.end(), groupCels.begin(), groupCels.end());
        order.renumber(frame.cels, styles);
    }
}

}  // namespace celdye::detail::aseprite
