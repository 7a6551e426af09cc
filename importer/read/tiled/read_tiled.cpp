#include "importer/read/document/readers.hpp"
#include "importer/read/sheets/grid.hpp"
#include "importer/read/sheets/plain_image.hpp"
#include "importer/read/tiled/objects.hpp"
#include "importer/read/tiled/tiled_file.hpp"
#include "importer/read/tiled/values.hpp"
#include "runtime/asset/make_asset.hpp"
#include "runtime/character/placement.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>
#include <cmath>

namespace celdye::detail {
namespace tiled {
namespace {

/// What a layer has from itself and its groups. Tiled fades each layer of a group alone.
struct Inherited {
    LayerId layer{};
    Point offset{};
    double opacity = 1;
    ColorTransform tint{};
};

Rect cellsOfChunk(const XmlElement& chunk) {
    return {chunk.integer("x"), chunk.integer("y"), chunk.integer("width"), chunk.integer("height")};
}

class MapReader {
public:
    MapReader(const std::filesystem::path& path, ReadContext& context)
        : folder_(path.parent_path()),
          context_(context),
          tilesets_(document_, context),
          objects_(tilesets_, folder_, context) {
        document_.frames.push_back({.duration = defaultFrameDuration});
        document_.statedPivot = Point{};
    }

    Document read(const XmlElement& root) && {
        root.name == "map" ? readMap(root) : readLoneTileset(root);
        tilesets_.pack();
        addImageLayers();
        return std::move(document_);
    }

private:
    void readMap(const XmlElement& map) {
        if (const std::string shape = textOf(map, "orientation"); !shape.empty() && shape != "orthogonal")
            throw map.error(concat("the map is ", shape, ", and celdye reads only orthogonal ones"));
        blank_ = {TileSheetId{0}, {map.integer("tilewidth"), map.integer("tileheight")}};
        blank_.leftwards = textOf(map, "renderorder").starts_with("left");
        blank_.upwards = textOf(map, "renderorder").ends_with("up");
        infinite_ = isOn(map, "infinite", false);
        cells_ = {0, 0, map.integer("width"), map.integer("height")};
        checkMapSize(cells_, blank_.cell);
        context_.expectPixels(cellsWithin(map) * sizeof(std::uint32_t));

        document_.userData = userDataOf(map);
        document_.userData.color = colorOf(map, "backgroundcolor");
        for (const XmlElement& tileset : map.children)
            if (tileset.name == "tileset") tilesets_.add(tileset, folder_);
        readLayers(map, {});

        setCanvas(infinite_ && !drawn_.empty() ? drawn_ : cells_, blank_.cell);
    }

    /// A tileset's own file is a map of each of its tiles.
    void readLoneTileset(const XmlElement& tileset) {
        tilesets_.add(tileset, folder_);
        const TileGrid grid = tilesets_.sampler();
        setCanvas(grid.cells, grid.cell);
        document_.layers.push_back({.name = "tiles"});
        addCel({LayerId{0}}, {}).tiles = addGrid(grid);
    }

    void setCanvas(Rect cells, Size cell) {
        document_.canvas = {cells.x * cell.width, cells.y * cell.height, cells.width * cell.width,
                            cells.height * cell.height};
    }

    [[nodiscard]] Rect cellsOfLayer(const XmlElement& layer) const {
        const XmlElement* data = childOf(layer, "data");
        Rect cells;
        if (!infinite_)
            cells = {0, 0, layer.integer("width", cells_.width), layer.integer("height", cells_.height)};
        else if (data != nullptr)
            for (const XmlElement& chunk : data->children) cells = unite(cells, cellsOfChunk(chunk));
        naming(concat("line ", layer.line), [&] { checkMapSize(cells, blank_.cell); });
        return cells;
    }

    [[nodiscard]] std::uint64_t cellsWithin(const XmlElement& group) const {
        std::uint64_t count = 0;
        for (const XmlElement& layer : group.children) {
            if (layer.name == "group") count += cellsWithin(layer);
            if (layer.name != "layer") continue;
            const Rect cells = cellsOfLayer(layer);
            count += areaOf({cells.width, cells.height});
        }
        return count;
    }

