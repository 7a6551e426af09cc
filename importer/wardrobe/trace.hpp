#pragma once

#include <celdye/error.hpp>
#include <celdye/id.hpp>

#include "runtime/combine/merge.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace celdye::detail {

/// A warning that only `check` reports. Those of one topic are alike, and read as one.
struct Finding {
    std::string topic;
    Warning warning;
};

/// Where the pieces of an asset came from.
struct Trace {
    struct File {
        std::string name;
        std::vector<LayerId> layers{};  ///< Sorted.
    };

    std::vector<File> files{};
    std::vector<std::vector<SourceFrame>> frames{};  ///< For each frame of the timeline. Empty if there is no wardrobe.
    std::vector<Finding> findings{};
    bool orderedPalette = false;  ///< Whether a wardrobe's main palette has the order that the artist gave it.
};

}  // namespace celdye::detail
