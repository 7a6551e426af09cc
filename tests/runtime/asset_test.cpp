#include "tests/runtime/animation.hpp"

#include <functional>

namespace celdye::test {

TEST_CASE("an asset answers for its clips, frames and user data") {
    Sketch sketch = dollSketch();
    sketch.art.celUserData.push_back({"hello"});
    sketch.art.frames[1].cels[1].userData = detail::UserDataId{0};
    const AssetPtr doll = sketch.asset();
    CHECK(doll->duration("walk") == 200ms);
    CHECK(doll->clip(doll->timeline()).frames == std::vector{0, 1});
    CHECK(doll->celUserData(1, "body").text == "hello");
    CHECK(doll->celUserData(0, "body") == UserData{});
    CHECK(doll->looks() == std::vector<std::string>{"default", "guard"});
    CHECK_FALSE(doll->findClip("run"));
    CHECK_THROWS_WITH(doll->frameDuration(2), mentions("frames 0 to 1"));
}

TEST_CASE("art that could crash a reader never becomes an asset") {
    using Damage = std::pair<const char*, std::function<void(Sketch&)>>;
    const std::vector<Damage> damages{
        {"limit of 1 to 16384", [](Sketch& s) { s.art.canvas.width = 16'385; }},
        {"65536 frames", [](Sketch& s) { s.art.frames.resize(65'536); }},
        {"65536 layers", [](Sketch& s) { s.art.layers.resize(65'536); }},
        {"65536 clips", [](Sketch& s) { s.art.clips.resize(65'536); }},
        {"frames in the clip", [](Sketch& s) { s.art.clips[0].repeat = 2'000'000'000; }},
        {"duration", [](Sketch& s) { s.art.frames[0].duration = {}; }},
        {"does not follow its group", [](Sketch& s) { s.art.layers[0].parent = LayerId{0}; }},
        {"levels of masks", [](Sketch& s) { s.art.frames[0].cels[0].mask = s.art.frames[0].cels[0].layer; }},
        {"is missing", [](Sketch& s) { s.art.frames[0].cels[0].image = detail::ImageId{999}; }},
        {"is missing", [](Sketch& s) { s.art.clips[0].frames[0] = 2; }},
        {"is missing", [](Sketch& s) { s.dressing.looks[0].dyes[0].swatch = SwatchId{9}; }},
        {"no palette", [](Sketch& s) { s.art.frames[0].cels[0].palette = {}; }},
        {"two cels", [](Sketch& s) { s.cel("body", 0); }},
        {"does not fit", [](Sketch& s) { s.art.images[0].bytes.pop_back(); }},
        {"two clips", [](Sketch& s) { s.clip("walk", {0}); }},
        {"levels of groups", [](Sketch& s) {
             std::string path = "a";
             for (int i = 0; i < 65; ++i) path += "/a";
             s.layer(path);
         }}};
    for (const auto& [message, damage] : damages) {
        Sketch sketch = dollSketch();
        damage(sketch);
        CHECK_THROWS_WITH(sketch.asset(), mentions(message));
    }
}

TEST_CASE("every named thing can be looked for without an error") {
    Sketch sketch = dollSketch();
    sketch.art.slices.push_back({.name = "hitbox"});
    const AssetPtr doll = sketch.asset();
    CHECK((doll->findSlice("hitbox") == SliceId{0} && !doll->findSlice("hurtbox")));
    CHECK((doll->findSlot("hat") == doll->slotId("hat") && !doll->findSlot("cape")));
    CHECK((doll->findRamp("cloth") == RampId{0} && !doll->findRamp("skin")));
    CHECK(doll->findItem("hat", "cap") == doll->itemId("hat", "cap"));
    CHECK((!doll->findItem("hair", "cap") && !doll->findItem("cape", "cap") && !doll->findItem(SlotId{9}, "cap")));
    CHECK(doll->findSwatch(RampId{0}, "b") == doll->swatchId("cloth", "b"));
    CHECK((!doll->findSwatch("cloth", "x") && !doll->findSwatch("skin", "b")));
    CHECK((doll->hasLook("default") && doll->hasLook("guard") && !doll->hasLook("mage")));
}

TEST_CASE("the id of an item or a swatch is refused by another slot or ramp") {
    Sketch sketch = dollSketch();
    sketch.ramp("hair", 'y', "kw");
    const AssetPtr doll = sketch.asset();
    const Look look = Look{doll, "guard"}.wearing("hair", "long");
    for (const ItemId item : {doll->itemId("hair", "long"), doll->findItem("hair", "long"), look.worn("hair")}) {
        CHECK_THROWS_WITH(look.wearing("hat", item), mentions(R"(belongs to "hair", not to "hat")"));
        CHECK(look.wearing("hair", item) == look);
    }
    for (const SwatchId swatch : {doll->swatchId("cloth", "r"), doll->findSwatch("cloth", "r"), look.swatch("cloth")}) {
        CHECK_THROWS_WITH(look.dyed("hair", swatch), mentions(R"(belongs to "cloth", not to "hair")"));
        CHECK(look.dyed("hat.cloth", swatch).colors("hat.cloth") == std::vector{ink('r')});
    }
    CHECK(look.wearing("hat", ItemId{1}).worn("hat").index() == 1);
}

}  // namespace celdye::test
