#pragma once

#include <celdye/asset.hpp>
#include <celdye/direction.hpp>

#include <array>
#include <bitset>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace celdye::detail {

inline constexpr std::size_t directionCount = 8;
using Directions = std::bitset<directionCount>;

/// Clips whose names differ only by a direction, such as `walk_left` and `walk_up`. There are at least two.
struct ClipFamily {
    std::string_view name;  ///< `walk`.
    Directions directions;
    std::array<ClipId, directionCount> clips;
};

/// The families among an asset's clips, which must outlive it.
class ClipFamilies {
public:
    explicit ClipFamilies(std::span<const Clip> clips);
    ClipFamilies(const ClipFamilies&) = delete;
    ClipFamilies& operator=(const ClipFamilies&) = delete;
    ~ClipFamilies() = default;

    /// These two give null if there is none.
    [[nodiscard]] const ClipFamily* named(std::string_view name) const noexcept;
    [[nodiscard]] const ClipFamily* of(ClipId clip) const noexcept {
        return clip.index() < ofClip_.size() ? ofClip_[clip.index()] : nullptr;
    }
    /// Those that any clip is drawn in.
    [[nodiscard]] Directions directions() const noexcept { return directions_; }

private:
    std::unordered_map<std::string_view, ClipFamily> byName_;
    std::vector<const ClipFamily*> ofClip_;
    Directions directions_;
};

}  // namespace celdye::detail
