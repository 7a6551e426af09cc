#include <celdye/pack.hpp>
#include <celdye/tilemap.hpp>

#include "tests/importer/art_folder.hpp"
#include "tests/support/image_files.hpp"
#include "tests/support/sketch.hpp"

namespace celdye::test {
namespace {

constexpr std::string_view ownTileset =
    R"(<tileset firstgid="1" name="set" tilewidth="2" tileheight="2"><image source="tiles.png"/></tileset>)";

/// Its `tiles.png` has the tiles `rg/by` and `ww/w.`.
class TiledFolder : public ArtFolder {
public:
    TiledFolder() { png("tiles.png", {{ink('r'), ink('g'), white, white}, {ink('b'), ink('y'), white, transparent}}); }

    /// A map of two cells by one, unless `attributes` say otherwise.
    ImportResult map(std::string_view layers, std::string_view tilesets = ownTileset,
                     std::string_view attributes = "") {
        return importWithReport(
            write("map.tmx", fmt::format(R"(<map {} width="2" height="1" tilewidth="2" tileheight="2">{}{}</map>)",
                                         attributes, tilesets, layers)));
    }
    std::string drawn(std::string_view layers, std::string_view tilesets = ownTileset,
                      std::string_view attributes = "") {
        return letters(render(Tilemap{map(layers, tilesets, attributes).asset}));
    }
};

std::string csvLayer(std::string_view tiles, std::string_view attributes = "") {
    return fmt::format(R"(<layer name="ground" {}><data encoding="csv">{}</data></layer>)", attributes, tiles);
}

}  // namespace

TEST_CASE("a Tiled map reads the same in each of its encodings") {
    const std::string_view data = GENERATE(
        "<data encoding='csv'>\r\n2147483649,\r\n2\r\n</data>", "<data><tile gid='2147483649'/><tile gid='2'/></data>",
        "<data encoding='base64'>\n\tAQAAgAIAAAA=\n</data>",
        "<data encoding='base64' compression='zlib'>eJxjZGBoYGJgYAAAApgAhA==</data>",
        "<data encoding='base64' compression='gzip'>H4sIAAAAAAACA2NkYGhgYmBgAADup2eyCAAAAA==</data>");
    CHECK(TiledFolder{}.drawn(fmt::format("<layer name='a'>{}</layer>", data)) == "grww/ybw.");
}

TEST_CASE("Tiled's JSON gives the same asset as its XML, with classes, properties and animations") {
    TiledFolder folder;
    const AssetPtr xml =
        folder
            .map(csvLayer("1,1610612737"), R"(<tileset firstgid="1" name="set" tilewidth="2" tileheight="2">
        <image source="tiles.png"/><tile id="0" type="water"><properties><property name="deep" type="bool" value="true"/>
        <property name="flow" type="class"><properties><property name="x" type="int" value="-3"/></properties></property>
        <property name="note">two
lines</property><property name="speed" type="float" value="2"/></properties>
        <animation><frame tileid="0" duration="40"/><frame tileid="1" duration="60"/></animation></tile></tileset>)")
            .asset;
    const AssetPtr json = importAsset(folder.write("map.tmj",
                                                   "\xef\xbb\xbf"
                                                   R"({"type": "map", "width": 2, "height": 1,
        "tilewidth": 2, "tileheight": 2, "layers": [{"type": "tilelayer", "name": "ground", "data": [1, 1610612737]}],
        "tilesets": [{"firstgid": 1, "name": "set", "tilewidth": 2, "tileheight": 2, "image": "TILES.png", "tiles": [
          {"id": 0, "type": "water", "animation": [{"tileid": 0, "duration": 40}, {"tileid": 1, "duration": 60}],
           "properties": [{"name": "deep", "type": "bool", "value": true}, {"name": "flow", "type": "class", "value": {"x": -3}},
             {"name": "note", "type": "string", "value": "two\nlines"}, {"name": "speed", "type": "float", "value": 2}]}]}]})"));
    CHECK(makePack(*json) == makePack(*xml));
    const Tileset::Tile& water = json->tileset("set").tiles.at(0);
    CHECK(
        water.userData ==
        UserData{"water", {}, {{"deep", true}, {"flow.x", std::int64_t{-3}}, {"note", "two\nlines"}, {"speed", 2.0}}});
    CHECK(water.animation.at(1) == Tileset::Frame{1, std::chrono::milliseconds{60}});
    CHECK(letters(render(Tilemap{json})) == "rggy/byrb");
}

TEST_CASE("a map's tilesets may be files, have gaps and keys, or be collections") {
    TiledFolder folder;
    const Color key = ink('k');
    folder.png("sets/gaps.png", {Colors(4, white), {white, ink('r'), white, key}, Colors(4, white)});
    folder.write("sets/gaps.tsx", R"(<tileset name="gaps" tilewidth="1" tileheight="1" margin="1" spacing="1">
        <tileoffset x="1" y="-1"/><image source="gaps.png" trans="000000"/></tileset>)");
    CHECK(folder.drawn(csvLayer("5,6"), R"(<tileset firstgid="5" source="sets\gaps.tsx"/>)") == ".r../....");
    CHECK(letters(render(Tilemap{importAsset(folder / "sets/gaps.tsx")}, {.area = Rect{1, -1, 2, 1}})) == "r.");

    folder.write("dot.png", indexedPng({1, 1}, detail::Bytes{1}, Colors{white, ink('g')}));
    const std::string both =
        std::string{ownTileset} + R"(<tileset firstgid="3" name="props" tilewidth="1" tileheight="1">
        <tile id="2"><image source="dot.png"/></tile></tileset>)";
    CHECK(folder.drawn(csvLayer("5,1"), both) == "..rg/g.by");
    CHECK(Tilemap{folder.map(csvLayer("5,1"), both).asset}.tileAt({0, 0}) == MapTile{TilesetId{1}, 2});
    CHECK_THROWS_WITH(folder.map(csvLayer("4,1"), both), mentions("tile 4 is not in the tileset \"props\""));
}

