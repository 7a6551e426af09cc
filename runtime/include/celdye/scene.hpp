#pragma once

#include <celdye/character.hpp>
#include <celdye/light.hpp>
#include <celdye/slice.hpp>
#include <celdye/texture_store.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace celdye {

namespace detail {
struct SceneData;
}

class Tilemap;

/// How one character is drawn.
struct DrawOptions {
    // This comes first so that `{10, 20}` can only be a position, and never the start of a tint.
    std::span<const Attachment> attachments{};  ///< Other characters that ride on it.
    AnyColor tint = white;  ///< Multiplies its colours. With less than full alpha, the character fades as one.
    /// Lower keys are drawn first, and equal ones in the order added. By default 0, or its y if the scene sorts by y.
    std::optional<float> key{};
    AnyColor outline = transparent;     ///< One pixel wide, around all that is at least half opaque.
    AnyColor silhouette = transparent;  ///< Replaces its colours, as strongly as this alpha says.
    std::size_t part = 0;               ///< See `Scene::setPartCount`.
    SliceOptions slice{};               ///< Draws only a slice of it.
};

/// How one map is drawn. Its layers have their own keys.
struct MapOptions {
    AnyColor tint = white;  ///< Multiplies its colours. With less than full alpha, each layer fades alone.
    std::size_t part = 0;   ///< See `Scene::setPartCount`.
};

/// A scene's light, as `shaders/light.glsl` takes it.
struct SceneLight {
    /// In the ramp mode, the row of an indexed or flat instance lists five others: in each entry the low, middle and
    /// high bytes of the number of the row for one step, from the darkest.
    Lighting::Mode mode = Lighting::Mode::Smooth;
    std::size_t count = 0;                                 ///< Of the lights that reach the view.
    std::array<float, 4 * (1 + 2 * maxLights)> numbers{};  ///< The uniform `celdyeLight`.
};

/// One quad to draw, in 44 bytes. `shaders/scene.vert` and `shaders/scene.frag` draw them.
struct Instance {
    /// Where its texels are, and what they hold.
    enum class Source : std::uint32_t {
        Indexed,  ///< On its run's page: an entry of its row in red, and in alpha a factor for that entry's own.
        Direct,   ///< On its run's page: premultiplied RGBA. Its row holds a colour transform.
        Flat,     ///< On the flats texture: an entry of its row.
        Outline,  ///< The same, but no part of the art.
    };

    Vec2 corner;                      ///< Where the top left corner of its texels lands in the world.
    Vec2 across;                      ///< From there to the top right corner.
    Vec2 down;                        ///< From there to the bottom left corner.
    std::uint16_t x = 0;              ///< The left edge of its texels.
    std::uint16_t y = 0;              ///< Their top edge.
    std::uint16_t width = 0;          ///< How many there are across.
    std::uint16_t height = 0;         ///< How many there are down.
    Color tint;                       ///< Multiplies its straight colours.
    std::uint32_t row = 0;            ///< Its palette, among the store's rows.
    Source source = Source::Indexed;  ///< Which texture the texels are on.
};

/// Instances that follow one another, for one draw call.
struct Run {
    std::uint32_t first = 0;            ///< Its place in `Scene::instances`.
    std::uint32_t count = 0;            ///< How many it has.
    TextureNumber page = flatsTexture;  ///< It is `flatsTexture` if none of them needs a page.
    std::uint32_t sources = 0;          ///< A bit for each `Instance::Source` among them, to pick a cheaper shader by.

    /// Whether any of its instances has that source.
    [[nodiscard]] constexpr bool has(Instance::Source source) const noexcept {
        return (sources >> static_cast<unsigned>(source) & 1) != 0;
    }
};

/// Any number of characters, of any assets and colours, as sorted instances that any renderer can draw. It holds what
/// it needs, so characters and assets may change or go once they are added. `Batch` is this with SFML around it.
class Scene {
public:
    /// A key past every other. Ground layers have its negative.
    static constexpr float lastKey = std::numeric_limits<float>::infinity();

    /// The store must be that of the renderer that will draw it.
    explicit Scene(std::shared_ptr<TextureStore> store);
    /// The scene that was moved from can only be assigned to or destroyed.
    Scene(Scene&& other) noexcept;
    Scene& operator=(Scene&& other) noexcept;
    ~Scene();

    /// Empties it, and keeps its memory and settings. With a view, `add` skips characters outside that part of the
    /// world until the next `clear`.
    void clear(std::optional<Box> view = {});

    /// Adds a character as it is now, with its pivot at `position`.
    void add(const Character& character, Vec2 position, const DrawOptions& options = {});
    /// The same through a transform. It is a template only so that `{10, 20}` is always a position.
    template <std::same_as<Matrix> Transform>
    void add(const Character& character, const Transform& transform, const DrawOptions& options = {}) {
        addTransformed(character, transform, options);
    }

    /// Adds the tiles of a map that are in view, or all of them if `clear` was given no view.
    void add(const Tilemap& map, const Matrix& transform = {}, const MapOptions& options = {});

    /// Lights all that is drawn; call it again whenever a light moves. Turning light on or off, or changing its mode,
    /// empties the scene. Throws `Error` for a light whose numbers make no sense.
    void setLighting(const std::optional<Lighting>& lighting);
    /// Null if it has none.
    [[nodiscard]] const SceneLight* light() const noexcept;

    /// Makes a character's y its default key.
    void setSortByY(bool sortByY) noexcept;
    /// Grades all that is added from now on, after each look's own grade. Tints, flashes and outlines come after it.
    /// Each look is worked out again when the grade changes, which costs as much as dyeing it.
    void setGrade(Grade grade) noexcept;
    /// Layers of these paths, such as `shadow`, go beneath every character, and get no outline or silhouette.
    /// Assets may lack them. `runs` throws `Error` if none has had a path, and one has a layer that is a slip away.
    void setGroundLayers(std::vector<std::string> paths);
    /// For a shader that must see a translucent layer apart from what is beneath it: only a fade then flattens them.
    void setLayersKeptApart(bool apart) noexcept;
    /// Empties the scene and splits it. Threads may `add` to different parts at once; equal keys go part by part.
    void setPartCount(std::size_t count);

    /// All that has been added, in the order to draw it. It lasts until the scene changes.
    [[nodiscard]] std::span<const Instance> instances();
    /// The instances with keys from `from` up to `to`, which is included only if it is `lastKey`. They last until the
    /// next call.
    [[nodiscard]] std::span<const Run> runs(float from = -lastKey, float to = lastKey);
    /// The same for as long as `instances` are, and for no other scene: a buffer of them need not be filled again.
    [[nodiscard]] std::uint64_t revision();
    /// How many instances there are. It sorts nothing.
    [[nodiscard]] std::size_t size() const noexcept;

    /// The store that its instances point into.
    [[nodiscard]] const std::shared_ptr<TextureStore>& store() const noexcept;

private:
    void addTransformed(const Character& character, const Matrix& transform, const DrawOptions& options);

    std::unique_ptr<detail::SceneData> data_;
};

}  // namespace celdye
