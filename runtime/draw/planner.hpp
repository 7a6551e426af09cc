#pragma once

#include <celdye/character.hpp>

#include "runtime/character/pose.hpp"
#include "runtime/draw/draw_list.hpp"

#include <span>
#include <vector>

namespace celdye::detail {

/// Turns characters into draw lists. It keeps its memory, so that planning allocates nothing once it is warm.
class Planner {
public:
    /// The items point into the characters' assets and looks, and last until the next call. `ground` lists
    /// layers of `character` to treat as the ground, beside those that its art marks.
    [[nodiscard]] DrawItems plan(const Character& character, std::span<const Attachment> attachments = {},
                                 std::span<const LayerId> ground = {});
    /// The same, with each layer of tiles still one item, for a caller that wants only the tiles in view.
    [[nodiscard]] DrawItems planWithGrids(const Character& character, std::span<const Attachment> attachments = {},
                                          std::span<const LayerId> ground = {});

private:
    class Walk;

    /// A layer that the walk is inside of.
    struct Level {
        LayerId layer{};
        Placement world{};
        bool flattens = false;
        LayerId childrenMask{};  ///< The mask of the run of children that is open.
        bool maskIsForOne = false;
    };

    std::span<const LayerId> ground_;
    DrawList items_;
    DrawList expanded_;
    bool hasGrids_ = false;
    std::vector<ShownCel> cels_;
    std::vector<Level> levels_;
};

}  // namespace celdye::detail
