#include "runtime/scene/quads/quad_list.hpp"

#include <algorithm>

namespace celdye::detail {

void QuadList::makeRoom(float key, TextureNumber texture) {
    if (count_ == instances_.size()) instances_.resize(count_ + count_ / 2 + 16);
    if (runs_.empty() || runs_.back().key != key || !canJoin(runs_.back().run, texture))
        runs_.push_back({key, {.first = count_}});
    runs_.back().run.page = std::max(runs_.back().run.page, texture);
}

}  // namespace celdye::detail
