#include "importer/image/color_tally.hpp"

namespace celdye::detail {

std::size_t ColorTally::add(Color color, std::uint64_t count) {
    const auto [entry, isNew] = numbers_.try_emplace(std::bit_cast<std::uint32_t>(color), colors_.size());
    if (isNew) {
        colors_.push_back(color);
        counts_.push_back(0);
    }
    counts_[entry->second] += count;
    return entry->second;
}

}  // namespace celdye::detail
