#pragma once

#include <celdye/scene.hpp>

#include <deque>
#include <unordered_map>
#include <vector>

namespace celdye::detail {

/// Copies of characters under a scene's grade. Each has a look of its own with the grade in its palettes, so every way
/// of making quads draws it as it would any other, and exactly as the compositor does.
class StandIns {
public:
    /// Forgets the looks that the frame did not use.
    void endFrame();

    /// The character under `grade`, and points the options at its riders under it. All last until the next call.
    [[nodiscard]] const Character& of(const Character& character, const Grade& grade, DrawOptions& options);

private:
    struct GradedLook {
        Look own;  ///< Held, so that its address stays its own.
        Grade grade;
        Look graded;
        bool used = true;
    };
    struct StandIn {
        Character character;
        std::vector<Attachment> attachments{};
    };

    const StandIn& copy(const Character& character, std::span<const Attachment> attachments, const Grade& grade,
                        int depth);
    [[nodiscard]] const Look& graded(const Look& look, const Grade& grade);

    std::unordered_map<const LookData*, GradedLook> looks_;
    std::deque<StandIn> copies_;
    std::size_t copiesInUse_ = 0;
};

}  // namespace celdye::detail
