#include "importer/build/wardrobe/sources.hpp"

#include <celdye/pack.hpp>

#include "importer/base/files/parallel.hpp"
#include "importer/base/files/read_context.hpp"
#include "importer/base/text/unicode.hpp"
#include "importer/build/bake/bake.hpp"
#include "importer/build/wardrobe/layer_edits.hpp"
#include "importer/build/wardrobe/pattern.hpp"
#include "importer/build/wardrobe/variants.hpp"
#include "importer/read/document/surface_maps.hpp"
#include "importer/read/sheets/frame_name.hpp"
#include "importer/read/sheets/read_frames.hpp"
#include "importer/read/sheets/read_grid.hpp"
#include "importer/read/source_file.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <numeric>
#include <set>

namespace celdye::detail {
namespace {

/// A file that is to be read, and the rule that found it.
struct Wanted {
    const Wardrobe::Source* rule;
    FoundFile found;
    std::string layer{};
    Condition condition{};
    std::vector<std::filesystem::path> frames{};  ///< With `{frame}`: all the files of the source, in order.
};

bool hasGaps(const Wardrobe::Source& rule) {
    return !rule.literal && rule.files.text.find_first_of("{*") != std::string::npos;
}

/// A layer that is named after `{frame}` makes an ordinary word of that.
std::string_view numberWordOf(const Wardrobe::Source& rule) {
    const bool named = rule.layer && lowerCase(rule.layer->text).find(concat("{", frameWord, "}")) != std::string::npos;
    return named ? "" : frameWord;
}

std::vector<FoundFile> filesOfBodies(const Wardrobe::Source& rule, std::span<const Body> bodies, ReadContext& context) {
    std::vector<FoundFile> all;
    for (const Body& body : bodies)
        if (rule.bodies.empty() || std::ranges::count(rule.bodies, body.name, &Word::text) != 0)
            std::ranges::move(
                findFiles(rule.folder, rule.files.text, context, {{"body", body.name}}, numberWordOf(rule)),
                std::back_inserter(all));
    return all;
}

std::vector<FoundFile> filesOf(const Wardrobe::Source& rule, std::span<const Body> bodies, ReadContext& context) {
    try {
        if (hasGaps(rule) && !bodies.empty() &&
            std::ranges::count(Pattern::ofPath(rule.files.text).gaps(), "body") != 0)
            return filesOfBodies(rule, bodies, context);
        if (hasGaps(rule)) return findFiles(rule.folder, rule.files.text, context, {}, numberWordOf(rule));
        if (auto path = context.find(rule.folder, rule.files.text)) return {{std::move(*path)}};

        const std::filesystem::path missing = rule.folder / pathFromAnySystem(rule.files.text);
        std::vector<std::string> neighbours;
        for (const auto& name : context.list(missing.parent_path())) neighbours.push_back(toUtf8(name));
        if (neighbours.empty())
            throw Error("no file " + quote(toUtf8(missing)), "Paths start from the wardrobe's folder.");
        throw unknownName("file", toUtf8(missing.filename()), neighbours, std::identity{});
    } catch (const Error& error) {
        throw rule.files.locate(error);
    }
}

std::string layerPathOf(const Word& layer, const Captures& captures) {
    try {
        std::string path = toUtf8(pathFromAnySystem(Pattern::ofPath(layer.text).fill(captures)));
        const std::vector<std::string_view> names = split(path, '/');
        checkLimit(names.size(), maxNesting, "nested groups");
        if (std::ranges::count(names, "") != 0)
            throw Error(quote(path) + " is not a layer's path", "Write one such as \"hat/{item}\".");
        return path;
    } catch (const Error& error) {
        throw layer.locate(error);
    }
}

/// Puts the numbered files of one source into the order of their numbers.
Wanted joinFrames(std::vector<Wanted> files) {
    const auto numberOf = [](const Wanted& file) { return FrameNumber{file.found.captures.find(frameWord)->second}; };
    std::ranges::stable_sort(files, {}, numberOf);
    if (const auto twin = std::ranges::adjacent_find(files, {}, numberOf); twin != files.end()) {
        const auto clip = twin->found.captures.find("clip");
        throw twin->rule->files.locate(
            Error(concat(toUtf8(twin[0].found.path), " and ", toUtf8(twin[1].found.path), " are both frame ",
                         numberOf(*twin).digits(), " of clip ",
                         quote(clip == twin->found.captures.end() ? "default" : clip->second)),
                  "Rename or remove one."));
    }
    Wanted joined = files.front();
    for (Wanted& file : files) joined.frames.push_back(std::move(file.found.path));
    return joined;
}

/// Makes one source of each set of files that one rule finds and that differ only in `{frame}`.
std::vector<Wanted> gatherFrames(std::vector<Wanted> files) {
    const auto isNumbered = [](const Wanted& file) {
        return file.found.captures.contains(frameWord) && numberWordOf(*file.rule) == frameWord;
    };
    std::vector<std::vector<Wanted>> sets;
    std::map<std::pair<const Wardrobe::Source*, Captures>, std::size_t> places;
    for (Wanted& file : files) {
        std::size_t place = sets.size();
        if (isNumbered(file)) {
            Captures others = file.found.captures;
            others.erase(std::string{frameWord});
            place = places.try_emplace({file.rule, std::move(others)}, place).first->second;
        }
        if (place == sets.size()) sets.emplace_back();
        sets[place].push_back(std::move(file));
    }
    files.clear();
    for (std::vector<Wanted>& set : sets)
        files.push_back(isNumbered(set[0]) ? joinFrames(std::move(set)) : std::move(set[0]));
    return files;
}

std::vector<Wanted> findSources(const Wardrobe& wardrobe, ReadContext& context, Complaints& complaints) {
    std::set<std::filesystem::path> wardrobeFiles;
    for (const auto& file : wardrobe.files) wardrobeFiles.insert(file.lexically_normal());
    const auto noMatch = [](const Word& files) {
        return Error("no file matches " + quote(files.text), "Paths start from the wardrobe's folder.");
    };

    std::vector<std::vector<FoundFile>> ofRule(wardrobe.sources.size());
    const auto search = [&](std::size_t rule) {
        ofRule[rule] = filesOf(wardrobe.sources[rule], wardrobe.bodies, context);
    };
    parallelFor(ofRule.size(), search, context.options().threads);

    std::vector<Wanted> wanted;
    for (std::size_t i = 0; const Wardrobe::Source& rule : wardrobe.sources) {
        const std::size_t before = wanted.size();
        for (FoundFile& found : ofRule[i++]) {
            if (hasGaps(rule) && wardrobeFiles.contains(found.path.lexically_normal())) continue;
            if (!std::ranges::all_of(found.captures, isUtf8, &Captures::value_type::second)) {
                complaints.warn(rule.files,
                                Error(printable(toUtf8(found.path)) + " is left out: its name is not UTF-8"));
                continue;
            }
            if (rule.clip) found.captures["clip"] = *rule.clip;
            std::string layer = rule.layer ? layerPathOf(*rule.layer, found.captures) : "";
            // Such a file comes with its art.
            if ((hasGaps(rule) || !rule.layer) && isMapFile(found.path, context)) continue;
            Condition condition = conditionOf(rule, found.captures, wardrobe.bodies);
            wanted.push_back({&rule, std::move(found), std::move(layer), std::move(condition)});
        }
        if (wanted.size() == before) complaints.warn(rule.files, noMatch(rule.files));
    }
    if (wanted.empty()) throw wardrobe.sources[0].files.locate(noMatch(wardrobe.sources[0].files));
    return gatherFrames(std::move(wanted));
}

/// A file named after a clip is its tag of that name, else the whole of it, else `CLIP_TAG` for each tag or row.
void nameClipsAfterFile(Art& art, const std::string& name, bool hasRows) {
    if (const auto own = std::ranges::find(art.clips, name, &Clip::name); !hasRows && own != art.clips.end())
        art.clips = {*own};
    else if (!hasRows && art.clips.size() == 1)
        art.clips[0].name = name;
    else
        for (Clip& clip : art.clips) clip.name = concat(name, "_", clip.name);
}

bool isSheet(const Wanted& wanted, const SourceFile& file) {
    return wanted.frames.empty() && file.kind() == SourceFile::Kind::Image;
}

/// Reads every file before any is decoded, so that too many pixels are refused at once.
std::vector<std::vector<SourceFile>> openFiles(std::span<const Wanted> all, std::span<const std::size_t> places,
                                               bool blankSheets, ReadContext& context) {
    std::vector<std::vector<SourceFile>> files(places.size());
    std::atomic<std::uint64_t> pixelBytes = 0;
    const auto open = [&](std::size_t i) {
        const Wanted& wanted = all[places[i]];
        const bool numbered = !wanted.frames.empty();
        for (const auto& path : numbered ? std::span{wanted.frames} : std::span{&wanted.found.path, 1}) {
            Bytes bytes = context.read(path);
            naming(toUtf8(path), [&] {
                const SourceFile& file = files[i].emplace_back(path, std::move(bytes));
                if (numbered && file.kind() != SourceFile::Kind::Image)
                    throw Error("only a still image can be a {frame}", "Narrow the pattern, or use another word.");
                if (!isSheet(wanted, file))
                    context.expectPixels(pixelBytes += file.leastPixelBytes());
                else if (!blankSheets)
                    context.expectPixels(pixelBytes += expectedSheetBytes(file.bytes(), wanted.rule->grid));
            });
        }
    };
    parallelFor(places.size(), open, context.options().threads);
    return files;
}

Document readFiles(const Wanted& wanted, std::span<const SourceFile> files, bool blank, ReadContext& context) {
    if (blank) return readBlankGrid(files[0].bytes(), files[0].path(), wanted.rule->grid, context);
    if (wanted.frames.empty()) return files[0].read(context, wanted.rule->grid);
    std::vector<FrameFile> frames;
    for (const SourceFile& file : files) frames.push_back({file.path(), file.bytes()});
    return readFrameFiles(frames, wanted.rule->grid, context);
}

Source loadSource(const Wanted& wanted, std::span<const SourceFile> files, bool blankSheets, ReadContext& context) {
    const SourceFile& file = files[0];
    const Wardrobe::Source& rule = *wanted.rule;
    const bool image = file.kind() == SourceFile::Kind::Image;
    Source source{.file = toUtf8(wanted.found.path),
                  .layer = wanted.layer,
                  .offset = rule.offset,
                  .startsUnworn = (image && !rule.grid.characters) || rule.layer || hasGaps(rule),
                  .timed = !image || rule.grid.duration || rule.grid.clips,
                  .image = image,
                  .blank = blankSheets && isSheet(wanted, file) && !isCompanionPath(wanted.layer),
                  .condition = wanted.condition,
                  .z = rule.z,
                  .stamp = rule.stamp};

    bool hasRows = false;
    if (file.kind() == SourceFile::Kind::Pack) {
        source.pack = loadPack(file.bytes());
        source.draft = draftOfPack(*source.pack, context);
    } else {
        Document document = readFiles(wanted, files, source.blank, context);
        hasRows = image && !document.clips.empty();
        source.draft = prepare(std::move(document), context, isCompanionPath(wanted.layer));
    }

    if (const auto clip = wanted.found.captures.find("clip"); clip != wanted.found.captures.end())
        nameClipsAfterFile(source.draft, clip->second, hasRows);
    else
        source.looseFrames = unplayedFrames(source.draft);
    return source;
}

/// A file of one layer becomes the layer that its template names, unless another file makes a group of that.
void applyLayerTemplates(std::vector<Source>& sources) {
    std::set<std::string_view> groups;
    for (const Source& source : sources)
        if (!isOneLayer(source.draft)) groups.insert(source.layer);
    for (Source& source : sources)
        if (!source.layer.empty())
            source.addedGroups = nestLayers(source.draft, source.layer, !groups.contains(source.layer));
}

void checkSizesOfMaps(std::span<const Source> sources) {
    for (const Source& map : sources) {
        const std::optional<Companion> companion = companionNamed(map.layer);
        const auto art = companion ? std::ranges::find(sources, companion->of, &Source::layer) : sources.end();
        if (!companion || art == sources.end() || art->condition != map.condition || map.offset) continue;
        const auto sizeOf = [](const Source& it) { return Size{it.draft.canvas.width, it.draft.canvas.height}; };
        if (sizeOf(map) != sizeOf(*art) && map.draft.clips[0].name == art->draft.clips[0].name)
            throw mapOfWrongSize(companion->map, map.file, sizeOf(map), art->file, sizeOf(*art));
    }
}

}  // namespace

std::vector<Source> loadSources(const Wardrobe& wardrobe, ReadContext& context, Complaints& complaints,
                                const DecodingPlan& plan) {
    const std::vector<Wanted> wanted = findSources(wardrobe, context, complaints);
    std::vector<Source> sources(wanted.size());
    std::vector<ReadContext> contexts(wanted.size(), context.fork());
    const auto loadEach = [&](std::span<const std::size_t> places, bool blankSheets) {
        std::vector<std::vector<SourceFile>> files = openFiles(wanted, places, blankSheets, context);
        const auto load = [&](std::size_t job) {
            const std::size_t i = places[job];
            const std::vector<SourceFile> opened = std::move(files[job]);
            contexts[i] = context.fork();  // A sheet that is read again warns again.
            sources[i] = inFile(wanted[i].found.path, contexts[i],
                                [&](ReadContext& own) { return loadSource(wanted[i], opened, blankSheets, own); });
        };
        parallelFor(places.size(), load, context.options().threads, context.options().progress);
    };
    std::vector<std::size_t> all(wanted.size());
    std::iota(all.begin(), all.end(), std::size_t{0});
    loadEach(all, plan != nullptr);
    if (plan) plan(sources, [&](std::span<const std::size_t> places) { loadEach(places, false); });

    for (const ReadContext& own : contexts) {
        for (Warning warning : own.warnings()) {
            if (sources.size() > 1) warning.frame.reset();  // It counts in the file, not on the merged timeline.
            context.warn(std::move(warning));
        }
    }
    return sources;
}

void reconcileSources(std::vector<Source>& sources, const Wardrobe& wardrobe) {
    std::vector<Draft*> drafts;
    for (Source& source : sources)
        if (!source.stamp) drafts.push_back(&source.draft);
    endShortRows(drafts);
    checkSizesOfMaps(sources);

    // Flash orders its parts by depth, which says nothing beside another file's layers.
    if (sources.size() > 1 || !wardrobe.orders.empty())
        for (Source& source : sources)
            if (source.draft.parts)
                for (Frame& frame : source.draft.frames) orderByPosition(frame.cels);
    applyLayerTemplates(sources);
}

}  // namespace celdye::detail
