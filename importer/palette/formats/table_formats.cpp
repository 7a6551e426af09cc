#include "importer/palette/formats/table_formats.hpp"

#include <celdye/import.hpp>

#include "importer/base/image/png.hpp"
#include "importer/base/text/json_keys.hpp"
#include "importer/palette/formats/art_palette.hpp"
#include "importer/palette/formats/formats.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>

namespace celdye::detail {
namespace {

using namespace std::string_view_literals;

/// An `iTXt` chunk's keyword, and then that it is not compressed and has no language.
constexpr std::string_view labelsHeading = "Palettes\0\0\0\0\0"sv;
constexpr std::size_t mostTableSwatches = 1 << 20;

void addJsonRows(std::vector<Swatch>& rows, const Json& json, const std::string& prefix) {
    for (const Json::Member& member : membersOf(&json)) {
        const std::string name = prefix + composeName(member.key);
        if (member.value.isArray()) rows.push_back({name, readJsonColors(member.value)});
        if (member.value.isObject()) addJsonRows(rows, member.value, name + ".");
        checkLimit(rows.size(), maxCount, "palettes");
    }
}

}  // namespace

std::vector<Swatch> readJsonTable(const Json& json) {
    std::vector<Swatch> rows;
    if (!json.isObject()) return rows;
    if (json.find("ramps") != nullptr || json.find("sources") != nullptr || json.find("frames") != nullptr) return rows;
    if (const Json* const replaces = json.find("replaces"); replaces != nullptr && json.find("version") != nullptr)
        return {{std::string{sourceRow}, readJsonColors(*replaces)}, {"1", readJsonColors(json["colors"])}};
    if (json.find("colors") == nullptr) addJsonRows(rows, json, "");
    return rows;
}

std::string writeJsonTable(std::span<const Swatch> rows) {
    Json::Object json;
    for (const Swatch& row : rows) {
        if (std::ranges::count(json, row.name, &Json::Member::key) != 0)
            throw Error("two rows are named " + quote(row.name), "Rename one of them.");
        Json::Array colors;
        for (const Color color : row.colors) colors.emplace_back(toShortHex(color));
        json.push_back({row.name, std::move(colors)});
    }
    return writeJson(std::move(json));
}

PictureTable::PictureTable(ByteSpan image) {
    const DecodedImage decoded = decodeImage(image, ImportOptions{}.maxPixelBytes);
    const Picture picture = toPicture(decoded.image, decoded.palette);
    if (isPng(image)) readLabels(image, picture.size());
    const Size cell = isLabelled() ? Size{1, 1} : largestFlatCell(picture);
    const Size size{picture.width() / cell.width, picture.height() / cell.height};
    checkLimit(areaOf(size), mostTableSwatches, "swatches in a table");
    swatches_ = Picture{size};
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x) swatches_.at(x, y) = picture.at(x * cell.width, y * cell.height);
}

void PictureTable::readLabels(ByteSpan png, Size size) {
    for (const PngChunk& chunk : splitPng(png)) {
        if (chunk.type != "iTXt" || !asText(chunk.checkedData()).starts_with(labelsHeading)) continue;
        const Json json = parseJson(asText(chunk.checkedData()).substr(labelsHeading.size()));
        for (const Json::Member& row : json.object()) labels_.push_back({row.key, row.value.integer(0, maxCount)});
    }
    // An editor can keep the text while it adds a row or enlarges the picture.
    if (std::ssize(labels_) != size.height || std::ranges::max(labels_, {}, &Label::length).length != size.width)
        labels_.clear();
}

std::vector<Swatch> PictureTable::lines(TableAxis axis) const {
    const bool inRows = axis == TableAxis::Rows;
    const bool labelled = inRows && isLabelled();
    std::vector<Swatch> lines(inRows ? swatches_.height() : swatches_.width());
    for (int line = 0; line < std::ssize(lines); ++line) {
        lines[line].name = labelled ? labels_[line].name : concat(line);
        std::vector<Color>& colors = lines[line].colors;
        for (int i = 0; i < (inRows ? swatches_.width() : swatches_.height()); ++i)
            colors.push_back(inRows ? swatches_.at(i, line) : swatches_.at(line, i));
        while (labelled && std::ssize(colors) > labels_[line].length && colors.back().a == 0) colors.pop_back();
    }
    const auto isClear = [](Color color) { return color.a == 0; };
    while (!labelled && lines.size() > 1 && std::ranges::all_of(lines.back().colors, isClear)) lines.pop_back();
    return lines;
}

Bytes writePictureTable(std::span<const Swatch> rows) {
    std::vector<PaletteFile> palettes;
    Json::Object labels;
    for (const Swatch& row : rows) {
        labels.push_back({row.name.empty() ? concat(palettes.size()) : row.name, row.colors.size()});
        palettes.push_back({row.colors});
    }
    Bytes png = encodePng(paletteTexture(palettes));
    Bytes chunk;
    appendPngChunk(chunk, "iTXt", asBytes(concat(labelsHeading, oneLineJson(std::move(labels)))));
    insertPngChunks(png, chunk);
    return png;
}

}  // namespace celdye::detail
