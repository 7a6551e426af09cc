#pragma once

#include "importer/flash/format/container.hpp"
#include "importer/timeline/filters.hpp"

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

}  // namespace celdye::detail::swf
