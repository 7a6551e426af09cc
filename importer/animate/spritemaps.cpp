#include "importer/animate/spritemaps.hpp"

#include "importer/animate/fields.hpp"
#include "importer/image/cuts.hpp"
#include "importer/io/in_file.hpp"
#include "importer/io/naming.hpp"
#include "importer/timeline/sprite_sheet.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

namespace celdye::detail::animate {
namespace {

Rect placeOnSheet(const Json& sprite) {
    const auto field = [&sprite](std::string_view key) { return sprite[key].integer(0, maxCoordinate); };
    return {field("x"), field("y"), field("w"), field("h")};
}

Picture cutListedSprite(const Picture& sheet, const Json& sprite, ReadContext& context) {
    const Rect area = placeOnSheet(sprite);
    return naming(concat("sprite ", quote(sprite["name"].string())), [&] {
        return timeline::cutSprite(sheet, area, flagOf(sprite, {"rotated", "rotated"}), context);
    });
}

Sprites readSpritemap(const Json& json, const std::filesystem::path& file, timeline::Movie& movie,
                      ReadContext& context) {
    const Picture sheet = timeline::loadSheet(file, json["meta"]["image"].string(), context);
    std::vector<Rect> areas;
    for (const Json& entry : json["ATLAS"]["SPRITES"].array()) areas.push_back(placeOnSheet(entry["SPRITE"]));
    context.expectPixels(bytesOfCuts(areas, sheet.size()));

    Sprites sprites;
    for (const Json& entry : json["ATLAS"]["SPRITES"].array()) {
        const Json& sprite = entry["SPRITE"];
        sprites.emplace(sprite["name"].string(), movie.drawings.size());
        movie.drawings.push_back(timeline::spriteDrawing(cutListedSprite(sheet, sprite, context)));
    }
    return sprites;
}

}  // namespace

Sprites readSpritemaps(const std::filesystem::path& folder, timeline::Movie& movie, ReadContext& context) {
    Sprites sprites;
    const auto readIfThere = [&](const std::string& name) {
        const auto file = context.find(folder, name);
        if (!file) return false;
        const Bytes bytes = context.read(*file);
        sprites.merge(inFile(*file, context, [&](ReadContext& own) {
            return readSpritemap(parseJson(asText(bytes)), *file, movie, own);
        }));
        return true;
    };
    // Animate 2018 writes one spritemap, and later versions number theirs from 1.
    int count = 0;
    while (readIfThere(concat("spritemap", count + 1, ".json"))) ++count;
    if (count == 0 && !readIfThere("spritemap.json"))
        throw Error("there is no spritemap1.json or spritemap.json beside it", "Keep the exported folder together.");
    return sprites;
}

}  // namespace celdye::detail::animate
