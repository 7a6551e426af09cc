#pragma once

#include <celdye/color.hpp>
#include <celdye/geometry.hpp>
#include <celdye/id.hpp>
#include <celdye/time.hpp>

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace celdye {

namespace detail {
struct AssetData;
}

/// What the artist typed into Aseprite's "user data" for a sprite, layer, cel, tag, slice or tile, or Tiled's
/// class (as the text) and properties.
struct UserData {
    /// A property's value.
    using Value = std::variant<bool, std::int64_t, double, std::string>;

    std::string text{};            ///< As it was typed.
    std::optional<Color> color{};  ///< Nothing unless one was picked.
    /// Nested values are named by path: `stats.speed`, `path.0`, `target.x`.
    std::map<std::string, Value, std::less<>> properties{};

    friend bool operator==(const UserData&, const UserData&) = default;
};

/// A body type, which items can have art of their own for.
struct Body {
    std::string name{};  ///< As the wardrobe has it, such as `child`.

    friend bool operator==(const Body&, const Body&) = default;
};

/// Which looks a layer is drawn for.
struct Condition {
    /// The slot must hold one of these items. `*` matches anything, and `none` an empty slot.
    struct Wearing {
        std::string slot{};                ///< The slot's name.
        std::vector<std::string> items{};  ///< Their names.

        friend bool operator==(const Wearing&, const Wearing&) = default;
    };

    std::vector<std::string> bodies{};  ///< None means every body.
    std::vector<Wearing> when{};        ///< All of these must hold.

    friend bool operator==(const Condition&, const Condition&) = default;
};

/// An Aseprite layer or group, or a Flash part.
struct Layer {
    /// What the layer's pixels are for.
    enum class Role : std::uint8_t {
        Art,
        Marker,  ///< Marks a place, and is never drawn.
        Mask,    ///< Cuts other layers, and is never drawn.
    };

    std::string name{};     ///< The last part of its path.
    std::string path{};     ///< The names from the top level down, such as `hair/bob`.
    LayerId parent{};       ///< Nothing at the top level.
    bool group = false;     ///< Whether it holds other layers.
    bool visible = true;    ///< Its own eye in the source file, whatever its parents' are.
    Role role = Role::Art;  ///< Only art is drawn.
    UserData userData{};    ///< The layer's own, and not its cels'.
    /// Set if it is one of its parent's variants. Of those that fit a look and have a clip, the most particular shows.
    std::optional<Condition> condition{};

    friend bool operator==(const Layer&, const Layer&) = default;
};

/// A named animation: an Aseprite tag or a Flash label.
struct Clip {
    std::string name{};         ///< Such as `walk_down`.
    std::vector<int> frames{};  ///< One cycle, as timeline numbers in play order.
    int repeat = 0;             ///< How many cycles it plays; 0 is endless.
    Rect canvas{};              ///< In the asset's coordinates, before any mirroring.
    Point pivot{};              ///< The point of the asset that lands on a character's position.
    bool mirrored = false;      ///< Drawn flipped about the pivot.
    UserData userData{};        ///< Its tag's.

    friend bool operator==(const Clip&, const Clip&) = default;
};

/// A named rectangle that can change over the timeline, such as a hitbox.
struct Slice {
    /// Holds from its frame until the next key.
    struct Key {
        int frame = 0;                 ///< On the asset's timeline.
        Rect bounds{};                 ///< Empty while the slice is hidden.
        std::optional<Rect> center{};  ///< The middle of a nine-patch, relative to `bounds`.
        std::optional<Point> pivot{};  ///< Relative to `bounds`.

        friend bool operator==(const Key&, const Key&) = default;
    };

    std::string name{};       ///< As it is in the source file.
    std::vector<Key> keys{};  ///< In timeline order.
    UserData userData{};      ///< For a Tiled object, its class and properties.

    friend bool operator==(const Slice&, const Slice&) = default;
};

/// Tiles to build maps from.
struct Tileset {
    /// One step of a tile's animation.
    struct Frame {
        int tile = 0;     ///< The one of the same tileset that shows.
        Time duration{};  ///< How long it shows.

        friend bool operator==(const Frame&, const Frame&) = default;
    };

    /// What is known of a tile beside its pixels.
    struct Tile {
        UserData userData{};             ///< Such as whether it blocks the way.
        std::vector<Frame> animation{};  ///< Empty for a tile that is still.

        friend bool operator==(const Tile&, const Tile&) = default;
    };

    std::string name{};         ///< As it is in the source file.
    Size tileSize{};            ///< The largest, if they differ.
    std::vector<Tile> tiles{};  ///< As its editor numbers them. Aseprite keeps the first empty.
    UserData userData{};        ///< The set's own, and not its tiles'.

    friend bool operator==(const Tileset&, const Tileset&) = default;
};

/// Something to wear in a slot.
struct Item {
    /// While the item is worn, the opaque pixels of `layer` erase those of `slot`.
    struct Mask {
        SlotId slot{};    ///< What is erased.
        LayerId layer{};  ///< What erases it.

        friend bool operator==(const Mask&, const Mask&) = default;
    };

    std::string name{};                   ///< Within its slot, such as `helmet`.
    std::vector<LayerId> layers{};        ///< Its layer or group in each plane that it is drawn in.
    std::vector<SlotId> hides{};          ///< Slots that are not drawn while it is worn.
    std::vector<Mask> masks{};            ///< Slots that are partly erased while it is worn.
    std::vector<std::string> tags{};      ///< For rolls, searches and rules.
    std::vector<std::string> required{};  ///< Tags, or `SLOT/ITEM` patterns: something must be worn for each.
    std::vector<std::string> excluded{};  ///< The same, for which nothing may be worn.
    std::string fallback{};               ///< The item of its slot that is drawn where it has no art.
    std::vector<std::string> aliases{};   ///< Other names that it is found by.

    friend bool operator==(const Item&, const Item&) = default;
};

/// A place on a character that holds one item at a time, such as `hat`.
struct Slot {
    std::string name{};         ///< That of its group, or what the wardrobe calls it.
    std::vector<Item> items{};  ///< An `ItemId` is a place among these.

    friend bool operator==(const Slot&, const Slot&) = default;
};

/// A named set of colours for a ramp.
struct Swatch {
    std::string name{};                  ///< Within its ramp, such as `crimson`.
    std::vector<Color> colors{};         ///< One for each of the ramp's. Steps past their end stay as drawn.
    std::vector<std::string> aliases{};  ///< Other names that it is found by.

    friend bool operator==(const Swatch&, const Swatch&) = default;
};

/// The colours of one material, such as `cloth`, which are dyed together.
struct Ramp {
    std::string name{};                  ///< As the wardrobe has it.
    std::vector<Color> colors{};         ///< As drawn.
    std::vector<Swatch> swatches{};      ///< A `SwatchId` is a place among these.
    std::string follows{};               ///< The ramp whose dye it takes, unless it has one of its own.
    std::vector<std::string> aliases{};  ///< Other names that it is found by.

    friend bool operator==(const Ramp&, const Ramp&) = default;
};

/// Who made some of the art, and on what terms.
struct Credit {
    std::vector<std::string> layers{};    ///< The paths of those that it covers.
    std::vector<std::string> authors{};   ///< Their names.
    std::vector<std::string> licenses{};  ///< The art may be used under any one of them.
    std::vector<std::string> urls{};      ///< Where the art came from.
    std::string notes{};                  ///< Whatever else they ask to have said.

    friend bool operator==(const Credit&, const Credit&) = default;
};

/// An event that the artist put on a frame.
struct FrameEvent {
    std::string name{};  ///< What `Event::name` gives when the frame begins.
    LayerId layer{};     ///< Nothing if it belongs to the frame as a whole.

    friend bool operator==(const FrameEvent&, const FrameEvent&) = default;
};

/// Imported art: immutable, shared, and safe to read from any thread. It comes from `importAsset` or `loadPack`.
///
/// Whatever takes a `Ref` throws `Error` for an unknown name, and offers the nearest one. It also throws for
/// the id of an item of another slot, or of a swatch of another ramp.
class Asset {
public:
    /// For the library itself. Get an asset from `loadPack` or `importAsset`.
    explicit Asset(std::unique_ptr<const detail::AssetData> data);
    Asset(const Asset&) = delete;
    Asset& operator=(const Asset&) = delete;
    ~Asset();

    /// The size of the source's canvas.
    [[nodiscard]] Size size() const noexcept;
    /// The shape of one pixel, such as 2 by 1, for the game to scale by.
    [[nodiscard]] Size pixelRatio() const noexcept;
    [[nodiscard]] const UserData& userData() const noexcept;
    /// The main palette as drawn. Empty if the art has too many colours for one.
    [[nodiscard]] std::span<const Color> palette() const noexcept;

    /// Bottom first, each group before its children.
    [[nodiscard]] std::span<const Layer> layers() const noexcept;
    [[nodiscard]] std::span<const Clip> clips() const noexcept;
    [[nodiscard]] std::span<const Slice> slices() const noexcept;
    [[nodiscard]] std::span<const Tileset> tilesets() const noexcept;
    [[nodiscard]] std::span<const Slot> slots() const noexcept;
    [[nodiscard]] std::span<const Ramp> ramps() const noexcept;
    /// The first is the default. Empty if the wardrobe names none.
    [[nodiscard]] std::span<const Body> bodies() const noexcept;
    [[nodiscard]] std::span<const Credit> credits() const noexcept;
    /// The names of the wardrobe's looks.
    [[nodiscard]] std::vector<std::string> looks() const;

    /// The id for a name, which saves later look-ups. An id that is given is checked.
    [[nodiscard]] BodyId bodyId(Ref<Body> body) const;
    [[nodiscard]] LayerId layerId(Ref<Layer> layer) const;
    [[nodiscard]] ClipId clipId(Ref<Clip> clip) const;
    [[nodiscard]] SliceId sliceId(Ref<Slice> slice) const;
    [[nodiscard]] TilesetId tilesetId(Ref<Tileset> tileset) const;
    [[nodiscard]] SlotId slotId(Ref<Slot> slot) const;
    [[nodiscard]] ItemId itemId(Ref<Slot> slot, Ref<Item> item) const;
    [[nodiscard]] RampId rampId(Ref<Ramp> ramp) const;
    [[nodiscard]] SwatchId swatchId(Ref<Ramp> ramp, Ref<Swatch> swatch) const;

    /// These give an id that stands for nothing, where the others throw.
    [[nodiscard]] BodyId findBody(std::string_view name) const noexcept;
    [[nodiscard]] LayerId findLayer(std::string_view path) const noexcept;
    [[nodiscard]] ClipId findClip(std::string_view name) const noexcept;
    [[nodiscard]] SliceId findSlice(std::string_view name) const noexcept;
    [[nodiscard]] TilesetId findTileset(std::string_view name) const noexcept;
    [[nodiscard]] SlotId findSlot(std::string_view name) const noexcept;
    [[nodiscard]] ItemId findItem(Ref<Slot> slot, std::string_view name) const noexcept;
    [[nodiscard]] RampId findRamp(std::string_view name) const noexcept;
    [[nodiscard]] SwatchId findSwatch(Ref<Ramp> ramp, std::string_view name) const noexcept;
    [[nodiscard]] bool hasLook(std::string_view name) const noexcept;

    /// One entry of a list, by its name or id.
    [[nodiscard]] const Layer& layer(Ref<Layer> layer) const;
    [[nodiscard]] const Clip& clip(Ref<Clip> clip) const;
    [[nodiscard]] const Tileset& tileset(Ref<Tileset> tileset) const;
    [[nodiscard]] const Slot& slot(Ref<Slot> slot) const;
    [[nodiscard]] const Ramp& ramp(Ref<Ramp> ramp) const;

    /// The entries of the main palette that a ramp is made of, which is how a game's own shader knows it.
    [[nodiscard]] std::vector<int> rampEntries(Ref<Ramp> ramp) const;

    /// An endless clip of every frame in order, which `clips()` does not list.
    [[nodiscard]] ClipId timeline() const noexcept;
    [[nodiscard]] int frameCount() const noexcept;
    /// These three take a timeline number, and throw `Error` if there is no such frame.
    [[nodiscard]] Time frameDuration(int frame) const;
    [[nodiscard]] std::span<const FrameEvent> frameEvents(int frame) const;
    [[nodiscard]] const UserData& celUserData(int frame, Ref<Layer> layer) const;

    /// The length of one cycle.
    [[nodiscard]] Time duration(Ref<Clip> clip) const;

    /// For the library's own use.
    [[nodiscard]] const detail::AssetData& data() const noexcept { return *data_; }

private:
    std::unique_ptr<const detail::AssetData> data_;
};

/// How an asset is held. Looks and characters keep theirs alive.
using AssetPtr = std::shared_ptr<const Asset>;

}  // namespace celdye
