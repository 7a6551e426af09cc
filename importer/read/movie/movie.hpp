// Flash's nested timelines, as both the SWF reader and the Animate reader hand them to `unroll`.
#pragma once

#include <celdye/color.hpp>

#include "importer/base/files/read_context.hpp"
#include "importer/read/document/document.hpp"
#include "importer/read/movie/raster.hpp"

#include <array>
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

struct FlashBlend {
    std::string_view name;
    BlendMode mode;
    bool isolated = false;
};

/// In the order that a SWF numbers them, from 1.
inline constexpr std::array<FlashBlend, 14> flashBlends{{
    {"normal", BlendMode::Normal},
    {"layer", BlendMode::Normal, true},
    {"multiply", BlendMode::Multiply},
    {"screen", BlendMode::Screen},
    {"lighten", BlendMode::Lighten},
    {"darken", BlendMode::Darken},
    {"difference", BlendMode::Difference},
    {"add", BlendMode::AddLight},
    {"subtract", BlendMode::SubtractLight},
    {"invert", BlendMode::Invert},
    {"alpha", BlendMode::Alpha},
    {"erase", BlendMode::Erase},
    {"overlay", BlendMode::Overlay},
    {"hardlight", BlendMode::HardLight},
}};

/// Plays the movie, or the symbol that the options name, into one flat timeline whose layers are its parts.
[[nodiscard]] Document unroll(const Movie& movie, ReadContext& context);

/// How long a frame lasts. Throws `Error` for a rate that is not from 0.01 to 1,000.
[[nodiscard]] Time frameTimeAt(double frameRate);

}  // namespace celdye::detail::timeline
