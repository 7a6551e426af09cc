#include "importer/read/parts/sprite_sheet.hpp"

#include "importer/base/files/read_context.hpp"
#include "importer/base/image/image_file.hpp"
#include "runtime/support/rects.hpp"
#include "runtime/support/text.hpp"

#include <fmt/format.h>

namespace celdye::detail::timeline {

Picture loadSheet(const std::filesystem::path& namedBy, std::string_view name, ReadContext& context) {
    const auto file = context.find(namedBy.parent_path(), name);
    if (!file) throw Error(concat("its image ", quote(name), " is missing"), "Keep the two files together.");
    const Bytes bytes = context.read(*file);
    return inFile(*file, context, [&bytes](ReadContext& own) {
        own.reservePixels(std::uint64_t{4} * areaOf(imageSize(bytes)));
        const DecodedImage decoded = decodeImage(bytes, own.options().maxPixelBytes);
        return toPicture(decoded.image, decoded.palette);
    });
}

Picture cutSprite(const Picture& sheet, Rect area, bool rotated, ReadContext& context) {
    if (area.x < 0 || area.y < 0 || area.width < 0 || area.height < 0 || area.width > sheet.width() - area.x ||
        area.height > sheet.height() - area.y) {
        throw Error(fmt::format("{}x{} pixels at {},{} lie outside the sheet ({}x{})", area.width, area.height, area.x,
                                area.y, sheet.width(), sheet.height()),
                    "The sheet and its description are probably from different exports. Export both again.");
    }
    context.reservePixels(std::uint64_t{4} * areaOf({area.width, area.height}));
    Picture sprite{rotated ? Size{area.height, area.width} : Size{area.width, area.height}};
    if (!rotated) {
        sprite.paste(sheet, {-area.x, -area.y});
        return sprite;
    }
    for (int y = 0; y < sprite.height(); ++y)
        for (int x = 0; x < sprite.width(); ++x) sprite.at(x, y) = sheet.at(area.right() - 1 - y, area.y + x);
    return sprite;
}

Drawing spriteDrawing(Picture sprite) {
    return {[picture = std::move(sprite)](const Demand& demand) { return makeRasterAt(demand.resolution, picture); }};
}

}  // namespace celdye::detail::timeline
