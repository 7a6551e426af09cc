#include "importer/read/aseprite/metadata_chunks.hpp"

#include "importer/read/aseprite/chunks.hpp"
#include "importer/read/aseprite/palette_chunk.hpp"
#include "importer/read/document/document.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <initializer_list>
#include <map>

namespace celdye::detail::aseprite {
namespace {

int readCoordinate(ByteReader& reader, int least = -maxCoordinate) {
    return std::clamp<int>(reader.read<std::int32_t>(), least, maxCoordinate);
}

Rect readRect(ByteReader& reader) {
    return {readCoordinate(reader), readCoordinate(reader), readCoordinate(reader, 0), readCoordinate(reader, 0)};
}

Tag readTag(ByteReader& reader) {
    Tag tag{.from = reader.read<std::uint16_t>(), .to = reader.read<std::uint16_t>()};
    const Tag::Direction direction{reader.read<std::uint8_t>()};
    if (direction <= Tag::Direction::PingPongReverse) tag.direction = direction;
    tag.repeat = reader.read<std::uint16_t>();
    reader.take(6);
    const ByteSpan color = reader.take(4);
    tag.userData.color = Color{color[0], color[1], color[2]};
    tag.name = readString(reader);
    return tag;
}

enum class PropertyType : std::uint16_t {
    Mixed,
    Bool,
    Int8,
    Uint8,
    Int16,
    Uint16,
    Int32,
    Uint32,
    Int64,
    Uint64,
    Fixed,
    Float,
    Double,
    String,
    Point,
    Size,
    Rect,
    Vector,
    Map,
    Uuid,
};

/// Flattens nested properties into names such as `stats.speed`.
class PropertyReader {
public:
    PropertyReader(ByteReader reader, UserData& data) noexcept : reader_(reader), data_(data) {}

    void readMaps(const Extensions& extensions) {
        for (auto maps = reader_.read<std::uint32_t>(); maps > 0 && understood_; --maps) {
            const auto owner = reader_.read<std::uint32_t>();
            const auto named = extensions.find(owner);
            readMap(owner == 0 ? "" : named != extensions.end() ? named->second + '.' : concat(owner, "."), 0);
        }
    }

private:
    PropertyType readType() { return PropertyType{reader_.read<std::uint16_t>()}; }

    void readMap(const std::string& prefix, int depth) {
        for (auto count = reader_.read<std::uint32_t>(); count > 0 && understood_; --count) {
            const std::string name = readString(reader_);
            readValue(prefix + name, readType(), depth + 1);
        }
    }

    void readVector(const std::string& prefix, int depth) {
        const auto count = reader_.read<std::uint32_t>();
        const PropertyType type = readType();
        for (std::uint32_t i = 0; i < count && understood_; ++i)
            readValue(concat(prefix, i), type == PropertyType::Mixed ? readType() : type, depth + 1);
    }

    void readValue(const std::string& path, PropertyType type, int depth) {
        checkLimit(depth, maxNesting, "levels of properties");
        checkLimit(path.size(), maxPropertyPath, "bytes in a property's name");
        using enum PropertyType;
        switch (type) {
            case Bool: return set(path, reader_.read<std::uint8_t>() != 0);
            case Int8: return readInteger<std::int8_t>(path);
            case Uint8: return readInteger<std::uint8_t>(path);
            case Int16: return readInteger<std::int16_t>(path);
            case Uint16: return readInteger<std::uint16_t>(path);
            case Int32: return readInteger<std::int32_t>(path);
            case Uint32: return readInteger<std::uint32_t>(path);
            case Int64:
            case Uint64: return readInteger<std::int64_t>(path);
            case Fixed: return set(path, reader_.read<std::int32_t>() / 65536.0);
            case Float: return set(path, double{reader_.read<float>()});
            case Double: return set(path, reader_.read<double>());
            case String: return set(path, readString(reader_));
            case Point: return readFields(path, {".x", ".y"});
            case Size: return readFields(path, {".width", ".height"});
            case Rect: return readFields(path, {".x", ".y", ".width", ".height"});
            case Vector: return readVector(path + '.', depth);
            case Map: return readMap(path + '.', depth);
            case Uuid: return set(path, readUuid());
            default: understood_ = false;
        }
    }

    template <typename Number>
    void readInteger(const std::string& path) {
        set(path, std::int64_t{reader_.read<Number>()});
    }

    void readFields(const std::string& path, std::initializer_list<const char*> fields) {
        for (const char* field : fields) readInteger<std::int32_t>(path + field);
    }

    std::string readUuid() {
        std::string text;
        for (const std::size_t length : {4, 2, 2, 2, 6}) {
            if (!text.empty()) text += '-';
            for (const std::uint8_t byte : reader_.take(length)) text += fmt::format("{:02x}", byte);
        }
        return text;
    }

    void set(const std::string& path, UserData::Value value) { data_.properties[path] = std::move(value); }

    ByteReader reader_;
    UserData& data_;
    bool understood_ = true;  ///< A type from a later version has an unknown length, which hides all that follows.
};

}  // namespace

std::vector<Tag> readTags(ByteReader reader) {
    int count = reader.read<std::uint16_t>();
    reader.take(8);
    std::vector<Tag> tags;
    for (; count > 0; --count) tags.push_back(readTag(reader));
    return tags;
}

Slice readSlice(ByteReader& reader, int frameCount) {
    constexpr std::uint32_t hasCenters = 1;
    constexpr std::uint32_t hasPivots = 2;

    auto count = reader.read<std::uint32_t>();
    const auto flags = reader.read<std::uint32_t>();
    reader.take(4);
    Slice slice{.name = readString(reader)};
    std::map<int, Slice::Key> keys;
    for (; count > 0; --count) {
        Slice::Key key{.frame = readCoordinate(reader, 0), .bounds = readRect(reader)};
        // The flags are the whole slice's. A key with no centre has an empty one, and one with no pivot the least int.
        if (flags & hasCenters)
            if (const Rect center = readRect(reader); !center.empty()) key.center = center;
        if (flags & hasPivots)
            if (const Point pivot{readCoordinate(reader), readCoordinate(reader)}; pivot.x > -maxCoordinate)
                key.pivot = pivot;
        if (key.frame < frameCount) keys[key.frame] = key;
    }
    for (const auto& entry : keys) slice.keys.push_back(entry.second);
    return slice;
}

Extensions readExternalFiles(ByteReader reader) {
    Extensions extensions;
    auto count = reader.read<std::uint32_t>();
    reader.take(8);
    for (; count > 0; --count) {
        const auto number = reader.read<std::uint32_t>();
        reader.take(8);
        extensions[number] = readString(reader);
    }
    return extensions;
}

UserData readUserData(ByteReader reader, const Extensions& extensions) {
    constexpr std::uint32_t hasText = 1;
    constexpr std::uint32_t hasColor = 2;
    constexpr std::uint32_t hasProperties = 4;

    UserData data;
    const auto flags = reader.read<std::uint32_t>();
    if (flags & hasText) data.text = readString(reader);
    if (flags & hasColor)
        if (const Color color = readColor(reader); color.a > 0) data.color = color;
    if (flags & hasProperties) {
        reader.take(4);
        PropertyReader{reader, data}.readMaps(extensions);
    }
    return data;
}

}  // namespace celdye::detail::aseprite
