#include "tests/importer/read/swf/swf_builder.hpp"

#include "tests/support/scratch.hpp"

#include <cmath>

namespace celdye::test::swf {
namespace {

long twips(float pixels) { return std::lround(pixels * 20); }

}  // namespace

Writer& Writer::bits(unsigned count, std::int64_t value) {
    while (count-- > 0) {
        if (spareBits_ == 0) u8(0).spareBits_ = 8;
        bytes_.back() |= static_cast<std::uint8_t>((value >> count & 1) << --spareBits_);
    }
    return *this;
}

Writer& Writer::bytes(const Bytes& more) {
    spareBits_ = 0;
    detail::appendBytes(bytes_, more);
    return *this;
}

Writer& Writer::u8(unsigned value) { return bytes({static_cast<std::uint8_t>(value)}); }
Writer& Writer::u16(unsigned value) { return u8(value).u8(value >> 8); }
Writer& Writer::u32(std::size_t value) { return u16(value & 0xffff).u16(value >> 16 & 0xffff); }
Writer& Writer::fixed(float value) { return u32(std::lround(value * 0x10000)); }
Writer& Writer::string(const std::string& text) { return bytes({text.begin(), text.end()}).u8(0); }
Writer& Writer::color(Color color) { return bytes({color.r, color.g, color.b, color.a}); }

Writer& Writer::rect(Size size) {
    return bytes({}).bits(5, 24).bits(24, 0).bits(24, size.width * 20).bits(24, 0).bits(24, size.height * 20).bytes({});
}

Writer& Writer::matrix(const Matrix& matrix) {
    const auto pair = [this](float first, float second, float one) {
        bits(5, 30).bits(30, std::lround(first * one)).bits(30, std::lround(second * one));
    };
    bytes({}).bits(1, 1);
    pair(matrix.a, matrix.d, 0x10000);
    bits(1, 1);
    pair(matrix.b, matrix.c, 0x10000);
    pair(matrix.tx, matrix.ty, 20);
    return bytes({});
}

Bytes join(std::initializer_list<Bytes> pieces) {
    Writer all;
    for (const Bytes& piece : pieces) all.bytes(piece);
    return all;
}

Bytes tag(unsigned code, const Bytes& body) {
    if (body.size() < 0x3f) return Writer{}.u16(code << 6 | static_cast<unsigned>(body.size())).bytes(body);
    return Writer{}.u16(code << 6 | 0x3f).u32(body.size()).bytes(body);
}

Path outline(Box box) {
    return {{{box.x, box.y}, {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}, {box.x, box.y}}};
}

Bytes records(const std::vector<Path>& paths) {
    Writer out;
    out.u8(0x44);
    for (const Path& path : paths) {
        Vec2 pen = path.points.front();
        out.bits(6, 0b001111).bits(5, 17).bits(17, twips(pen.x)).bits(17, twips(pen.y));
        out.bits(4, path.leftFill).bits(4, path.rightFill).bits(4, path.stroke);
        for (const Vec2 to : std::span{path.points}.subspan(1)) {
            out.bits(7, 0b1111111).bits(17, twips(to.x - pen.x)).bits(17, twips(to.y - pen.y));
            pen = to;
        }
    }
    return out.bits(6, 0);
}

Bytes solid(Color color) { return Writer{}.u8(0).color(color); }

Bytes shape(unsigned id, const std::vector<Bytes>& fills, const std::vector<Path>& paths,
            const std::vector<Bytes>& strokes) {
    Writer out;
    out.u16(id).rect({});
    for (const std::vector<Bytes>* styles : {&fills, &strokes}) {
        out.u8(static_cast<unsigned>(styles->size()));
        for (const Bytes& style : *styles) out.bytes(style);
    }
    return tag(32, out.bytes(records(paths)));
}

Bytes rectangle(unsigned id, Box box, Color color) { return shape(id, {solid(color)}, {outline(box)}); }

Bytes place(const Place& place) {
    Writer fields;
    unsigned flags = place.id == 0 ? 1 : 0;
    const auto has = [&flags](unsigned bit, bool present) {
        if (present) flags |= 1U << bit;
        return present;
    };
    if (has(1, place.id != 0)) fields.u16(place.id);
    if (has(2, place.matrix.has_value())) fields.matrix(*place.matrix);
    if (has(3, place.color.has_value())) {
        fields.bits(6, 0b111010);
        for (const int term : *place.color) fields.bits(10, term);
    }
    if (has(4, place.ratio.has_value())) fields.u16(*place.ratio);
    if (has(5, !place.name.empty())) fields.string(place.name);
    if (has(6, place.clipDepth != 0)) fields.u16(place.clipDepth);
    if (has(8, !place.filter.empty())) fields.u8(1).bytes(place.filter);
    if (has(9, place.blend != 0)) fields.u8(place.blend);
    if (flags > 0xff) return tag(70, Writer{}.u16(flags).u16(place.depth).bytes(fields));
    return tag(26, Writer{}.u8(flags).u16(place.depth).bytes(fields));
}

Bytes removeAt(unsigned depth) { return tag(28, Writer{}.u16(depth)); }

Bytes label(const std::string& name) { return tag(43, Writer{}.string(name)); }

Bytes showFrames(int count) {
    Writer out;
    while (count-- > 0) out.bytes(tag(1));
    return out;
}

Bytes sprite(unsigned id, std::initializer_list<Bytes> tags) {
    return tag(39, Writer{}.u16(id).u16(1).bytes(join(tags)).bytes(tag(0)));
}

Bytes file(const Bytes& tags, Size stage) {
    const Bytes body = Writer{}.rect(stage).u16(20 << 8).u16(1).bytes(tags).bytes(tag(0));
    return Writer{}.bytes({'F', 'W', 'S', 13}).u32(body.size() + 8).bytes(body);
}

std::pair<Bytes, Bytes> greyJpeg() {
    const auto huffman = [](std::uint8_t kind) { return join({{0xff, 0xc4, 0, 20, kind, 1}, Bytes(16, 0)}); };
    return {join({{0xff, 0xd8, 0xff, 0xdb, 0, 67, 0}, Bytes(64, 1), huffman(0x00), huffman(0x10), {0xff, 0xd9}}),
            join({{0xff, 0xd8},
                  {0xff, 0xc0, 0, 11, 8, 0, 8, 0, 8, 1, 1, 0x11, 0},
                  {0xff, 0xda, 0, 8, 1, 1, 0, 0, 63, 0, 0x3f},
                  {0xff, 0xd9}})};
}

Bytes tower(unsigned levels, unsigned copies, int frames) {
    Writer tags;
    tags.bytes(rectangle(1, {0, 0, 1, 1}, white));
    for (unsigned id = 2; id <= levels + 1; ++id) {
        Writer children;
        for (unsigned depth = 1; depth <= copies; ++depth) children.bytes(place({.depth = depth, .id = id - 1}));
        tags.bytes(sprite(id, {children, showFrames()}));
    }
    return file(tags.bytes(place({.id = levels + 1})).bytes(showFrames(frames)));
}

ImportResult importSwf(const Bytes& file, const ImportOptions& options) {
    Scratch scratch;
    return importWithReport(scratch.write("movie.swf", file), options);
}

AssetPtr assetOf(std::initializer_list<Bytes> tags) { return importSwf(file(join(tags))).asset; }

}  // namespace celdye::test::swf
