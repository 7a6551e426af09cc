#include "tests/support/sketch.hpp"

#include <celdye/render.hpp>

#include "runtime/asset/make_asset.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <array>

namespace celdye::test {
namespace {

constexpr std::string_view inkLetters = ".rgbywks";
constexpr std::array<Color, 8> inks{
    {transparent, {255, 0, 0}, {0, 255, 0}, {0, 0, 255}, {255, 255, 0}, white, {0, 0, 0}, {0, 0, 0, 100}}};

std::uint8_t inkIndex(char letter) { return static_cast<std::uint8_t>(inkLetters.find(letter)); }

}  // namespace

Color ink(char letter) { return inks.at(inkIndex(letter)); }

std::string letters(const Picture& picture) {
    std::string text;
    for (int y = 0; y < picture.height(); ++y) {
        if (y > 0) text += '/';
        for (int x = 0; x < picture.width(); ++x) {
            const auto found = std::ranges::find(inks, picture.at(x, y).a == 0 ? transparent : picture.at(x, y));
            text += found == inks.end() ? '?' : inkLetters[static_cast<std::size_t>(found - inks.begin())];
        }
    }
    return text;
}

std::string letters(const Character& character) { return letters(render(character)); }

Sketch::Sketch(Size size, int frames) {
    art.canvas = {0, 0, size.width, size.height};
    art.frames.resize(static_cast<std::size_t>(frames), {std::chrono::milliseconds{100}});
    art.palettes.push_back({{inks.begin(), inks.end()}, true});
}

LayerId Sketch::layer(std::string_view path) {
    const auto known = std::ranges::find(art.layers, path, &Layer::path);
    if (known != art.layers.end()) return LayerId{static_cast<std::size_t>(known - art.layers.begin())};
    const std::size_t slash = path.rfind('/');
    const LayerId parent = slash == std::string_view::npos ? LayerId{} : layer(path.substr(0, slash));
    if (parent) art.layers[parent.index()].group = true;
    art.layers.push_back({std::string{path.substr(slash + 1)}, std::string{path}, parent});
    return LayerId{art.layers.size() - 1};
}

detail::Cel& Sketch::cel(std::string_view path, int frame, std::string_view rows, Point at) {
    const LayerId id = layer(path);
    detail::Cel cel{.layer = id, .offset = at, .order = static_cast<std::int32_t>(id.index())};
    if (!rows.empty()) {
        const std::vector<std::string_view> lines = detail::split(rows, '/');
        detail::Image image{{static_cast<int>(lines[0].size()), static_cast<int>(lines.size())},
                            detail::PixelFormat::Indexed};
        for (const std::string_view line : lines) {
            for (const char letter : line) {
                image.bytes.push_back(inkIndex(letter));
                image.bytes.push_back(letter == '.' ? 0 : 255);
            }
        }
        cel.image = detail::ImageId{art.images.size()};
        cel.palette = detail::PaletteId{0};
        art.images.push_back(std::move(image));
    }
    return art.frames.at(static_cast<std::size_t>(frame)).cels.emplace_back(cel);
}

detail::Cel& Sketch::placed(std::string_view path, int frame, std::string_view rows, const Matrix& matrix) {
    detail::Cel& added = cel(path, frame, rows);
    added.placement = detail::PlacementId{art.placements.size()};
    art.placements.push_back({matrix});
    return added;
}

Clip& Sketch::clip(std::string name, std::vector<int> frames, int repeat) {
    return art.clips.emplace_back(Clip{std::move(name), std::move(frames), repeat, art.canvas, art.pivot});
}

void Sketch::event(int frame, std::string name, std::string_view path) {
    art.frames.at(static_cast<std::size_t>(frame))
        .events.push_back({std::move(name), path.empty() ? LayerId{} : layer(path)});
}

Slot& Sketch::slot(const std::string& name) {
    Slot slot{name};
    for (const Layer& each : art.layers) {
        if (each.path != name + "/" + each.name && each.path != name + ":back/" + each.name) continue;
        auto item = std::ranges::find(slot.items, each.name, &Item::name);
        if (item == slot.items.end()) item = slot.items.insert(item, Item{each.name});
        item->layers.push_back(layer(each.path));
    }
    return dressing.slots.emplace_back(std::move(slot));
}

void Sketch::ramp(std::string name, char letter, std::string_view swatches) {
    for (detail::Palette& palette : art.palettes)
        palette.rampEntries.push_back({RampId{dressing.ramps.size()}, 0, inkIndex(letter)});
    Ramp& ramp = dressing.ramps.emplace_back(Ramp{std::move(name), {ink(letter)}});
    for (const char swatch : swatches) ramp.swatches.push_back({{swatch}, {ink(swatch)}});
}

AssetPtr Sketch::asset() const {
    Sketch whole = *this;
    if (art.clips.empty()) whole.clip("default", {0});
    return detail::makeAsset(std::move(whole.art), std::move(whole.dressing));
}

Sketch dollSketch() {
    Sketch doll{{3, 3}, 2};
    doll.art.palettes.push_back(doll.art.palettes[0]);
    doll.art.palettes[1].slot = SlotId{1};
    for (int frame = 0; frame < 2; ++frame) {
        doll.cel("hair:back/long", frame, "yy", {0, 1});
        doll.cel("body", frame, frame == 0 ? ".g./.g." : ".g./g.g", {0, 1});
        doll.cel("hair/long", frame, "yyy");
        doll.cel("hair/short", frame, ".y.");
        doll.cel("hat/hood", frame, "ggg").palette = detail::PaletteId{1};
        doll.cel("hat/cap", frame, ".g.").palette = detail::PaletteId{1};
        doll.cel("brim", frame, "w");
    }
    doll.art.layers[doll.layer("brim").index()].role = Layer::Role::Mask;
    for (const char* hidden : {"hair:back/long", "hair/long", "hat/hood", "hat/cap"})
        doll.art.layers[doll.layer(hidden).index()].visible = false;
    doll.clip("walk", {0, 1});
    doll.slot("hair");
    Slot& hat = doll.slot("hat");
    hat.items[0].hides = {SlotId{0}};
    hat.items[0].tags = {"warm"};
    hat.items[1].masks = {{SlotId{0}, doll.layer("brim")}};
    doll.ramp("cloth", 'g', "rb.");
    doll.dressing.looks.push_back({"guard", {{SlotId{1}, ItemId{0}}}, {{{}, RampId{0}, SwatchId{0}}}});
    return doll;
}

AssetPtr duelist() {
    Sketch sketch{{6, 1}, 11};
    constexpr std::array lengths{100, 100, 100, 100, 100, 50, 150, 60, 70, 90, 70};
    for (int frame = 0; frame < 11; ++frame) {
        const std::string letter{"rgrgybykybw"[frame]};
        const Point hand{frame < 4 ? 2 : letter == "b" ? 5 : 3, 0};
        sketch.art.frames[frame].duration = std::chrono::milliseconds{lengths[frame]};
        sketch.cel("legs", frame, letter, {frame < 4 ? 0 : 1, 0});
        sketch.cel("arms", frame, letter, hand);
        sketch.cel("grip", frame, "w", hand);
        sketch.cel("heel", frame, "w", {frame < 4 ? 0 : 1, 0});
    }
    sketch.art.layers[2].role = sketch.art.layers[3].role = Layer::Role::Marker;
    for (const int frame : {0, 2}) sketch.event(frame, "step", "legs");
    for (const int frame : {5, 9}) {
        sketch.event(frame, "hit", "arms");
        sketch.event(frame, "stamp", "legs");
    }
    sketch.art.slices.push_back({"hitbox", {{5, {5, 0, 1, 1}}, {6, {}}, {9, {5, 0, 1, 1}}, {10, {}}}});
    sketch.art.slices.push_back({"feet", {{0, {0, 0, 1, 1}}, {4, {}}}});
    sketch.clip("walk_right", {0, 1});
    sketch.clip("walk_left", {0, 1}).mirrored = true;
    sketch.clip("walk_up", {2, 3});
    sketch.clip("attack_right", {4, 5, 6}, 1);
    sketch.clip("attack_left", {4, 5, 6}, 1).mirrored = true;
    sketch.clip("attack_up", {7, 8, 9, 10}, 1);
    return sketch.asset();
}

}  // namespace celdye::test
