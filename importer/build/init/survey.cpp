#include "importer/build/init/survey.hpp"

#include "importer/base/files/folders.hpp"
#include "importer/base/files/parallel.hpp"
#include "importer/base/image/image_file.hpp"
#include "importer/base/text/unicode.hpp"
#include "importer/build/init/guess_grid.hpp"
#include "importer/build/init/layout.hpp"
#include "importer/read/sheets/frame_name.hpp"
#include "importer/read/source_file.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <set>
#include <tuple>

namespace celdye::detail {
namespace {

/// Of two files with one name, the one that comes first here is the artist's own, and the other was exported from it.
constexpr auto artExtensions =
    std::to_array<std::string_view>({".aseprite", ".ase", ".ora", ".swf", ".json", ".xml", ".plist", ".png", ".apng",
                                     ".gif", ".webp", ".bmp", ".tga", ".jpg", ".jpeg", ".psd", ".xcf", ".kra"});

std::size_t rankOf(const std::filesystem::path& file) {
    return std::ranges::find(artExtensions, extensionOf(file)) - artExtensions.begin();
}

/// Sets mark what is not to be worn with a word, or with an underscore where their art has none.
bool namesGuide(std::string_view name, bool underscoreCounts) {
    constexpr auto words =
        std::to_array<std::string_view>({"guide", "guides", "template", "templates", "demo", "preview"});
    const std::vector<std::string> own = wordsOf(name);
    return (underscoreCounts && name.starts_with('_')) || (!own.empty() && std::ranges::count(words, own.back()) != 0);
}

std::string faultInName(std::string_view path, bool isGuide) {
    if (!isUtf8(path)) return "its name is not UTF-8";
    if (path.find_first_of("{*\\") != std::string::npos) return "a pattern cannot name a path with {, * or \\";
    return isGuide ? "its name marks it as a guide or a preview" : "";
}

void listFiles(Survey& survey, const std::filesystem::path& folder, const std::vector<std::string>& above,
               bool inGuides, std::set<std::filesystem::path>& open, ReadContext& context) {
    const auto [place, isNew] = open.insert(canonical(folder));
    if (!isNew) return;  // A link has led back up.
    const std::vector<std::filesystem::path> entries = context.list(folder);
    const bool underscoresAreRare =
        2 * std::ranges::count_if(entries, [](const auto& it) { return toUtf8(it).starts_with('_'); }) <=
        std::ssize(entries);
    for (const std::filesystem::path& name : entries) {
        if (toUtf8(name).starts_with('.')) continue;
        const std::filesystem::path path = folder == "." ? name : folder / name;
        std::error_code unreachable;
        const bool isFolder = is_directory(path, unreachable);
        std::vector<std::string> names = above;
        const std::string& own = names.emplace_back(toUtf8(isFolder ? name : name.stem()));
        const bool marks = underscoresAreRare && (!isFolder || (above.empty() && planeOfFolder(own) == 0));
        const bool isGuide = inGuides || (entries.size() > 1 && namesGuide(own, marks));
        if (isFolder) {
            listFiles(survey, path, names, isGuide, open, context);
        } else if (lowerCase(own) == "credits" && (extensionOf(name) == ".txt" || extensionOf(name) == ".md")) {
            survey.credits.push_back(path);
        } else if (rankOf(name) < artExtensions.size()) {
            survey.files.push_back({toUtf8(path), std::move(names), faultInName(toUtf8(path), isGuide)});
        }
    }
    open.erase(place);
}

/// Returns the other files that it reads.
std::vector<std::filesystem::path> tryReading(ArtFile& art, const ImportOptions& options) try {
    ReadContext context{options};
    const SourceFile file{fromUtf8(art.path), readFile(fromUtf8(art.path))};
    art.isArt = file.kind() != SourceFile::Kind::Wardrobe;
    if (art.isArt) static_cast<void>(file.read(context));
    if (file.kind() == SourceFile::Kind::Image) art.size = imageSize(file.bytes());
    return context.filesRead();
} catch (const Error& error) {
    art.fault = split(error.what(), '\n').front();
    return {};
}

/// Tries all but PNGs, and takes out the sheets that those read and the exports that lie beside their own source.
void setAsideCopies(std::span<ArtFile> files, const ImportOptions& options) {
    std::vector<std::size_t> ranks(files.size());
    std::map<std::string, const ArtFile*> readers;
    std::vector<std::vector<std::filesystem::path>> sheets(files.size());
    const auto tryFile = [&](std::size_t i) {
        ranks[i] = rankOf(fromUtf8(files[i].path));
        if (files[i].isUsed() && artExtensions[ranks[i]] != ".png") sheets[i] = tryReading(files[i], options);
    };
    parallelFor(files.size(), tryFile, options.threads);

    std::vector<std::size_t> order(files.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return ranks[i]; });
    const auto nameOf = [](const ArtFile* file) { return toUtf8(fromUtf8(file->path).filename()); };
    std::map<std::string_view, const ArtFile*> byName;
    for (const std::size_t i : order) {
        ArtFile& file = files[i];
        if (const auto reader = readers.find(file.path); reader != readers.end()) {
            file.isArt = !reader->second->isUsed();
            file.fault = concat("it is the sheet of ", nameOf(reader->second));
        }
        if (!file.isUsed()) continue;
        for (const std::filesystem::path& sheet : sheets[i]) readers[toUtf8(sheet.lexically_normal())] = &file;
        const auto [twin, isNew] =
            byName.try_emplace(std::string_view{file.path}.substr(0, file.path.rfind('.')), &file);
        if (!isNew) file.fault = concat(nameOf(twin->second), " has the same name, and is used");
    }
}

/// Marks each run of `walk_{frame}`, `walk/{frame}` or `walk/walk_{frame}`. Items and sheets are numbered too, as in
/// `hair_2` or `attack2`.
void findNumberedFrames(std::span<ArtFile> files) {
    std::map<std::tuple<std::vector<std::string>, std::string, std::string>, std::vector<ArtFile*>> runs;
    for (ArtFile& file : files) {
        const FrameName pieces = splitFrameName(file.names.back());
        const bool endsInColor = file.variant && file.names.back().ends_with(file.variant->swatch);
        if (!file.isUsed() || !file.size || pieces.digits.empty() || endsInColor) continue;
        std::vector<std::string> names = file.names;
        names.back() = pieces.stem;
        std::string numbering = concat(pieces.before, "{frame}", pieces.after);
        if (names.size() > 1 && (pieces.stem.empty() || pieces.stem == names.rbegin()[1])) {
            names.pop_back();
            numbering.insert(0, pieces.stem.empty() ? "/" : "/{clip}");
        }
        runs[{std::move(names), std::move(numbering), file.path.substr(file.path.rfind('.'))}].push_back(&file);
    }
    const bool flat = std::ranges::all_of(files, [](const ArtFile& file) { return file.names.size() == 1; });
    for (const auto& [name, run] : runs) {
        const auto& [names, numbering, extension] = name;
        const bool deepFolder = names.size() > 1 && numbering.starts_with("/{frame}");
        if (run.size() < 2 || !(flat || deepFolder || namesMove(names.back()))) continue;
        const Json keys = guessSheets(std::vector{fromUtf8(run[0]->path)});
        if (keys.find("grid") != nullptr || keys.find("layout") != nullptr) continue;
        for (ArtFile* file : run) std::tie(file->names, file->numbering) = std::tie(names, numbering);
    }
}

}  // namespace

Survey surveyInput(const std::filesystem::path& input, bool frames, ReadContext& context) {
    Survey survey{input.lexically_normal()};
    if (!is_directory(input)) {
        ArtFile& file = survey.files.emplace_back(ArtFile{toUtf8(input), {}});
        const Bytes bytes = readFile(input);
        naming(file.path, [&] {
            if (SourceFile{input, bytes}.kind() == SourceFile::Kind::Image) file.size = imageSize(bytes);
        });
        return survey;
    }
    std::set<std::filesystem::path> open;
    listFiles(survey, survey.input, {}, false, open, context);
    const ImportOptions& options = context.options();
    setAsideCopies(survey.files, options);
    findVariants(survey.files, options);
    for (ArtFile& file : survey.files)
        if (file.isUsed() && !file.size && extensionOf(fromUtf8(file.path)) == ".png") tryReading(file, options);
    if (frames) findNumberedFrames(survey.files);
    return survey;
}

}  // namespace celdye::detail
