#include "importer/build/init/find_sources.hpp"

#include <celdye/picture_file.hpp>

#include "importer/base/files/folders.hpp"
#include "importer/base/files/parallel.hpp"
#include "importer/base/text/unicode.hpp"
#include "importer/build/init/guess_grid.hpp"
#include "importer/build/wardrobe/pattern.hpp"
#include "importer/read/sheets/frame_name.hpp"
#include "importer/read/source_file.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>
#include <tuple>

namespace celdye::detail {
namespace {

namespace fs = std::filesystem;

/// Of two files with one name, the one that comes first here is the artist's own, and the other was exported from it.
constexpr auto artExtensions =
    std::to_array<std::string_view>({".aseprite", ".ase", ".ora", ".swf", ".json", ".xml", ".plist", ".png", ".apng",
                                     ".gif", ".webp", ".bmp", ".tga", ".jpg", ".jpeg", ".psd", ".xcf", ".kra"});

constexpr auto usualMoves =
    std::to_array<std::string_view>({"idle", "stand", "walk", "run", "jump", "fall", "climb", "attack", "slash",
                                     "shoot", "cast", "hurt", "die", "death"});

bool namesAMove(std::string_view name) {
    const std::string folded = foldName(name);
    return std::ranges::count(usualMoves, std::string_view{folded}.substr(0, folded.find_first_of(" _-"))) != 0;
}

std::size_t rankOf(const fs::path& file) {
    return std::ranges::find(artExtensions, extensionOf(file)) - artExtensions.begin();
}

/// A file of the folder, and what came of trying to read it.
struct Candidate {
    fs::path path;
    std::vector<std::string> names;  ///< Those of its folders below the input, and then its stem.
    std::string fault{};
    bool isArt = true;
    std::vector<fs::path> sheets{};  ///< Other files that it reads.
    bool isImage = false;
    std::size_t frames = 0;   ///< How many numbered files it stands for, if any. Its last name is then their clip's.
    std::string numbering{};  ///< What follows that name in their paths, in which `{clip}` is that name again.

