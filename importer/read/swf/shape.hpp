// Vector art as a SWF describes it, in pixels.
#pragma once

#include <celdye/color.hpp>
#include <celdye/geometry.hpp>

#include "importer/read/swf/container.hpp"

#include <cstdint>
#include <map>
#include <memory>
#include <vector>

namespace celdye::detail::swf {

struct Bitmap {
    Size size{};
    std::vector<std::uint32_t> pixels{};  ///< Premultiplied, with alpha in the top byte and blue in the lowest.
};

struct Fill {
    enum class Kind : std::uint8_t { Solid, Linear, Radial, Bitmap };
    enum class Spread : std::uint8_t { Pad, Reflect, Repeat };
    struct Stop {
        float ratio = 0;  ///< From 0 to 255.
        Color color{};
    };

    /// A gradient spans this far either side of its own origin.
    static constexpr float gradientRadius = 819.2F;

    Kind kind = Kind::Solid;
    Color color{};
    Matrix matrix{};  ///< From the gradient's space, or the bitmap's pixels, to the shape's.
    Spread spread = Spread::Pad;
    std::vector<Stop> stops{};
    bool linearLight = false;  ///< Whether the stops mix in linear RGB.
    float focus = 0;           ///< Of a radial gradient, from -1 to 1 along x.
    std::shared_ptr<const Bitmap> bitmap{};
    bool smooth = true;
};

struct Stroke {
    enum class Cap : std::uint8_t { Round, Butt, Square };
    enum class Join : std::uint8_t { Round, Bevel, Miter };

    float width = 0;
    Fill fill{};
    Cap cap = Cap::Round;
    Join join = Join::Round;
    float miterLimit = 0;
    bool closes = true;  ///< Whether a line that ends where it began is joined there.
};

/// A quadratic curve between two fills. Styles count from 1, and 0 is none.
struct Edge {
    Vec2 from{};
    Vec2 control{};  ///< Of a straight edge, only a morph heeds it.
    Vec2 to{};
    bool straight = true;
    std::uint16_t leftFill = 0;
    std::uint16_t rightFill = 0;
    std::uint16_t stroke = 0;
};

/// Fills that tile without overlapping, and strokes on top of them.
struct ShapeLayer {
    std::vector<Fill> fills{};
    std::vector<Stroke> strokes{};
    std::vector<Edge> edges{};
};

struct Shape {
    std::vector<ShapeLayer> layers{};  ///< Bottom first.
    bool nonZeroWinding = false;
};

/// A shape tween. Both ends have one layer, with the same styles and edges.
struct Morph {
    ShapeLayer start{};
    ShapeLayer end{};
};

/// The shape `amount` (0 to 1) of the way through the tween.
[[nodiscard]] Shape shapeAt(const Morph& morph, float amount);

using Bitmaps = std::map<std::uint16_t, std::shared_ptr<const Bitmap>>;

/// What decides how a list of styles is laid out.
struct StyleFormat {
    int version = 1;  ///< Of DefineShape. The styles of the two morph tags are those of versions 3 and 4.
    const Bitmaps* bitmaps = nullptr;
};

/// Reads a layer's fills and strokes. A morph's come in pairs, whose second halves go to `morphEnd`.
void readStyles(BitReader& reader, const StyleFormat& format, ShapeLayer& layer, ShapeLayer* morphEnd = nullptr);

/// Of one file, counting each glyph wherever a text uses it.
inline constexpr std::uint64_t maxEdges = 1 << 22;

/// These two read a tag from after its id.
[[nodiscard]] Shape readShape(BitReader& reader, const StyleFormat& format);
[[nodiscard]] Morph readMorph(BitReader& reader, const StyleFormat& format);

/// Edges that have no styles of their own, such as a glyph's.
[[nodiscard]] std::vector<Edge> readOutline(BitReader& reader);

}  // namespace celdye::detail::swf
