#include "importer/read/sheets/read_grid.hpp"

#include "importer/base/image/cuts.hpp"
#include "importer/read/sheets/plain_image.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <map>
#include <tuple>

namespace celdye::detail {
namespace {

/// Where a grid's cells lie on one sheet.
struct Lattice {
    Size cell;
    Size count;  ///< The columns and rows of one character.
    Size characters{1, 1};
};

std::string gapsText(const Grid& grid) {
    if (grid.margin == Point{} && grid.spacing == Point{}) return {};
    return fmt::format(" with a margin of {},{} and a spacing of {},{}", grid.margin.x, grid.margin.y, grid.spacing.x,
                       grid.spacing.y);
}

/// How many times `unit` goes into the cells with their spacing, if it goes exactly.
std::optional<Size> divideSheet(Size sheet, const Grid& grid, Size unit) {
    // Some packers put spacing after the last cell too, and some sheets have a margin only on the top and left.
    for (const auto& [margins, lacking] : {std::pair{2, 1}, {2, 0}, {1, 1}}) {
        const Size span{sheet.width - margins * grid.margin.x + lacking * grid.spacing.x,
                        sheet.height - margins * grid.margin.y + lacking * grid.spacing.y};
        if (span.width > 0 && span.height > 0 && span.width % unit.width == 0 && span.height % unit.height == 0)
            return Size{span.width / unit.width, span.height / unit.height};
    }
    return std::nullopt;
}

Lattice latticeOfCells(Size sheet, Size cell, const Grid& grid) {
    checkCanvas(cell);
    const auto all = divideSheet(sheet, grid, {cell.width + grid.spacing.x, cell.height + grid.spacing.y});
    if (!all)
        throw Error(fmt::format("a sheet of {}x{} does not divide into cells of {}x{}{}", sheet.width, sheet.height,
                                cell.width, cell.height, gapsText(grid)),
                    R"(Give it the right "grid", "margin" and "spacing".)");
    const Size count = grid.count.value_or(*all);
    if (all->width % count.width != 0 || all->height % count.height != 0)
        throw Error(fmt::format("its {} by {} cells do not divide into characters of {} by {}", all->width, all->height,
                                count.width, count.height),
                    R"(Give it the right "grid".)");
    return {cell, count, {all->width / count.width, all->height / count.height}};
}

Lattice latticeOfCount(Size sheet, Size count, const Grid& grid, std::string_view name) {
    const auto cellFor = [&](Size characters) {
        const auto pitch = divideSheet(sheet, grid, {count.width * characters.width, count.height * characters.height});
        return pitch ? Size{pitch->width - grid.spacing.x, pitch->height - grid.spacing.y} : Size{};
    };
    // RPG Maker marks a sheet of one character with a `$`. Those from elsewhere lack it, but would cut into slivers.
    const bool markedAsOne = name.substr(0, name.find_first_not_of("!$")).find('$') != std::string_view::npos;
    if (grid.characters && !markedAsOne) {
        constexpr int narrowestCharacter = 16;
        const Size cell = cellFor(*grid.characters);
        if (cell.width > 0 && cell.height > 0 && (cell.width >= narrowestCharacter || cell.height < 2 * cell.width))
            return {cell, count, *grid.characters};
    }
    const Size cell = cellFor({1, 1});
    if (cell.width <= 0 || cell.height <= 0)
        throw Error(fmt::format("a sheet of {}x{} does not divide into {} columns and {} rows{}", sheet.width,
                                sheet.height, count.width, count.height, gapsText(grid)),
                    R"(Give it the right "layout" or "count".)");
    return {cell, count};
}

Lattice latticeOf(Size sheet, const Grid& grid, std::string_view name) {
    Lattice lattice = grid.cell ? latticeOfCells(sheet, *grid.cell, grid)
                                : latticeOfCount(sheet, grid.count.value_or(Size{1, 1}), grid, name);
    checkCanvas(lattice.cell);
    if (grid.columns.value_or(0) > lattice.count.width)
        throw Error(fmt::format("the sheet has {} columns of cells, but its layout has {}", lattice.count.width,
                                grid.columns.value_or(0)),
                    R"(For a sheet of one move, give "grid" and "rows" in place of a layout.)");
    lattice.count.width = grid.columns.value_or(lattice.count.width);
    return lattice;
}

/// Puts the cells that are asked for on the timeline, one frame each time, and cuts each only once.
class GridCutter {
public:
    /// With no sheet, every cell is empty.
    GridCutter(Document& document, const PlainImage* sheet, const Grid& grid, Lattice lattice, ReadContext& context)
        : document_(document), sheet_(sheet), grid_(grid), lattice_(lattice), context_(context) {}

