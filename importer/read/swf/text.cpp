#include "importer/read/swf/library.hpp"

#include "importer/read/swf/shape.hpp"
#include "runtime/support/limits.hpp"

namespace celdye::detail::swf {
namespace {

/// What one run of glyphs hands on to the next.
struct TextPen {
    const Font* font = nullptr;
    Color color = transparent;
    Vec2 position{};
    float height = 0;
};

void readPenChanges(Tag& tag, unsigned changes, const Fonts& fonts, TextPen& pen) {
    BitReader& reader = tag.body;
    if (hasBit(changes, 3)) {
        const auto found = fonts.find(reader.u16());
        pen.font = found == fonts.end() ? nullptr : &found->second;
    }
    if (hasBit(changes, 2)) pen.color = reader.color(tag.code == TagCode::DefineText2);
    if (hasBit(changes, 0)) pen.position.x = static_cast<float>(reader.read<std::int16_t>()) / twipsPerPixel;
    if (hasBit(changes, 1)) pen.position.y = static_cast<float>(reader.read<std::int16_t>()) / twipsPerPixel;
    if (hasBit(changes, 3)) pen.height = static_cast<float>(reader.u16()) / twipsPerPixel;
}

ShapeLayer stampGlyph(const TextPen& pen, std::size_t glyph, const Matrix& textMatrix) {
    const float scale = pen.height / pen.font->em;
    const Matrix matrix = textMatrix * Matrix::translation(pen.position) * Matrix::scaling({scale, scale});
    ShapeLayer layer{.fills = {{.color = pen.color}}, .edges = pen.font->glyphs[glyph]};
    for (Edge& edge : layer.edges)
        for (Vec2* point : {&edge.from, &edge.control, &edge.to}) *point = matrix.apply(*point);
    return layer;
}

}  // namespace

Font readFont(Tag& tag) {
    BitReader& reader = tag.body;
    bool wideOffsets = false;
    std::size_t count = 0;
    if (tag.code == TagCode::DefineFont) {
        // The first glyph starts where the offsets end.
        if (reader.remaining() > 0) count = BitReader{reader}.u16() / 2;
    } else {
        wideOffsets = hasBit(reader.u16(), 3);
        reader.take(reader.u8());  // The font's name.
        count = reader.u16();
    }

    Font font{.em = tag.code == TagCode::DefineFont3 ? 1024 : 1024 / twipsPerPixel};
    const BitReader table = reader;
    for (std::uint64_t edges = 0; count > 0; --count) {
        BitReader glyph = table;
        glyph.take(wideOffsets ? reader.read<std::uint32_t>() : reader.u16());
        checkLimit(edges += font.glyphs.emplace_back(readOutline(glyph)).size(), maxEdges, "edges");
    }
    return font;
}

Text readText(Tag& tag, const Fonts& fonts) {
    BitReader& reader = tag.body;
    reader.rect();
    const Matrix matrix = reader.matrix();
    const unsigned glyphBits = reader.u8();
    const unsigned advanceBits = reader.u8();
    if (glyphBits > 32 || advanceBits > 32) throw damaged("a text's numbers are wider than 32 bits");

    Text text{.shape = {.nonZeroWinding = true}};
    TextPen pen;
    std::uint64_t edges = 0;
    while (const unsigned changes = reader.u8()) {
        readPenChanges(tag, changes, fonts, pen);
        for (unsigned count = reader.u8(); count > 0; --count) {
            const std::size_t glyph = reader.bits(glyphBits);
            if (pen.font == nullptr || glyph >= pen.font->glyphs.size()) {
                text.lacksGlyphs = true;
            } else if (!pen.font->glyphs[glyph].empty()) {
                checkLimit(edges += pen.font->glyphs[glyph].size(), maxEdges, "edges");
                checkLimit(text.shape.layers.size() + 1, maxCount, "glyphs in one text");
                text.shape.layers.push_back(stampGlyph(pen, glyph, matrix));
            }
            pen.position.x += static_cast<float>(reader.signedBits(advanceBits)) / twipsPerPixel;
        }
    }
    return text;
}

}  // namespace celdye::detail::swf
