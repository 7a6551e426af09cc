#include "importer/read/tiled/tilesets.hpp"

#include "importer/read/document/surface_maps.hpp"
#include "importer/read/sheets/plain_image.hpp"
#include "importer/read/tiled/tiled_file.hpp"
#include "importer/read/tiled/values.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>
#include <cmath>

namespace celdye::detail::tiled {
namespace {

/// The bit above these turns a hexagon, and may be left set on a map that once had those.
constexpr std::uint32_t gidBits = (1U << 28) - 1;

Vec2 anchorOf(const XmlElement& tileset) {
    std::string word = textOf(tileset, "objectalignment");
    if (word.empty() || word == "unspecified") word = "bottomleft";
    return {word.ends_with("left")    ? 0
            : word.ends_with("right") ? 1
                                      : 0.5F,
            word.starts_with("top")      ? 0
            : word.starts_with("bottom") ? 1
                                         : 0.5F};
}

Point offsetOf(const XmlElement& tileset) {
    const XmlElement* offset = childOf(tileset, "tileoffset");
    return offset != nullptr ? pointOf(*offset, "x", "y") : Point{};
}

void describeTile(const XmlElement& element, Tileset& tileset) {
    const int id = element.integer("id");
    // What was said of tiles that a smaller image has lost stays in the file.
    if (id < 0 || std::cmp_greater_equal(id, tileset.tiles.size())) return;
    Tileset::Tile& tile = tileset.tiles[id];
    tile.userData = userDataOf(element);
    const XmlElement* animation = childOf(element, "animation");
    if (animation == nullptr) return;
    for (const XmlElement& frame : animation->children)
        tile.animation.push_back(
            {frame.integer("tileid"), std::chrono::milliseconds{std::max(frame.integer("duration"), 1)}});
    naming(concat("line ", animation->line), [&] { checkAnimation(tileset, tile.animation); });
}

}  // namespace

DecodedImage readImage(const XmlElement& image, const std::filesystem::path& folder, ReadContext& context) {
    const std::filesystem::path file = findLinked(image, "source", folder, context);
    const Bytes bytes = context.read(file);
    DecodedImage decoded = naming(toUtf8(file.filename()), [&] { return reserveAndDecode(bytes, context); });
    eraseKey(decoded, colorOf(image, "trans"));
    readMapFiles(decoded.image, file, context);
    return decoded;
}

void Tilesets::add(const XmlElement& element, const std::filesystem::path& folder) {
    const int firstGid = element.integer("firstgid", 1);
    const auto [place, isNew] = byFirstGid_.try_emplace(static_cast<std::uint32_t>(firstGid));
    if (firstGid < 1 || !isNew) throw element.error(concat("a tileset cannot start at tile ", firstGid));
    Entry& entry = place->second;
    if (element.find("source") == nullptr) return read(element, folder, entry);
    entry.file = findLinked(element, "source", folder, context_);
    const XmlElement tileset = readLinked(entry.file, "tileset", context_);
    naming(toUtf8(entry.file.filename()), [&] { read(tileset, entry.file.parent_path(), entry); });
}

void Tilesets::read(const XmlElement& tileset, const std::filesystem::path& folder, Entry& entry) {
    entry.anchor = anchorOf(tileset);
    if (const XmlElement* image = childOf(tileset, "image"))
        cutImage(tileset, *image, folder, entry);
    else
        collectImages(tileset, folder, entry);
    Tileset& made = document_.tilesets.back();
    for (const XmlElement& tile : tileset.children)
        if (tile.name == "tile") describeTile(tile, made);
    if (textOf(tileset, "tilerendersize") == "grid")
        context_.warn({concat("tileset ", quote(made.name), " is drawn at its own size, and not scaled to the grid")});
}

void Tilesets::begin(const XmlElement& tileset, std::uint64_t count, Entry& entry) {
    const Size size{std::max(tileset.integer("tilewidth"), 1), std::max(tileset.integer("tileheight"), 1)};
    checkCanvas(size);
    entry.id = TilesetId{document_.tilesets.size()};
    entry.firstNumber = packer_.addTileset({textOf(tileset, "name"), size, {}, userDataOf(tileset)}, count);
    entry.sizes.resize(count);
}

const DecodedImage& Tilesets::imageOf(const XmlElement& image, const std::filesystem::path& folder) {
    DecodedImage& decoded = images_[{folder / pathFromAnySystem(image["source"]), textOf(image, "trans")}];
    if (decoded.image.bytes.empty()) decoded = readImage(image, folder, context_);
    return decoded;
}

void Tilesets::cutImage(const XmlElement& tileset, const XmlElement& image, const std::filesystem::path& folder,
                        Entry& entry) {
    const Size tile{tileset.integer("tilewidth"), tileset.integer("tileheight")};
    const int margin = tileset.integer("margin", 0);
    const int spacing = tileset.integer("spacing", 0);
    if (tile.width < 1 || tile.height < 1 || margin < 0 || spacing < 0)
        throw tileset.error("a tileset's tiles must have a size, and its margin and spacing cannot be negative");
    const DecodedImage& decoded = imageOf(image, folder);
    const auto fitting = [&](int room, int side) { return std::max(room - margin + spacing, 0) / (side + spacing); };
    const Size count{fitting(decoded.image.size.width, tile.width), fitting(decoded.image.size.height, tile.height)};
    if (const int columns = fitting(image.integer("width", decoded.image.size.width), tile.width);
        columns != count.width)
        context_.warn(
            {concat(image["source"], " has ", count.width, " columns of tiles, but had ", columns,
                    " when the tileset was saved, so tiles may be misplaced. Open the map in Tiled, and save it.")});

    begin(tileset, areaOf(count), entry);
    entry.columns = count.width;
    const Point offset = offsetOf(tileset);
    for (int i = 0; i < count.width * count.height; ++i) {
        entry.sizes[i] = tile;
        packer_.draw(entry.firstNumber + i, decoded,
                     {margin + i % count.width * (tile.width + spacing),
                      margin + i / count.width * (tile.height + spacing), tile.width, tile.height},
                     offset);
    }
}

void Tilesets::collectImages(const XmlElement& tileset, const std::filesystem::path& folder, Entry& entry) {
    int count = 0;
    for (const XmlElement& tile : tileset.children)
        if (tile.name == "tile") count = std::max(count, tile.integer("id") + 1);
    begin(tileset, count, entry);
    entry.columns = static_cast<int>(std::ceil(std::sqrt(count)));
    const Point offset = offsetOf(tileset);
    for (const XmlElement& tile : tileset.children) {
        const XmlElement* image = tile.name == "tile" ? childOf(tile, "image") : nullptr;
        if (image == nullptr) continue;
        const DecodedImage& decoded = imageOf(*image, folder);
        const Rect whole{0, 0, decoded.image.size.width, decoded.image.size.height};
        const Rect area{tile.integer("x", 0), tile.integer("y", 0), tile.integer("width", whole.width),
                        tile.integer("height", whole.height)};
        const int id = tile.integer("id");
        if (id < 0 || entry.sizes[id] != Size{}) throw tile.error(concat("a tile cannot have the id ", id));
        if (area.empty() || intersection(area, whole) != area)
            throw tile.error(concat("tile ", id, " lies outside ", (*image)["source"]));
        entry.sizes[id] = {area.width, area.height};
        checkCanvas(entry.sizes[id]);
        packer_.draw(entry.firstNumber + id, decoded, area, offset);
    }
}

std::pair<const Tilesets::Entry*, std::uint32_t> Tilesets::find(std::uint32_t gid) const {
    gid &= gidBits;
    const auto after = byFirstGid_.upper_bound(gid);
    if (after == byFirstGid_.begin()) throw Error(concat("tile ", gid, " is in no tileset"));
    const auto& [first, entry] = *std::prev(after);
    if (gid - first < entry.sizes.size() && entry.sizes[gid - first] != Size{}) return {&entry, gid - first};
    throw Error(
        concat("tile ", gid, " is not in the tileset ", quote(document_.tilesets[entry.id.index()].name),
               ", which starts at ", first, " and has ", entry.sizes.size(), " tiles"),
        "The tileset has probably lost tiles since the map was saved. Tiled marks their cells with a red cross.");
}

std::uint32_t Tilesets::tileOf(std::uint32_t gid) const {
    if ((gid & gidBits) == 0) return 0;
    const auto [entry, index] = find(gid);
    return (entry->firstNumber + index) | (gid & ~TileGrid::numberBits);
}

Tilesets::Stamp Tilesets::stampOf(std::uint32_t gid) const {
    const auto [entry, index] = find(gid);
    return {tileOf(gid), entry->sizes[index], entry->anchor};
}

std::optional<std::uint32_t> Tilesets::firstGidOf(const std::filesystem::path& file) const {
    for (const auto& [first, entry] : byFirstGid_)
        if (entry.file == file) return first;
    return std::nullopt;
}

TileGrid Tilesets::sampler() const {
    const Entry& entry = byFirstGid_.begin()->second;
    const int columns = std::max(entry.columns, 1);
    const int rows = std::max((static_cast<int>(entry.sizes.size()) + columns - 1) / columns, 1);
    TileGrid grid{TileSheetId{0}, document_.tilesets[0].tileSize, {0, 0, columns, rows}};
    checkMapSize(grid.cells, grid.cell);
    grid.tiles.resize(areaOf({columns, rows}));
    for (std::uint32_t i = 0; i < entry.sizes.size(); ++i)
        if (entry.sizes[i] != Size{}) grid.tiles[i] = entry.firstNumber + i;
    return grid;
}

}  // namespace celdye::detail::tiled
