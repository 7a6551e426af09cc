#include "importer/flash/format/read_shape.hpp"

#include "runtime/support/limits.hpp"

namespace celdye::detail::swf {
namespace {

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

}  // namespace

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

}  // namespace celdye::detail::swf
