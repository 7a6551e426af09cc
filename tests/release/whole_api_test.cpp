// A program written against all of version 1's public API. Every later release must pass it unchanged.
#include <celdye/check.hpp>
#include <celdye/export.hpp>
#include <celdye/file_watcher.hpp>
#include <celdye/import.hpp>
#include <celdye/palette_file.hpp>
#include <celdye/picture_file.hpp>
#include <celdye/recolor.hpp>
#include <celdye/render.hpp>
#include <celdye/sfml.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

#include <unordered_set>

namespace celdye::test {
namespace {

using namespace std::chrono_literals;

std::filesystem::path dollWardrobe() { return CELDYE_SOURCE_DIR "/tests/release/v1/wardrobe.json"; }

class OnePack final : public FileResolver {
public:
    std::optional<std::vector<std::uint8_t>> read(const std::filesystem::path& /*file*/) override {
        return makePack(*importAsset(dollWardrobe()));
    }
    std::vector<std::filesystem::path> list(const std::filesystem::path& /*folder*/) override { return {}; }
};

}  // namespace

TEST_CASE("version 1: values") {
    CHECK(toHex(blend(parseColor("#804020"), white, BlendMode::Multiply, 255)) == "#804020ff");
    const std::vector<Color> ramp{{10, 10, 10}, {90, 90, 90}};
    CHECK(mixPalettes(ramp, cyclePalette(ramp, 0, 2, 1), 0.5F)[0] == Color{50, 50, 50});
    CHECK(shadeRamp(ramp, white)[1] == white);

    const Matrix matrix = Matrix::translation({1, 2}) * Matrix::rotation(90) * Matrix::scaling({2, 2});
    CHECK(matrix.inverse()->apply(matrix.apply({3, 4})) == Vec2{3, 4});
    const Box box = matrix.applyToBox({0, 0, 1, 1});
    CHECK((box.contains(box.center()) && box.intersects(box) && !box.empty() && box.right() == 1 && box.bottom() == 4));
    CHECK((Rect{1, 2, 3, 4}.right() == 4 && Rect{1, 2, 3, 4}.bottom() == 6 && Rect{}.empty()));
    CHECK(fromSfml(toSfml(matrix)) == matrix);
    CHECK((fromSfml(toSfml(white)) == white && toSfml(box).contains(toSfml(fromSfml(sf::Vector2f{0, 3})))));
    CHECK(std::string{Error{"what", "remedy"}.in("where").what()} == "where: what\n  remedy");
}

TEST_CASE("version 1: assets") {
    OnePack files;
    Progress progress;
    const ImportResult imported = importWithReport("doll.celdye", {.files = &files,
                                                                   .maxPixelBytes = 1 << 20,
                                                                   .threads = 1,
                                                                   .progress = &progress,
                                                                   .symbol = "",
                                                                   .resolution = 1});
    CHECK((imported.warnings.empty() && imported.symbols.empty()));
    CHECK((imported.files.size() == 1 && imported.folders.empty()));
    const AssetPtr doll = loadPack(makePack(*imported.asset));

    CHECK((doll->size().height == 16 && doll->pixelRatio() == Size{1, 1} && doll->palette().size() == 10));
    CHECK((doll->userData().text.empty() && !doll->userData().color && doll->userData().properties.empty()));
    const Layer& layer = doll->layers()[doll->layerId("hair/long").index()];
    CHECK((layer.name == "long" && layer.parent == doll->findLayer("hair") && !layer.group && !layer.visible));
    CHECK(doll->layer("glow").role != Layer::Role::Art);
    CHECK((doll->clips()[doll->clipId("idle").index()].repeat == 0 && doll->duration("idle") == 296ms));
    CHECK(doll->slices()[doll->sliceId("hurtbox").index()].keys[0].pivot == Point{4, 12});
    const Item& item = doll->slots()[doll->slotId("hair").index()].items[doll->itemId("hair", "long").index()];
    CHECK((item.layers.size() == 1 && item.hides.size() == 1 && item.masks.empty()));
    CHECK(doll->ramps()[doll->rampId("shirt").index()].swatches[doll->swatchId("shirt", "off").index()].name == "off");
    CHECK((doll->rampEntries("shirt") == std::vector{4} && doll->looks().size() == 2));
    CHECK(doll->celUserData(1, "body").text == "event:footstep");

    Warnings clashes;
    CHECK(combine(doll, std::vector{doll}, clashes)->clips().size() == 3);
    CHECK_FALSE(clashes[0].message.empty());
    CHECK(borrowClips(doll, doll, "other/")->findClip("other/idle"));
}

TEST_CASE("version 1: looks") {
    const Look look{importAsset(dollWardrobe())};
    const Look changed =
        look.undyed("shirt").dyed({"hair", "hair"}, "black").dyed("shirt", white).showing("body", false);
    CHECK((changed.swatch("hair.hair") && changed.colors("shirt")[0] == white && !changed.shows("body")));
    CHECK(look.withPalette(look.palette()).palette() == look.palette());
    CHECK(look.showingOnly(std::vector{look.asset()->layerId("hair")}).swapping("body", "hair").shows("hair/long"));
    CHECK(look.rolled(1, {.tags = {"small"}, .keepSlots = {}, .keepRamps = {}}).worn("hair") == look.worn("hair"));
    Warnings warnings;
    CHECK(std::unordered_set{look, changed, Look::restore(look.asset(), changed.save(), warnings)}.size() == 2);
}

TEST_CASE("version 1: characters") {
    Character doll{importAsset(dollWardrobe())};
    doll.play("idle");
    const Events events = doll.update(60ms);
    REQUIRE((events.size() == 1 && !events.empty()));
    const Event& step = *events.begin();
    CHECK((step.kind == Event::Kind::Frame && step.name == "footstep" && step.channel == mainChannel));
    CHECK((step.clip == doll.clip() && step.layer && step.time == 57ms && step.count == 1));

    const std::string_view channel = doll.play("walk 2", {.channel = freeChannel,
                                                          .layers = {"hair"},
                                                          .priority = 1,
                                                          .weight = 1,
                                                          .mode = MixMode::Override,
                                                          .speed = 1,
                                                          .wrap = Wrap::PingPong,
                                                          .start = 0ms,
                                                          .stop = 400ms,
                                                          .beginAt = 0ms,
                                                          .holdBefore = 0ms,
                                                          .holdAfter = 0ms,
                                                          .fadeIn = 0ms,
                                                          .fadeOut = 0ms,
                                                          .fadeOthers = false,
                                                          .cue = "cue",
                                                          .cueBefore = 1ms,
                                                          .holdLastFrame = false,
                                                          .interpolate = false,
                                                          .restart = false,
                                                          .keepPhase = false});
    doll.setOptions(*doll.options(channel));
    doll.pause(channel);
    doll.seek(120ms, channel);
    CHECK((doll.paused(channel) && doll.frame(channel) == 4 && doll.time(channel) == 120ms && !doll.finished(channel)));
    doll.resume(channel);
    doll.setSpeed(-1, channel);
    doll.fade(channel, 0.75F, 0ms);
    CHECK((doll.drivers("hair/short")[0].channel == channel && doll.drivers("hair/short")[0].weight == 0.75F));
    doll.pose("idle", 0ms, {"body"});
    doll.setRestPose("idle");
    doll.stop(channel, 10ms);
    doll.stopPriority(1);
    doll.stopAll();
    doll.crossFade("idle", 10ms);
    doll.queue("walk 2");
    CHECK(doll.channels().size() == 2);

    doll.setLook(doll.look());
    doll.wear("hair", "long");
    doll.dye("shirt", "green");
    doll.dye("shirt", white);
    doll.dye("shirt", std::vector{white});
    doll.show("hair", false);
    doll.flash(white, 1s);
    doll.tweak("body", {.offset = {1, 0}, .angle = 0, .scale = {1, 1}, .origin = {}, .tint = white});
    doll.clearTweak("body");
    CHECK(doll.rebind(importAsset(dollWardrobe())).empty());
    CHECK(doll.canvas().y == -15);
    CHECK(doll.slice("hurtbox")->pivot == Vec2{0, 0});
    const MarkerPose body = *doll.marker("body");
    CHECK((body.bounds.contains(body.position) && !body.angle && !body.mirrored && body.transform.a == 1));
    const Hit hit = *doll.contains(body.position);
    CHECK((hit.layer && hit.paletteIndex && hit.color == white && doll.bounds().contains(body.position)));

    const std::vector<Attachment> riders{{.rider = &doll, .marker = "body", .above = "body", .attachments = {}}};
    Picture picture =
        render(doll, {.area = Rect{0, 0, 2, 3}, .scale = 2, .opacity = 1, .background = white, .attachments = riders});
    CHECK(
        (picture.width() == 4 && picture.height() == 6 && picture.pixels().size() == 24 && picture.at(0, 0) == white));
}

TEST_CASE("version 1: drawing with SFML") {
    REQUIRE(hasDisplay());
    sf::RenderWindow window{sf::VideoMode::getDesktopMode(), "celdye test"};
    const auto renderer = std::make_shared<Renderer>(RendererOptions{.pageSize = 512, .cacheBytes = 1 << 20});
    Sprite sprite{Look{importAsset(dollWardrobe())}, Renderer::shared()};
    sprite.setColor(sprite.getColor());
    sprite.setPosition({20, 20});
    sprite.update(sf::milliseconds(1));
    window.draw(sprite);
    CHECK((sprite.contains(toSfml(sprite.marker("body")->position)) && sprite.slice("hurtbox") &&
           !sprite.bounds().empty()));

    const Shading shading{"uniform float k; vec4 shade(vec4 c, float i, vec2 p) { return c * k; }"};
    shading.shader().setUniform("k", 1.F);
    Batch batch{renderer};
    batch.setShading(shading);
    batch.setSortByY(true);
    batch.setGroundLayers({"body"});
    batch.setPartCount(2);
    batch.clear();
    batch.clear(window.getView());
    batch.add(sprite);
    batch.add(sprite, sf::Transform::Identity);
    batch.add(sprite, sf::Vector2f{},
              {.attachments = {}, .tint = white, .key = 1, .outline = white, .silhouette = white, .part = 1});
    window.draw(batch);
    window.draw(batch.range(0, Batch::lastKey));
    CHECK((batch.stats().drawCalls == 2 && batch.stats().quads > 0));
    const Renderer::Stats stats = renderer->stats();
    CHECK((stats.pages == 1 && stats.paletteRows > 0 && stats.cacheEntries == 1 &&
           stats.imageBytes < stats.textureBytes));

    const std::vector<std::vector<Color>> palettes{{white}};
    sf::Texture texture;
    REQUIRE(texture.loadFromImage(indexImage(Picture{{1, 1}, white}, palettes[0])));
    sf::Sprite plain{texture};
    using enum PaletteShader::Technique;
    for (const auto technique : {Texture, Uniforms, Rows})
        CHECK(PaletteShader{technique, palettes}.select(plain, 0).shader != nullptr);
}

TEST_CASE("version 1: files") {
    const Scratch out;
    FileWatcher watcher{10ms};
    const Look look{importAsset(dollWardrobe(), {.files = &watcher})};
    CHECK_FALSE(watcher.changed());
    const Warnings findings = checkArt(dollWardrobe(), {.import = {}, .grouped = false});
    CHECK(std::ranges::any_of(
        findings, [](const Warning& w) { return w.clip == "walk 2" && !w.file.empty() && !w.layer.empty(); }));
    exportSheet(look, out / "sheet.json", {.protectedFiles = {dollWardrobe()}});
    exportLayers(look, out / "split/wardrobe.json");
    exportParts(look, out / "parts.xml");
    const std::vector<ExportedLook> rolled =
        exportRandomSheets(look, {.count = 1, .seed = 1, .roll = {}}, out / "npc.json");
    for (const auto& file : {out / "sheet.json", out / "split/wardrobe.json", out / "parts.xml", rolled[0].json})
        CHECK(importAsset(file)->findClip("idle"));

    const Picture before{{1, 1}, white};
    savePng(before, out / "art/a.png");
    saveGif(std::vector{before}, 100ms, out / "art/b.gif");
    const std::vector<std::filesystem::path> art{out / "art"};
    const PaletteFile dark =
        overlayPalette(extractPalette(art, 4), {.color = {}, .strength = 1, .mode = BlendMode::Normal, .entries = {0}});
    savePalette(dark, out / "dark.gpl");
    CHECK(savePalette(loadPalette(out / "dark.gpl"), out / "dark.json", paletteFormatOf("x.json")).empty());
    const Picture after = paletteTexture(std::vector{dark});

    Warnings warnings;
    const Recoloring darken = learnRecoloring(before, after, warnings);
    CHECK(recolor(before, {.from = darken.from, .to = darken.to, .nearest = false, .toIndices = false, .name = ""}) ==
          after);
    const RecolorReport report = recolorFiles(art, std::vector{darken},
                                              {.output = out / "dark",
                                               .inPlace = false,
                                               .dryRun = false,
                                               .keepRgba = true,
                                               .threads = 1,
                                               .progress = nullptr});
    CHECK((report.written == 2 && report.planned.empty() && report.failures.empty() && report.warnings.empty()));
    CHECK((report.neverFound.empty() && report.leftAlone.empty()));
    CHECK(loadPicture(out / "dark/b.gif") == after);
}

}  // namespace celdye::test
