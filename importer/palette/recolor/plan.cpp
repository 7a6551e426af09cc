#include "importer/palette/recolor/plan.hpp"

#include "importer/base/files/folders.hpp"
#include "importer/base/files/output_plan.hpp"
#include "importer/base/image/gif.hpp"
#include "importer/base/image/image_file.hpp"
#include "importer/base/text/unicode.hpp"
#include "importer/palette/formats/formats.hpp"
#include "importer/read/aseprite/chunks.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <set>

namespace celdye::detail {
namespace {

namespace fs = std::filesystem;

bool isFolder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

/// With links followed, and no slash at the end.
fs::path realPath(const fs::path& path) {
    std::error_code failure;
    const fs::path real = fs::weakly_canonical(fs::absolute(path, failure), failure);
    if (failure) return path;
    return real.has_filename() ? real : real.parent_path();
}

bool isInside(const fs::path& path, const fs::path& folder) {
    return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

/// Empty for a name that is not that of an image or a sprite.
std::string artExtension(const fs::path& file) {
    std::string extension = extensionOf(file);
    if (extension == ".ase") return ".aseprite";
    for (const std::string_view known : {".png", ".gif", ".aseprite", ".bmp", ".jpg", ".jpeg"})
        if (extension == known) return extension;
    return {};
}

FileKind kindOfResult(const fs::path& file) {
    const std::string extension = artExtension(file);
    if (extension == ".png") return {"a PNG", isPng};
    if (extension == ".gif") return {"a GIF", isGif};
    if (extension == ".aseprite") return {"an Aseprite file", aseprite::hasMagicNumber};
    return {"an image or a sprite",
            [](ByteSpan bytes) { return isPng(bytes) || isGif(bytes) || aseprite::hasMagicNumber(bytes); }};
}

std::vector<fs::path> foldersFor(std::span<const Recoloring> recolorings, const fs::path& output) {
    if (recolorings.size() == 1) return {output};
    std::vector<fs::path> folders;
    std::set<std::string> taken;
    for (const Recoloring& recoloring : recolorings) {
        const std::string& name = recoloring.name;
        if (name.empty() || name == "." || name == ".." || name.find_first_of("/\\:") != std::string::npos)
            throw Error(quote(name) + " cannot name a folder of the output", "Rename that palette.");
        folders.push_back(output / fromUtf8(name));
        if (!taken.insert(foldName(name)).second)
            throw Error(concat("two palettes are named ", quote(name), ", so their outputs would share a name"),
                        "Rename one of them.");
    }
    return folders;
}

}  // namespace

RecolorPlan::RecolorPlan(std::span<const fs::path> inputs, std::span<const Recoloring> recolorings,
                         const RecolorOptions& options)
    : output_(options.output) {
    if (output_.empty() != options.inPlace) throw Error("name an output or recolour in place, but not both");
    for (const fs::path& input : inputs) {
        if (isFolder(input))
            addFolder(input, inputs.size() > 1);
        else
            files_.push_back({toUtf8(input), toUtf8(input.filename())});
    }
    dropRepeats();
    chooseLayout(files_.size() == 1 && !isFolder(inputs.front()), recolorings);
    if (layout_ != Layout::InPlace) checkNamesDiffer();
    checkOutputs(options.replacing);
}

fs::path RecolorPlan::source(std::size_t file) const { return fromUtf8(files_[file].source); }

fs::path RecolorPlan::output(std::size_t file, std::size_t recoloring) const {
    if (layout_ == Layout::InPlace) return source(file);
    return layout_ == Layout::OneFile ? output_ : folders_[recoloring] / fromUtf8(files_[file].name);
}

void RecolorPlan::addFolder(const fs::path& folder, bool keepName) {
    // An output folder inside the input holds the last run's results, which are not to be recoloured again.
    const fs::path real = realPath(folder);
    const fs::path results = output_.empty() ? real : realPath(output_);
    const bool holdsResults = results != real && isInside(results, real);
    const auto wanted = [&](const fs::path& file) {
        return isArtFile(file) && !(holdsResults && isInside(real / file.lexically_relative(folder), results));
    };
    for (const std::string& name : filesUnder(folder, wanted))
        files_.push_back({toUtf8(folder / fromUtf8(name)), keepName ? toUtf8(real.filename() / fromUtf8(name)) : name});
}

void RecolorPlan::chooseLayout(bool fromOneFile, std::span<const Recoloring> recolorings) {
    if (output_.empty()) {
        if (recolorings.size() > 1)
            throw Error("a file cannot be replaced by several results", "Give one palette, or an output folder.");
        layout_ = Layout::InPlace;
        return;
    }
    folders_ = foldersFor(recolorings, output_);
    if (isFolder(output_) || artExtension(output_).empty()) return;

    if (!fromOneFile || recolorings.size() > 1)
        throw Error(concat("several outputs would share the name ", toUtf8(output_)), "Name a folder as the output.");
    if (const std::string kind = artExtension(source(0)); !kind.empty() && kind != artExtension(output_))
        throw Error(concat("a file keeps its format, so ", files_[0].source, " cannot become ", toUtf8(output_)),
                    concat("End the output's name with ", kind, "."));
    layout_ = Layout::OneFile;
}

void RecolorPlan::dropRepeats() {
    FileNumbers numbers;
    std::vector<File> kept;
    for (File& file : files_) {
        const std::size_t first =
            numbers.try_emplace(toUtf8(realPath(fromUtf8(file.source))), kept.size()).first->second;
        // A link to another file is an output of its own, except in place, where it would be recoloured twice.
        if (first == kept.size() || (!output_.empty() && kept[first].name != file.name))
            kept.push_back(std::move(file));
    }
    files_ = std::move(kept);
}

void RecolorPlan::checkNamesDiffer() const {
    // Windows and macOS take names that differ only in letter case or Unicode form for one.
    FileNumbers numbers;
    for (std::size_t file = 0; file < files_.size(); ++file) {
        const std::size_t first = numbers.try_emplace(foldName(files_[file].name), file).first->second;
        if (first == file) continue;
        throw Error(concat("the outputs of ", files_[first].source, " and ", files_[file].source,
                           " would share the name ", toUtf8(output(file, 0))),
                    "Give the folder that holds both, and its layout is kept.");
    }
}

void RecolorPlan::checkOutputs(const OutputOptions& options) {
    OutputPlan plan{options};
    if (layout_ == Layout::InPlace) {
        // A lone file is plainly meant, also where it is its own palette.
        for (std::size_t file = 0; files_.size() > 1 && file < files_.size(); ++file)
            if (plan.protects(source(file))) spared_.emplace(file, 0);
        return;
    }
    OutputPlan sources{{}};
    for (std::size_t file = 0; file < files_.size(); ++file) sources.protect(source(file));
    for (std::size_t file = 0; file < files_.size(); ++file) {
        for (std::size_t recoloring = 0; recoloring < folders_.size(); ++recoloring) {
            const fs::path target = output(file, recoloring);
            if (sources.protects(target))
                throw Error("is one of the files to recolour, and would be replaced",
                            "Choose another output, or replace each file with its own result with --in-place.")
                    .in(toUtf8(target));
            if (layout_ == Layout::Folders && plan.protects(target))
                spared_.emplace(file, recoloring);
            else
                plan.check(target, kindOfResult(target));
        }
    }
}

}  // namespace celdye::detail
