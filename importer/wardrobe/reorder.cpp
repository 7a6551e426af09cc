#include "importer/wardrobe/reorder.hpp"

#include "importer/wardrobe/layer_edits.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>

namespace celdye::detail {
namespace {

/// A top-level layer and its descendants.
struct Block {
    std::string_view name;
    std::size_t first = 0;
    std::size_t count = 0;
};

std::vector<Block> blocksOf(std::span<const Layer> layers) {
    std::vector<Block> blocks;
    for (std::size_t i = 0; i < layers.size(); ++i) {
        if (!layers[i].parent) blocks.push_back({layers[i].name, i});
        ++blocks.back().count;
    }
    return blocks;
}

/// How many places each layer moves.
std::vector<std::int64_t> movesFor(std::span<const Layer> layers, std::span<const Word> names, Complaints& complaints) {
    const std::vector<Block> blocks = blocksOf(layers);
    std::vector<std::size_t> listed;
    for (const Word& name : names) {
        const auto block =
            static_cast<std::size_t>(std::ranges::find(blocks, name.text, &Block::name) - blocks.begin());
        if (block == blocks.size())
            complaints.warn(name, unknownName("top-level layer", name.text, blocks, &Block::name));
        else if (std::ranges::count(listed, block) != 0)
            throw name.locate(Error(quote(name.text) + " is listed twice", "List each layer once, bottom first."));
        else
            listed.push_back(block);
    }

    std::vector<std::size_t> places = listed;
    std::ranges::sort(places);
    std::vector<Block> reordered = blocks;
    for (std::size_t i = 0; i < listed.size(); ++i) reordered[places[i]] = blocks[listed[i]];

    std::vector<std::int64_t> moves(layers.size());
    std::int64_t position = 0;
    for (const Block& block : reordered)
        for (std::size_t layer = block.first; layer < block.first + block.count; ++layer)
            moves[layer] = position++ - static_cast<std::int64_t>(layer);
    return moves;
}

}  // namespace

void reorderLayers(Art& art, std::span<const FramePlan> frames, std::span<const Wardrobe::List> rules,
                   Complaints& complaints) {
    for (std::size_t rule = 0; rule < rules.size(); ++rule) {
        const std::vector<std::int64_t> moves = movesFor(art.layers, rules[rule].values, complaints);
        for (std::size_t frame = 0; frame < frames.size(); ++frame)
            if (frames[frame].variant == rule)
                for (Cel& cel : art.frames[frame].cels) cel.order = movedOrder(cel.order, moves[cel.layer.index()]);
    }
}

}  // namespace celdye::detail
