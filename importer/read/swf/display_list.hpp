#pragma once

#include "importer/read/movie/raster.hpp"
#include "importer/read/swf/container.hpp"
#include "importer/read/swf/library.hpp"

#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace celdye::detail::swf {

/// Puts a character at a depth, or changes what is there. What it leaves out stays as it was.
struct PlaceObject {
    int depth = 0;
    bool moves = false;  ///< Whether it changes what is there.
    std::optional<std::uint16_t> character{};
    std::optional<Matrix> matrix{};
    std::optional<ColorTransform> color{};
    std::optional<std::uint16_t> ratio{};
    std::string_view name{};
    int clipDepth = 0;
    std::shared_ptr<const std::vector<timeline::Filter>> filters{};
    std::optional<BlendMode> blend{};
    bool isolated = false;  ///< Goes with `blend`.
    std::optional<bool> visible{};
    bool hasScripts = false;
    bool hasOtherFilters = false;  ///< Ones that `filters` cannot hold.
};

/// Reads any version of the tag.
[[nodiscard]] PlaceObject readPlaceObject(Tag& tag);

/// What a button shows at rest. Reads either version of the tag, from after its id.
[[nodiscard]] std::vector<PlaceObject> readButton(Tag& tag);

/// Follows the changes that a SWF makes from each frame to the next, and records them as a symbol's keyframes.
class DisplayList {
public:
    explicit DisplayList(Library& library) noexcept : library_(&library) {}

    void place(const PlaceObject& place);
    void remove(int depth);
    void label(std::string_view name);
    void showFrame();

    [[nodiscard]] timeline::Symbol finish() &&;

private:
    struct Depth {
        std::vector<timeline::Track::Key> keys{};
        std::uint16_t character = 0;
        std::uint16_t ratio = 0;
    };

    /// What the depth holds on the frame being read, to be changed.
    [[nodiscard]] std::optional<timeline::Instance>& keyframe(Depth& depth) const;

    Library* library_;
    std::map<int, Depth> depths_;
    std::vector<timeline::Label> labels_;
    int frame_ = 0;
};

}  // namespace celdye::detail::swf
