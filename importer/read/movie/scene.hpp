#pragma once

#include "importer/read/movie/movie.hpp"
#include "runtime/draw/draw_list.hpp"

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace celdye::detail::timeline {

/// Something on show in one frame.
struct Node {
    enum class Kind : std::uint8_t {
        Image,
        Group,
        Masked,  ///< No part itself: its first child is a mask for the others.
    };

    Kind kind = Kind::Group;
    BlendMode blend = BlendMode::Normal;
    bool isolated = false;
    bool named = false;  ///< Whether the animator gave it its name.
    std::string_view name{};
    int depth = 0;
    std::size_t raster = 0;  ///< Of an image: see `rasterIndex`.
    Placement placement{};
    const std::vector<Filter>* filters = nullptr;
    std::vector<Node> children{};

    /// Whether its children are drawn together before they meet what is beneath.
    [[nodiscard]] bool standsAlone() const noexcept { return isolated || blend != BlendMode::Normal; }
};

/// A drawing is rasterised apart for use as a mask, so each has two places in the list of rasters.
[[nodiscard]] constexpr std::size_t rasterIndex(DrawingId drawing, bool asMask) noexcept {
    return 2 * std::size_t{drawing.index()} + (asMask ? 1 : 0);
}

/// One frame of a movie.
struct Scene {
    Node root{};
    std::vector<std::string_view> events{};
};

/// The event that a label such as `event:footstep` names.
[[nodiscard]] std::optional<std::string_view> eventOf(const Label& label);

/// Works out what a symbol shows on any frame, as a player with no scripts would.
class SceneBuilder {
public:
    /// The symbol must have passed `planTimeline`.
    SceneBuilder(const Movie& movie, SymbolId root) noexcept : movie_(&movie), root_(root) {}

    /// Throws `Error` once the scenes so far hold more parts than an asset can.
    [[nodiscard]] Scene sceneAt(int frame);

private:
    struct Playhead {
        int frame = 0;
        int age = 0;         ///< Frames since the instance appeared.
        bool moved = false;  ///< Whether it has only just come to this frame.
    };
    struct Place {
        int nesting = 0;
        bool inMask = false;
        bool inLayer = false;  ///< Within a part whose children are drawn together first.

        [[nodiscard]] bool shows(const Instance& instance) const noexcept;
    };

    void fill(Node& group, const Symbol& symbol, Playhead playhead, Place place);
    [[nodiscard]] Node nodeFor(const Track& track, const Track::Key& key, Playhead parent, Place place);
    void fireEvents(const Symbol& symbol, int frame);

    const Movie* movie_;
    SymbolId root_;
    std::vector<std::string_view> events_;
    std::uint64_t partsInFrame_ = 0;
    std::uint64_t partsInAll_ = 0;
    std::uint64_t depthsVisited_ = 0;
    std::uint64_t labelBytes_ = 0;
};

/// What the compositor needs to draw these siblings. The items point into `rasters`, and name them by `imageId`.
[[nodiscard]] DrawList drawListOf(std::span<const Node> nodes, const Matrix& outer, std::span<const Raster> rasters);

/// The box around all that a node draws.
[[nodiscard]] Box boundsOf(const Node& node, const Matrix& outer, std::span<const Raster> rasters);

}  // namespace celdye::detail::timeline
