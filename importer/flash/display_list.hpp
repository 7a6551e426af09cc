#pragma once

#include "importer/flash/format/place_object.hpp"
#include "importer/flash/library.hpp"

#include <map>

namespace celdye::detail::swf {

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
