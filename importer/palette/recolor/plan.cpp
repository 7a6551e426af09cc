#include "importer/palette/recolor/plan.hpp"

#include "importer/base/files/folders.hpp"
#include "importer/base/files/output_plan.hpp"
#include "importer/base/image/animation.hpp"
#include "importer/base/image/gif.hpp"
#include "importer/base/text/json.hpp"
#include "importer/base/text/unicode.hpp"
#include "importer/read/aseprite/chunks.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <unordered_map>
#include <utility>

namespace celdye::detail {
namespace {

namespace fs = std::filesystem;

/// Empty for a name that is not that of an image or a sprite.
std::string artExtension(const fs::path& file) {
    std::string extension = extensionOf(file);
    if (extension == ".ase") return ".aseprite";
    if (extension == ".apng") return ".png";
    for (const std::string_view known : {".png", ".gif", ".aseprite", ".webp", ".bmp", ".tga", ".jpg", ".jpeg"})
        if (extension == known) return extension;
    return {};
}

FileKind kindOfResult(const fs::path& file) {
    const std::string extension = artExtension(file);
    if (extension == ".png") return {"a PNG", isPng};
    if (extension == ".gif") return {"a GIF", isGif};
    if (extension == ".aseprite") return {"an Aseprite file", aseprite::hasMagicNumber};
    if (extension == ".webp") return {"a WebP", isWebp};
    if (extension == ".bmp") return {"a BMP", isBmp};
    if (extension == ".tga")
        return {"a TGA", [](ByteSpan bytes) { return !hasImageSignature(bytes) && imageSize(bytes).width > 0; }};
    return {"an image or a sprite",
            [](ByteSpan bytes) { return isPng(bytes) || isGif(bytes) || aseprite::hasMagicNumber(bytes); }};
}

/// A file that goes along with the art replaces only an earlier copy: JSON with the same first key, or the same bytes.
FileKind kindOfCompanion(const fs::path& source) {
    return {"an earlier copy of " + toUtf8(source), [source](ByteSpan bytes) {
                const Bytes own = readFile(source);
                if (std::ranges::equal(own, bytes)) return true;
                const auto firstKey = [](ByteSpan text) {
                    const Json json = parseJson(asText(text));
                    return json.object().empty() ? "" : json.object().front().key;
                };
                return extensionOf(source) == ".json" && firstKey(own) == firstKey(bytes);
            }};
}

/// A file's own folders go in front of the part of the pattern that has its name.
fs::path fillPattern(const fs::path& pattern, const fs::path& name, const std::string& palette) {
    constexpr auto words = std::to_array<std::string_view>({"{name}", "{palette}", "{ext}"});
    const std::string extension = toUtf8(name.extension());
    const std::array<std::string, 3> values{toUtf8(name.stem()), palette, extension.substr(extension.empty() ? 0 : 1)};
    fs::path filled;
    fs::path folders = name.parent_path();
    for (const fs::path& step : pattern) {
        const std::string text = toUtf8(step);
        if (text.find(words[0]) != std::string::npos && !folders.empty()) filled /= std::exchange(folders, {});
        std::string part;
        for (std::string_view rest = text; !rest.empty();) {
            const std::size_t open = rest.find('{');
            const std::size_t close = rest.find('}', open);
            part += rest.substr(0, close == std::string_view::npos ? close : open);
            if (close == std::string_view::npos) break;
            const std::string_view word = rest.substr(open, close + 1 - open);
            const auto known = std::ranges::find(words, word);
            if (known == words.end()) throw unknownName("word for an output's name", word, words);
            part += values[known - words.begin()];
            rest.remove_prefix(close + 1);
        }
        if (part == ".." && text != "..") throw Error(quote(toUtf8(name)) + " cannot name a folder of the output");
        filled /= fromUtf8(part);
    }
    // A pattern with no name in it is a folder for each palette.
    return toUtf8(pattern).find(words[0]) != std::string::npos || !artExtension(filled).empty() ? filled
                                                                                                : filled / name;
}

}  // namespace

RecolorPlan::RecolorPlan(const RecolorInputs& inputs, std::span<const Recoloring> recolorings,
                         const RecolorOptions& options)
    : files_(inputs.files),
      recolorings_(recolorings),
      output_(options.output),
      layout_(chooseLayout(inputs.isOneFile)) {
    if (output_.empty() != options.inPlace) throw Error("name an output or recolour in place, but not both");
    if (recolorings.size() > 1 || toUtf8(output_).find("{palette}") != std::string::npos) checkVariantNames();
    if (layout_ == Layout::InPlace) {
        spareSourcesOfColors(options.replacing);
        return;
    }
    checkNamesDiffer();
    if (!isPiped(output_)) checkOutputs(options.replacing);
}

fs::path RecolorPlan::source(std::size_t file) const { return fromUtf8(files_[file].source); }

fs::path RecolorPlan::output(std::size_t file, std::size_t recoloring) const {
    const fs::path name = fromUtf8(files_[file].name);
    const std::string& variant = recolorings_[recoloring].name;
    switch (layout_) {
        case Layout::InPlace: return source(file);
        case Layout::OneFile: return output_;
        case Layout::Pattern: return fillPattern(output_, name, variant);
        case Layout::Folders: break;
    }
    return recolorings_.size() == 1 ? output_ / name : output_ / fromUtf8(variant) / name;
}

RecolorPlan::Layout RecolorPlan::chooseLayout(bool isOneFile) const {
    const bool oneResult = isOneFile && recolorings_.size() == 1;
    if (isPiped(output_) || (!isFolder(output_) && !isNamePattern(output_) && !artExtension(output_).empty())) {
        if (oneResult) return Layout::OneFile;
        throw Error(concat("several outputs would share the name ", toUtf8(output_)), "Name a folder as the output.");
    }
    const bool usesNames =
        !isNamePattern(output_) || toUtf8(output_).find("{name}") != std::string::npos || artExtension(output_).empty();
    if (usesNames && std::ranges::count(files_, "-", &RecolorInputs::File::source) != 0)
        throw Error("standard input has no name for its result",
                    "Give a file or - as the output, as in -o '{palette}.png'.");
    if (!output_.empty()) return isNamePattern(output_) ? Layout::Pattern : Layout::Folders;
    if (recolorings_.size() > 1)
        throw Error("a file cannot be replaced by several results", "Give one palette, or an output folder.");
    return Layout::InPlace;
}

void RecolorPlan::checkVariantNames() const {
    std::set<std::string> taken;
    for (const Recoloring& recoloring : recolorings_) {
        const std::string& name = recoloring.name;
        if (name.empty() || name == "." || name == ".." ||
            name.find_first_of(std::string_view{"/\\:\0", 4}) != std::string::npos)
            throw Error(quote(name) + " cannot name a folder of the output", "Rename that palette.");
        if (!taken.insert(foldName(name)).second)
            throw Error(concat("two palettes are named ", quote(name), ", so their outputs would share a name"),
                        "Rename one of them.");
    }
}

void RecolorPlan::checkNamesDiffer() const {
    // Windows and macOS take names that differ only in letter case or Unicode form for one.
    std::unordered_map<std::string, std::size_t> firsts;
    const bool isPattern = layout_ == Layout::Pattern;
    for (std::size_t file = 0; file < files_.size(); ++file) {
        for (std::size_t recoloring = 0; recoloring < (isPattern ? recolorings_.size() : 1); ++recoloring) {
            checkFormatIsKept(file, recoloring);
            const std::string name = isPattern ? toUtf8(output(file, recoloring)) : files_[file].name;
            const auto [first, isNew] = firsts.try_emplace(foldName(name), file);
            if (isNew) continue;
            throw Error(concat("the outputs of ", files_[first->second].source, " and ", files_[file].source,
                               " would share the name ", toUtf8(output(file, recoloring))),
                        isPattern ? "Put {name} and {palette} into the output's name."
                                  : "Give the folder that holds both, and its layout is kept.");
        }
    }
}

void RecolorPlan::checkFormatIsKept(std::size_t file, std::size_t recoloring) const {
    if (layout_ == Layout::Folders || isPiped(output_)) return;
    const fs::path target = output(file, recoloring);
    if (const std::string kind = artExtension(source(file)); !kind.empty() && kind != artExtension(target))
        throw Error(concat("a file keeps its format, so ", files_[file].source, " cannot become ", toUtf8(target)),
                    concat("End the output's name with ", layout_ == Layout::Pattern ? ".{ext}" : kind, "."));
}

void RecolorPlan::spareSourcesOfColors(const OutputOptions& options) {
    // A lone file is plainly meant, also where it is its own palette.
    if (files_.size() == 1) return;
    OutputPlan plan{options};
    for (std::size_t file = 0; file < files_.size(); ++file)
        if (isArt(file) && plan.protects(source(file))) spared_.emplace(file, 0);
}

void RecolorPlan::checkOutputs(const OutputOptions& options) {
    OutputPlan plan{options};
    OutputPlan sources{{}};
    for (std::size_t file = 0; file < files_.size(); ++file) sources.protect(source(file));
    for (std::size_t file = 0; file < files_.size(); ++file) {
        for (std::size_t recoloring = 0; recoloring < recolorings_.size(); ++recoloring) {
            const fs::path target = output(file, recoloring);
            if (OutputPlan::isVacant(target)) continue;
            if (sources.protects(target))
                throw Error("is one of the files to recolour, and would be replaced",
                            "Choose another output, or replace each file with its own result with --in-place.")
                    .in(toUtf8(target));
            if (layout_ != Layout::OneFile && plan.protects(target))
                spared_.emplace(file, recoloring);
            else
                plan.check(target, isArt(file) ? kindOfResult(target) : kindOfCompanion(source(file)));
        }
    }
}

}  // namespace celdye::detail