    /// Returns their frames.
    std::vector<int> add(const CellRun& run, std::optional<Time> clipDuration = {}) {
        const int length = std::abs(run.last - run.first) + 1;
        const std::size_t characters = areaOf(lattice_.characters);
        checkLimit((document_.frames.size() + length) * characters, maxCount, "frames");
        const Time duration =
            run.duration.value_or(clipDuration.value_or(grid_.duration.value_or(defaultFrameDuration)));

        std::vector<int> frames;
        for (int step = 0; step < length; ++step) {
            frames.push_back(static_cast<int>(document_.frames.size()));
            Frame& frame = document_.frames.emplace_back(Frame{.duration = duration});
            for (std::size_t character = 0; character < characters && sheet_ != nullptr; ++character) {
                const Cel& cel =
                    celOf(static_cast<int>(character), run.first + (run.last < run.first ? -step : step), run);
                if (cel.image) frame.cels.push_back(cel);
            }
        }
        for (const std::string& event : run.events) document_.frames[frames.front()].events.push_back({event});
        return frames;
    }

private:
    [[nodiscard]] Rect areaOfCell(int character, int cell) const noexcept {
        const auto [size, count, characters] = lattice_;
        const int column = character % characters.width * count.width + cell % count.width;
        const int row = character / characters.width * count.height + cell / count.width;
        return {grid_.margin.x + column * (size.width + grid_.spacing.x),
                grid_.margin.y + row * (size.height + grid_.spacing.y), size.width, size.height};
    }

    const Cel& celOf(int character, int cell, const CellRun& run) {
        const auto [known, isNew] = cels_.try_emplace({character, cell, run.flipX, run.flipY});
        Cel& cel = known->second;
        if (!isNew) return cel;
        cel = sheet_->cut(areaOfCell(character, cell), document_);
        cel.order = lattice_.characters == Size{1, 1} ? 0 : character + 1;
        cel.layer = LayerId{static_cast<std::size_t>(cel.order)};
        if (!cel.image) return cel;

        Image& image = document_.images.back();
        context_.reservePixels(image.bytes.size());
        if (!run.flipX && !run.flipY) return cel;
        image = flipImage(image, run.flipX, run.flipY);
        if (run.flipX) cel.offset.x = lattice_.cell.width - cel.offset.x - image.size.width;
        if (run.flipY) cel.offset.y = lattice_.cell.height - cel.offset.y - image.size.height;
        return cel;
    }

