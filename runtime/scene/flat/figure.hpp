#pragma once

#include "runtime/look/look_data.hpp"
#include "runtime/scene/flat/inks.hpp"
#include "runtime/support/shared_cache.hpp"

#include <bitset>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

namespace celdye::detail {

/// All that decides which ink each pixel of a look gets.
struct FigureKey {
    std::shared_ptr<const Outfit> outfit;
    /// For each of the outfit's palettes its painter, and then each entry that is drawn with another alpha than the
    /// art's.
    std::vector<std::uint32_t> painting;
};

[[nodiscard]] Painter painterOf(const LookData& look, PaletteId palette) noexcept;
/// In the order that the inks of the look's figure number them.
[[nodiscard]] Painters paintersOf(const LookData& look);

/// What looks that draw the same shapes have in common, whatever their colours: a legend, and so a flat for each frame.
/// Any thread may call it.
class Figure {
public:
    /// A frame has a hint for its flat, and then one for its outline.
    static constexpr int hintsInFrame = 2;

    explicit Figure(FigureKey key)
        : key_(std::move(key)), hints_((key_.outfit->frameStarts.size() - 1) * hintsInFrame) {}

    [[nodiscard]] bool has(const FigureKey& key) const noexcept;
    [[nodiscard]] Hint* hints() const noexcept { return hints_.data(); }

    /// Flattens items of one of its looks, and gives the number of inks that a row then needs.
    [[nodiscard]] std::optional<Flat> flatten(const LookData& look, DrawItems items, const Matrix& toFlat,
                                              std::size_t& inks) const;
    /// Paints all its inks so far, with the painters of one of its looks.
    friend void paint(const Figure& figure, const Painters& painters, std::vector<Color>& colors,
                      std::vector<std::uint8_t>& indices);

private:
    FigureKey key_;
    mutable std::vector<Hint> hints_;
    mutable std::mutex mutex_;
    mutable Legend legend_;
};

/// The figures of one asset. Any thread may call it.
class Figures {
public:
    /// Whether a look's frames can share one legend. An asset can have a palette for each of thousands of frames.
    [[nodiscard]] static bool suits(const LookData& look) noexcept {
        return look.stacks && look.outfit->palettes.size() <= 64;
    }

    /// Sets the look's `figure` and `flatHints`, if they are not set yet.
    const Figure& of(const LookData& look);

private:
    using Entries = std::bitset<256>;

    [[nodiscard]] FigureKey keyOf(const LookData& look);
    [[nodiscard]] Entries entriesDrawn(const AssetData& asset, const Outfit& outfit);

    SharedCache<Figure> figures_;
    std::mutex mutex_;
    std::map<LayerId, Entries> entriesByLayer_;
};

}  // namespace celdye::detail
