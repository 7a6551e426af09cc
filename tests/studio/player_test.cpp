#include "tools/studio/model/player.hpp"

#include "tests/studio/hero_copy.hpp"
#include "tools/studio/model/crowd.hpp"

namespace celdye::studio {
namespace {

using namespace std::chrono_literals;

struct HeroPlayer : HeroCopy {
    Player player{session.shownLook()};
    void play(const char* clip) { player.play(player.asset().clipId(clip)); }
};

TEST_CASE_METHOD(HeroPlayer, "stepping pauses, and wraps at both ends") {
    play("attack_down");
    player.step(-1);
    CHECK_FALSE(player.playing());
    player.update(1s);
    CHECK(player.character().frame() == player.beats().back().frame);
    CHECK(player.neighbour(1).frame() == player.beats().front().frame);
    player.step(1);
    CHECK(player.beat() == 0);
}

TEST_CASE_METHOD(HeroPlayer, "speed scales time, and a clip that has ended plays again") {
    play("attack_down");
    player.setLooping(false);
    player.setSpeed(0.5F);
    player.update(100ms);
    CHECK(player.character().time() == 50ms);
    player.update(1h);
    CHECK_FALSE(player.playing());
    CHECK(player.beat() == player.beats().size() - 1);
    player.setPlaying(true);
    CHECK(player.playing());
}

TEST_CASE_METHOD(HeroPlayer, "a reload keeps the clip, the time, the second channel and hidden layers") {
    play("walk_left");
    player.setSecond({"attack_left", {"held"}});
    player.toggleEye(player.asset().layerId("hair"));
    player.update(230ms);
    const Picture before = render(player.character());

    session.reload();
    player.setLook(session.shownLook());
    CHECK(player.character().asset() == session.asset());
    CHECK(player.character().time() == 230ms);
    CHECK(player.character().channels().size() == 2);
    CHECK_FALSE(player.character().look().shows("hair"));
    CHECK(render(player.character()) == before);
}

TEST_CASE_METHOD(HeroPlayer, "solo shows one layer until the layers are reset") {
    player.toggleSolo(player.asset().layerId("hat/helmet"));
    CHECK(player.character().look().shows("hat/helmet"));
    CHECK_FALSE(player.character().look().shows("top"));
    player.resetLayers();
    CHECK(player.character().look() == session.shownLook());
}

TEST_CASE_METHOD(HeroPlayer, "a warning leads to its frame, in its clip if it names one") {
    const int frame = player.asset().clip("walk_left").frames[2];
    player.jumpTo({.message = "", .clip = "walk_left", .frame = frame});
    CHECK(player.character().clip() == player.asset().clipId("walk_left"));
    CHECK(player.character().frame() == frame);
    player.jumpTo({.message = "", .frame = 1});
    CHECK(player.character().frame() == 1);
}

TEST_CASE_METHOD(HeroPlayer, "a crowd keeps its members when it grows") {
    Crowd crowd;
    crowd.follow(session.look(), ClipId{1}, 3);
    crowd.update(70ms);
    const Time time = crowd.members()[2].character.time();
    crowd.follow(session.look(), ClipId{1}, 50);
    CHECK(crowd.members().size() == 50);
    CHECK(crowd.members()[2].character.time() == time);
    CHECK(crowd.members()[2].character.look() != crowd.members()[3].character.look());
}

}  // namespace
}  // namespace celdye::studio
