#include "runtime/scene/draw_order.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace celdye::detail {
namespace {

/// A whole number that sorts as the float does.
std::uint32_t sortableBits(float key) {
    const auto bits = std::bit_cast<std::uint32_t>(key + 0.F);
    return (bits >> 31) != 0 ? ~bits : bits | 1U << 31;
}

}  // namespace

void DrawOrder::arrange(std::span<const QuadList* const> lists) {
    std::size_t count = 0;
    sorted_.clear();
    for (const QuadList* list : lists) {
        count += list->instances().size();
        for (const KeyedRun& keyed : list->runs()) sorted_.push_back({keyed, &list->instances()[keyed.run.first]});
    }
    const bool inOrder = std::ranges::is_sorted(sorted_, {}, &SourceRun::key);
    instances_ = lists.front()->instances();
    if (inOrder && instances_.size() == count) return;

    if (!inOrder) sort();
    if (count > gathered_.size()) gathered_.resize(count + count / 2);
    std::uint32_t first = 0;
    for (SourceRun& each : sorted_) {
        std::copy_n(each.source, each.run.count, &gathered_[first]);
        each.run.first = first;
        first += each.run.count;
    }
    instances_ = std::span{gathered_}.first(count);
}

/// A radix sort: it is stable and, unlike `std::stable_sort`, allocates nothing once warm.
void DrawOrder::sort() {
    spare_.resize(sorted_.size());
    for (int shift = 0; shift < 32; shift += 8) {
        const auto digit = [shift](const SourceRun& each) { return sortableBits(each.key) >> shift & 0xff; };
        std::array<std::size_t, 256> places{};
        for (const SourceRun& each : sorted_) ++places[digit(each)];
        if (places[digit(sorted_.front())] == sorted_.size()) continue;
        std::exclusive_scan(places.begin(), places.end(), places.begin(), std::size_t{0});
        for (const SourceRun& each : sorted_) spare_[places[digit(each)]++] = each;
        sorted_.swap(spare_);
    }
}

std::span<const Run> DrawOrder::runs(float from, float to) {
    const auto first = std::ranges::lower_bound(sorted_, from, {}, &SourceRun::key);
    const auto last = to == Scene::lastKey ? sorted_.end() : std::ranges::lower_bound(sorted_, to, {}, &SourceRun::key);
    joined_.clear();
    for (auto next = first; next < last; ++next) {
        const Run& run = next->run;
        if (joined_.empty() || !canJoin(joined_.back(), run.page)) joined_.push_back({.first = run.first});
        joined_.back().count += run.count;
        joined_.back().page = std::max(joined_.back().page, run.page);
        joined_.back().sources |= run.sources;
    }
    return joined_;
}

}  // namespace celdye::detail
