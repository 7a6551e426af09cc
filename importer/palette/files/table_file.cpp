#include <celdye/palette_table.hpp>

#include "importer/base/files/folders.hpp"
#include "importer/base/image/image_file.hpp"
#include "importer/palette/formats/formats.hpp"
#include "importer/palette/formats/read_table.hpp"
#include "importer/palette/formats/table_formats.hpp"

#include <algorithm>
#include <iterator>
#include <locale>
#include <sstream>

namespace celdye {
namespace detail {
namespace {

bool holdsJsonTable(ByteSpan bytes) { return readJsonTable(parseJson(asText(bytes))).size() > 1; }

std::optional<float> parseStrength(std::string_view text) {
    std::istringstream in{std::string{text}};
    in.imbue(std::locale::classic());
    float value = 0;
    if (!(in >> value) || !in.eof()) return std::nullopt;
    if (value < 0 || value > 1) throw Error("a grade's strength is from 0 to 1, and not " + std::string{text});
    return value;
}

Grade parseOverlay(std::span<const std::string_view> parts) {
    float strength = 1;
    BlendMode mode = BlendMode::Normal;
    for (const std::string_view part : parts.subspan(1)) {
        if (const std::optional<float> number = parseStrength(part))
            strength = *number;
        else
            mode = parseBlendMode(part);
    }
    return Grade::overlay(parseColor(parts.front()), strength, mode);
}

Grade gradeOfTable(const Ramp& table, std::string_view row) {
    if (row.empty() && table.swatches.size() > 2)
        throw Error(concat("the table has ", table.swatches.size(), " rows"),
                    concat("Add the one to grade by, as in FILE:", table.swatches.back().name, "."));
    const Swatch& other = table.swatches[table.swatches.front().name == table.name ? 1 : 0];
    return Grade::table(table.colors, (row.empty() ? other : tableRow(table, row)).colors);
}

}  // namespace
}  // namespace detail

Ramp loadPaletteTable(const std::filesystem::path& file, const TableOptions& options,
                      std::vector<std::filesystem::path>& filesRead) {
    detail::ReadContext context;
    Ramp table = detail::readTable(file, options, context);
    std::ranges::copy(context.filesRead(), std::back_inserter(filesRead));
    return table;
}

bool isPaletteTable(const std::filesystem::path& file) {
    using namespace detail;
    const auto isTable = [&](ByteSpan bytes) {
        if (isPng(bytes)) return PictureTable{bytes}.isLabelled() && imageSize(bytes).height > 1;
        return extensionOf(file) == ".json" && !readJsonPalette(asText(bytes)) && holdsJsonTable(bytes);
    };
    std::error_code absent;
    return std::filesystem::is_directory(file, absent) || isOfKind(file, {"a table", isTable});
}

void savePaletteTable(const Ramp& table, const std::filesystem::path& file, const OutputOptions& options) {
    using namespace detail;
    std::vector<Swatch> rows = table.swatches;
    if (const auto own = std::ranges::find(rows, table.name, &Swatch::name); own != rows.end()) rows.erase(own);
    rows.insert(rows.begin(), {table.name, table.colors});
    if (extensionOf(file) == ".png")
        return writeOutput(file, sealPng(writePictureTable(rows), textureCall), sealedBy(textureCall, true), options);
    if (extensionOf(file) != ".json") throw Error("a table is saved as .png or .json").in(toUtf8(file));
    rows.front().name = sourceRow;
    writeOutput(file, toBytes(writeJsonTable(rows)), {"a table of palettes", holdsJsonTable}, options);
}

std::string describeAsJson(std::span<const Swatch> rows) { return detail::writeJsonTable(rows); }

Grade loadGrade(std::string_view text, TableOptions options, std::vector<std::filesystem::path>& filesRead) {
    using namespace detail;
    if (text.starts_with('#')) return parseOverlay(split(text, ':'));

    // A path can have colons of its own, so the longest that exists is meant.
    std::string_view path = text;
    std::error_code absent;
    while (!std::filesystem::exists(fromUtf8(path), absent) && path.find(':', 2) != std::string_view::npos)
        path = path.substr(0, path.rfind(':'));
    float strength = 1;
    std::string_view row;
    const bool isCube = extensionOf(fromUtf8(path)) == ".cube";
    for (const std::string_view part : split(text.substr(path.size()), ':')) {
        const bool mayBeStrength = isCube || part.find('.') != std::string_view::npos;
        if (part == "rows" || part == "columns")
            options.by = part == "rows" ? TableAxis::Rows : TableAxis::Columns;
        else if (const std::optional<float> number = mayBeStrength ? parseStrength(part) : std::nullopt)
            strength = *number;
        else if (!part.empty())
            row = part;
    }

    ReadContext context;
    Grade grade;
    if (isCube) {
        if (!row.empty()) throw Error(quote(row) + " is not a strength from 0 to 1");
        const Bytes bytes = context.read(fromUtf8(path));
        grade = naming(path, [&] { return Grade::cube(asText(bytes)); });
    } else {
        const Ramp table =
            readTable(fromUtf8(path), options, context, {"FILE:rows or FILE:columns", "`celdye palette table --base`"});
        grade = naming(path, [&] { return gradeOfTable(table, row); });
    }
    std::ranges::copy(context.filesRead(), std::back_inserter(filesRead));
    return grade.faded(strength);
}

}  // namespace celdye
