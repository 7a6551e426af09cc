#pragma once

#include <celdye/character.hpp>

#include "runtime/animation/mix.hpp"
#include "runtime/look/look_data.hpp"

#include <optional>
#include <vector>

namespace celdye::detail {

/// A cel, and the clip and frame that it is shown from.
struct ShownCel {
    const Cel* cel = nullptr;
    const ClipFacts* clip = nullptr;
    int frame = 0;
};

/// Where a slice is on a frame; nothing if it is hidden. `toWorld` goes from the asset's space.
[[nodiscard]] std::optional<SlicePose> placeSlice(const Slice& slice, int frame, const Matrix& toWorld);

/// What each of a character's layers shows at one moment, and where. The character must outlive it, unchanged.
class Pose {
public:
    explicit Pose(const Character& character)
        : character_(character), asset_(character.asset()->data()), mix_(character) {}

    [[nodiscard]] const AssetData& asset() const noexcept { return asset_; }
    [[nodiscard]] const LookData& look() const noexcept { return character_.look().data(); }

    /// Whether code has moved or tinted any of a character's layers.
    [[nodiscard]] static bool isTweaked(const Character& character) noexcept { return !character.tweaks_.empty(); }
    /// Whether a tweak reaches a layer that is not the ground, through the whole body or a group or plane of its own.
    [[nodiscard]] static bool isTweaked(const Character& character, LayerId layer) noexcept {
        const AssetData& asset = character.asset()->data();
        for (const auto& [tweaked, tweak] : character.tweaks_) {
            if (!tweaked) return true;
            for (LayerId at = layer; at; at = asset.layer(at).parent)
                if (tweaked == at || tweaked == asset.facts(at).mainPlane) return true;
        }
        return false;
    }
    /// What `world` and `body` come to with no mixing, where the asset is flat and one clip with this pivot plays.
    [[nodiscard]] static Matrix tweaksOn(const Character& character, LayerId layer, Point pivot, bool ground) noexcept;
    /// Whether any tweak changes colours.
    [[nodiscard]] static bool isTinted(const Character& character) noexcept;
    /// Transparent unless the character is flashing.
    [[nodiscard]] static Color flashOf(const Character& character) noexcept { return character.flashColor_; }

    /// Appends the cels that the look draws, in the order to draw them.
    void listCels(std::vector<ShownCel>& cels) const;

    /// What a layer shows, worn or not. With no clip driving it, all is null; with no cel now, only `cel` is.
    [[nodiscard]] ShownCel shown(LayerId layer) const;
    /// The same for the first layer, of `root` and those inside it, that a clip drives.
    [[nodiscard]] ShownCel shownWithin(LayerId root) const;

    /// From a layer's space to its parent's: its clips' placements blended, and then its tweak.
    [[nodiscard]] Placement local(LayerId layer) const;
    /// From a layer's space to the asset's.
    [[nodiscard]] Placement world(LayerId layer) const;

    /// From the asset's space to the character's own, as a clip is mirrored and the whole body is tweaked.
    [[nodiscard]] Placement body(const ClipFacts& clip) const;

    /// The topmost track that is drawn and whose clip uses the slice, or null.
    [[nodiscard]] const Track* trackFor(const Slice& slice) const;
    [[nodiscard]] std::optional<MarkerPose> marker(LayerId layer, const Matrix& transform) const;

private:
    [[nodiscard]] ShownCel marked(LayerId layer) const;
    [[nodiscard]] MarkerPose poseOf(const ShownCel& own, const Matrix& transform) const;
    [[nodiscard]] Placement animated(LayerId layer) const;
    [[nodiscard]] std::optional<Placement> placementIn(int frame, LayerId layer) const;
    [[nodiscard]] std::optional<Placement> placementOf(const Voice& voice, LayerId layer) const;

    const Character& character_;
    const AssetData& asset_;
    Mix mix_;
};

}  // namespace celdye::detail
