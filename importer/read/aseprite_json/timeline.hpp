#pragma once

#include "importer/base/files/read_context.hpp"
#include "importer/read/aseprite_json/place_entries.hpp"

#include <vector>

namespace celdye::detail::sheet {

/// The sprites of an export laid end to end, without the frames that lie outside the exported tags.
struct Timeline {
    struct Shown {
        const Entry* entry = nullptr;
        LayerId layer{};  ///< Nothing if the entry shows all layers at once.
    };
    struct Moment {
        int sourceFrame = 0;
        std::size_t run = 0;
        std::vector<Shown> shown{};  ///< None on a frame that `--ignore-empty` left out.
    };

    std::vector<Moment> moments;
    std::vector<std::vector<LayerId>> layersOfRuns;  ///< Those that each run has entries for, bottom first.
    std::vector<Tag> tags;                           ///< With ranges in `moments`.
};

/// Warns of each tag that it drops.
[[nodiscard]] Timeline buildTimeline(const SheetExport& data, ReadContext& context);

}  // namespace celdye::detail::sheet
