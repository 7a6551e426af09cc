#pragma once

#include <celdye/id.hpp>

#include <cstdint>
#include <vector>

namespace celdye::detail {

/// Some of one asset's layers.
class LayerSet {
public:
    LayerSet() = default;
    explicit LayerSet(std::size_t layerCount) : words_(layerCount / 64 + 1) {}

    void insert(LayerId layer) noexcept { words_[layer.index() / 64] |= std::uint64_t{1} << layer.index() % 64; }
    [[nodiscard]] bool contains(LayerId layer) const noexcept {
        return (words_[layer.index() / 64] >> layer.index() % 64 & 1) != 0;
    }

private:
    std::vector<std::uint64_t> words_;
};

}  // namespace celdye::detail
