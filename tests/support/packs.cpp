#include "tests/support/packs.hpp"

#include "runtime/asset/make_asset.hpp"
#include "runtime/support/crc32.hpp"

#include <algorithm>

namespace celdye::test {

AssetPtr assetWithEveryField() {
    using namespace detail;
    const UserData data{"é", white, {{"a", true}, {"b", std::int64_t{-5}}, {"c", 0.25}, {"d", std::string{"text"}}}};
    const Cel cel{LayerId{1}, ImageId{0},     PaletteId{0}, {-1, 2},        -3,         -4,
                  5,          BlendMode::Hue, true,         PlacementId{0}, LayerId{2}, UserDataId{0}};
    Art art{.canvas = {-1, -2, 3, 4}, .pivot = {1, 2}, .pixelRatio = {2, 1}, .userData = data};
    art.layers = {{.name = "hat", .group = true, .userData = data},
                  {.name = "cap", .parent = LayerId{0}, .visible = false},
                  {.name = "cut", .role = Layer::Role::Mask}};
    art.frames = {{Time{1234}, {cel, {.layer = LayerId{2}, .image = ImageId{1}}}, {{"step", LayerId{1}}}}};
    art.clips = {{"walk", {0, 0}, 3, {0, 1, 2, 3}, {4, 5}, true, data}};
    art.slices = {{"box", {{0, {1, 2, 3, 4}, Rect{1, 1, 1, 2}, Point{5, 6}}, {.frame = 1}}, data}};
    art.images = {{{2, 1}, PixelFormat::Indexed, false, {1, 1}, {0, 255, 1, 9}},
                  {{1, 1}, PixelFormat::Direct, true, {0.5F, 2}, {1, 2, 3, 4}}};
    art.palettes = {{{white, {1, 2, 3, 4}}, true, SlotId{0}, {{RampId{0}, 1, 1}}}};
    art.placements = {{{1, 2, 3, 4, 5, 6}, {{1, 0.5F, 2, 3}, {4, 5, 6, 7}}}};
    art.celUserData = {data};
    art.images[0].surface = {{1, 2, 3}, {4, 5, 6}};
    art.frames[0].cels[0].tiles = TileGridId{0};
    art.tilesets = {{"set", {1, 2}, {{data, {{0, Time{56}}}}}, data}};
    art.tileSheets = {{{2, 1}, {TilesetId{0}}, {{}, {{1, 0, 1, 1}, {2, 3}}}}};
    art.tileGrids = {{TileSheetId{0}, {3, 4}, {-1, 1, 2, 1}, {1, 2, 3, 4}, true, true, {0, 1 | TileGrid::flipY}}};
    Dressing dressing{{{"hat", {{"cap", {LayerId{1}}, {SlotId{0}}, {{SlotId{0}, LayerId{2}}}, {"warm"}}}}},
                      {{"cloth", {white, white}, {{"red", {{255, 0, 0}}}}}},
                      {{"guard", {{SlotId{0}, ItemId{0}}}, {{SlotId{0}, RampId{0}, SwatchId{0}}}}}};
    art.layers[1].condition = {{"child"}, {{"hat", {"c*"}}}};
    dressing.bodies = {{"child"}, {"adult"}};
    dressing.credits = {{{"hat/cap"}, {"the artist"}, {"CC0"}, {"https://example.com"}, "a note"}};
    Item& cap = dressing.slots[0].items[0];
    cap = {cap.name, cap.layers, cap.hides, cap.masks, cap.tags, {"warm"}, {"hat/*"}, "hood", {"beanie"}};
    dressing.ramps[0].follows = "skin";
    dressing.ramps[0].swatches[0].aliases = {"scarlet"};
    dressing.looks[0].body = BodyId{1};
    return makeAsset(art, dressing);
}

void mendChecksum(detail::Bytes& pack) {
    if (pack.size() < packHeaderSize) return;
    const auto body = std::span{pack}.subspan(packHeaderSize);
    detail::Bytes fields;
    detail::appendNumber<std::uint32_t>(fields, detail::crc32(body));
    detail::appendNumber<std::uint64_t>(fields, body.size());
    std::ranges::copy(fields, pack.begin() + 12);
}

}  // namespace celdye::test
