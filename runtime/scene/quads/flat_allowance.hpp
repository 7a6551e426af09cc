#pragma once

#include <cstddef>

namespace celdye::detail {

/// Decides when a crowd gets the flats that it could do without.
///
/// Those only fill fewer pixels, so a crowd gets a few more on each frame and draws its layers until then. On a GPU, a
/// crowd that is mostly left as layers when the room runs out is drawn as layers altogether for a while, since going
/// back and forth costs more than it saves.
class FlatAllowance {
public:
    /// Sets the next frame's allowance. Returns whether the cache is short of room.
    [[nodiscard]] bool endFrame(bool software) noexcept;

    [[nodiscard]] bool isResting() const noexcept { return restingFrames_ > 0; }
    [[nodiscard]] bool mayFlatten() const noexcept { return flats_ > 0; }
    /// Whether it may find the figure of another look.
    [[nodiscard]] bool mayIntroduce() const noexcept { return introductions_ > 0; }

    void noteAsked() noexcept { ++asked_; }
    void noteDrawnFlat() noexcept { ++drawnFlat_; }
    void noteFlattened() noexcept { --flats_; }
    void noteIntroduced() noexcept { --introductions_; }
    void noteRefused() noexcept {
        refused_ = true;
        flats_ = 0;
    }

private:
    std::size_t asked_ = 0;  ///< Characters in this frame, of which `drawnFlat_` had flats.
    std::size_t drawnFlat_ = 0;
    std::size_t flats_ = 0;
    std::size_t introductions_ = 0;
    int restingFrames_ = 0;
    bool refused_ = false;
};

}  // namespace celdye::detail
