#pragma once

#include <celdye/animator.hpp>

#include "runtime/animation/layer_mask.hpp"
#include "runtime/asset/asset_data.hpp"

#include <array>
#include <cstdint>
#include <optional>

namespace celdye::detail {

/// A playing track that has weight.
struct Voice {
    const Track* track = nullptr;
    const ClipFacts* clip = nullptr;
    std::int32_t weight = 0;
    std::int32_t presence = 0;  ///< How far in it has faded, which is how far `fadeOthers` has faded the others out.

    [[nodiscard]] bool drives(LayerId layer) const noexcept {
        return clip->layers.contains(layer) && (track->mask == nullptr || track->mask->layers.contains(layer));
    }
};

/// A voice's part in one layer.
struct Share {
    const Voice* voice = nullptr;
    std::int64_t amount = 0;  ///< Not normalised. An `Offset` voice's is its weight.
};

using Shares = InlineVector<Share, 8>;

/// The mixing rule, applied to an animator as it is at one moment.
class Mix {
public:
    /// With `unfaded`, it is the mix that there would be if that track were not fading in or out.
    explicit Mix(const Animator& animator, const Track* unfaded = nullptr);
    Mix(const Mix&) = delete;
    Mix& operator=(const Mix&) = delete;
    ~Mix() = default;

    /// Highest priority first, and latest started first within one.
    [[nodiscard]] const InlineVector<Voice, 8>& voices() const noexcept { return voices_; }

    /// The voices that have a part in a layer, in the same order.
    [[nodiscard]] Shares shares(LayerId layer) const;

    /// The voice that supplies a layer's image and order, or null.
    [[nodiscard]] const Voice* heaviest(LayerId layer) const;
    /// Whether a track supplies a layer's image...
    [[nodiscard]] bool shows(const Track& track, LayerId layer) const;
    /// ...or that of any layer but a marker.
    [[nodiscard]] bool showsAny(const Track& track) const;

private:
    [[nodiscard]] const Voice* weighShares(LayerId layer) const;
    [[nodiscard]] std::int32_t weightOn(LayerId layer, const Voice& voice) const noexcept;

    const AssetData& asset_;
    InlineVector<Voice, 8> voices_;
    /// Layers that the same voices drive have the same answer, which is kept under a bit for each of the first few.
    static constexpr std::size_t mostRemembered = 3;
    mutable std::array<std::optional<const Voice*>, 1 << mostRemembered> heaviestByDrivers_{};
};

}  // namespace celdye::detail
