#include "importer/read/aseprite/chunks.hpp"
#include "importer/write/sprite.hpp"
#include "runtime/support/limits.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <variant>

namespace celdye::detail {
namespace {

using aseprite::ChunkType;

/// Appends values under the names that the specification has for their types.
struct Fields {
    template <typename Number, typename From>
    Fields& number(From value) {
        appendNumber<Number>(bytes, static_cast<Number>(value));
        return *this;
    }
    Fields& byte(auto value) { return number<std::uint8_t>(value); }
    Fields& word(auto value) { return number<std::uint16_t>(value); }
    Fields& dword(auto value) { return number<std::uint32_t>(value); }
    Fields& zeros(std::size_t count) { return raw(Bytes(count)); }
    Fields& rgba(Color color) { return byte(color.r).byte(color.g).byte(color.b).byte(color.a); }
    Fields& rect(Rect rect) { return dword(rect.x).dword(rect.y).dword(rect.width).dword(rect.height); }
    Fields& string(std::string_view text) {
        checkLimit(text.size(), UINT16_MAX, "bytes in a name or a text");
        return word(text.size()).raw(asBytes(text));
    }
    Fields& raw(ByteSpan more) {
        appendBytes(bytes, more);
        return *this;
    }

    Bytes bytes;
};

Fields headerFields(const AsepriteSprite& sprite, std::size_t colors) {
    constexpr int layersHaveOpacity = 1;
    constexpr std::size_t headerSize = 128;
    Fields fields;
    fields.zeros(8).word(sprite.reel.canvas.width).word(sprite.reel.canvas.height).word(32).dword(layersHaveOpacity);
    fields.word(sprite.reel.shots[0].milliseconds).zeros(12).word(colors);
    fields.byte(sprite.pixelRatio.width).byte(sprite.pixelRatio.height);
    return fields.zeros(headerSize - fields.bytes.size());
}

Fields paletteFields(std::span<const Color> colors) {
    Fields fields;
    fields.dword(colors.size()).dword(0).dword(colors.size() - 1).zeros(8);
    for (const Color color : colors) fields.word(0).rgba(color);
    return fields;
}

/// A nested property keeps its path as its name, and so reads back under it.
Fields propertyFields(const UserData& data) {
    constexpr int boolType = 0x1;
    constexpr int int64Type = 0x8;
    constexpr int doubleType = 0xC;
    constexpr int stringType = 0xD;
    Fields fields;
    fields.dword(1).dword(0).dword(data.properties.size());  // One map, the user's.
    for (const auto& [name, value] : data.properties) {
        fields.string(name);
        if (const auto* flag = std::get_if<bool>(&value)) fields.word(boolType).byte(*flag);
        if (const auto* whole = std::get_if<std::int64_t>(&value)) fields.word(int64Type).number<std::int64_t>(*whole);
        if (const auto* real = std::get_if<double>(&value)) fields.word(doubleType).number<double>(*real);
        if (const auto* text = std::get_if<std::string>(&value)) fields.word(stringType).string(*text);
    }
    return fields;
}

Fields userDataFields(const UserData& data) {
    Fields fields;
    fields.dword((data.text.empty() ? 0 : 1) | (data.color ? 2 : 0) | (data.properties.empty() ? 0 : 4));
    if (!data.text.empty()) fields.string(data.text);
    if (data.color) fields.rgba(*data.color);
    if (data.properties.empty()) return fields;
    const Bytes maps = propertyFields(data).bytes;
    return fields.dword(maps.size() + 4).raw(maps);
}

Fields layerFields(std::span<const SpriteLayer> layers, const SpriteLayer& own) {
    constexpr int visible = 1;
    constexpr int editable = 2;
    int depth = 0;
    for (LayerId at = own.layer.parent; at; at = layers[at.index()].layer.parent) ++depth;
    Fields fields;
    fields.word(editable | (own.layer.visible ? visible : 0)).word(own.layer.group).word(depth).zeros(4);
    return fields.word(own.blend).byte(255).zeros(3).string(own.layer.name);
}

Fields tagFields(std::span<const Tag> tags) {
    Fields fields;
    fields.word(tags.size()).zeros(8);
    for (const Tag& tag : tags) {
        const Color color = tag.userData.color.value_or(Color{});
        fields.word(tag.from).word(tag.to).byte(tag.direction).word(tag.repeat).zeros(6);
        fields.rgba({color.r, color.g, color.b, 0}).string(tag.name);
    }
    return fields;
}

/// The flags are the whole slice's. A key with no centre gets an empty one, and one with no pivot the least int.
Fields sliceFields(const Slice& slice) {
    const auto any = [&](auto member) {
        return std::ranges::any_of(slice.keys, [&](const Slice::Key& key) { return (key.*member).has_value(); });
    };
    const bool centers = any(&Slice::Key::center);
    const bool pivots = any(&Slice::Key::pivot);
    Fields fields;
    fields.dword(slice.keys.size()).dword((centers ? 1 : 0) | (pivots ? 2 : 0)).zeros(4).string(slice.name);
    for (const Slice::Key& key : slice.keys) {
        fields.dword(key.frame).rect(key.bounds);
        if (centers) fields.rect(key.center.value_or(Rect{}));
        const Point pivot = key.pivot.value_or(Point{INT32_MIN, INT32_MIN});
        if (pivots) fields.dword(pivot.x).dword(pivot.y);
    }
    return fields;
}

class SpriteEncoder {
public:
    explicit SpriteEncoder(const AsepriteSprite& sprite) : sprite_(sprite) {}

