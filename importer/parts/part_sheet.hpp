#pragma once

#include <celdye/picture.hpp>

#include "runtime/draw/draw_list.hpp"

#include <map>
#include <vector>

namespace celdye::detail::parts {

/// Collects the distinct images of quads, and packs them.
class PartSheet {
public:
    struct Packed {
        Picture picture;
        std::vector<Rect> areas;  ///< Of each image, by its number.
    };

    /// The number of the quad's image in its colours.
    [[nodiscard]] std::size_t add(const DrawItem& quad);

    /// Throws `Error` if the images do not fit the largest canvas.
    [[nodiscard]] Packed pack() const;

private:
    std::map<std::pair<ImageId, const DyedPalette*>, std::size_t> numbers_;
    std::vector<Picture> images_;
};

}  // namespace celdye::detail::parts
