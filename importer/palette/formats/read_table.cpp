#include "importer/palette/formats/read_table.hpp"

#include "importer/base/files/folders.hpp"
#include "importer/base/image/color_tally.hpp"
#include "importer/base/text/unicode.hpp"
#include "importer/palette/formats/formats.hpp"
#include "importer/palette/formats/lines.hpp"
#include "importer/palette/formats/table_formats.hpp"

#include <algorithm>
#include <set>

namespace celdye {
namespace detail {
namespace {

/// How many of some colours the art has.
struct Fit {
    std::size_t found = 0;
    std::size_t of = 0;

    [[nodiscard]] double share() const { return found == 0 ? 0 : static_cast<double>(found) / static_cast<double>(of); }
};

std::vector<Swatch> readFolderTable(const std::filesystem::path& folder, ReadContext& context) {
    std::vector<Swatch> rows;
    for (const std::filesystem::path& name : context.search(folder)) {
        const std::string extension = extensionOf(name);
        if (toUtf8(name).starts_with('.') || !formatByExtension(extension)) continue;
        const Bytes bytes = context.read(folder / name);
        if (!belongsAmongPalettes(bytes, extension)) continue;
        if (const std::optional<PaletteFile> palette =
                naming(toUtf8(name), [&] { return ownPalette(bytes, extension); }))
            rows.push_back({composeName(toUtf8(name.stem())), palette->colors});
    }
    if (rows.empty()) throw Error("the folder has no palette files");
    return rows;
}

class TableReader {
public:
    TableReader(const TableOptions& options, TableWords words) : options_(options), words_(words) {}

    Ramp fromFile(ByteSpan bytes, std::string_view extension) {
        const std::optional<PaletteFormat> format = detectPaletteFormat(bytes, extension);
        if (format == PaletteFormat::Png) {
            const PictureTable picture{bytes};
            Ramp table{.swatches = picture.lines(options_.by ? *options_.by : axisOf(picture))};
            const Swatch base = options_.base.empty() ? table.swatches.front() : tableRow(table, options_.base);
            return drawnIn(base, std::move(table));
        }
        if (format != PaletteFormat::Json) throw notATable();
        return fromRows(readJsonTable(parseJson(asText(bytes))));
    }

    Ramp fromRows(std::vector<Swatch> rows) {
        const auto isSource = [](const Swatch& row) { return lowerCase(row.name) == sourceRow; };
        if (rows.empty()) throw notATable();
        std::ranges::stable_partition(rows, isSource);
        Ramp table{.swatches = std::move(rows)};
        const Swatch base = !options_.base.empty()             ? tableRow(table, options_.base)
                            : isSource(table.swatches.front()) ? table.swatches.front()
                                                               : bestFitting(table.swatches);
        return drawnIn(base, std::move(table));
    }

private:
    static Error notATable() {
        return Error("this is not a table of palettes",
                     R"(Give a picture with a palette in each row, JSON such as {"source": [...], "blue": [...]}, )"
                     "or a folder of palettes.");
    }

    Ramp drawnIn(const Swatch& base, Ramp table) {
        if (table.swatches.size() < 2)
            throw Error("the table has only one palette", "Add a row for each variant beneath the art's colours.");
        if (options_.art && fitOf(base.colors).found == 0)
            throw Error(concat("row ", quote(base.name), " matches none of the art's colours"),
                        concat("If the art is drawn in another row, name that with ", words_.base, "."));
        table.name = base.name;
        table.colors = base.colors;
        return table;
    }

