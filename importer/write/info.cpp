#include <celdye/info.hpp>

#include <celdye/film.hpp>
#include <celdye/look.hpp>

#include "importer/base/text/json.hpp"
#include "runtime/asset/make_asset.hpp"
#include "runtime/look/outfit.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace celdye {
namespace detail {
namespace {

Json inMilliseconds(Time time) {
    const std::int64_t micros = time.count();
    return micros % 1000 == 0 ? Json{micros / 1000} : Json{static_cast<double>(micros) / 1000};
}

template <typename Things, typename Describe>
Json::Array eachOf(const Things& things, Describe describe) {
    Json::Array list;
    for (const auto& thing : things) list.emplace_back(std::invoke(describe, thing));
    return list;
}

Json::Array describeRect(Rect rect) { return {rect.x, rect.y, rect.width, rect.height}; }

Json::Array describeEvents(const Asset& asset, std::span<const Beat> beats) {
    Json::Array list;
    for (const Beat& beat : beats) {
        const std::span<const FrameEvent> events = asset.frameEvents(beat.frame);
        for (const FrameEvent& event : events)
            if (&*std::ranges::find(events, event.name, &FrameEvent::name) == &event)
                list.emplace_back(Json::Object{{"name", event.name}, {"time", inMilliseconds(beat.start)}});
    }
    return list;
}

Json describeClip(const Asset& asset, const Clip& clip) {
    const std::vector<Beat> beats = beatsOf(asset, asset.clipId(clip.name));
    return Json::Object{{"name", clip.name},
                        {"frames", eachOf(beats, &Beat::frame)},
                        {"durations", eachOf(beats, [](const Beat& beat) { return inMilliseconds(beat.duration); })},
                        {"loops", clip.repeat == 0},
                        {"events", describeEvents(asset, beats)},
                        {"canvas", describeRect(clip.canvas)},
                        {"pivot", Json::Array{clip.pivot.x, clip.pivot.y}},
                        {"mirrored", clip.mirrored}};
}

Json::Array describeLayers(const Asset& asset) {
    constexpr std::array roles{"art", "marker", "mask"};
    Json::Array list;
    for (const Layer& layer : asset.layers())
        if (!layer.group)
            list.emplace_back(Json::Object{{"path", layer.path},
                                           {"visible", visibleInSource(asset.data(), asset.layerId(layer.path))},
                                           {"role", roles[static_cast<std::size_t>(layer.role)]}});
    return list;
}

Json describeSlice(const Slice& slice) {
    const auto describeKey = [](const Slice::Key& key) {
        Json::Object object{{"frame", key.frame}, {"bounds", describeRect(key.bounds)}};
        if (key.center) object.push_back({"center", describeRect(*key.center)});
        if (key.pivot) object.push_back({"pivot", Json::Array{key.pivot->x, key.pivot->y}});
        return object;
    };
    return Json::Object{{"name", slice.name}, {"keys", eachOf(slice.keys, describeKey)}};
}

Json describeTileset(const Tileset& tileset) {
    return Json::Object{{"name", tileset.name},
                        {"tileSize", Json::Array{tileset.tileSize.width, tileset.tileSize.height}},
                        {"tiles", tileset.tiles.size()}};
}

std::string tilesetLine(const Tileset& tileset) {
    return fmt::format("{}: {} tiles of {}x{}", tileset.name, tileset.tiles.size(), tileset.tileSize.width,
                       tileset.tileSize.height);
}

Json describeSlot(const Slot& slot) {
    return Json::Object{{"name", slot.name}, {"items", eachOf(slot.items, &Item::name)}};
}

Json describeCredit(const Credit& credit) {
    return Json::Object{{"layers", eachOf(credit.layers, std::identity{})},
                        {"authors", eachOf(credit.authors, std::identity{})},
                        {"licenses", eachOf(credit.licenses, std::identity{})},
                        {"urls", eachOf(credit.urls, std::identity{})},
                        {"notes", credit.notes}};
}

Json describeRamp(const Ramp& ramp) {
    return Json::Object{{"name", ramp.name},
                        {"colors", eachOf(ramp.colors, toHex)},
                        {"swatches", eachOf(ramp.swatches, &Swatch::name)}};
}

std::size_t pixelBytesOf(const Asset& asset) {
    std::size_t bytes = 0;
    for (const Image& image : artOf(asset).images) bytes += image.bytes.size() + image.surface.size() * sizeof(Facet);
    for (const TileGrid& grid : artOf(asset).tileGrids) bytes += grid.tiles.size() * sizeof(std::uint32_t);
    return bytes;
}

template <typename Things, typename NameOf>
std::string commaList(const Things& things, NameOf nameOf) {
    std::string text;
    for (const auto& thing : things) text += (text.empty() ? "" : ", ") + std::string{std::invoke(nameOf, thing)};
    return text;
}

template <typename Things, typename LineOf>
std::string section(std::string_view title, const Things& things, LineOf lineOf) {
    std::string text = std::empty(things) ? "" : fmt::format("\n{}\n", title);
    for (const auto& thing : things) text += fmt::format("  {}\n", std::invoke(lineOf, thing));
    return text;
}

std::string layerLine(const Layer& layer) {
    constexpr std::array roles{"", " (marker)", " (mask)"};
    return fmt::format("{}{}{}{}", layer.path, layer.group ? "/" : "", layer.visible ? "" : " (hidden)",
                       roles[static_cast<std::size_t>(layer.role)]);
}

std::string clipLine(const Asset& asset, const Clip& clip) {
    const std::vector<Beat> beats = beatsOf(asset, asset.clipId(clip.name));
    const std::string events = commaList(describeEvents(asset, beats), [](const Json& event) {
        return fmt::format("{} at {} ms", event["name"].string(), event["time"].number());
    });
    return fmt::format("{:<20} {:>3} frames, {} ms, {}{}{}{}", clip.name, beats.size(),
                       (beats.back().start + beats.back().duration).count() / 1000, clip.repeat == 0 ? "loops" : "ends",
                       clip.mirrored ? ", mirrored" : "", events.empty() ? "" : "; ", events);
}

}  // namespace
}  // namespace detail

