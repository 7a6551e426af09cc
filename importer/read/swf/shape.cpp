#include "importer/read/swf/shape.hpp"

#include "importer/read/swf/container.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <cmath>

namespace celdye::detail::swf {
namespace {

// Each of these reads one style, or a morph's two, whose changing fields alternate.

void readGradient(BitReader& reader, bool withAlpha, bool focal, std::span<Fill> fills) {
    for (Fill& fill : fills) fill.matrix = reader.matrix();
    const unsigned flags = reader.u8();
    for (Fill& fill : fills) {
        fill.spread = static_cast<Fill::Spread>((flags >> 6) % 3);
        fill.linearLight = (flags >> 4 & 3) == 1;
    }
    for (unsigned stop = 0; stop < (flags & 0xf); ++stop)
        for (Fill& fill : fills) fill.stops.push_back({static_cast<float>(reader.u8()), reader.color(withAlpha)});
    for (Fill& fill : fills) {
        if (focal) fill.focus = reader.fixed8();
        if (fill.stops.empty()) fill.kind = Fill::Kind::Solid;
    }
}

void readBitmapFill(BitReader& reader, const Bitmaps& bitmaps, unsigned type, std::span<Fill> fills) {
    const auto found = bitmaps.find(reader.u16());
    for (Fill& fill : fills) {
        fill.matrix = reader.matrix() * Matrix::scaling({1 / twipsPerPixel, 1 / twipsPerPixel});
        fill.spread = hasBit(type, 0) ? Fill::Spread::Pad : Fill::Spread::Repeat;
        fill.smooth = !hasBit(type, 1);
        // Flash itself writes fills that name no bitmap, and never uses them.
        if (found == bitmaps.end())
            fill = {.color = transparent};
        else
            fill.bitmap = found->second;
    }
}

Fill::Kind fillKind(unsigned type) {
    if (type == 0x00) return Fill::Kind::Solid;
    if (type == 0x10) return Fill::Kind::Linear;
    if (type == 0x12 || type == 0x13) return Fill::Kind::Radial;
    if (type >= 0x40 && type <= 0x43) return Fill::Kind::Bitmap;
    throw damaged(concat("there is no fill of type ", type));
}

void readColors(BitReader& reader, const StyleFormat& format, std::span<Fill> fills) {
    for (Fill& fill : fills) fill.color = reader.color(format.version >= 3);
}

void readFill(BitReader& reader, const StyleFormat& format, std::span<Fill> fills) {
    const unsigned type = reader.u8();
    for (Fill& fill : fills) fill.kind = fillKind(type);
    switch (fills.front().kind) {
        case Fill::Kind::Solid: return readColors(reader, format, fills);
        case Fill::Kind::Bitmap: return readBitmapFill(reader, *format.bitmaps, type, fills);
        default: return readGradient(reader, format.version >= 3, type == 0x13, fills);
    }
}

void readStroke(BitReader& reader, const StyleFormat& format, std::span<Stroke> strokes) {
    for (Stroke& stroke : strokes) stroke.width = static_cast<float>(reader.u16()) / twipsPerPixel;
    const unsigned flags = format.version >= 4 ? reader.u16() : 0;
    const auto join = static_cast<Stroke::Join>((flags >> 4 & 3) % 3);
    const float miterLimit = join == Stroke::Join::Miter ? reader.fixed8() : 0;

    std::vector<Fill> fills(strokes.size());
    (hasBit(flags, 3) ? readFill : readColors)(reader, format, fills);
    const auto cap = static_cast<Stroke::Cap>((flags >> 6 & 3) % 3);
    for (std::size_t i = 0; i < strokes.size(); ++i)
        strokes[i] = {strokes[i].width, std::move(fills[i]), cap, join, miterLimit, !hasBit(flags, 10)};
}

template <typename Style>
void readStyleList(BitReader& reader, const StyleFormat& format, std::vector<Style>& list, std::vector<Style>* endList,
                   void (*readOne)(BitReader&, const StyleFormat&, std::span<Style>)) {
    unsigned count = reader.u8();
    if (count == 0xff && format.version >= 2) count = reader.u16();
    for (; count > 0; --count) {
        std::array<Style, 2> pair;
        readOne(reader, format, std::span{pair}.first(endList != nullptr ? 2 : 1));
        list.push_back(std::move(pair[0]));
        if (endList != nullptr) endList->push_back(std::move(pair[1]));
    }
}

/// Follows a list of shape records, and adds their edges to the shape's last layer.
class RecordReader {
public:
    /// Without a format, the records may bring no new styles.
    RecordReader(BitReader& reader, Shape& shape, const StyleFormat* format)
        : reader_(&reader), shape_(&shape), format_(format) {}

    void readAll() {
        readIndexSizes();
        for (std::uint64_t count = 0;; ++count) {
            checkLimit(count, maxEdges, "edges");
            if (reader_->flag())
                readEdge();
            else if (const unsigned changes = reader_->bits(5); changes != 0)
                readChanges(changes);
            else
                return;
        }
    }

private:
    void readIndexSizes() {
        const unsigned sizes = reader_->u8();
        fillBits_ = sizes >> 4;
        strokeBits_ = sizes & 0xf;
    }

    /// The pen counts whole twips, so that edges which meet have exactly equal ends.
    [[nodiscard]] Vec2 pen() const {
        return {static_cast<float>(x_) / twipsPerPixel, static_cast<float>(y_) / twipsPerPixel};
    }

    Vec2 movePen(unsigned xBits, unsigned yBits) {
        x_ += reader_->signedBits(xBits);
        y_ += reader_->signedBits(yBits);
        return pen();
    }

