#include "runtime/scene/quads/flat_allowance.hpp"

#include <utility>

namespace celdye::detail {

bool FlatAllowance::endFrame(bool software) noexcept {
    constexpr std::size_t smallestCrowd = 64;
    constexpr int rest = 2000;
    const std::size_t crowd = std::exchange(asked_, 0);
    const bool mostlyLayers = std::exchange(drawnFlat_, 0) < crowd / 4 * 3;
    if (isResting()) --restingFrames_;
    if (refused_ && mostlyLayers && !software) restingFrames_ = rest;

    // A flat takes as long to make as a hundred characters do to add. But where the processor also fills the pixels,
    // it has paid for itself in its first frame.
    const bool makes = crowd >= smallestCrowd && !isResting();
    flats_ = !makes ? 0 : software ? crowd / 4 : crowd / 192 + 1;
    introductions_ = !makes ? 0 : software ? crowd / 16 : crowd / 64;
    return std::exchange(refused_, false) || isResting();
}

}  // namespace celdye::detail
