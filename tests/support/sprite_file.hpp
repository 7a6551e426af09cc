// Builds .aseprite files in code, for tests and benchmarks that link the importer.
#pragma once

#include "importer/base/image/zlib.hpp"
#include "importer/read/aseprite/chunks.hpp"

#include <celdye/color.hpp>

#include <deque>
#include <initializer_list>
#include <string_view>

namespace celdye::test {

/// A chunk's data, one field after another, under the specification's names for the types.
class Fields {
public:
    Fields& byte(int value) { return add<std::uint8_t>(value); }
    Fields& word(int value) { return add<std::uint16_t>(value); }
    Fields& dword(std::int64_t value) { return add<std::uint32_t>(value); }
    Fields& zeros(std::size_t count) { return raw(detail::Bytes(count)); }
    Fields& color(Color value) { return byte(value.r).byte(value.g).byte(value.b).byte(value.a); }
    Fields& string(std::string_view text) { return word(static_cast<int>(text.size())).raw(detail::asBytes(text)); }

    Fields& dwords(std::initializer_list<std::int64_t> values) {
        for (const std::int64_t value : values) dword(value);
        return *this;
    }

    Fields& raw(detail::ByteSpan more) {
        detail::appendBytes(bytes, more);
        return *this;
    }

    detail::Bytes bytes;

private:
    template <typename Number>
    Fields& add(std::int64_t value) {
        detail::appendNumber<Number>(bytes, static_cast<Number>(value));
        return *this;
    }
};

struct SpriteSpec {
    Size canvas{2, 1};
    int bitsPerPixel = 32;
    int flags = 1;
    int transparentIndex = 0;
    Size pixelRatio{};
};

struct LayerSpec {
    int flags = 1;
    int type = 0;
    int depth = 0;
    BlendMode blend = BlendMode::Normal;
    int opacity = 255;
    int tileset = 0;
};

struct CelSpec {
    int layer = 0;
    Point position{};
    int opacity = 255;
    int zIndex = 0;
};

/// Each call adds a chunk to the latest frame.
class SpriteFile {
public:
    using ChunkType = detail::aseprite::ChunkType;
    using CelType = detail::aseprite::CelType;

    explicit SpriteFile(const SpriteSpec& spec = {}) {
        header_.zeros(8).word(spec.canvas.width).word(spec.canvas.height).word(spec.bitsPerPixel).dword(spec.flags);
        header_.word(70).zeros(8).byte(spec.transparentIndex).zeros(3).word(4);
        header_.byte(spec.pixelRatio.width).byte(spec.pixelRatio.height).zeros(92);
        frame();
    }
    SpriteFile(const SpriteFile&) = delete;
    SpriteFile& operator=(const SpriteFile&) = delete;
    ~SpriteFile() = default;

    SpriteFile& frame(int milliseconds = 100) {
        frames_.push_back({.milliseconds = milliseconds});
        return *this;
    }

    SpriteFile& chunk(ChunkType type, const Fields& fields) {
        frames_.back().chunks.push_back({type, storage_.emplace_back(fields.bytes)});
        return *this;
    }

    SpriteFile& layer(std::string_view name, const LayerSpec& spec = {}) {
        Fields fields;
        fields.word(spec.flags).word(spec.type).word(spec.depth).zeros(4).word(static_cast<int>(spec.blend));
        fields.byte(spec.opacity).zeros(3).string(name);
        return chunk(ChunkType::Layer, spec.type == 2 ? fields.dword(spec.tileset) : fields);
    }

    SpriteFile& cel(const CelSpec& spec, CelType type, const Fields& rest) {
        Fields fields;
        fields.word(spec.layer).word(spec.position.x).word(spec.position.y).byte(spec.opacity);
        return chunk(ChunkType::Cel, fields.word(static_cast<int>(type)).word(spec.zIndex).zeros(5).raw(rest.bytes));
    }

    SpriteFile& cel(const CelSpec& spec, Size size, const detail::Bytes& pixels) {
        return cel(spec, CelType::Compressed, Fields{}.word(size.width).word(size.height).raw(detail::deflate(pixels)));
    }

    /// One row of an RGBA sprite.
    SpriteFile& cel(const CelSpec& spec, std::initializer_list<Color> row) {
        Fields pixels;
        for (const Color color : row) pixels.color(color);
        return cel(spec, {static_cast<int>(row.size()), 1}, pixels.bytes);
    }

    /// Named `set`, with its tiles one below the other.
    SpriteFile& tileset(int number, Size tile, int count, const detail::Bytes& pixels) {
        const detail::Bytes stream = detail::deflate(pixels);
        Fields fields;
        fields.dwords({number, 6, count}).word(tile.width).word(tile.height).zeros(16).string("set");
        return chunk(ChunkType::Tileset, fields.dword(std::ssize(stream)).raw(stream));
    }

    /// `stream` is the compressed numbers, of 32 bits each.
    SpriteFile& packedTiles(const CelSpec& spec, Size cells, const detail::Bytes& stream) {
        Fields fields;
        fields.word(cells.width).word(cells.height).word(32).dwords({0x1fffffff, 0x80000000, 0x40000000, 0x20000000});
        return cel(spec, CelType::Tilemap, fields.zeros(10).raw(stream));
    }

    SpriteFile& tiles(const CelSpec& spec, Size cells, std::initializer_list<std::int64_t> numbers) {
        return packedTiles(spec, cells, detail::deflate(Fields{}.dwords(numbers).bytes));
    }

    SpriteFile& palette(std::initializer_list<Color> colors, int first = 0) {
        const auto end = static_cast<std::int64_t>(first + colors.size());
        Fields fields;
        fields.dwords({end, first, end - 1}).zeros(8);
        for (const Color color : colors) fields.word(1).color(color).string("a name");
        return chunk(ChunkType::Palette, fields);
    }

    SpriteFile& userText(std::string_view text) { return chunk(ChunkType::UserData, Fields{}.dword(1).string(text)); }

    [[nodiscard]] detail::Bytes bytes() const {
        return detail::aseprite::joinFile({.headerBytes = header_.bytes, .frames = frames_});
    }

private:
    Fields header_;
    std::vector<detail::aseprite::FrameChunks> frames_;
    std::deque<detail::Bytes> storage_;
};

}  // namespace celdye::test
