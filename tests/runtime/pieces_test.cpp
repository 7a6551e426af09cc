#include <celdye/menus.hpp>
#include <celdye/pack.hpp>
#include <celdye/pieces.hpp>
#include <celdye/render.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/sketch.hpp"

namespace celdye::test {
namespace {

Look movedTo(const AssetPtr& asset, const Look& look) {
    Warnings warnings;
    return Look::restore(asset, look.save(), warnings);
}

}  // namespace

TEST_CASE("a look draws from its own pieces as it does from the whole pack") {
    const AssetPtr whole = dollSketch().asset();
    const SplitPack split = splitPack(*whole);
    const AssetPtr outline = loadPack(split.outline);
    CHECK(letters(Character{outline}) == ".../.g./.g.");

    const Look capped = Look{whole}.wearing("hair", "long").wearing("hat", "cap");
    CHECK(piecesOf(capped) == std::vector<std::size_t>{0, 3});
    for (const Look& look : {Look{whole}, Look{whole, "guard"}, capped, Look{whole}.swapping("body", "hat/hood")}) {
        std::vector<std::span<const std::uint8_t>> needed;
        for (const std::size_t piece : piecesOf(movedTo(outline, look))) needed.emplace_back(split.pieces.at(piece));
        CHECK(letters(Character{movedTo(addPieces(*outline, needed), look)}) == letters(Character{look}));
    }

    AssetPtr growing = outline;
    for (const std::span<const std::uint8_t> piece : split.pieces) growing = addPieces(*growing, {&piece, 1});
    CHECK(makePack(*growing) == makePack(*whole));
}

TEST_CASE("a piece that is damaged, or is of other art, is refused") {
    std::vector<std::uint8_t> bytes = splitPack(*dollSketch().asset()).pieces[0];
    const std::span<const std::uint8_t> piece = bytes;
    CHECK_THROWS_WITH(addPieces(*duelist(), {&piece, 1}), mentions("another pack"));
    bytes.back() ^= 1;
    CHECK_THROWS_WITH(addPieces(*dollSketch().asset(), {&piece, 1}), mentions("damaged"));
}

TEST_CASE("an icon is of an item standing and from the front, whichever clip comes first") {
    Sketch sketch{{1, 1}, 4};
    for (int frame = 0; frame < 4; ++frame) sketch.cel("hat/cap", frame, std::string{"rgby"[frame]});
    sketch.cel("hat/visor", 0, "r");
    sketch.cel("hat/visor", 1, "w");
    for (int frame = 0; const char* name : {"Climb", "Slash_down", "Idle_up", "Idle_down"})
        sketch.clip(name, {frame++});
    sketch.clip("Slash_up", {0});
    sketch.slot("hat");
    CHECK(letters(renderIcon(Look{sketch.asset()}, "hat", "cap")) == "y");
    CHECK(letters(renderIcon(Look{sketch.asset()}, "hat", "visor")) == "w");
}

TEST_CASE("a slot has the ramps of what is worn in it") {
    const Look look{dollSketch().asset()};
    CHECK(rampsInSlot(look, "hat").empty());
    CHECK(rampsInSlot(look.wearing("hat", "cap"), "hat") == std::vector{RampId{0}});
    CHECK(rampsInSlot(look.wearing("hat", "cap"), "hair").empty());
}

}  // namespace celdye::test