    Document& document_;
    const PlainImage* sheet_;
    const Grid& grid_;
    Lattice lattice_;
    ReadContext& context_;
    std::map<std::tuple<int, int, bool, bool>, Cel> cels_;
};

/// Whether each row is a clip.
bool checkRows(const Grid& grid, int rows, ReadContext& context) {
    const std::vector<std::string>& names = grid.rows;
    if (names.empty() || std::ssize(names) == rows) return !names.empty();
    const std::string problem = fmt::format(R"("rows" names {}, but the sheet has {})", names.size(), rows);
    if (rows != 1) throw Error(problem, R"(Give it the right "grid" and "rows".)");
    // Packs of sheets draw some moves, such as climbing, in one direction only.
    if (!grid.loneRows) context.warn({problem + ", so it is one clip with no row in its name"});
    return false;
}

/// Whether the sheet has all the clip's cells. Throws if it must.
bool checkCells(const GridClip& clip, Size count) {
    for (const CellRun& run : clip.runs) {
        const int furthest = std::max(run.first, run.last);
        if (std::cmp_less(furthest, areaOf(count))) continue;
        if (clip.optional) return false;
        throw Error(fmt::format("clip {}: cell {} is past the sheet, whose {} by {} cells end at {}", quote(clip.name),
                                furthest, count.width, count.height, areaOf(count) - 1),
                    "Cells count from 0 along the rows.");
    }
    return true;
}

void addListedClips(Document& document, GridCutter& cutter, std::span<const GridClip> clips, Size count) {
    for (const GridClip& listed : clips) {
        if (!checkCells(listed, count)) continue;
        Clip clip{.name = listed.name, .repeat = listed.repeat};
        naming("clip " + quote(listed.name), [&] {
            for (const CellRun& run : listed.runs)
                for (const int frame : cutter.add(run, listed.duration)) clip.frames.push_back(frame);
            checkLimit(clip.frames.size() * clip.repeat, maxCount, "played frames");
        });
        document.clips.push_back(std::move(clip));
    }
    if (document.clips.empty()) throw Error("the sheet ends before the cells of every clip", R"(Check its "grid".)");
}

/// The first is worn.
std::vector<Layer> characterLayers(std::size_t count) {
    checkLimit(count + 1, maxCount, "layers");
    std::vector<Layer> layers{{.name = "character", .group = true}};
    for (std::size_t i = 1; i <= count; ++i)
        layers.push_back({.name = std::to_string(i), .parent = LayerId{0}, .visible = i == 1});
    return layers;
}

Document cutGrid(ByteSpan bytes, const std::filesystem::path& path, const Grid& grid, bool blank,
                 ReadContext& context) {
    Document document = oneLayerDocument(toUtf8(path.stem()));
    const Lattice lattice = latticeOf(imageSize(bytes), grid, document.layers[0].name);
    const auto [columns, rows] = lattice.count;
    if (!grid.clips) checkLimit(areaOf(lattice.count), maxCount, "frames");
    if (lattice.characters != Size{1, 1}) document.layers = characterLayers(areaOf(lattice.characters));
    document.canvas = {0, 0, lattice.cell.width, lattice.cell.height};

    std::optional<PlainImage> sheet;
    if (!blank) {
        context.expectPixels(expectedSheetBytes(bytes, grid));
        sheet.emplace(decodeImage(bytes, context.options().maxPixelBytes), grid.key, document);
        sheet->readMaps(path, context);
    }
    GridCutter cutter{document, sheet ? &*sheet : nullptr, grid, lattice, context};
    if (checkRows(grid, rows, context)) {
        for (int row = 0; row < rows; ++row)
            document.clips.push_back({grid.rows[row], cutter.add({row * columns, (row + 1) * columns - 1})});
    } else if (!grid.clips) {
        cutter.add({0, rows * columns - 1});
    }
    document.openEndedClips = grid.clips ? document.clips.size() : std::max<std::size_t>(document.clips.size(), 1);
    if (grid.clips) addListedClips(document, cutter, *grid.clips, lattice.count);
    return document;
}

}  // namespace

Document readGrid(ByteSpan bytes, const std::filesystem::path& path, const Grid& grid, ReadContext& context) {
    return cutGrid(bytes, path, grid, false, context);
}

Document readBlankGrid(ByteSpan bytes, const std::filesystem::path& path, const Grid& grid, ReadContext& context) {
    return cutGrid(bytes, path, grid, true, context);
}

std::uint64_t expectedSheetBytes(ByteSpan bytes, const Grid& grid) {
    // A layer of a character fills less than an eighth of its cells. Counting that much bounds the time that decoding
    // takes, and counting large sheets whole bounds the memory that the threads hold at once.
    constexpr std::uint64_t largeSheetBytes = 16 << 20;
    const std::uint64_t whole = imagePixelBytes(bytes);
    return (grid.cell || grid.count) && whole < largeSheetBytes ? whole / 8 : whole;
}

}  // namespace celdye::detail
