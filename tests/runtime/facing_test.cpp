#include "tests/runtime/animation.hpp"

namespace celdye::test {
namespace {

Character withClips(std::initializer_list<const char*> names) {
    Sketch sketch{{1, 1}, 1};
    sketch.cel("body", 0, "r");
    for (const char* name : names) sketch.clip(name, {0});
    return Character{sketch.asset()};
}

std::string playing(const Character& hero, std::string_view channel = mainChannel) {
    return hero.asset()->clip(hero.clip(channel)).name;
}

std::string facingTo(Character& hero, Vec2 vector) {
    hero.face(vector);
    return playing(hero);
}

}  // namespace

TEST_CASE("a vector picks the nearest of four directions, and a diagonal the side view") {
    Character hero = withClips({"walk_down", "walk_up", "walk_left", "walk_right"});
    CHECK(hero.facing() == Direction::Down);
    hero.play("walk");
    CHECK(facingTo(hero, {1, 0.9F}) == "walk_right");
    CHECK(facingTo(hero, {0.9F, -1}) == "walk_up");
    CHECK(hero.facing() == Direction::Up);
    CHECK(facingTo(hero, {}) == "walk_up");
    CHECK(facingTo(hero, {-3, 3}) == "walk_left");
    CHECK(hero.facing() == Direction::Left);
}

TEST_CASE("art with two directions keeps its side while it goes straight up") {
    Character hero = withClips({"idle right", "idle left", "run right", "run left"});
    CHECK(facingTo(hero, {-0.1F, 1}) == "idle left");
    hero.face(Direction::Up);
    hero.play("run");
    CHECK(playing(hero) == "run left");
}

TEST_CASE("each family turns to the nearest direction that it has") {
    Character hero = withClips({"run_n", "run_ne", "run_e", "run_se", "run_s", "run_sw", "run_w", "run_nw", "hit_east",
                                "hit_north", "hit_west", "hit_south"});
    hero.play("hit", {.channel = "top"});
    CHECK(facingTo(hero, {1, -0.4F}) == "run_e");
    CHECK(facingTo(hero, {1, -0.43F}) == "run_ne");
    CHECK(playing(hero, "top") == "hit_east");
    CHECK(facingTo(hero, {0.43F, -1}) == "run_ne");
    CHECK(playing(hero, "top") == "hit_north");
    CHECK(hero.facing() == Direction::UpRight);
}

TEST_CASE("directions are found however artists write them") {
    using Names = std::array<const char*, 3>;
    for (const auto& [family, front, side] :
         {Names{"Walk", "WalkDown", "WalkUpLeft"}, Names{"walk", "walk-front", "walk-back-left"},
          Names{"Walk", "Walk - South", "Walk - North West"}, Names{"walk", "walk/S", "walk/NW"},
          Names{"walk", "down_walk", "up_left_walk"}, Names{"get_up", "get_up_down", "get_up_up_left"}}) {
        Character hero = withClips({"other", side, front});
        hero.play(family);
        CHECK(playing(hero) == front);
        CHECK(facingTo(hero, {-1, -1}) == side);
    }
}

TEST_CASE("a clip that is asked for by its whole name does not turn") {
    Character hero = withClips({"walk_right", "walk_left", "sit_down", "stand_up"});
    hero.play("walk_right");
    CHECK(facingTo(hero, {-1, 0}) == "walk_right");
    CHECK_THROWS_WITH(hero.play("sit"), mentions("no clip \"sit\""));
    CHECK_THROWS_WITH(hero.play("wlak"), mentions("Did you mean \"walk\"?"));
}

TEST_CASE("turning keeps every channel's phase, speed, options and queue") {
    Character hero{duelist()};
    hero.play("walk", {.speed = 0.5F});
    hero.play("attack", {.channel = "arms", .layers = {"arms"}, .priority = 1, .fadeIn = 50ms});
    hero.queue("attack", onArms());
    CHECK(told(hero.update(125ms)) == "step@0 hit@100");
    hero.face(Direction::Left);
    CHECK((playing(hero) == "walk_left" && playing(hero, "arms") == "attack_left"));
    CHECK((hero.time() == 62'500us && hero.time("arms") == 125ms));
    CHECK(hero.drivers("arms")[0].channel == "arms");
    CHECK(told(hero.update(275ms)) == "end@175 loop@275 step@275 hit@275");
    CHECK(playing(hero, "arms") == "attack_left");
}

TEST_CASE("a turn to a direction that is timed differently stays on the same side of the hit") {
    Character hero{duelist()};
    hero.play("attack");
    hero.update(110ms);
    hero.face(Direction::Up);
    CHECK(hero.frame() == 9);
    CHECK(hitsIn(hero.update(1s)) == 0);
    hero.face(Direction::Left);
    CHECK((hero.finished() && hero.frame() == 6 && hero.update(1s).empty()));
}

}  // namespace celdye::test