TEST_CASE("Tiled's groups pass on their offsets, tints and eyes, and infinite maps start anywhere") {
    TiledFolder folder;
    CHECK(folder.drawn(R"(<group name="g" offsetx="2" tintcolor="#ffff0000">)" + csvLayer("2,0", "offsetx='-1'") +
                       "</group>") == ".rr./.r..");
    CHECK(folder.drawn(R"(<group name="g" visible="0">)" + csvLayer("1,1") + "</group>") == "..../....");
    CHECK(folder.drawn(R"(<imagelayer name="i" offsetx="-1"><image source="tiles.png"/></imagelayer>)") == "gww./yw..");

    const Tilemap endless{
        folder
            .map(R"(<layer name="a"><data encoding="csv"><chunk x="-2" y="-1" width="1" height="1">1</chunk>
        <chunk x="0" y="-1" width="1" height="1">2</chunk></data></layer>)",
                 ownTileset, "infinite='1'")
            .asset};
    CHECK(endless.bounds() == Rect{-4, -2, 6, 2});
    CHECK(endless.tileAt({0, -1}).index == 1);
    CHECK(letters(render(endless)) == "rg..ww/by..w.");
}

TEST_CASE("Tiled's objects are slices, and those with a tile are drawn") {
    TiledFolder folder;
    folder.write("set.tsx",
                 R"(<tileset name="set" tilewidth="2" tileheight="2"><image source="tiles.png"/></tileset>)");
    folder.write("chest.tx",
                 R"(<template><tileset firstgid="1" source="set.tsx"/><object name="chest" gid="1"><properties>
        <property name="gold" type="int" value="1"/><property name="key" value="no"/></properties></object></template>)");
    const AssetPtr asset = folder
                               .map(R"(<objectgroup name="things">
        <object id="1" template="chest.tx" x="2" y="2"><properties><property name="gold" type="int" value="9"/></properties></object>
        <object id="2" gid="7" x="0" y="0" rotation="90"/><object id="3" class="door" x="1" y="1"><point/></object>
        <object id="4" name="path" x="1"><polyline points="0,0 2,1.5"/></object></objectgroup>)",
                                    R"(<tileset firstgid="7" source="set.tsx"/>)")
                               .asset;
    CHECK(letters(render(Tilemap{asset})) == "brrg/ygby");
    const auto slice = [&](const char* name) { return asset->slices()[asset->sliceId(name).index()]; };
    CHECK(slice("chest").keys[0].bounds == Rect{2, 0, 2, 2});
    CHECK(slice("chest").userData == UserData{.properties = {{"gold", std::int64_t{9}}, {"key", "no"}}});
    CHECK(slice("door").keys[0].bounds == Rect{1, 1, 1, 1});
    CHECK(slice("path").userData.properties.at("points.1.x") == UserData::Value{3.0});
}

TEST_CASE("a wardrobe dyes a Tiled map") {
    TiledFolder folder;
    (void)folder.map(csvLayer("1,2"));
    const AssetPtr asset = folder
                               .import(R"("sources": ["map.tmx"],
        "ramps": {"snow": {"colors": ["#ffffff"], "swatches": {"spring": ["#00ff00"]}}})")
                               .asset;
    CHECK(letters(render(Tilemap{Look{asset}.dyed("snow", "spring")})) == "rggg/byg.");
}

TEST_CASE("a Tiled map that cannot be read says why") {
    TiledFolder folder;
    CHECK_THROWS_WITH(folder.map(csvLayer("1,93")),
                      mentions("layer \"ground\": cell 1,0: tile 93 is not in the tileset \"set\""));
    CHECK_THROWS_WITH(folder.map(csvLayer("1")), mentions("1 tiles for 2 cells"));
    CHECK_THROWS_WITH(folder.map(csvLayer("1,-1")), mentions("\"-1\" is not the number of a tile"));
    CHECK_THROWS_WITH(folder.map("", ownTileset, "orientation='isometric'"), mentions("only orthogonal"));
    CHECK_THROWS_WITH(folder.map("", "<tileset firstgid='1' source='gone.tsx'/>"), mentions("\"gone.tsx\" is missing"));
    CHECK_THROWS_WITH(folder.map("<layer><data encoding='base64' compression='zstd'>AA==</data></layer>"),
                      mentions("zstd") && mentions("CSV or zlib"));
    CHECK_THROWS_WITH(folder.map(csvLayer("", "width='9000' height='9000'")), mentions("limit of 67108864"));
    CHECK_THAT(allMessages(folder
                               .map("", R"(<tileset name="set" tilewidth="2" tileheight="2">
        <image source="tiles.png" width="2"/></tileset>)")
                               .warnings),
               mentions("has 2 columns of tiles, but had 1"));
}

}  // namespace celdye::test
