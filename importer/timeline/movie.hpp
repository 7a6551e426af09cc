// Flash's nested timelines, as both the SWF reader and the Animate reader hand them to `unroll`.
#pragma once

#include "importer/io/read_context.hpp"
#include "importer/timeline/filters.hpp"
#include "importer/timeline/raster.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace celdye::detail::timeline {

/// How a drawing is to be rasterised.
struct Demand {
    Vec2 scale{};         ///< Texels for each of its units, enough for the largest size that it is shown at.
    Vec2 phase{};         ///< Where in a texel its origin must lie for texels to land on pixels at that size.
    bool asMask = false;  ///< Only its outline counts.
    float resolution = 1;
};

/// What rasterising will take.
struct Cost {
    std::uint64_t pixelBytes = 0;
    double texels = 0;  ///< An estimate of the time, as the texels that could be filled in it.
};

/// A shape, a text or a sprite. Several may be drawn at once, from different threads.
struct Drawing {
    std::function<Raster(const Demand&)> draw;
    std::function<Cost(const Demand&)> cost{};  ///< None for pixels that are reserved already.
};

struct Symbol;
using DrawingId = Id<Drawing>;
using SymbolId = Id<Symbol>;

/// A movie clip has a playhead of its own. A graphic symbol follows its parent's, in one of the other ways.
enum class Playback : std::uint8_t { MovieClip, Loop, Once, SingleFrame, LoopBackwards, OnceBackwards };

/// A drawing or a symbol, as one keyframe places it.
struct Instance {
    DrawingId drawing{};
    SymbolId symbol{};
    std::string_view name{};  ///< The reader keeps the text alive.
    Placement placement{};
    BlendMode blend = BlendMode::Normal;
    bool isolated = false;  ///< Flash's blend mode "layer".
    bool visible = true;
    std::shared_ptr<const std::vector<Filter>> filters{};
    std::optional<int> masksUpTo{};  ///< It is a mask for the tracks above it, up to and including this depth.
    Playback playback = Playback::MovieClip;
    int firstFrame = 0;  ///< What a graphic symbol shows on the keyframe.
    int born = 0;        ///< The parent's frame on which it appeared.
};

/// What one depth of a timeline holds over time.
struct Track {
    /// Holds from its frame until the next key.
    struct Key {
        int frame = 0;
        std::optional<Instance> instance{};
    };

    int depth = 0;
    std::string name{};       ///< For instances that have none.
    std::vector<Key> keys{};  ///< By rising frame.
};

struct Label {
    int frame = 0;
    std::string_view name{};
};

struct Symbol {
    std::string name{};
    bool listed = true;  ///< Whether it is worth offering for import.
    int frameCount = 1;
    std::vector<Track> tracks{};  ///< Bottom first.
    std::vector<Label> labels{};  ///< By rising frame.
};

struct Movie {
    std::vector<Drawing> drawings{};
    std::vector<Symbol> symbols{};
    SymbolId root{};
    std::optional<Rect> stage{};  ///< Without one, the canvas is whatever the frames cover.
    double frameRate = 24;
};

}  // namespace celdye::detail::timeline
