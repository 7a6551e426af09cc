#include <celdye/celdye.h>

#include <celdye/pack.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/sketch.hpp"

#include <cstring>

namespace celdye::test {
namespace {

using Text = std::string;

/// The handles of one character.
struct Handles {
    explicit Handles(const AssetPtr& art) {
        const std::vector<std::uint8_t> pack = makePack(*art);
        REQUIRE(celdye_asset_load(pack.data(), pack.size(), &asset) == CELDYE_OK);
        REQUIRE(celdye_look_create(asset, nullptr, &look) == CELDYE_OK);
        REQUIRE(celdye_character_create(look, &character) == CELDYE_OK);
    }
    Handles(const Handles&) = delete;
    Handles& operator=(const Handles&) = delete;
    ~Handles() {
        celdye_asset_destroy(asset);
        celdye_look_destroy(look);
        celdye_character_destroy(character);
    }

    [[nodiscard]] Text drawn() const {
        celdye_picture raw{};
        REQUIRE(celdye_character_set_look(character, look) == CELDYE_OK);
        REQUIRE(celdye_character_render(character, 1, &raw) == CELDYE_OK);
        Picture picture{{raw.width, raw.height}};
        std::memcpy(static_cast<void*>(picture.pixels().data()), raw.pixels, picture.pixels().size_bytes());
        celdye_free(raw.pixels);
        return letters(picture);
    }

    celdye_asset* asset = nullptr;
    celdye_look* look = nullptr;
    celdye_character* character = nullptr;
};

Text takeText(celdye_bytes bytes) {
    Text text = reinterpret_cast<const char*>(bytes.data);
    CHECK(text.size() == bytes.size);
    celdye_free(bytes.data);
    return text;
}

}  // namespace

TEST_CASE("C lists an asset's names, and gets NULL past their end") {
    const Handles doll{dollSketch().asset()};
    CHECK(Text{celdye_asset_name(doll.asset, CELDYE_ITEMS, 1, 1)} == "cap");
    CHECK(Text{celdye_asset_name(doll.asset, CELDYE_SWATCHES, 0, 1)} == "b");
    CHECK(celdye_asset_name(doll.asset, CELDYE_ITEMS, 1, 2) == nullptr);
    CHECK(celdye_asset_name(doll.asset, CELDYE_ITEMS, 2, 0) == nullptr);

    const Handles fighter{duelist()};
    celdye_clip clip{};
    REQUIRE(celdye_asset_clip(fighter.asset, "attack_up", &clip) == CELDYE_OK);
    CHECK(std::tuple{Text{clip.move}, clip.direction, clip.frames, clip.repeat} == std::tuple{"attack", 6, 4, 1});
}

TEST_CASE("C dresses, dyes, saves and restores a look") {
    Handles doll{dollSketch().asset()};
    CHECK(celdye_look_wear(doll.look, "hat", "hood") == CELDYE_OK);
    CHECK(celdye_look_dye(doll.look, nullptr, "cloth", "r") == CELDYE_OK);
    CHECK(celdye_look_dye(doll.look, "hat", "cloth", "b") == CELDYE_OK);
    CHECK(doll.drawn() == "bbb/.r./.r.");

    celdye_bytes saved{};
    celdye_bytes warnings{};
    REQUIRE(celdye_look_save(doll.look, &saved) == CELDYE_OK);
    celdye_look_destroy(doll.look);
    REQUIRE(celdye_look_restore(doll.asset, (takeText(saved) + "wear hair mop").c_str(), &doll.look, &warnings) ==
            CELDYE_OK);
    CHECK_THAT(takeText(warnings), mentions("mop"));
    CHECK(doll.drawn() == "bbb/.r./.r.");

    CHECK(celdye_look_wear(doll.look, "hat", nullptr) == CELDYE_OK);
    CHECK(celdye_look_dye(doll.look, nullptr, "cloth", nullptr) == CELDYE_OK);
    CHECK(doll.drawn() == ".y./.g./.g.");
}

TEST_CASE("a roll from C is the roll from C++") {
    const AssetPtr art = dollSketch().asset();
    const Handles doll{art};
    const std::array<const char*, 2> slots{"hair", nullptr};
    const celdye_locks locks{slots.data(), nullptr, nullptr, false};
    Look look{art};
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        look = look.rolled(seed, {.keepSlots = {SlotId{0}}});
        REQUIRE(celdye_look_roll(doll.look, seed, &locks) == CELDYE_OK);
        CHECK(doll.drawn() == letters(Character{look}));
    }
}

TEST_CASE("C plays a move on a channel, and reads its events and its hitbox") {
    const Handles fighter{duelist()};
    const std::array<const char*, 2> layers{"arms", nullptr};
    const celdye_play onArms{"hands", layers.data(), 1, 0, 0, false, false};
    CHECK(celdye_character_face(fighter.character, 0, -1) == CELDYE_OK);
    CHECK(celdye_character_play(fighter.character, "attack", &onArms) == CELDYE_OK);
    CHECK(celdye_character_update(fighter.character, 0.15) == CELDYE_OK);

    std::vector<Text> heard;
    for (celdye_event event{}; celdye_character_next_event(fighter.character, &event);)
        heard.push_back(Text{event.channel} + ' ' + event.clip + ' ' + event.name + ' ' +
                        std::to_string(event.seconds));
    CHECK(heard == std::vector<Text>{"main walk_up step 0.000000", "hands attack_up hit 0.130000"});
    celdye_box hitbox{};
    CHECK(celdye_character_slice(fighter.character, "hitbox", &hitbox) == CELDYE_OK);
    CHECK((hitbox.x == 5 && hitbox.width == 1));
}

TEST_CASE("a failure in C is a status and a message, and changes nothing") {
    const Handles doll{dollSketch().asset()};
    CHECK(celdye_look_wear(doll.look, "hat", "hod") == CELDYE_BAD_DATA);
    CHECK_THAT(celdye_last_error(), mentions("hood"));
    CHECK(doll.drawn() == ".y./.g./.g.");

    celdye_asset* asset = nullptr;
    CHECK(celdye_asset_load("junk", 4, &asset) == CELDYE_BAD_DATA);
    CHECK(asset == nullptr);
    CHECK(celdye_look_wear(nullptr, "hat", "hood") == CELDYE_BAD_ARGUMENT);
    CHECK(celdye_look_wear(doll.look, nullptr, "hood") == CELDYE_BAD_ARGUMENT);
    CHECK(celdye_look_save(doll.look, nullptr) == CELDYE_BAD_ARGUMENT);
    CHECK(celdye_character_play(nullptr, "walk", nullptr) == CELDYE_BAD_ARGUMENT);
}

}  // namespace celdye::test