std::string describeAsJson(const ImportResult& imported) {
    using namespace detail;
    const Asset& asset = *imported.asset;
    return writeJson(
        Json::Object{{"size", Json::Array{asset.size().width, asset.size().height}},
                     {"frames", asset.frameCount()},
                     {"pixelRatio", Json::Array{asset.pixelRatio().width, asset.pixelRatio().height}},
                     {"images", artOf(asset).images.size()},
                     {"pixelBytes", pixelBytesOf(asset)},
                     {"layers", describeLayers(asset)},
                     {"clips", eachOf(asset.clips(), [&](const Clip& clip) { return describeClip(asset, clip); })},
                     {"slices", eachOf(asset.slices(), describeSlice)},
                     {"tilesets", eachOf(asset.tilesets(), describeTileset)},
                     {"slots", eachOf(asset.slots(), describeSlot)},
                     {"ramps", eachOf(asset.ramps(), describeRamp)},
                     {"bodies", eachOf(asset.bodies(), &Body::name)},
                     {"credits", eachOf(asset.credits(), describeCredit)},
                     {"looks", eachOf(asset.looks(), std::identity{})},
                     {"symbols", eachOf(imported.symbols, std::identity{})}});
}

std::string describeAsText(const ImportResult& imported) {
    using namespace detail;
    const Asset& asset = *imported.asset;
    return fmt::format("{}x{}, {} frames, {} images in {} KiB\n", asset.size().width, asset.size().height,
                       asset.frameCount(), artOf(asset).images.size(), (pixelBytesOf(asset) + 1023) / 1024) +
           section("Layers, bottom first", asset.layers(), layerLine) +
           section("Clips", asset.clips(), [&](const Clip& clip) { return clipLine(asset, clip); }) +
           section("Slices", asset.slices(), &Slice::name) + section("Tilesets", asset.tilesets(), tilesetLine) +
           section("Bodies", asset.bodies(), &Body::name) +
           section("Slots", asset.slots(),
                   [](const Slot& slot) { return slot.name + ": " + commaList(slot.items, &Item::name); }) +
           section("Ramps", asset.ramps(),
                   [](const Ramp& ramp) { return ramp.name + ": " + commaList(ramp.swatches, &Swatch::name); }) +
           section("Looks", asset.looks(), std::identity{}) + section("Symbols", imported.symbols, std::identity{});
}

std::string describeAsJson(const Warnings& warnings) {
    using namespace detail;
    Json::Array list;
    for (const Warning& warning : warnings) {
        Json::Object fields{{"message", warning.message}, {"file", warning.file}};
        if (!warning.layer.empty()) fields.push_back({"layer", warning.layer});
        if (!warning.clip.empty()) fields.push_back({"clip", warning.clip});
        if (warning.frame) fields.push_back({"frame", *warning.frame});
        list.emplace_back(std::move(fields));
    }
    return writeJson(Json::Object{{"warnings", std::move(list)}});
}

}  // namespace celdye
