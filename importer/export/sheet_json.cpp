#include "importer/export/sheet_json.hpp"

#include "importer/bake/timeline.hpp"
#include "runtime/color/blend_names.hpp"
#include "runtime/support/rects.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace celdye::detail {
namespace {

Json rectJson(Rect rect) { return Json::Object{{"x", rect.x}, {"y", rect.y}, {"w", rect.width}, {"h", rect.height}}; }

Json sizeJson(Size size) { return Json::Object{{"w", size.width}, {"h", size.height}}; }

void addUserData(Json::Object& owner, const UserData& data) {
    if (data.color) owner.push_back({"color", toHex(*data.color)});
    if (!data.text.empty()) owner.push_back({"data", data.text});
}

/// Rounds the running total, so that frames at a rate such as 24 a second do not drift.
Json::Array framesJson(const Asset& asset, const Reel& reel, const SheetPicture& sheet, std::string_view title) {
    const auto rounded = [](Time time) { return std::chrono::round<std::chrono::milliseconds>(time).count(); };
    Json::Array frames;
    for (std::size_t i = 0; i < reel.shots.size(); ++i) {
        const Shot& shot = reel.shots[i];
        const Rect cell = sheet.cells[i];
        const std::int64_t duration = rounded(shot.start + asset.frameDuration(shot.frame)) - rounded(shot.start);
        frames.emplace_back(Json::Object{{"filename", concat(title, " ", i, ".aseprite")},
                                         {"frame", rectJson(cell)},
                                         {"rotated", false},
                                         {"trimmed", false},
                                         {"spriteSourceSize", rectJson({0, 0, cell.width, cell.height})},
                                         {"sourceSize", sizeJson({cell.width, cell.height})},
                                         {"duration", std::clamp<std::int64_t>(duration, 1, UINT16_MAX)}});
    }
    return frames;
}

Json tagJson(const Tag& tag) {
    Json::Object json{{"name", tag.name},
                      {"from", tag.from},
                      {"to", tag.to},
                      {"direction", directionNames[static_cast<std::size_t>(tag.direction)]}};
    if (tag.repeat > 0) json.push_back({"repeat", std::to_string(tag.repeat)});
    addUserData(json, tag.userData);
    return json;
}

/// The key that puts a slice where the character has it, on a canvas whose corner is `corner`.
Slice::Key keyOf(const std::optional<SlicePose>& pose, Point corner) {
    if (!pose) return {};
    const auto from = [](Box box, Point origin) {
        const Rect rect = roundOut(box);
        return Rect{rect.x - origin.x, rect.y - origin.y, rect.width, rect.height};
    };
    const Rect bounds = roundOut(pose->bounds);
    Slice::Key key{.bounds = from(pose->bounds, corner)};
    if (pose->center) key.center = from(*pose->center, {bounds.x, bounds.y});
    if (pose->pivot)
        key.pivot = {static_cast<int>(std::lround(pose->pivot->x)) - bounds.x,
                     static_cast<int>(std::lround(pose->pivot->y)) - bounds.y};
    return key;
}

Slice sliceOnShots(const AssetPtr& asset, SliceId id, std::span<const Shot> shots, Rect canvas) {
    const Slice& source = asset->slices()[id.index()];
    Slice slice{source.name, {}, source.userData};
    Character character{asset};
    Slice::Key showing;
    for (std::size_t i = 0; i < shots.size(); ++i) {
        goTo(character, shots[i]);
        const Slice::Key key = keyOf(character.slice(id), {canvas.x, canvas.y});
        if (key == showing) continue;
        showing = key;
        slice.keys.emplace_back(key).frame = static_cast<int>(i);
    }
    return slice;
}

Json sliceJson(const Slice& slice) {
    Json::Array keys;
    for (const Slice::Key& key : slice.keys) {
        Json::Object json{{"frame", key.frame}, {"bounds", rectJson(key.bounds)}};
        if (key.center) json.push_back({"center", rectJson(*key.center)});
        if (key.pivot) json.push_back({"pivot", Json::Object{{"x", key.pivot->x}, {"y", key.pivot->y}}});
        keys.emplace_back(std::move(json));
    }
    Json::Object json{{"name", slice.name}};
    addUserData(json, slice.userData);
    json.push_back({"keys", std::move(keys)});
    return json;
}

}  // namespace

std::string sheetJson(const Asset& asset, const Reel& reel, const SheetPicture& sheet, SheetLists lists) {
    Json::Array tags;
    for (const Tag& tag : reel.tags) tags.push_back(tagJson(tag));
    // Importers tell this format from others by Aseprite's address.
    Json::Object meta{{"app", "https://www.aseprite.org/"},
                      {"version", "1.3"},
                      {"image", lists.image},
                      {"format", "RGBA8888"},
                      {"size", sizeJson(sheet.picture.size())},
                      {"scale", "1"},
                      {"frameTags", std::move(tags)},
                      {"layers", std::move(lists.layers)},
                      {"slices", std::move(lists.slices)}};
    return writeJson(Json::Object{{"frames", framesJson(asset, reel, sheet, lists.title)}, {"meta", std::move(meta)}});
}

Json::Object layerJson(std::string_view name, BlendMode blend, std::span<const CelNotes> cels) {
    Json::Array listed;
    for (std::size_t i = 0; i < cels.size(); ++i) {
        Json::Object cel{{"frame", i}};
        if (cels[i].zIndex != 0) cel.push_back({"zIndex", cels[i].zIndex});
        UserData data;
        for (const std::string_view event : cels[i].events)
            data.text += concat(data.text.empty() ? "" : "\n", "event:", event);
        addUserData(cel, data);
        if (cel.size() > 1) listed.emplace_back(std::move(cel));
    }
    Json::Object json{{"name", name}, {"opacity", 255}, {"blendMode", blendModeName(blend)}};
    if (!listed.empty()) json.push_back({"cels", std::move(listed)});
    return json;
}

Json::Array slicesJson(const AssetPtr& asset, std::span<const Shot> shots, Rect canvas) {
    std::vector<Slice> slices;
    for (std::size_t i = 0; i < asset->slices().size(); ++i)
        slices.push_back(sliceOnShots(asset, SliceId{i}, shots, canvas));

    const Rect whole{0, 0, canvas.width, canvas.height};
    const Point pivot{-canvas.x, -canvas.y};
    if (slicePivot(slices).value_or(bottomCenter(whole)) != pivot)
        slices.insert(slices.begin(), {"pivot", {{.bounds = whole, .pivot = pivot}}});

    Json::Array json;
    for (const Slice& slice : slices) json.push_back(sliceJson(slice));
    return json;
}

}  // namespace celdye::detail