    void readLayers(const XmlElement& group, const Inherited& around) {
        for (const XmlElement& element : group.children) {
            if (element.name == "group")
                readLayers(element, addLayer(element, around, true));
            else if (element.name == "objectgroup")
                readObjects(element, addLayer(element, around, true));
            else if (element.name == "layer")
                readTiles(element, addLayer(element, around, false));
            else if (element.name == "imagelayer")
                readImageLayer(element, addLayer(element, around, false));
        }
    }

    LayerId addLayer(Layer layer) {
        checkLimit(document_.layers.size() + 1, maxCount, "layers");
        document_.layers.push_back(std::move(layer));
        return LayerId{document_.layers.size() - 1};
    }

    Inherited addLayer(const XmlElement& element, const Inherited& around, bool group) {
        Layer layer{.name = textOf(element, "name"),
                    .parent = around.layer,
                    .group = group,
                    .visible = isOn(element, "visible", true),
                    .userData = userDataOf(element)};
        for (const char* name : {"parallaxx", "parallaxy"})
            if (element.find(name) != nullptr) layer.userData.properties.try_emplace(name, element.number(name));
        if (const std::string mode = textOf(element, "mode"); !mode.empty() && mode != "normal")
            context_.warn({concat("layer ", quote(layer.name), " is drawn without its blend mode")});
        if (isOn(element, "repeatx", false) || isOn(element, "repeaty", false))
            context_.warn({concat("layer ", quote(layer.name), " is drawn once, and not repeated")});

        const Point own = pointOf(element, "offsetx", "offsety");
        const Point offset{around.offset.x + own.x, around.offset.y + own.y};
        if (!isInRange(offset)) throw element.error("the layer is too far from the map");
        return {addLayer(std::move(layer)), offset, around.opacity * std::clamp(element.number("opacity", 1), 0.0, 1.0),
                around.tint * tintedBy(colorOf(element, "tintcolor").value_or(white))};
    }

    /// `matrix` goes from the cel's pixels to the map's.
    Cel& addCel(const Inherited& layer, const Matrix& matrix) {
        Cel cel = styledCel(layer.layer, {}, static_cast<std::uint8_t>(std::lround(layer.opacity * 255)), 0);
        Placement placement{matrix, layer.tint};
        if (matrix == Matrix::translation({matrix.tx, matrix.ty})) {
            cel.offset = {static_cast<int>(matrix.tx), static_cast<int>(matrix.ty)};
            placement.matrix = {};
        }
        if (placement != Placement{}) {
            cel.placement = PlacementId{document_.placements.size()};
            document_.placements.push_back(placement);
        }
        return document_.frames[0].cels.emplace_back(cel);
    }

    TileGridId addGrid(TileGrid grid) {
        document_.tileGrids.push_back(std::move(grid));
        return TileGridId{document_.tileGrids.size() - 1};
    }

    void readTiles(const XmlElement& element, const Inherited& layer) {
        TileGrid grid = blank_;
        grid.cells = cellsOfLayer(element);
        drawn_ = unite(drawn_, grid.cells);
        context_.reservePixels(areaOf({grid.cells.width, grid.cells.height}) * sizeof(std::uint32_t));
        naming("layer " + quote(textOf(element, "name")), [&] {
            const XmlElement* data = childOf(element, "data");
            if (!infinite_ && data == nullptr) throw element.error("it has no data");
            if (!infinite_) return fill(grid, *data, *data, grid.cells);
            if (data == nullptr) return;
            std::uint64_t filled = 0;
            for (const XmlElement& chunk : data->children) {
                const Rect cells = cellsOfChunk(chunk);
                filled += areaOf({cells.width, cells.height});
                if (cells.empty() || filled > areaOf({grid.cells.width, grid.cells.height}))
                    throw chunk.error("a chunk is empty, or lies on another");
                fill(grid, *data, chunk, cells);
            }
        });
        addCel(layer, Matrix::translation(toVec2(layer.offset))).tiles = addGrid(std::move(grid));
    }

