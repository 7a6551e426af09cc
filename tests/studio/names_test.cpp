#include <celdye/picture_file.hpp>

#include "tests/studio/hero_copy.hpp"

namespace celdye::studio {
namespace {

/// A session on a wardrobe that only includes the hero's.
struct IncludingCopy : HeroCopy {
    IncludingCopy() {
        wardrobe = folder.write("outer.json", R"({"include": ["wardrobe.json"]})");
        session = Session{Source::onDisk(wardrobe)};
    }
};

TEST_CASE_METHOD(HeroCopy, "a renamed swatch keeps its looks, and answers to each of its old names") {
    session.chooseLook("knight");
    const Picture before = shown();
    const std::string playersLook = session.look().save();
    session.renameSwatch("cloth", "crimson", "red");
    session.renameSwatch("cloth", "red", "scarlet");
    CHECK_THROWS_WITH(session.renameSwatch("cloth", "scarlet", "azure"), test::mentions("already"));
    session.saveWardrobe(wardrobe);
    CHECK(session.problems().empty());
    CHECK(savedLook("knight") == before);
    CHECK(session.asset()->ramp("cloth").swatches[1].name == "scarlet");
    CHECK(session.asset()->findSwatch("cloth", "red") == SwatchId{1});

    Warnings warnings;
    CHECK(render(Character{Look::restore(session.asset(), playersLook, warnings)}) == before);
    CHECK(warnings.empty());
}

TEST_CASE_METHOD(HeroCopy, "a renamed ramp and look keep their dyes, saved or not, and answer to their old names") {
    session.chooseLook("knight");
    session.setLook(session.look().dyed("hat.metal", lime));
    const std::string playersLook = session.look().save();
    const Picture before = shown();
    session.renameRamp("metal", "iron");
    session.renameRamp("iron", "steel");
    session.renameRamp("cloth", "wool");
    session.renameLook("paladin");
    CHECK(shown() == before);
    CHECK(session.problems().empty());
    session.saveWardrobe(wardrobe);
    CHECK(savedLook("paladin") == before);
    CHECK_FALSE(hasLook(*session.asset(), "knight"));
    CHECK(savedLook("knight") == before);
    CHECK(session.asset()->ramp("steel").aliases == std::vector<std::string>{"metal", "iron"});
    Warnings warnings;
    CHECK(render(Character{Look::restore(session.asset(), playersLook, warnings)}) == before);
    CHECK(warnings.empty());

    // An old name is free for something else, or for the thing itself again.
    session.renameRamp("steel", "metal");
    CHECK(session.asset()->ramp("metal").aliases == std::vector<std::string>{"iron", "steel"});
    session.chooseLook("mage");
    session.addLook("knight");
    session.saveWardrobe(wardrobe);
    CHECK(savedLook("knight") == savedLook("mage"));
}

TEST_CASE_METHOD(HeroCopy, "deleting takes a thing out of the looks that name it, and undo brings it back") {
    session.chooseLook("mage");
    session.renameLook(std::nullopt);
    session.renameSwatch("cloth", "crimson", std::nullopt);
    session.renameRamp("eyes", std::nullopt);
    session.saveWardrobe(wardrobe);
    CHECK(session.problems().empty());
    const std::string text = folder.readText("wardrobe.json");
    for (const char* gone : {"\"mage\"", "crimson", "eyes"}) CHECK_THAT(text, !test::mentions(gone));
    CHECK_THROWS_WITH(session.renameLook(std::nullopt), test::mentions("default"));

    for (int step = 0; step < 3; ++step) session.undo();
    session.saveWardrobe(wardrobe);
    CHECK(folder.readText("wardrobe.json") == original);
}

TEST_CASE_METHOD(IncludingCopy, "what an included file defines is deleted or renamed without touching that file") {
    const Picture knight = savedLook("knight");
    session.renameSwatch("cloth", "crimson", "red");
    session.renameRamp("glow", std::nullopt);
    CHECK_THROWS_WITH(session.renameRamp("skin", "hide"), test::mentions("another file"));
    session.chooseLook("ranger");
    session.renameLook(std::nullopt);
    session.saveWardrobe(wardrobe);

    CHECK(folder.readText("wardrobe.json") == original);
    CHECK(savedLook("knight") == knight);
    const AssetPtr saved = importAsset(wardrobe);
    CHECK(saved->ramp("cloth").swatches.back().name == "red");
    CHECK((!saved->findRamp("glow") && !saved->hasLook("ranger")));

    session.addLook("ranger");
    session.renameSwatch("cloth", "red", "crimson");
    CHECK(session.asset()->hasLook("ranger"));
    CHECK(session.asset()->ramp("cloth").swatches[1].name == "crimson");
}

TEST_CASE_METHOD(HeroCopy, "a loaded table gives a ramp more swatches, and is saved by its path") {
    const std::vector<Color> drawn = session.asset()->ramp("cloth").colors;
    const std::vector<Color> greens{{0, 40, 0}, {0, 80, 0}, {0, 120, 0}, {0, 160, 0}};
    Picture table{{4, 2}};
    std::ranges::copy(greens, std::ranges::copy(drawn, table.pixels().begin()).out);
    savePng(table, folder / "tables/cloth.png");
    session.loadTable("cloth", folder / "tables/cloth.png");
    session.saveWardrobe(wardrobe);
    const AssetPtr saved = importAsset(wardrobe);
    CHECK(std::ranges::count(saved->ramp("cloth").swatches, greens, &Swatch::colors) == 1);
    CHECK(saved->findSwatch("cloth", "crimson"));
}

TEST_CASE_METHOD(HeroCopy, "adjusting a picked colour changes its swatch, unless another look has that too") {
    const std::size_t swatches = session.asset()->ramp("cloth").swatches.size();
    const auto keep = [&](Color color) {
        session.setLook(session.look().dyed("cloth", color));
        session.keepLook();
        return session.asset()->ramp("cloth").swatches.size() - swatches;
    };
    session.chooseLook("knight");
    CHECK(keep(lime) == 1);
    CHECK(keep({200, 0, 200}) == 1);
    const std::vector<Color> purple = session.look().colors("cloth");
    CHECK(purple == shadeRamp(session.asset()->ramp("cloth").colors, {200, 0, 200}));

    session.addLook("squire");
    session.chooseLook("knight");
    CHECK(keep(lime) == 2);
    CHECK(Look{session.asset(), "squire"}.colors("cloth") == purple);
}

TEST_CASE_METHOD(HeroCopy, "a new ramp and a new swatch run from dark to light, however they were picked") {
    const std::vector<std::size_t> cloth{24, 21, 23, 22};
    session.addRamp("again", cloth);
    CHECK(session.asset()->ramp("again").colors == session.asset()->ramp("cloth").colors);
    session.addSwatch(session.asset()->rampId("metal"), "blued", cloth);
    CHECK(session.look().colors("metal") == session.asset()->ramp("cloth").colors);
}

}  // namespace
}  // namespace celdye::studio