    /// The first row and the first column share their first colour, which therefore tells nothing.
    TableAxis axisOf(const PictureTable& picture) {
        if (picture.isLabelled()) return TableAxis::Rows;
        const std::string remedy = concat("Say which with ", words_.by, ".");
        constexpr std::string_view unclear = "it is not clear whether its palettes are its rows or its columns";
        if (!options_.art || !options_.base.empty()) throw Error(unclear, remedy);

        const std::vector<Color> row = picture.lines(TableAxis::Rows).front().colors;
        const std::vector<Color> column = picture.lines(TableAxis::Columns).front().colors;
        const Fit across = fitOf(row, row.front());
        const Fit down = fitOf(column, row.front());
        const auto beats = [](Fit one, Fit other) {
            return one.found > 0 && (other.found == 0 || one.share() - other.share() >= 0.5 ||
                                     (one.found == one.of && other.found < other.of));
        };
        if (beats(across, down)) return TableAxis::Rows;
        if (beats(down, across)) return TableAxis::Columns;
        if (across.found == 0 && fitOf(row).found == 0)
            throw Error("neither its first row nor its first column matches any of the art's colours",
                        concat("Put the art's colours first, or use ", words_.by, ", and ", words_.base, "."));
        if (row.size() == 1 || column.size() == 1) return row.size() == 1 ? TableAxis::Rows : TableAxis::Columns;
        throw Error(unclear, remedy);
    }

    const Swatch& bestFitting(std::span<const Swatch> rows) {
        const std::string remedy =
            concat(R"(Call the row that the art is drawn in "source", or name it with )", words_.base, ".");
        if (!options_.art) throw Error("it does not say which palette the art is drawn in", remedy);
        std::vector<std::pair<std::size_t, double>> scores;
        for (const Swatch& row : rows) {
            const Fit fit = fitOf(row.colors);
            scores.emplace_back(fit.share() >= 0.5 ? fit.found : 0, fit.share());
        }
        const std::size_t best = std::ranges::max_element(scores) - scores.begin();
        if (scores[best].first == 0) throw Error("none of its palettes matches the art's colours", remedy);
        for (std::size_t i = 0; i < rows.size(); ++i)
            if (scores[i] == scores[best] && rows[i].colors != rows[best].colors)
                throw Error(concat(quote(rows[best].name), " and ", quote(rows[i].name), " match the art equally well"),
                            remedy);
        return rows[best];
    }

    Fit fitOf(std::span<const Color> colors, Color except = transparent) {
        if (!art_) {
            art_ = options_.art();
            std::ranges::sort(*art_, {}, rgbKey);
        }
        Fit fit;
        std::set<std::uint32_t> seen;
        if (except.a != 0) seen.insert(rgbKey(except));
        for (const Color color : colors) {
            if (color.a == 0 || !seen.insert(rgbKey(color)).second) continue;
            const auto isNear = [&](Color drawn) { return channelDistance(drawn, color) <= options_.tolerance; };
            ++fit.of;
            if (std::ranges::binary_search(*art_, rgbKey(color), {}, rgbKey) ||
                (options_.tolerance > 0 && std::ranges::any_of(*art_, isNear)))
                ++fit.found;
        }
        return fit;
    }

    const TableOptions& options_;
    TableWords words_;
    std::optional<std::vector<Color>> art_;
};

}  // namespace

Ramp readTable(const std::filesystem::path& file, const TableOptions& options, ReadContext& context, TableWords words) {
    TableReader reader{options, words};
    if (!context.list(file).empty())
        return naming(toUtf8(file), [&] { return reader.fromRows(readFolderTable(file, context)); });
    const Bytes bytes = context.read(file);
    return naming(toUtf8(file), [&] { return reader.fromFile(bytes, extensionOf(file)); });
}

}  // namespace detail

const Swatch& tableRow(const Ramp& table, std::string_view row) {
    using namespace detail;
    const std::vector<Swatch>& rows = table.swatches;
    if (const auto named = std::ranges::find(rows, composeName(row), &Swatch::name); named != rows.end()) return *named;
    const std::optional<std::size_t> number = parseWhole(row);
    if (!number) throw unknownName("row", row, rows, &Swatch::name);
    if (*number >= rows.size())
        throw Error(concat("no row ", row, " in a table of ", rows.size()), "Rows count from 0.");
    return rows[*number];
}

}  // namespace celdye
