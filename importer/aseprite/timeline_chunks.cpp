#include "importer/aseprite/timeline_chunks.hpp"

#include "importer/aseprite/chunks.hpp"
#include "runtime/support/limits.hpp"

#include <algorithm>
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

}  // namespace celdye::detail::aseprite
