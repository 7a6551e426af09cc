#include "importer/flash/format/styles.hpp"

#include "importer/flash/format/container.hpp"
#include "runtime/support/text.hpp"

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

}  // namespace

void readStyles(BitReader& reader, const StyleFormat& format, ShapeLayer& layer, ShapeLayer* morphEnd) {
    readStyleList(reader, format, layer.fills, morphEnd != nullptr ? &morphEnd->fills : nullptr, readFill);
    readStyleList(reader, format, layer.strokes, morphEnd != nullptr ? &morphEnd->strokes : nullptr, readStroke);
}

}  // namespace celdye::detail::swf
