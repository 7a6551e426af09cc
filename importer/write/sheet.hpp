// A reel as a picture, and the JSON that Aseprite would write for that.
#pragma once

#include <celdye/picture.hpp>

#include "importer/base/files/output_plan.hpp"
#include "importer/write/reel.hpp"

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace celdye::detail {

/// What the seals of exported files say.
inline constexpr std::string_view exportCall = "export";

/// Whole frames on a grid, which every engine's importer reads. Equal frames share a cell.
struct Sheet {
    Picture picture;
    std::vector<Rect> cells;  ///< For each shot.

    friend bool operator==(const Sheet&, const Sheet&) = default;
};

[[nodiscard]] Sheet drawSheet(const Reel& reel, const std::function<Picture(const Shot&)>& draw);

/// Pictures of one size in rows of `columns`. Throws `Error` past the limit on pixels.
[[nodiscard]] Picture layOutGrid(std::span<const Picture> cells, int columns);

/// For a grid that is about as wide as it is high.
[[nodiscard]] int squareColumns(std::size_t cells) noexcept;

/// The one layer that a sheet shows.
struct SheetLayer {
    struct CelNote {
        UserData userData{};
        int zIndex = 0;
    };

    std::vector<std::string> path{};  ///< The groups around it, and then its own name.
    bool split = false;               ///< Whether it is one layer of a look, and not all of them flattened.
    BlendMode blend = BlendMode::Normal;
    std::vector<CelNote> cels{};  ///< For each shot.
};

/// Aseprite's JSON-array, with frames named by number as Phaser needs, and the `animations` that Pixi reads.
[[nodiscard]] std::string sheetJson(const Reel& reel, const Sheet& sheet, const SheetLayer& layer,
                                    std::string_view imageName, std::string_view seal = {});

/// That JSON, with `png` beside it. `kind` is what the JSON may replace.
void planSheet(OutputPlan& plan, const std::filesystem::path& json, const FileKind& kind, const Reel& reel,
               const Sheet& sheet, const SheetLayer& layer, Bytes png);

}  // namespace celdye::detail
