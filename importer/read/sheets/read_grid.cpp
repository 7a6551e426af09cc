#include "importer/read/sheets/read_grid.hpp"

#include "importer/base/image/cuts.hpp"
#include "importer/base/image/image_file.hpp"
#include "importer/base/text/unicode.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/rects.hpp"

#include <fmt/format.h>

#include <numeric>

namespace celdye::detail {
namespace {

constexpr std::chrono::milliseconds defaultDuration{100};

/// In columns and rows.
Size countCells(Size sheet, Size cell) {
    checkCanvas(cell);
    if (sheet.width % cell.width != 0 || sheet.height % cell.height != 0)
        throw Error(fmt::format("a sheet of {}x{} does not divide into cells of {}x{}", sheet.width, sheet.height,
                                cell.width, cell.height),
                    R"(Give its source the right "grid".)");
    const Size cells{sheet.width / cell.width, sheet.height / cell.height};
    checkLimit(areaOf(cells), maxCount, "frames");
    return cells;
}

std::vector<Clip> clipsOfRows(const std::vector<std::string>& names, Size cells, ReadContext& context) {
    if (names.empty()) return {};
    if (names.size() != static_cast<std::size_t>(cells.height)) {
        const std::string problem = fmt::format(R"("rows" names {}, but the sheet has {})", names.size(), cells.height);
        if (cells.height != 1) throw Error(problem, R"(Give its source the right "grid" and "rows".)");
        // Packs of sheets draw some moves, such as climbing, in one direction only.
        context.warn({problem + ", so it is one clip with no row in its name"});
        return {};
    }
    std::vector<Clip> clips;
    for (int row = 0; row < cells.height; ++row) {
        Clip& clip = clips.emplace_back(Clip{.name = names[row], .frames = std::vector<int>(cells.width)});
        std::iota(clip.frames.begin(), clip.frames.end(), row * cells.width);
    }
    return clips;
}

}  // namespace

std::uint64_t gridPixelBytes(ByteSpan bytes) { return areaOf(imageSize(bytes)) * bytesPerPixel(PixelFormat::Direct); }

Document readGrid(ByteSpan bytes, const std::filesystem::path& path, const Grid& grid, ReadContext& context) {
    const Size size = imageSize(bytes);
    const Size cell = grid.cell.value_or(size);
    const Size cells = countCells(size, cell);
    context.reservePixels(gridPixelBytes(bytes));
    const DecodedImage sheet = decodeImage(bytes, context.options().maxPixelBytes);

    Document document;
    document.canvas = {0, 0, cell.width, cell.height};
    document.layers.push_back({.name = printable(toUtf8(path.stem()))});
    document.clips = clipsOfRows(grid.rows, cells, context);
    const PaletteId palette = sheet.image.format == PixelFormat::Indexed ? PaletteId{0} : PaletteId{};
    if (palette) document.palettes.push_back({.colors = sheet.palette});

    for (int y = 0; y < size.height; y += cell.height) {
        for (int x = 0; x < size.width; x += cell.width) {
            Frame& frame = document.frames.emplace_back(Frame{.duration = grid.duration.value_or(defaultDuration)});
            const Rect drawn = drawnBounds(sheet.image, {x, y, cell.width, cell.height});
            if (drawn.empty()) continue;
            frame.cels.push_back({LayerId{0}, ImageId{document.images.size()}, palette, {drawn.x - x, drawn.y - y}});
            document.images.push_back(cropImage(sheet.image, drawn));
        }
    }
    return document;
}

}  // namespace celdye::detail
