#include <celdye/pack.hpp>
#include <celdye/render.hpp>

#include "runtime/asset/make_asset.hpp"
#include "runtime/support/crc32.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/packs.hpp"
#include "tests/support/scratch.hpp"

namespace celdye::test {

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
    pack[8] = 99;
    Scratch scratch;
    CHECK_THROWS_WITH(loadPack(scratch.write("new.celdye", pack)), mentions("new.celdye: the pack is of version 99"));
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
