#pragma once

#include "runtime/asset/art.hpp"
#include "runtime/asset/dressing.hpp"

#include <concepts>
#include <tuple>
#include <type_traits>

// What a pack stores of each struct, in order, for both writing and reading. This is the file format: a change here
// needs a new `packVersion`, a way to read the old one, and a change to docs/packs.md.
namespace celdye::detail {

template <typename Given, typename Struct>
concept Is = std::same_as<std::remove_const_t<Given>, Struct>;

// clang-format off
auto fieldsOf(Is<Point> auto& it) { return std::tie(it.x, it.y); }
auto fieldsOf(Is<Vec2> auto& it) { return std::tie(it.x, it.y); }
auto fieldsOf(Is<Size> auto& it) { return std::tie(it.width, it.height); }
auto fieldsOf(Is<Rect> auto& it) { return std::tie(it.x, it.y, it.width, it.height); }
auto fieldsOf(Is<Color> auto& it) { return std::tie(it.r, it.g, it.b, it.a); }
auto fieldsOf(Is<Matrix> auto& it) { return std::tie(it.a, it.b, it.c, it.d, it.tx, it.ty); }

auto fieldsOf(Is<UserData> auto& it) { return std::tie(it.text, it.color, it.properties); }
auto fieldsOf(Is<Layer> auto& it) { return std::tie(it.name, it.parent, it.group, it.visible, it.role, it.userData); }
auto fieldsOf(Is<Cel> auto& it) {
    return std::tie(it.layer, it.image, it.palette, it.offset, it.order, it.zIndex, it.opacity, it.blend, it.isolated,
                    it.placement, it.mask, it.userData);
}
auto fieldsOf(Is<FrameEvent> auto& it) { return std::tie(it.name, it.layer); }
auto fieldsOf(Is<Frame> auto& it) { return std::tie(it.duration, it.cels, it.events); }
auto fieldsOf(Is<Clip> auto& it) {
    return std::tie(it.name, it.frames, it.repeat, it.canvas, it.pivot, it.mirrored, it.userData);
}
auto fieldsOf(Is<Slice::Key> auto& it) { return std::tie(it.frame, it.bounds, it.center, it.pivot); }
auto fieldsOf(Is<Slice> auto& it) { return std::tie(it.name, it.keys, it.userData); }
auto fieldsOf(Is<Image> auto& it) { return std::tie(it.size, it.format, it.smooth, it.texelSize, it.bytes); }
auto fieldsOf(Is<Palette::RampEntry> auto& it) { return std::tie(it.ramp, it.step, it.entry); }
auto fieldsOf(Is<Palette> auto& it) { return std::tie(it.colors, it.main, it.slot, it.rampEntries); }
auto fieldsOf(Is<ColorTransform> auto& it) { return std::tie(it.multiply, it.add); }
auto fieldsOf(Is<Placement> auto& it) { return std::tie(it.matrix, it.color); }
auto fieldsOf(Is<Art> auto& it) {
    return std::tie(it.canvas, it.pivot, it.pixelRatio, it.userData, it.layers, it.frames, it.clips, it.slices,
                    it.images, it.palettes, it.placements, it.celUserData);
}

auto fieldsOf(Is<Item::Mask> auto& it) { return std::tie(it.slot, it.layer); }
auto fieldsOf(Is<Item> auto& it) { return std::tie(it.name, it.layers, it.hides, it.masks, it.tags); }
auto fieldsOf(Is<Slot> auto& it) { return std::tie(it.name, it.items); }
auto fieldsOf(Is<Swatch> auto& it) { return std::tie(it.name, it.colors); }
auto fieldsOf(Is<Ramp> auto& it) { return std::tie(it.name, it.colors, it.swatches); }
auto fieldsOf(Is<NamedLook::Wear> auto& it) { return std::tie(it.slot, it.item); }
auto fieldsOf(Is<NamedLook::Dye> auto& it) { return std::tie(it.slot, it.ramp, it.swatch); }
auto fieldsOf(Is<NamedLook> auto& it) { return std::tie(it.name, it.wear, it.dyes); }
auto fieldsOf(Is<Dressing> auto& it) { return std::tie(it.slots, it.ramps, it.looks); }

auto fieldsOf(Is<Body> auto& it) { return std::tie(it.name); }
auto fieldsOf(Is<Condition::Wearing> auto& it) { return std::tie(it.slot, it.items); }
auto fieldsOf(Is<Condition> auto& it) { return std::tie(it.bodies, it.when); }
auto fieldsOf(Is<Credit> auto& it) { return std::tie(it.layers, it.authors, it.licenses, it.urls, it.notes); }

auto fieldsOf(Is<Facet> auto& it) { return std::tie(it.x, it.y, it.glow); }
auto fieldsOf(Is<Tileset::Frame> auto& it) { return std::tie(it.tile, it.duration); }
auto fieldsOf(Is<Tileset::Tile> auto& it) { return std::tie(it.userData, it.animation); }
auto fieldsOf(Is<Tileset> auto& it) { return std::tie(it.name, it.tileSize, it.tiles, it.userData); }
auto fieldsOf(Is<TileSheet::Place> auto& it) { return std::tie(it.area, it.offset); }
auto fieldsOf(Is<TileSheet> auto& it) { return std::tie(it.size, it.tilesets, it.places); }
auto fieldsOf(Is<TileGrid> auto& it) {
    return std::tie(it.sheet, it.cell, it.cells, it.crop, it.leftwards, it.upwards, it.tiles);
}

// From version 2 on, these follow a struct's other fields.
auto version2FieldsOf(auto& /*it*/) { return std::tuple{}; }
auto version2FieldsOf(Is<Art> auto& it) { return std::tie(it.tilesets, it.tileSheets, it.tileGrids); }
auto version2FieldsOf(Is<Cel> auto& it) { return std::tie(it.tiles); }
auto version2FieldsOf(Is<Image> auto& it) { return std::tie(it.surface); }
auto version2FieldsOf(Is<Layer> auto& it) { return std::tie(it.condition); }
auto version2FieldsOf(Is<Item> auto& it) { return std::tie(it.required, it.excluded, it.fallback, it.aliases); }
auto version2FieldsOf(Is<Swatch> auto& it) { return std::tie(it.aliases); }
auto version2FieldsOf(Is<Ramp> auto& it) { return std::tie(it.follows); }
auto version2FieldsOf(Is<NamedLook> auto& it) { return std::tie(it.body); }
auto version2FieldsOf(Is<Dressing> auto& it) { return std::tie(it.bodies, it.credits); }

// And from version 3 on, these follow those.
auto version3FieldsOf(auto& /*it*/) { return std::tuple{}; }
auto version3FieldsOf(Is<Ramp> auto& it) { return std::tie(it.aliases); }
auto version3FieldsOf(Is<NamedLook> auto& it) { return std::tie(it.aliases); }
// clang-format on

}  // namespace celdye::detail
