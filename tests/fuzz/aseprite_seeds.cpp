#include "runtime/support/read_file.hpp"
#include "tests/fuzz/seeds.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/sprite_file.hpp"

namespace celdye::test::fuzz {
namespace {

using ChunkType = SpriteFile::ChunkType;
using CelType = SpriteFile::CelType;

Fields nestedProperties() {
    Fields data;
    data.dword(7).string("event:step").color(paint::green).dwords({0, 2, 0, 3});
    data.string("stats").word(18).dword(1).string("speed").word(10).dword(0x18000);
    data.string("path").word(17).dword(2).word(0).word(2).byte(-1).word(13).string("home");
    data.string("list").word(17).dword(1).word(14).zeros(8);
    return data.dwords({7, 1}).string("key").word(5).word(65535);
}

/// Uses every kind of chunk and of cel.
detail::Bytes spriteOfDepth(int bytesPerPixel) {
    const detail::Bytes twoPixels(std::size_t{2} * bytesPerPixel, 1);
    const detail::Bytes tiles = detail::deflate(twoPixels);
    const detail::Bytes map = detail::deflate(detail::Bytes{1, 0xe1});

    SpriteFile sprite{{.canvas = {2, 2}, .bitsPerPixel = 8 * bytesPerPixel, .flags = bytesPerPixel == 1 ? 3 : 1}};
    sprite.chunk(ChunkType::ExternalFiles, Fields{}.dword(1).zeros(8).dword(7).byte(2).zeros(7).string("a/tool"));
    sprite.chunk(ChunkType::OldPalette, Fields{}.word(1).byte(1).byte(1).raw(detail::Bytes{63, 0, 0}));
    sprite.palette({transparent, paint::red}).userText("sprite");
    sprite.chunk(ChunkType::Tileset,
                 Fields{}.dwords({0, 6, 2}).word(1).word(1).zeros(18).dword(std::ssize(tiles)).raw(tiles));
    sprite.layer("group", {.type = 1, .blend = BlendMode::Hue, .opacity = 99});
    sprite.layer("art", {.depth = 1}).layer("map", {.type = 2});
    sprite.chunk(ChunkType::Tags, Fields{}.word(1).zeros(8).word(0).word(1).byte(2).word(3).zeros(10).string("walk"));
    sprite.chunk(ChunkType::Slice, Fields{}.dwords({1, 3, 0}).string("box").dwords({0, 0, 0, 2, 1, 0, 0, 1, 1, 1, 1}));
    sprite.cel({.layer = 1, .zIndex = 1}, {2, 1}, twoPixels).chunk(ChunkType::UserData, nestedProperties());
    sprite.cel({.layer = 2}, CelType::Tilemap,
               Fields{}.word(2).word(1).word(8).dwords({31, 32, 64, 128}).zeros(10).raw(map));
    sprite.frame().cel({.layer = 1}, CelType::Linked, Fields{}.word(0)).palette({paint::blue}, 1);
    sprite.frame(0).cel({.layer = 1, .position = {-1, 1}}, CelType::Raw, Fields{}.word(2).word(1).raw(twoPixels));
    return sprite.bytes();
}

}  // namespace

Seeds asepriteSeeds() {
    return {spriteOfDepth(1), spriteOfDepth(2), spriteOfDepth(4),
            detail::readFile(detail::fromUtf8(CELDYE_SOURCE_DIR "/samples/starter/slime/slime.aseprite"))};
}

}  // namespace celdye::test::fuzz
