#include "tests/importer/art_folder.hpp"

namespace celdye::test {

using namespace paint;

TEST_CASE("the hero's wardrobe gives planes, markers, masks and mirrored clips") {
    const ImportResult hero = importWithReport(heroFile("wardrobe.json"));
    const Asset& asset = *hero.asset;
    CHECK(hero.warnings.empty());
    CHECK(asset.frameCount() == 42);
    CHECK(asset.slots().size() == 6);
    CHECK(asset.slot("hair").items[asset.itemId("hair", "long").index()].layers.size() == 2);
    CHECK(asset.layer("grip").role == Layer::Role::Marker);
    CHECK(asset.layer("masks/wizard").role == Layer::Role::Mask);
    CHECK(asset.clip("walk_left").mirrored);
    CHECK(asset.clip("walk_left").pivot == Point{24, 42});
}

TEST_CASE("ignored layers and clips are left out, with their frames") {
    ArtFolder art;
    const AssetPtr asset =
        art.import(R"("ignore": {"layers": ["hair"], "clips": ["attack_*"]}, "sources": )" + heroSource()).asset;
    CHECK(!asset->findLayer("hair:back/long"));
    CHECK(!asset->findClip("attack_up"));
    CHECK(asset->frameCount() == 27);
}

TEST_CASE("loose layers become a slot whose items have tags, and a ramp keeps to its layers") {
    ArtFolder art;
    art.row("body.png", {red, red});
    art.row("cap.png", {red, transparent});
    const AssetPtr asset = art.import(R"("sources": ["body.png", "cap.png"], "slots": {"hat": ["cap"]},
        "items": {"hat/*": {"tags": ["soft"]}}, "looks": {"default": {"wear": {"hat": "cap"}, "dye": {"hat.felt": "sea"}}},
        "ramps": {"felt": {"colors": ["#f00"], "layers": ["cap"], "swatches": {"sea": ["#00f"], "leaf": ["#0f0"]}}})")
                               .asset;
    CHECK(asset->slot("hat").items.at(0).tags == std::vector<std::string>{"soft"});
    CHECK(clipPixels(Look{asset}.dyed("felt", "leaf")) == Colors{blue, red});
}

TEST_CASE("an included file shares ramps and rules, which need not all fit") {
    ArtFolder art;
    art.row("body.png", {red});
    art.write("shared/rules.json", R"({"ramps": {"skin": {"colors": ["#f00"], "swatches": {"sea": ["#00f"]}}},
        "items": {"hat/helmet": {"hides": ["hair"]}}})");
    const ImportResult imported = art.import(R"("include": ["shared/rules.json"], "sources": ["body.png"],
        "ramps": {"skin": {"swatches": {"leaf": ["#0f0"]}}})");
    CHECK(imported.warnings.empty());
    CHECK(imported.asset->ramp("skin").swatches.size() == 2);
    CHECK(imported.files.size() == 3);
}

TEST_CASE("a mistake in a wardrobe is given with its line, its key and the nearest name") {
    ArtFolder art;
    const auto refused = [&](const std::string& keys, const std::string& message) {
        CHECK_THROWS_WITH(art.import(R"("sources": )" + heroSource() + ",\n" + keys),
                          mentions("wardrobe.json: line 2: ") && mentions(message));
    };
    refused(R"("miror": {})", R"(no key "miror". Did you mean "mirror"?)");
    refused(R"("looks": {"a": {"wear": {"hat": "helmt"}}})", R"("wear": no item "helmt". Did you mean "helmet"?)");
    refused(R"("items": {"hat/hood": {"hides": ["hiar"]}})", R"(Did you mean "hair"?)");
    refused(R"("ramps": {"a": {"indices": [1]}, "a": {"indices": [2]}})", "is given twice");
    refused(R"("ramps": {"a": {"colors": ["#12"]}})", "#12");
    refused(R"("pivot": [1])", "two numbers");
    refused(R"("mirror": {"*_left": "walk_right"})", "as many *");
    refused(R"("include": ["wardrobe.json"])", "includes itself");
    refused(R"("ignore": {"clips": ["*"]})", "leaves no clips");
}

TEST_CASE("a source that is missing or does not fit its grid is refused by name") {
    ArtFolder art;
    art.row("body.png", {red, red, red});
    CHECK_THROWS_WITH(art.import(R"("sources": ["bdy.png"])"), mentions(R"(Did you mean "body.png"?)"));
    CHECK_THROWS_WITH(art.import(R"("sources": [{"files": "body.png", "grid": [2, 1]}])"),
                      mentions("body.png: a sheet of 3x1"));
    CHECK_THROWS_WITH(art.import(R"("sources": [{"files": "{item}.png", "layer": "{itme}"}])"),
                      mentions(R"(mean "item")"));
    CHECK_THROWS_WITH(art.import(R"("sources": [{"files": "x/{clip}.png"}])"), mentions("no file matches"));
}

}  // namespace celdye::test