    [[nodiscard]] Bytes encode(std::string_view note) && {
        const std::vector<Color> palette = sprite_.palette.empty() ? std::vector{transparent} : sprite_.palette;
        for (std::size_t frame = 0; frame < sprite_.frames.size(); ++frame) {
            file_.frames.push_back({sprite_.reel.shots[frame].milliseconds});
            if (frame == 0) addWholeSpriteChunks(palette);
            for (const SpriteCel& cel : sprite_.frames[frame]) addCel(cel, frame);
        }
        constexpr ChunkType path{0x2017};
        if (!note.empty()) add(path, Fields{}.raw(asBytes(note)));
        const Bytes header = headerFields(sprite_, palette.size()).bytes;
        file_.headerBytes = header;
        return aseprite::joinFile(file_);
    }

private:
    void add(ChunkType type, Fields fields) {
        file_.frames.back().chunks.push_back({type, chunkData_.emplace_back(std::move(fields.bytes))});
    }

    /// User data belongs to the chunk before it.
    void add(ChunkType type, Fields fields, const UserData& data) {
        add(type, std::move(fields));
        if (data != UserData{}) add(ChunkType::UserData, userDataFields(data));
    }

    void addWholeSpriteChunks(std::span<const Color> palette) {
        add(ChunkType::Palette, paletteFields(palette), sprite_.userData);
        add(ChunkType::Tags, tagFields(sprite_.reel.tags));
        for (const Tag& tag : sprite_.reel.tags) add(ChunkType::UserData, userDataFields(tag.userData));
        for (const SpriteLayer& layer : sprite_.layers)
            add(ChunkType::Layer, layerFields(sprite_.layers, layer), layer.layer.userData);
        for (const Slice& slice : sprite_.reel.slices) add(ChunkType::Slice, sliceFields(slice), slice.userData);
    }

    /// Linked cels share all but their z-index.
    void addCel(const SpriteCel& cel, std::size_t frame) {
        Fields fields;
        fields.word(cel.layer.index()).word(cel.bounds.x).word(cel.bounds.y).byte(cel.opacity);
        Fields image;
        image.word(cel.bounds.width).word(cel.bounds.height).raw(cel.pixels);
        Fields shared = fields;
        shared.raw(userDataFields(cel.userData).bytes).raw(image.bytes);

        const auto [first, isNew] = firstFrames_.try_emplace(std::string{asText(shared.bytes)}, frame);
        fields.word(isNew ? aseprite::CelType::Compressed : aseprite::CelType::Linked).word(cel.zIndex).zeros(5);
        if (isNew)
            add(ChunkType::Cel, fields.raw(image.bytes), cel.userData);
        else
            add(ChunkType::Cel, fields.word(first->second));
    }

    const AsepriteSprite& sprite_;
    aseprite::File file_;
    std::deque<Bytes> chunkData_;  ///< What the file's chunks point into.
    std::map<std::string, std::size_t> firstFrames_;
};

}  // namespace

Bytes encodeAseprite(const AsepriteSprite& sprite, std::string_view note) { return SpriteEncoder{sprite}.encode(note); }

}  // namespace celdye::detail