    [[nodiscard]] bool isUsed() const noexcept { return isArt && fault.empty(); }
};

void listCandidates(std::vector<Candidate>& candidates, const fs::path& folder, const std::vector<std::string>& above,
                    std::set<fs::path>& open, ReadContext& context) {
    const auto [place, isNew] = open.insert(fs::canonical(folder));
    if (!isNew) return;  // A link has led back up.
    for (const fs::path& name : context.list(folder)) {
        if (toUtf8(name).starts_with('.')) continue;
        const fs::path path = (folder / name).lexically_normal();
        std::error_code unreachable;
        const bool isFolder = fs::is_directory(path, unreachable);
        std::vector<std::string> names = above;
        names.push_back(toUtf8(isFolder ? name : name.stem()));
        if (isFolder)
            listCandidates(candidates, path, names, open, context);
        else if (rankOf(name) < artExtensions.size())
            candidates.push_back({path, std::move(names)});
    }
    open.erase(place);
}

void tryReading(Candidate& candidate, const Grid& grid, const ImportOptions& options) try {
    const std::string path = toUtf8(candidate.path);
    if (!isUtf8(path)) throw Error("its name is not UTF-8");
    if (path.find_first_of("{*\\") != std::string::npos) throw Error("a pattern cannot name a path with {, * or \\");
    ReadContext context{options};
    const SourceFile file{candidate.path, readFile(candidate.path)};
    candidate.isArt = file.kind() != SourceFile::Kind::Wardrobe;
    candidate.isImage = file.kind() == SourceFile::Kind::Image;
    if (candidate.isArt) static_cast<void>(file.read(context, grid));
    candidate.sheets = context.filesRead();
} catch (const Error& error) {
    candidate.fault = split(error.what(), '\n').front();
}

/// Takes out the sheets that other files read, and the exports that lie beside their own source.
void setAsideCopies(std::vector<Candidate>& candidates) {
    std::ranges::stable_sort(candidates, {}, [](const Candidate& it) { return rankOf(it.path); });
    std::map<std::vector<std::string>, const Candidate*> byName;
    std::map<fs::path, const Candidate*> readers;
    for (Candidate& candidate : candidates) {
        if (const auto reader = readers.find(candidate.path); reader != readers.end()) {
            candidate.isArt = !reader->second->isUsed();
            candidate.fault = concat("it is the sheet of ", toUtf8(reader->second->path.filename()));
        }
        if (!candidate.isUsed()) continue;
        for (const fs::path& sheet : candidate.sheets) readers[sheet.lexically_normal()] = &candidate;
        if (const auto [twin, isNew] = byName.try_emplace(candidate.names, &candidate); !isNew)
            candidate.fault = concat(toUtf8(twin->second->path.filename()), " has the same name, and is used");
    }
    std::ranges::stable_sort(candidates, {}, [](const Candidate& it) {
        return std::pair{it.names.size() == 1 ? "" : it.names.front(), it.path};
    });
}

/// The file as a frame of `walk_{frame}`, `walk/{frame}` or `walk/walk_{frame}`, if its name has a number.
std::optional<Candidate> asNumberedFrame(const Candidate& file) {
    const FrameName pieces = splitFrameName(file.names.back());
    if (!file.isImage || pieces.digits.empty()) return std::nullopt;
    Candidate clip = file;
    clip.names.back() = pieces.stem;
    clip.numbering = concat(pieces.before, "{frame}", pieces.after);
    if (clip.names.size() > 1 && (pieces.stem.empty() || pieces.stem == clip.names.rbegin()[1])) {
        clip.names.pop_back();
        clip.numbering.insert(0, pieces.stem.empty() ? "/" : "/{clip}");
    }
    return clip;
}

/// Makes one candidate of each run of numbered frames. Items and sheets are numbered too, as in `hair_2` or `attack2`.
void joinNumberedFrames(std::vector<Candidate>& files) {
    const bool flat = std::ranges::all_of(files, [](const Candidate& file) { return file.names.size() == 1; });
    std::map<std::tuple<std::vector<std::string>, std::string, fs::path>, std::vector<std::size_t>> runs;
    for (std::size_t i = 0; i < files.size(); ++i)
        if (const std::optional<Candidate> clip = asNumberedFrame(files[i]))
            runs[{clip->names, clip->numbering, clip->path.extension()}].push_back(i);

    for (const auto& [name, run] : runs) {
        const auto& [names, numbering, extension] = name;
        const bool deepFolder = names.size() > 1 && numbering.starts_with("/{frame}");
        if (run.size() < 2 || !(flat || deepFolder || namesAMove(names.back()))) continue;
        const Json keys = guessSheetsOf({&files[run[0]].path, 1});
        if (keys.find("grid") != nullptr || keys.find("layout") != nullptr) continue;
        for (const std::size_t i : run) files[i].isArt = i == run[0];
        files[run[0]].names = names;
        files[run[0]].numbering = numbering;
        files[run[0]].frames = run.size();
    }
    std::erase_if(files, [](const Candidate& file) { return !file.isArt; });
}

/// Tells from all the names in a folder which of them are clips.
class FolderLayout {
public:
    FolderLayout(const fs::path& input, std::span<const Candidate> files)
        : input_(input), name_(printable(toUtf8(fs::canonical(input).filename()))) {
        std::map<std::string, std::set<fs::path>> foldersWith;
        std::set<fs::path> folders;
        for (const Candidate& file : files) {
            foldersWith[foldName(file.names.back())].insert(file.path.parent_path());
            folders.insert(file.path.parent_path());
            if (file.names.size() > 2) slots_.insert(file.names.front());
        }
        for (const Candidate& file : files) {
            const std::string stem = foldName(file.names.back());
            if (folders.size() == 1 || file.names.size() > 2 || foldersWith[stem].size() > 1 || namesAMove(stem))
                foldersOfClips_.insert(file.path.parent_path());
        }
    }

