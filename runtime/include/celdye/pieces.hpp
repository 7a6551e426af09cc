// A pack in pieces, for a client that fetches an item's pixels only once it is worn.
#pragma once

#include <celdye/look.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace celdye {

/// What `splitPack` makes. All of it compresses well.
struct SplitPack {
    /// A pack with every name, rule and timing, in which the items draw nothing.
    std::vector<std::uint8_t> outline;
    /// The pixels of one item each, or of a few neighbours where that would make more than 800.
    std::vector<std::vector<std::uint8_t>> pieces;
};

/// Equal assets give equal bytes.
[[nodiscard]] SplitPack splitPack(const Asset& asset);

/// The places among `SplitPack::pieces` of those that the look needs in order to be drawn, rising.
[[nodiscard]] std::vector<std::size_t> piecesOf(const Look& look);

/// The outline, or an asset that this returned, with more of its pixels. It copies the asset, so give it all that have
/// arrived at once. Throws `Error` for a piece that is damaged, or is of other art.
[[nodiscard]] AssetPtr addPieces(const Asset& asset, std::span<const std::span<const std::uint8_t>> pieces);

}  // namespace celdye