    void readEdge() {
        Edge edge = styles_;
        edge.from = pen();
        edge.straight = reader_->flag();
        const unsigned size = reader_->bits(4) + 2;
        if (edge.straight) {
            const bool slanted = reader_->flag();
            const bool upright = !slanted && reader_->flag();
            edge.to = movePen(upright ? 0 : size, slanted || upright ? size : 0);
            edge.control = {(edge.from.x + edge.to.x) / 2, (edge.from.y + edge.to.y) / 2};
        } else {
            edge.control = movePen(size, size);
            edge.to = movePen(size, size);
        }
        shape_->layers.back().edges.push_back(edge);
    }

    void readChanges(unsigned changes) {
        if (hasBit(changes, 0)) {
            const unsigned size = reader_->bits(5);
            x_ = y_ = 0;
            movePen(size, size);
        }
        const bool newStyles = hasBit(changes, 4) && format_ != nullptr;
        if (newStyles) styles_ = {};
        if (hasBit(changes, 1)) styles_.leftFill = static_cast<std::uint16_t>(reader_->bits(fillBits_));
        if (hasBit(changes, 2)) styles_.rightFill = static_cast<std::uint16_t>(reader_->bits(fillBits_));
        if (hasBit(changes, 3)) styles_.stroke = static_cast<std::uint16_t>(reader_->bits(strokeBits_));
        if (newStyles) {
            readStyles(*reader_, *format_, shape_->layers.emplace_back());
            readIndexSizes();
        }
    }

    BitReader* reader_;
    Shape* shape_;
    const StyleFormat* format_;
    unsigned fillBits_ = 0;
    unsigned strokeBits_ = 0;
    std::int64_t x_ = 0;
    std::int64_t y_ = 0;
    Edge styles_;
};

void advance(float& value, float end, float amount) { value = std::lerp(value, end, amount); }

void advance(Vec2& point, Vec2 end, float amount) {
    advance(point.x, end.x, amount);
    advance(point.y, end.y, amount);
}

void advance(Color& color, Color end, float amount) {
    for (const auto channel : {&Color::r, &Color::g, &Color::b, &Color::a}) {
        const float mixed = std::lerp(static_cast<float>(color.*channel), static_cast<float>(end.*channel), amount);
        color.*channel = static_cast<std::uint8_t>(std::lround(mixed));
    }
}

void advance(Fill& fill, const Fill& end, float amount) {
    advance(fill.color, end.color, amount);
    advance(fill.focus, end.focus, amount);
    for (const auto term : {&Matrix::a, &Matrix::b, &Matrix::c, &Matrix::d, &Matrix::tx, &Matrix::ty})
        advance(fill.matrix.*term, end.matrix.*term, amount);
    for (std::size_t i = 0; i < fill.stops.size(); ++i) {
        advance(fill.stops[i].ratio, end.stops[i].ratio, amount);
        advance(fill.stops[i].color, end.stops[i].color, amount);
    }
}

}  // namespace

void readStyles(BitReader& reader, const StyleFormat& format, ShapeLayer& layer, ShapeLayer* morphEnd) {
    readStyleList(reader, format, layer.fills, morphEnd != nullptr ? &morphEnd->fills : nullptr, readFill);
    readStyleList(reader, format, layer.strokes, morphEnd != nullptr ? &morphEnd->strokes : nullptr, readStroke);
}

Shape readShape(BitReader& reader, const StyleFormat& format) {
    Shape shape;
    reader.rect();
    if (format.version >= 4) {
        reader.rect();
        shape.nonZeroWinding = hasBit(reader.u8(), 2);
    }
    readStyles(reader, format, shape.layers.emplace_back());
    RecordReader{reader, shape, &format}.readAll();
    return shape;
}

std::vector<Edge> readOutline(BitReader& reader) {
    Shape shape{.layers = std::vector<ShapeLayer>(1)};
    RecordReader{reader, shape, nullptr}.readAll();
    return std::move(shape.layers.front().edges);
}

Morph readMorph(BitReader& reader, const StyleFormat& format) {
    for (int bounds = format.version >= 4 ? 4 : 2; bounds > 0; --bounds) reader.rect();
    reader.take(format.version >= 4 ? 5 : 4);  // Hints about strokes, and the offset of the end's edges.

    Morph morph;
    readStyles(reader, format, morph.start, &morph.end);
    morph.start.edges = readOutline(reader);
    morph.end.edges = readOutline(reader);
    const std::size_t paired = std::min(morph.start.edges.size(), morph.end.edges.size());
    morph.start.edges.resize(paired);
    morph.end.edges.resize(paired);
    return morph;
}

Shape shapeAt(const Morph& morph, float amount) {
    Shape shape{{morph.start}};
    ShapeLayer& layer = shape.layers.front();
    const ShapeLayer& end = morph.end;
    for (std::size_t i = 0; i < layer.fills.size(); ++i) advance(layer.fills[i], end.fills[i], amount);
    for (std::size_t i = 0; i < layer.strokes.size(); ++i) {
        advance(layer.strokes[i].width, end.strokes[i].width, amount);
        advance(layer.strokes[i].fill, end.strokes[i].fill, amount);
    }
    for (std::size_t i = 0; i < layer.edges.size(); ++i) {
        Edge& edge = layer.edges[i];
        for (const auto point : {&Edge::from, &Edge::control, &Edge::to})
            advance(edge.*point, end.edges[i].*point, amount);
        edge.straight = edge.straight && end.edges[i].straight;
    }
    return shape;
}

}  // namespace celdye::detail::swf
