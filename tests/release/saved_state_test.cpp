// Version 1 of saved characters and encoded looks. Every later release must pass this test unchanged.
#include <celdye/character.hpp>
#include <celdye/pack.hpp>

#include "tests/support/catch.hpp"

#include <fstream>
#include <iterator>

namespace celdye::test {
namespace {

std::string storedState(const char* name) {
    std::ifstream file{std::filesystem::path{CELDYE_SOURCE_DIR} / "tests/release/state-v1" / name, std::ios::binary};
    return {std::istreambuf_iterator{file}, {}};
}

AssetPtr storedDoll() { return loadPack(std::filesystem::path{CELDYE_SOURCE_DIR} / "tests/release/v1/doll.celdye"); }

}  // namespace

TEST_CASE("a version 1 saved character opens whole") {
    using namespace std::chrono_literals;
    const AssetPtr doll = storedDoll();
    Character original{Look{doll, "fancy"}};
    original.face(Direction::UpLeft);
    original.setTimeScale(0.75F);
    original.play("idle", {.speed = -1.5F, .cue = "soon", .cueBefore = 10ms});
    original.crossFade("walk 2", 1s, {.wrap = Wrap::PingPong});
    original.play("idle", {.channel = "top", .layers = {"hair"}, .priority = 1, .wrap = Wrap::Once, .holdAfter = 1s});
    original.queue("back 2", {.channel = "top", .start = 10ms, .stop = 200ms, .fadeIn = 50ms});
    original.flash(Color{255, 0, 0, 128}, 2s);
    original.tweak("body", {.offset = {1, 0}, .angle = 12.5F});
    original.tweak({.offset = {0, -2}, .tint = Color{200, 200, 255}});
    original.update(555'555us);

    Character restored{doll};
    CHECK(restored.restore(storedState("character.txt")).empty());
    CHECK(restored.save() == original.save());
    CHECK((restored.facing() == Direction::UpLeft && restored.timeScale() == 0.75F && restored.time() == 416'666us));
}

TEST_CASE("a version 1 encoded look opens whole") {
    const AssetPtr doll = storedDoll();
    const std::string text = storedState("look.bin");
    const Look look = Look{doll, "fancy"}
                          .withPalette(std::vector{transparent, Color{9, 8, 7}})
                          .wearing("held", "none")
                          .dyed("shirt", std::vector{Color{0x12, 0x34, 0x56}})
                          .showing("body", false)
                          .swapping("hair/long", "body")
                          .showingOnly(std::vector{doll->layerId("hair")});
    CHECK(Look::decode(doll, std::vector<std::uint8_t>{text.begin(), text.end()}) == look);
}

}  // namespace celdye::test
