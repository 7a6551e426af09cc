#pragma once

#include "importer/base/files/read_context.hpp"
#include "importer/base/text/json.hpp"

#include <array>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace celdye::detail {

/// Of a frame whose file does not say, as in Aseprite.
inline constexpr std::chrono::milliseconds defaultFrameDuration{100};

/// Cells that play in turn, forwards or backwards.
struct CellRun {
    int first = 0;
    int last = 0;
    bool flipX = false;
    bool flipY = false;
    std::optional<Time> duration{};
    std::vector<std::string> events{};  ///< On the first cell.
};

struct GridClip {
    std::string name{};
    std::vector<CellRun> runs{};
    std::optional<Time> duration{};
    int repeat = 0;
    bool optional = false;  ///< A sheet that ends before its cells merely lacks it.
};

/// How to cut a plain image into frames. With neither `rows` nor `clips`, the cells in reading order are one clip.
struct Grid {
    std::optional<Size> cell{};        ///< By default the whole image.
    std::optional<Size> count{};       ///< A character's columns and rows, from which the size of a cell can follow.
    std::optional<Size> characters{};  ///< How many of those the sheet holds, across and down.
    std::optional<int> columns{};      ///< Cells are numbered as if the sheet were only this wide.
    Point margin{};
    Point spacing{};
    std::optional<Color> key{};  ///< Stands for transparent.
    std::optional<Time> duration{};
    std::vector<std::string> rows{};                       ///< A clip for each row.
    bool loneRows = false;                                 ///< Whether a sheet of one row is expected among them.
    std::shared_ptr<const std::vector<GridClip>> clips{};  ///< Shared, since each source has a copy of the grid.
};

inline constexpr auto gridKeys =
    std::to_array<std::string_view>({"layout", "grid", "count", "characters", "columns", "margin", "spacing", "key",
                                     "duration", "rows", "loneRows", "clips"});

/// Overrides `grid` with those of the `gridKeys` that `json` has. A layout's file is looked for from `folder`.
void applyGridKeys(Grid& grid, const Json& json, const std::filesystem::path& folder, ReadContext& context);

/// The options that are set, as such keys.
[[nodiscard]] Json::Object gridKeysOf(const SheetOptions& options);

/// `grid`, overridden by the import's own options.
[[nodiscard]] Grid withSheetOptions(Grid grid, ReadContext& context);

}  // namespace celdye::detail
