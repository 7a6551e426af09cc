#include "runtime/sfml/batch/quad_list.hpp"

namespace celdye::detail {

void QuadList::makeRoom(float key, std::uint32_t page) {
    if (count_ == quads_.size()) quads_.resize(count_ + count_ / 2 + 16);
    if (runs_.empty() || runs_.back().key != key || runs_.back().page != page) runs_.push_back({key, page, count_, 0});
}

}  // namespace celdye::detail