    void fill(TileGrid& grid, const XmlElement& data, const XmlElement& holder, Rect cells) const {
        if (cells.empty()) return;
        const std::vector<std::uint32_t> gids = readGids(data, holder, areaOf({cells.width, cells.height}));
        grid.tiles.resize(areaOf({grid.cells.width, grid.cells.height}));
        auto gid = gids.begin();
        Point at;
        try {
            for (at.y = cells.y; at.y < cells.bottom(); ++at.y)
                for (at.x = cells.x; at.x < cells.right(); ++at.x)
                    grid.tiles[grid.indexOf(at)] = tilesets_.tileOf(*gid++);
        } catch (const Error& error) {
            throw error.in(concat("cell ", at.x, ",", at.y));
        }
    }

    /// Each object is a slice. One with a tile is also a layer of one cell.
    void readObjects(const XmlElement& group, const Inherited& layer) {
        std::vector<MapObject> drawn;
        for (const XmlElement& element : group.children) {
            if (element.name != "object") continue;
            MapObject object = objects_.read(element, layer.offset);
            checkLimit(document_.slices.size() + 1, maxCount, "objects");
            document_.slices.push_back(object.slice);
            if (object.stamp.tile != 0) drawn.push_back(std::move(object));
        }
        if (textOf(group, "draworder") != "index") std::ranges::stable_sort(drawn, {}, &MapObject::y);
        for (MapObject& object : drawn) {
            Inherited own = layer;
            own.layer = addLayer({.name = concat(object.slice.name, "#", object.id),
                                  .parent = layer.layer,
                                  .visible = object.visible,
                                  .userData = std::move(object.slice.userData)});
            addCel(own, object.matrix).tiles = addGrid({.sheet = TileSheetId{0},
                                                        .cell = object.stamp.size,
                                                        .cells = {0, 0, 1, 1},
                                                        .tiles = {object.stamp.tile}});
        }
    }

    void readImageLayer(const XmlElement& element, const Inherited& layer) {
        const XmlElement* image = childOf(element, "image");
        if (image == nullptr || textOf(*image, "source").empty()) return;
        pictures_.emplace_back(document_.frames[0].cels.size(), readImage(*image, folder_, context_));
        addCel(layer, Matrix::translation(toVec2(layer.offset)));
    }

    /// They come after the tiles, whose palette is then the main one.
    void addImageLayers() {
        for (auto& [place, picture] : pictures_) {
            const PlainImage image{std::move(picture), {}, document_};
            const Cel cut = image.cut(image.whole(), document_);
            Cel& cel = document_.frames[0].cels[place];
            cel.image = cut.image;
            cel.palette = cut.palette;
            cel.offset = {cel.offset.x + cut.offset.x, cel.offset.y + cut.offset.y};
        }
    }

    std::filesystem::path folder_;
    ReadContext& context_;
    Document document_;
    Tilesets tilesets_;
    ObjectReader objects_;
    TileGrid blank_;
    Rect cells_;
    Rect drawn_;  ///< Around the cells of every layer.
    bool infinite_ = false;
    std::vector<std::pair<std::size_t, DecodedImage>> pictures_;  ///< Each with the place of its cel.
};

}  // namespace
}  // namespace tiled

bool isTiledXml(ByteSpan bytes) noexcept { return xmlRootName(bytes) == "map" || xmlRootName(bytes) == "tileset"; }

bool isTiledJson(const Json& json) { return json.find("tilewidth") != nullptr && json.find("tileheight") != nullptr; }

Document readTiledXml(ByteSpan bytes, const std::filesystem::path& path, ReadContext& context) {
    return tiled::MapReader{path, context}.read(parseXml(bytes));
}

Document readTiledJson(const Json& json, const std::filesystem::path& path, ReadContext& context) {
    return tiled::MapReader{path, context}.read(tiled::asXml(json));
}

}  // namespace celdye::detail
