#pragma once

#include "importer/bake/draft.hpp"
#include "importer/wardrobe/complaints.hpp"
#include "importer/wardrobe/wardrobe.hpp"

#include <optional>
#include <string>
#include <vector>

namespace celdye::detail {

/// One file of a wardrobe, with its layers and clips named as the wardrobe says.
struct Source {
    std::string file{};
    Draft draft{};
    AssetPtr pack{};              ///< If the file is one.
    std::string layer{};          ///< The path that its `layer` template gives, if it has one.
    std::size_t addedGroups = 0;  ///< How many of its first layers that path made.
    std::optional<Point> offset{};
    std::vector<int> looseFrames{};  ///< Those that stay on the timeline although no clip plays them.
    bool startsUnworn = false;
    bool timed = true;  ///< False for an image that was given no duration.
};

/// Finds and reads every file, on all cores. Bottom first.
[[nodiscard]] std::vector<Source> loadSources(const Wardrobe& wardrobe, ReadContext& context, Complaints& complaints);

}  // namespace celdye::detail
