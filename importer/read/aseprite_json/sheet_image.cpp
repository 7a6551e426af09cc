#include "importer/read/aseprite_json/sheet_image.hpp"

#include "importer/base/image/cuts.hpp"
#include "importer/read/document/named_sheet.hpp"
#include "importer/read/document/surface_maps.hpp"
#include "runtime/support/rects.hpp"
#include "runtime/support/text.hpp"

namespace celdye::detail::sheet {
namespace {

namespace fs = std::filesystem;

std::string sizeText(Size size) { return concat(size.width, "x", size.height); }

/// The entry's rectangle without its inner padding, if its trim size fits that.
std::optional<Rect> unpadded(const Entry& entry) {
    const Rect area = entry.rectangle;
    const int padding = (area.width - entry.trim.width) / 2;
    if (padding < 0 || area.width != entry.trim.width + 2 * padding || area.height != entry.trim.height + 2 * padding)
        return std::nullopt;
    return Rect{area.x + padding, area.y + padding, entry.trim.width, entry.trim.height};
}

std::vector<Rect> areasOf(std::span<const Entry> entries) {
    std::vector<Rect> areas;
    areas.reserve(entries.size());
    for (const Entry& entry : entries) areas.push_back(unpadded(entry).value_or(entry.rectangle));
    return distinctAreas(std::move(areas));
}

}  // namespace

SheetImage::SheetImage(const SheetExport& data, const fs::path& jsonPath, Document& document, ReadContext& context)
    : document_(document), context_(context) {
    const NamedSheet file = readNamedSheet(data.image, jsonPath, context);
    name_ = file.name;
    sheet_ = naming(name_, [&] { return decodeImage(file.bytes, context.options().maxPixelBytes); });
    readMapFiles(sheet_.image, file.path, context);
    context.expectPixels(bytesOfCuts(areasOf(data.entries), sheet_.image.size, sheet_.image.format));
    if (data.imageSize && data.imageSize != sheet_.image.size)
        context.warn({.message = concat(name_, " is ", sizeText(sheet_.image.size), ", but the JSON was made for ",
                                        sizeText(*data.imageSize), ". ", exportBothAgain)});
    if (sheet_.image.format == PixelFormat::Indexed)
        document.palettes.push_back({.colors = sheet_.palette, .main = true});
}

void SheetImage::cut(const Entry& entry, Cel& cel) {
    const Rect area = pixelsOf(entry);
    if (area.empty()) return;
    ImageId& image = cut_[{area.x, area.y, area.width, area.height}];
    if (!image) {
        image = ImageId{document_.images.size()};
        document_.images.push_back(copy(area));
    }
    cel.image = image;
    cel.offset = {entry.trim.x, entry.trim.y};
    if (sheet_.image.format == PixelFormat::Indexed) cel.palette = PaletteId{0};
}

Rect SheetImage::pixelsOf(const Entry& entry) {
    const std::optional<Rect> fitting = unpadded(entry);
    const Rect area = fitting.value_or(entry.rectangle);
    if (!fitting)
        context_.warn({.message = concat("frame ", quote(entry.name), " has a trim size of ",
                                         sizeText({entry.trim.width, entry.trim.height}), " in a rectangle of ",
                                         sizeText({area.width, area.height}), ", so it may be misplaced")});

    const Size size = sheet_.image.size;
    if (area.x < 0 || area.y < 0 || area.right() > size.width || area.bottom() > size.height)
        throw Error(concat("frame ", quote(entry.name), " lies outside ", name_, " (", sizeText(size), ")"),
                    exportBothAgain);
    return area;
}

Image SheetImage::copy(Rect area) const {
    context_.reservePixels(areaOf({area.width, area.height}) * bytesPerPixel(sheet_.image.format));
    return cropImage(sheet_.image, area);
}

}  // namespace celdye::detail::sheet
