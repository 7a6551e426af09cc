#include "importer/build/init/find_sources.hpp"

#include "importer/base/files/parallel.hpp"
#include "importer/base/text/unicode.hpp"
#include "importer/build/init/guess_grid.hpp"
#include "importer/build/wardrobe/pattern.hpp"
#include "importer/read/sheets/read_grid.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace celdye::detail {
namespace {

namespace fs = std::filesystem;

/// The rows of the public character sets that have a sheet for each move.
constexpr auto usualRows = std::to_array<std::string_view>({"up", "left", "down", "right"});

/// A folder, or a file, on its way into the wardrobe.
struct InitInput {
    Survey survey;
    Layout layout{};
};

std::vector<ArtFile*> sheetsIn(std::span<InitInput> inputs) {
    std::vector<ArtFile*> sheets;
    for (InitInput& input : inputs)
        for (std::size_t i = 0; ArtFile & file : input.survey.files)
            if (input.survey.isDrawing(i++) && file.size && file.numbering.empty()) sheets.push_back(&file);
    return sheets;
}

/// A sheet that has the usual rows at a multiple of the usual size, as for wings or a long sword.
std::optional<int> oversizeCell(Size size, const Grid& grid) {
    if (!grid.cell || grid.cell->width != grid.cell->height || grid.rows.empty()) return std::nullopt;
    const int side = size.height / static_cast<int>(grid.rows.size());
    const bool fits = side > grid.cell->height && side % grid.cell->height == 0 && size.width % side == 0 &&
                      size.height % static_cast<int>(grid.rows.size()) == 0;
    return fits ? std::optional{side} : std::nullopt;
}

Grid gridOf(const Json::Object& keys, ReadContext& context) {
    Grid grid;
    applyGridKeys(grid, keys, {}, context);
    return grid;
}

/// For each sheet, why the grid does not fit it, or nothing.
std::vector<std::string> tryGrid(std::span<ArtFile* const> sheets, const Grid& grid, const ImportOptions& options) {
    std::vector<std::string> faults(sheets.size());
    const auto tryOne = [&](std::size_t i) {
        const fs::path path = fromUtf8(sheets[i]->path);
        Grid own = grid;
        if (const std::optional<int> side = oversizeCell(*sheets[i]->size, grid)) own.cell = {*side, *side};
        try {
            ReadContext trial{options};
            static_cast<void>(readGrid(readFile(path), path, own, trial));
        } catch (const Error& error) {
            faults[i] = split(error.what(), '\n').front();
        }
    };
    parallelFor(sheets.size(), tryOne, options.threads);
    return faults;
}

/// Sheets that are named after their moves, and have four rows, have one for each direction.
void guessRows(FoundSources& found, std::span<ArtFile* const> sheets, ReadContext& context) {
    const Grid grid = gridOf(found.sheets, context);
    if (!grid.cell || grid.clips || grid.margin != Point{} || grid.spacing != Point{}) return;
    const auto withRows = [&](int rows) {
        return std::ranges::count(sheets, rows * grid.cell->height, [](const ArtFile* it) { return it->size->height; });
    };
    const bool namesMoves = std::ranges::any_of(
        sheets, [](const ArtFile* it) { return !it->names.empty() && namesMove(it->names.back()); });
    if (grid.rows.empty() && namesMoves && 2 * withRows(4) > std::ssize(sheets)) {
        found.sheets.push_back({"rows", Json::Array(usualRows.begin(), usualRows.end())});
        found.sheetsComment += " The order of the rows is a guess: look at a sheet.";
    }
    if (Json{found.sheets}.find("rows") != nullptr && withRows(1) > 0) found.sheets.push_back({"loneRows", true});
}

/// Adds guesses to the keys that were given. A few sheets that do not fit are left out; a guess that many do not fit is
/// only mentioned.
void chooseSheets(FoundSources& found, std::span<InitInput> inputs, ReadContext& context) {
    const ImportOptions& options = context.options();
    const std::vector<ArtFile*> sheets = sheetsIn(inputs);
    const Json::Object given = gridKeysOf(options.sheets);
    if (!options.sheets.grid && options.sheets.layout.empty()) {
        std::vector<fs::path> paths;
        paths.reserve(sheets.size());
        for (const ArtFile* sheet : sheets) paths.push_back(fromUtf8(sheet->path));
        found.sheets = guessSheets(paths);
        if (options.sheets.key) std::erase_if(found.sheets, [](const Json::Member& it) { return it.key == "key"; });
        if (!found.sheets.empty()) found.sheetsComment = " Guessed from the pixels.";
    }
    found.sheets.insert(found.sheets.end(), given.begin(), given.end());
    guessRows(found, sheets, context);
    if (found.sheets.empty()) return;

    const Grid grid = gridOf(found.sheets, context);
    const std::vector<std::string> faults = tryGrid(sheets, grid, options);
    const auto misfit = std::ranges::find_if_not(faults, &std::string::empty);
    if (!found.sheetsComment.empty() && 5 * std::ranges::count(faults, "") < 4 * std::ssize(faults)) {
        found.sheetsComment =
            concat(" Most look like ", oneLineJson(found.sheets),
                   ", but not all: ", printable(sheets[misfit - faults.begin()]->path), ": ", printable(*misfit));
        found.sheets = given;
        return;
    }
    for (std::size_t i = 0; i < sheets.size(); ++i) {
        if (!sheets[i]->names.empty()) sheets[i]->fault = faults[i];
        sheets[i]->cell = oversizeCell(*sheets[i]->size, grid);
    }
}

/// A recolour has the size of its drawing, and so its cells or its fault.
void followDrawings(std::span<ArtFile> files, const Grid& grid) {
    for (ArtFile& file : files) {
        if (!file.variant || !file.isUsed()) continue;
        const ArtFile& drawing = files[file.variant->drawing];
        file.cell = oversizeCell(*file.size, grid);
        if (!drawing.isUsed())
            file.fault = drawing.fault;
        else if (grid.cell && file.size->height != drawing.size->height &&
                 (file.size->height % grid.cell->height != 0 || file.size->width % grid.cell->width != 0))
            file.fault = concat("its size differs from that of ", drawing.path, ", and does not divide into cells");
    }
}

enum class Gaps : std::uint8_t { ItemAndClip, Clip, None };

Json sourceOf(const InitInput& input, std::size_t number, Gaps gaps) {
    const ArtFile& file = input.survey.files[number];
    Place place = *input.layout.places[number];
    if (place.slot.empty()) return file.path;

    std::vector<std::string> names = file.names;
    const auto openGap = [&](std::size_t name, std::string_view gap) {
        names[name].replace(0, file.nameWithoutColor(name).size(), gap);
    };
    if (gaps == Gaps::ItemAndClip && place.itemName) openGap(*place.itemName, place.item = "{item}");
    const bool clipGap = gaps != Gaps::None && place.clipName;
    if (clipGap) openGap(*place.clipName, "{clip}");
    fs::path files = input.survey.input;
    for (const std::string& name : names) files /= fromUtf8(name);
    std::string numbering = file.numbering;
    if (constexpr std::string_view again = "/{clip}"; numbering.starts_with(again))
        numbering.replace(1, again.size() - 1, names.back());
    files += fromUtf8(numbering + file.path.substr(file.path.rfind('.')));

    Json::Object source{{"layer", place.layer()}, {"files", toUtf8(files.lexically_normal())}};
    if (!clipGap && !place.clip.empty()) source.push_back({"clip", place.clip});
    if (place.bodies.size() == 1) source.push_back({"body", place.bodies[0]});
    if (place.bodies.size() > 1) source.push_back({"body", Json::Array(place.bodies.begin(), place.bodies.end())});
    if (place.z != 0) source.push_back({"z", place.z});
    if (file.cell) source.push_back({"grid", Json::Array{*file.cell, *file.cell}});
    return source;
}

/// Gives each file the widest of its patterns that matches only files which have that same pattern.
void addPatterns(Json::Array& sources, const InitInput& input, ReadContext& context) {
    constexpr std::array widths{Gaps::ItemAndClip, Gaps::Clip, Gaps::None};
    std::vector<std::size_t> drawings;
    std::map<std::string, std::size_t> sharers;
    for (std::size_t file = 0; file < input.layout.places.size(); ++file) {
        if (!input.layout.places[file]) continue;
        drawings.push_back(file);
        std::set<std::string> own;
        for (const Gaps gaps : widths) own.insert(writeJson(sourceOf(input, file, gaps)));
        for (const std::string& source : own) ++sharers[source];
    }
    // The first source with a clip sets its timing, so the default body leads.
    const std::vector<std::string>& bodies = input.layout.bodies;
    std::ranges::stable_sort(drawings, {}, [&](std::size_t file) {
        const Place& place = *input.layout.places[file];
        const auto body = place.bodies.empty() ? 0 : std::ranges::find(bodies, place.bodies[0]) - bodies.begin();
        return std::tuple{input.survey.files[file].names.size() > 1, depthOfSlot(place.slot), place.slot, place.z != 0,
                          body};
    });

    std::map<std::string, bool> fits;
    for (const std::size_t file : drawings) {
        for (const Gaps gaps : widths) {
            const Json source = sourceOf(input, file, gaps);
            const bool exact = source.isString() || source["files"].string().find('{') == std::string::npos;
            const auto [tried, isNew] = fits.try_emplace(writeJson(source), exact);
            if (isNew && !exact)
                tried->second = findFiles({}, source["files"].string(), context).size() == sharers[tried->first];
            if (!tried->second && gaps != Gaps::None) continue;
            if (isNew) sources.push_back(source);
            break;
        }
    }
}

InitFile reportFile(const InitInput& input, const ArtFile& file, const Place* place, const Grid& grid,
                    const std::map<std::string, std::string>& rampOfLayer) {
    const fs::path path = fromUtf8(file.path);
    InitFile report{.path = file.names.empty() ? file.path : toUtf8(path.lexically_relative(input.survey.input)),
                    .leftOut = file.isArt ? file.fault : ""};
    if (place == nullptr) return report;
    report.layer = place->layer();
    if (!place->bodies.empty()) report.body = place->bodies[0];
    if (const auto ramp = rampOfLayer.find(place->mainLayer()); file.variant && ramp != rampOfLayer.end()) {
        report.ramp = ramp->second;
        report.swatch = composeName(file.variant->swatch);
    }
    if (file.size && grid.cell && file.size->height > file.cell.value_or(grid.cell->height))
        for (const std::string& row : grid.rows)
            report.clips.push_back(place->clip.empty() ? row : concat(place->clip, "_", row));
    if (report.clips.empty()) report.clips = {place->clip.empty() ? "default" : place->clip};
    return report;
}

void addInput(FoundSources& found, InitInput& input, const Grid& grid, ReadContext& context) {
    std::vector<ArtFile>& files = input.survey.files;
    followDrawings(files, grid);
    if (std::ranges::none_of(files, &ArtFile::isUsed)) {
        const auto last = std::ranges::find(files.rbegin(), files.rend(), true, &ArtFile::isArt);
        throw Error("has no art that celdye reads",
                    last == files.rend() ? "" : printable(concat(last->path, ": ", last->fault)))
            .in(toUtf8(input.survey.input));
    }
    input.layout = layOut(input.survey);
    std::map<std::string, std::string> rampOfLayer;
    const std::size_t earlier = learnRamps(found.ramps, files, input.layout);
    for (const LearnedRamp& ramp : std::span{found.ramps}.subspan(earlier))
        for (const std::string& layer : ramp.layers) rampOfLayer[layer] = ramp.ramp.name;

    ReadContext quiet = context.fork();
    addPatterns(found.sources, input, quiet);
    for (const std::string& body : input.layout.bodies)
        if (std::ranges::count(found.bodies, body) == 0) found.bodies.push_back(body);
    std::ranges::move(readCredits(input.survey, input.layout, context), std::back_inserter(found.credits));
    for (std::size_t i = 0; i < files.size(); ++i) {
        const std::optional<Place>& place = input.layout.places[files[i].variant ? files[i].variant->drawing : i];
        if (files[i].isArt || !files[i].fault.empty())
            found.files.push_back(
                reportFile(input, files[i], place && files[i].isUsed() ? &*place : nullptr, grid, rampOfLayer));
    }
}

}  // namespace

FoundSources findSources(std::span<const fs::path> paths, ReadContext& context) {
    const Grid given = withSheetOptions({}, context);
    std::vector<InitInput> inputs;
    for (const fs::path& path : paths) {
        if (!fs::exists(path)) throw Error("there is no such file", "Check the path.").in(toUtf8(path));
        inputs.push_back({surveyInput(path, !given.cell && !given.count, context)});
    }
    FoundSources found;
    chooseSheets(found, inputs, context);
    const Grid grid = gridOf(found.sheets, context);
    for (InitInput& input : inputs) addInput(found, input, grid, context);
    return found;
}

Json sourceFrom(const fs::path& folder, const Json& source) {
    const auto moved = [&](const Json& path) {
        std::string text = toUtf8(fs::proximate(fs::absolute(fromUtf8(path.string())), folder));
        if (!isUtf8(text))
            throw Error("a wardrobe cannot hold a name that is not UTF-8", "Rename it.").in(printable(text));
        return text;
    };
    if (source.isString()) return moved(source);
    Json::Object members = source.object();
    for (Json::Member& member : members)
        if (member.key == "files") member.value = moved(member.value);
    return members;
}

}  // namespace celdye::detail
