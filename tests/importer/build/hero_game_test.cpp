// The sample hero, as a game uses it.
#include <celdye/character.hpp>
#include <celdye/import.hpp>
#include <celdye/pack.hpp>

#include "tests/support/catch.hpp"

namespace celdye::test {

TEST_CASE("the hero's grip follows an attack that is played over a walk") {
    const AssetPtr hero = importAsset(CELDYE_SOURCE_DIR "/samples/hero/wardrobe.json");
    for (const Direction way : {Direction::Right, Direction::Down, Direction::Left, Direction::Up}) {
        Character whole{hero};
        whole.face(way);
        Character mixed = whole;
        whole.play("attack");
        mixed.play("walk");
        mixed.play("attack", {.channel = "arms", .layers = {"torso", "top", "held"}, .priority = 1});
        for (int step = 0; step < 50; ++step) {
            REQUIRE(mixed.marker("grip")->position == whole.marker("grip")->position);
            for (Character* each : {&whole, &mixed}) each->update(std::chrono::milliseconds{10});
        }
    }
}

TEST_CASE("a rolled hero takes at most 24 bytes, and a peer with its pack reads them") {
    const AssetPtr hero = importAsset(CELDYE_SOURCE_DIR "/samples/hero/wardrobe.json");
    const AssetPtr peers = loadPack(makePack(*hero));
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const std::vector<std::uint8_t> bytes = Look{hero}.rolled(seed).encode();
        CHECK(bytes.size() <= 24);
        CHECK(Look::decode(peers, bytes) == Look{peers}.rolled(seed));
    }
}

}  // namespace celdye::test
