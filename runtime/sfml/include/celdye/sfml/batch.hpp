#pragma once

#include <celdye/scene.hpp>
#include <celdye/sfml/renderer.hpp>
#include <celdye/sfml/shading.hpp>
#include <celdye/tilemap.hpp>

#include <SFML/Graphics/Drawable.hpp>
#include <SFML/Graphics/RenderStates.hpp>
#include <SFML/Graphics/View.hpp>

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace celdye {

namespace detail {
class BatchData;
}

class Sprite;

/// Any number of characters, of any assets and colours, in one draw call for each run on one atlas page.
///
/// It holds what it needs, so characters and assets may change or go once they are added. It draws with its own
/// shader: of the render states that it is given, the transform and the blend mode count. A blend mode acts on all
/// that is drawn at once as on one picture.
class Batch : public sf::Drawable {
public:
    /// Some of a batch's keys, to draw. The batch must outlive it.
    class Range : public sf::Drawable {
    private:
        friend class Batch;
        Range(detail::BatchData& batch, float from, float to) noexcept : batch_(&batch), from_(from), to_(to) {}
        void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

        detail::BatchData* batch_;
        float from_;
        float to_;
    };

    /// Counted since the last `clear`.
    struct Stats {
        std::size_t quads = 0;      ///< Those that were added.
        std::size_t drawCalls = 0;  ///< Those that drawing it has taken.
    };

    /// A key past every other. Ground layers have its negative.
    static constexpr float lastKey = Scene::lastKey;

    Batch();
    /// Batches of one renderer share its textures.
    explicit Batch(std::shared_ptr<Renderer> renderer);
    /// The batch that was moved from can only be assigned to or destroyed.
    Batch(Batch&& other) noexcept;
    Batch& operator=(Batch&& other) noexcept;
    ~Batch() override;

    /// Empties it, and keeps its memory and settings.
    void clear();
    /// The same, and until the next `clear`, `add` skips characters that `view` cannot show.
    void clear(const sf::View& view);

    /// Adds a character as it is now, with its pivot at `position`.
    void add(const Character& character, sf::Vector2f position, const DrawOptions& options = {});
    void add(const Character& character, const sf::Transform& transform, const DrawOptions& options = {});
    /// With the sprite's own transform, and its colour multiplied into the tint.
    void add(const Sprite& sprite, const DrawOptions& options = {});
    /// Adds the tiles of a map that are in view, or all of them if `clear` was given no view.
    void add(const Tilemap& map, sf::Vector2f position = {}, const MapOptions& options = {});
    void add(const Tilemap& map, const sf::Transform& transform, const MapOptions& options = {});

    /// The characters with keys from `from` up to, but not including, `to`. Ranges share one sort and one upload.
    [[nodiscard]] Range range(float from, float to) const& noexcept;
    void range(float from, float to) const&& = delete;

    /// Makes a character's y its default key.
    void setSortByY(bool sortByY) noexcept;
    /// Grades all that is added from now on, after each look's own grade. Tints, flashes and outlines come after it.
    /// Each look is worked out again when the grade changes, which costs as much as dyeing it.
    void setGrade(Grade grade) noexcept;
    /// Layers of these paths, such as `shadow`, go beneath every character, and get no outline or silhouette.
    /// Assets may lack them. Drawing throws `Error` if none has had a path, and one has a layer that is a slip away.
    void setGroundLayers(std::vector<std::string> paths);
    /// Lights all that is drawn; call it again whenever a light moves. Turning light on or off, or changing its mode,
    /// empties the batch. Throws `Error` for a light whose numbers make no sense.
    void setLighting(const std::optional<Lighting>& lighting);
    void setShading(std::optional<Shading> shading) noexcept;
    /// Empties the batch and splits it. Threads may `add` to different parts at once; equal keys go part by part.
    void setPartCount(std::size_t count);

    /// Counts, for a profiler's overlay.
    [[nodiscard]] Stats stats() const noexcept;
    /// What it draws.
    [[nodiscard]] Scene& scene() noexcept;

private:
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

    std::shared_ptr<Renderer> renderer_;
    std::unique_ptr<detail::BatchData> data_;
};

}  // namespace celdye
