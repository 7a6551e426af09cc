#include <celdye/pack.hpp>
#include <celdye/render.hpp>

#include "runtime/asset/make_asset.hpp"
#include "runtime/pack/crc32.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

#include <algorithm>

namespace celdye::test {
namespace {

constexpr std::size_t packHeaderSize = 24;

/// Every field differs from its default somewhere.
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
    const Dressing dressing{{{"hat", {{"cap", {LayerId{1}}, {SlotId{0}}, {{SlotId{0}, LayerId{2}}}, {"warm"}}}}},
                            {{"cloth", {white, white}, {{"red", {{255, 0, 0}}}}}},
                            {{"guard", {{SlotId{0}, ItemId{0}}}, {{SlotId{0}, RampId{0}, SwatchId{0}}}}}};
    return makeAsset(art, dressing);
}

void mendChecksum(detail::Bytes& pack) {
    detail::Bytes checksum;
    detail::appendNumber<std::uint32_t>(checksum, detail::crc32(std::span{pack}.subspan(packHeaderSize)));
    std::ranges::copy(checksum, pack.begin() + 12);
}

}  // namespace

TEST_CASE("a pack keeps all of an asset, from memory and from a file") {
    const AssetPtr asset = assetWithEveryField();
    const detail::Bytes pack = makePack(*asset);
    Scratch scratch;
    for (const AssetPtr& loaded : {loadPack(pack), loadPack(scratch.write("épée.celdye", pack))}) {
        CHECK(detail::artOf(*loaded) == detail::artOf(*asset));
        CHECK(detail::dressingOf(*loaded) == detail::dressingOf(*asset));
        CHECK(makePack(*loaded) == pack);
    }
}

TEST_CASE("a pack's path may be in any script, and errors give it as UTF-8") {
    Scratch scratch;
    const std::filesystem::path file = scratch.path() / u8"épée 勇者 🗡.celdye";
    CHECK_THROWS_WITH(loadPack(file), mentions("/épée 勇者 🗡.celdye: cannot be read"));

    const detail::Bytes pack = makePack(*assetWithEveryField());
    scratch.write("épée 勇者 🗡.celdye", pack);
    CHECK(makePack(*loadPack(file)) == pack);
}

TEST_CASE("a pack's checksum is the standard CRC-32") {
    CHECK(detail::crc32(detail::asBytes("123456789")) == 0xCBF43926);
    CHECK(detail::crc32(detail::asBytes("The quick brown fox jumps over the lazy dog")) == 0x414FA339);
}

TEST_CASE("a pack of a later version is refused by name") {
    detail::Bytes pack = makePack(*assetWithEveryField());
    pack[8] = 2;
    Scratch scratch;
    CHECK_THROWS_WITH(loadPack(scratch.write("new.celdye", pack)), mentions("new.celdye: the pack is of version 2"));
}

TEST_CASE("a pack that is cut short or has any byte changed is refused") {
    const detail::Bytes pack = makePack(*assetWithEveryField());
    for (std::size_t at = 0; at < pack.size(); ++at) {
        detail::Bytes altered = pack;
        altered[at] ^= 0x10;
        CHECK_THROWS_AS(loadPack(altered), Error);
        CHECK_THROWS_AS(loadPack(std::span{pack}.first(at)), Error);
    }
}

TEST_CASE("a wrong pack with a right checksum gives an asset or an Error, and nothing else") {
    const detail::Bytes pack = makePack(*assetWithEveryField());
    int refused = 0;
    for (std::size_t at = packHeaderSize; at < pack.size(); ++at) {
        for (const std::uint8_t value : std::initializer_list<std::uint8_t>{0, 2, 0x7f, 0xff}) {
            detail::Bytes altered = pack;
            altered[at] = value;
            mendChecksum(altered);
            try {
                (void)render(Character{loadPack(altered)}, {.area = Rect{0, 0, 4, 4}});
            } catch (const Error&) {
                ++refused;
            }
        }
    }
    CHECK(refused > 0);
}

}  // namespace celdye::test
