#include "importer/read/swf/display_list.hpp"
#include "importer/read/movie/movie.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <cmath>

namespace celdye::detail::swf {
namespace {

enum class FilterId : std::uint8_t {
    DropShadow,
    Blur,
    Glow,
    Bevel,
    GradientGlow,
    Convolution,
    ColorMatrix,
    GradientBevel,
};

timeline::Glow readGlow(BitReader& reader, bool withOffset) {
    timeline::Glow glow;
    glow.color = reader.color(true);
    glow.blur.size = {reader.fixed16(), reader.fixed16()};
    if (withOffset) {
        const float angle = reader.fixed16();
        const float distance = reader.fixed16();
        glow.offset = {distance * std::cos(angle), distance * std::sin(angle)};
    }
    glow.strength = reader.fixed8();
    glow.inner = reader.flag();
    glow.knockout = reader.flag();
    glow.hideObject = !reader.flag();
    glow.blur.passes = static_cast<int>(reader.bits(5));
    return glow;
}

/// Skips a filter that we cannot apply.
std::optional<timeline::Filter> readFilter(BitReader& reader) {
    const auto id = static_cast<FilterId>(reader.u8());
    switch (id) {
        case FilterId::DropShadow:
        case FilterId::Glow: return readGlow(reader, id == FilterId::DropShadow);
        case FilterId::Blur: return timeline::Blur{{reader.fixed16(), reader.fixed16()}, reader.u8() >> 3};
        case FilterId::ColorMatrix: {
            timeline::ColorMatrix matrix;
            for (float& value : matrix.values) value = reader.read<float>();
            return matrix;
        }
        case FilterId::Bevel: reader.take(27); return std::nullopt;
        case FilterId::GradientGlow:
        case FilterId::GradientBevel: reader.take(5 * reader.u8() + 19); return std::nullopt;
        case FilterId::Convolution: {
            const unsigned columns = reader.u8();
            reader.take(4 * columns * reader.u8() + 13);
            return std::nullopt;
        }
    }
    throw damaged(concat("there is no filter of type ", static_cast<int>(id)));
}

void readFilters(BitReader& reader, PlaceObject& place) {
    std::vector<timeline::Filter> filters;
    for (unsigned count = reader.u8(); count > 0; --count) {
        if (const auto filter = readFilter(reader))
            filters.push_back(*filter);
        else
            place.hasOtherFilters = true;
    }
    place.filters = std::make_shared<const std::vector<timeline::Filter>>(std::move(filters));
}

void readBlend(BitReader& reader, PlaceObject& place) {
    const std::size_t number = reader.u8();
    const auto& blend = timeline::flashBlends[number >= 1 && number <= timeline::flashBlends.size() ? number - 1 : 0];
    place.blend = blend.mode;
    place.isolated = blend.isolated;
}

/// The part that the oldest PlaceObject and a button's records share.
PlaceObject readCharacterAtDepth(BitReader& reader) {
    PlaceObject place;
    place.character = reader.u16();
    place.depth = reader.u16();
    place.matrix = reader.matrix();
    return place;
}

void readEffects(BitReader& reader, unsigned flags, PlaceObject& place) {
    if (hasBit(flags, 8)) readFilters(reader, place);
    if (hasBit(flags, 9)) readBlend(reader, place);
    if (hasBit(flags, 10) && reader.remaining() > 0) reader.u8();  // Whether a player caches it as a bitmap.
    if (hasBit(flags, 13)) place.visible = reader.u8() != 0;
}

void applyChanges(const PlaceObject& place, timeline::Instance& instance) {
    if (place.matrix) instance.placement.matrix = *place.matrix;
    if (place.color) instance.placement.color = *place.color;
    if (place.filters) instance.filters = place.filters;
    if (place.visible) instance.visible = *place.visible;
    if (place.blend) {
        instance.blend = *place.blend;
        instance.isolated = place.isolated;
    }
}

}  // namespace

PlaceObject readPlaceObject(Tag& tag) {
    BitReader& reader = tag.body;
    if (tag.code == TagCode::PlaceObject) {
        PlaceObject place = readCharacterAtDepth(reader);
        if (reader.remaining() > 0) place.color = reader.colorTransform(false);
        return place;
    }

    const unsigned flags = tag.code == TagCode::PlaceObject3 ? reader.u16() : reader.u8();
    PlaceObject place{.depth = reader.u16(), .moves = hasBit(flags, 0), .hasScripts = hasBit(flags, 7)};
    if (hasBit(flags, 11) || (hasBit(flags, 12) && !hasBit(flags, 1))) reader.string();  // A class name.
    if (hasBit(flags, 1)) place.character = reader.u16();
    if (hasBit(flags, 2)) place.matrix = reader.matrix();
    if (hasBit(flags, 3)) place.color = reader.colorTransform(true);
    if (hasBit(flags, 4)) place.ratio = reader.u16();
    if (hasBit(flags, 5)) place.name = reader.string();
    if (hasBit(flags, 6)) place.clipDepth = reader.u16();
    readEffects(reader, flags, place);
    return place;
}

std::vector<PlaceObject> readButton(Tag& tag) {
    BitReader& reader = tag.body;
    const bool extended = tag.code == TagCode::DefineButton2;
    if (extended) reader.take(3);  // How it tracks the mouse, and where its scripts are.

    std::vector<PlaceObject> atRest;
    while (const unsigned flags = reader.u8()) {
        PlaceObject place = readCharacterAtDepth(reader);
        if (extended) place.color = reader.colorTransform(true);
        if (extended && hasBit(flags, 4)) readFilters(reader, place);
        if (extended && hasBit(flags, 5)) readBlend(reader, place);
        if (hasBit(flags, 0)) atRest.push_back(std::move(place));
    }
    return atRest;
}

std::optional<timeline::Instance>& DisplayList::keyframe(Depth& depth) const {
    if (depth.keys.empty())
        depth.keys.push_back({frame_});
    else if (depth.keys.back().frame != frame_)
        depth.keys.push_back({frame_, depth.keys.back().instance});
    return depth.keys.back().instance;
}

void DisplayList::place(const PlaceObject& place) {
    if (place.hasScripts) library_->skip(Skipped::Scripts);
    if (place.hasOtherFilters) library_->skip(Skipped::Filters);

    Depth& depth = depths_[place.depth];
    std::optional<timeline::Instance>& instance = keyframe(depth);
    // A player neither places on a depth that is taken, nor changes one that is empty.
    if (place.moves != instance.has_value() || (!place.moves && !place.character)) return;
    if (!place.moves) {
        instance = timeline::Instance{.name = place.name, .born = frame_};
        if (place.clipDepth > 0) instance->masksUpTo = place.clipDepth;
        depth.ratio = 0;
    }
    applyChanges(place, *instance);

    // Only a drawing can be swapped in place: a movie clip stays what it is.
    if (instance->symbol) return;
    depth.character = place.character.value_or(depth.character);
    depth.ratio = place.ratio.value_or(depth.ratio);
    const Library::Content content = library_->use(depth.character, depth.ratio, place.name);
    if (place.moves && !content.drawing) return;
    instance->drawing = content.drawing;
    instance->symbol = content.symbol;
}

void DisplayList::remove(int depth) { keyframe(depths_[depth]).reset(); }

void DisplayList::label(std::string_view name) { labels_.push_back({frame_, name}); }

void DisplayList::showFrame() { checkLimit(++frame_, maxCount, "frames"); }

timeline::Symbol DisplayList::finish() && {
    timeline::Symbol symbol{.frameCount = std::max(frame_, 1), .labels = std::move(labels_)};
    for (auto& [number, depth] : depths_) {
        if (depth.keys.back().frame == symbol.frameCount) depth.keys.pop_back();
        if (!depth.keys.empty()) symbol.tracks.push_back({number, std::to_string(number), std::move(depth.keys)});
    }
    return symbol;
}

}  // namespace celdye::detail::swf