    /// The file's source, with a gap in place of each of its last `gaps` names. The first of several never is one.
    [[nodiscard]] Json sourceOf(const Candidate& file, std::size_t gaps) const {
        const bool isClip = file.frames > 0 || foldersOfClips_.contains(file.path.parent_path());
        const std::size_t count = file.names.size();
        if (count == 1 && !isClip) return toUtf8(file.path);

        std::vector<std::string> names = file.names;
        for (std::size_t i = count - std::min(gaps, std::max<std::size_t>(count - 1, 1)); i < count; ++i)
            names[i] = isClip && i + 1 == count ? "{clip}" : i == 1 ? "{item}" : concat("{item", i, "}");
        fs::path files = input_;
        for (const std::string& name : names) files /= fromUtf8(name);
        std::string numbering = file.numbering;
        if (constexpr std::string_view again = "/{clip}"; numbering.starts_with(again))
            numbering.replace(1, again.size() - 1, names.back());
        files += fromUtf8(numbering);
        files += file.path.extension();

        Json::Object source{{"layer", layerOf(std::span{names}.first(isClip ? count - 1 : count))},
                            {"files", toUtf8(files.lexically_normal())}};
        if (isClip && gaps == 0 && !names.back().empty()) source.push_back({"clip", names.back()});
        return source;
    }

private:
    /// Each of the deeper folders is an item of its own, since two of them are seldom worn at once.
    [[nodiscard]] std::string layerOf(std::span<const std::string> names) const {
        if (names.empty()) return name_;
        if (names.size() == 1) return slots_.contains(names[0]) ? concat(names[0], "/", names[0]) : names[0];
        std::string layer = concat(names[0], "/", names[1]);
        for (const std::string& name : names.subspan(2)) layer += ' ' + name;
        return layer;
    }

    fs::path input_;
    std::string name_;
    std::set<std::string> slots_;
    std::set<fs::path> foldersOfClips_;
};

/// Gives each file the widest of its patterns that matches only files which have that same pattern.
void addPatterns(Json::Array& sources, const fs::path& input, std::span<const Candidate> files, ReadContext& context) {
    const FolderLayout layout{input, files};
    constexpr std::array<std::size_t, 3> widths{SIZE_MAX, 1, 0};
    std::map<std::string, std::size_t> sharers;
    for (const Candidate& file : files) {
        std::set<std::string> own;
        for (const std::size_t gaps : widths) own.insert(writeJson(layout.sourceOf(file, gaps)));
        for (const std::string& source : own) sharers[source] += std::max<std::size_t>(file.frames, 1);
    }

    std::map<std::string, bool> fits;
    for (const Candidate& file : files) {
        for (const std::size_t gaps : widths) {
            const Json source = layout.sourceOf(file, gaps);
            const auto [tried, isNew] = fits.try_emplace(writeJson(source), gaps == 0 || source.isString());
            if (isNew && !tried->second)
                tried->second = findFiles({}, source["files"].string(), context).size() == sharers[tried->first];
            if (isNew && tried->second) sources.push_back(source);
            if (tried->second) break;
        }
    }
}

}  // namespace

void findSources(FoundSources& found, const fs::path& input, const Grid& grid, ReadContext& context) {
    if (!fs::is_directory(input)) {
        const auto open = [&, bytes = readFile(input)] { return SourceFile{input, bytes}.kind(); };
        if (naming(toUtf8(input), open) == SourceFile::Kind::Image) found.sheets.push_back(input);
        found.sources.emplace_back(toUtf8(input));
        return;
    }

    std::vector<Candidate> files;
    std::set<fs::path> open;
    listCandidates(files, input, {}, open, context);
    const ImportOptions& options = context.options();
    parallelFor(
        files.size(), [&](std::size_t i) { tryReading(files[i], grid, options); }, options.threads, options.progress);
    setAsideCopies(files);

    for (const Candidate& file : files)
        if (file.isArt && !file.isUsed()) found.leftOut.push_back({file.path, file.fault});
    std::erase_if(files, [](const Candidate& file) { return !file.isUsed(); });
    if (files.empty()) {
        const std::string cause =
            found.leftOut.empty() ? "" : concat(toUtf8(found.leftOut.back().file), ": ", found.leftOut.back().reason);
        throw Error("has no art that celdye reads", printable(cause)).in(toUtf8(input));
    }
    if (!grid.cell && !grid.count) joinNumberedFrames(files);
    for (const Candidate& file : files)
        if (file.isImage && file.frames == 0) found.sheets.push_back(file.path);
    ReadContext quiet = context.fork();
    addPatterns(found.sources, input, files, quiet);
}

Json::Object guessSheetsOf(std::span<const fs::path> images) {
    constexpr std::size_t mostSamples = 15;
    const std::size_t count = std::min(images.size(), mostSamples);
    std::vector<SheetSample> samples;
    for (std::size_t i = 0; i < count; ++i) {
        const fs::path& image = images[i * images.size() / count];
        samples.push_back({toUtf8(image.filename()), loadPicture(image)});
    }
    return guessSheets(samples);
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
