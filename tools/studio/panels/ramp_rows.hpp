#pragma once

#include "tools/studio/desk.hpp"

#include <optional>
#include <string>
#include <vector>

namespace celdye::studio {

/// The ramps with their swatches, to dye everywhere or in one slot.
class RampRows {
public:
    void draw(Desk& desk);

private:
    void drawScope(const Asset& asset);
    void listRamps(const Look& look);

    std::string slot_;  ///< Empty dyes everywhere.
    /// What `ramps_` were found for.
    std::optional<std::pair<Look, std::string>> listed_;
    std::vector<RampId> ramps_;
};

}  // namespace celdye::studio
