#include <celdye/recolor.hpp>

#include "importer/base/files/output_plan.hpp"
#include "importer/base/files/parallel.hpp"
#include "importer/base/image/color_tally.hpp"
#include "importer/base/image/png.hpp"
#include "importer/base/text/json.hpp"
#include "importer/base/text/unicode.hpp"
#include "importer/palette/recolor/paint.hpp"
#include "importer/palette/recolor/plan.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <mutex>
#include <set>

namespace celdye {
namespace detail {
namespace {

/// A change by index makes sense only where each index that is drawn has one colour, and each colour its own indices.
class SharedIndices {
public:
    void add(std::span<const SourceColor> colors, const std::string& file) {
        for (std::size_t i = 0; i < colors.size(); ++i) {
            const SourceColor& entry = colors[i];
            if (!entry.index || !entry.drawn || entry.cycled || entry.color.a == 0) continue;
            const Use use{*entry.index, rgbKey(entry.color), file};
            if (const Use& other = byIndex_.try_emplace(use.index, use).first->second; other.color != use.color)
                throw disagreement(other, use);
            const Use& first = byColor_.try_emplace(use.color, use).first->second;
            const std::size_t twin = i - use.index + first.index;
            if (twin >= colors.size() || colors[twin].index != first.index || rgbKey(colors[twin].color) != use.color)
                throw disagreement(first, use);
        }
    }

private:
    struct Use {
        std::size_t index;
        std::uint32_t color;
        std::string file;
    };

    static Error disagreement(const Use& one, const Use& other) {
        const auto describe = [](const Use& use) {
            return concat("entry ", use.index, " of ", use.file, " is ", toShortHex(colorOfKey(use.color)));
        };
        return Error(
            concat("the palettes are not in one order: ", describe(one), ", and ", describe(other)),
            "Name the palette that the art is drawn in with --from, and colours are matched in place of indices.");
    }

    std::map<std::size_t, Use> byIndex_;
    std::map<std::uint32_t, Use> byColor_;
};

/// What one file has to say. Most have nothing, and are forgotten.
struct FileNotes {
    std::optional<Error> failure;
    Warnings warnings;
    std::vector<std::filesystem::path> planned;

    [[nodiscard]] bool empty() const { return !failure && warnings.empty() && planned.empty(); }
};

bool holds(const std::filesystem::path& file, ByteSpan bytes) {
    std::error_code absent;
    return file_size(file, absent) == bytes.size() &&
           isOfKind(file, {"", [&](ByteSpan old) { return std::ranges::equal(old, bytes); }});
}

/// Dithering and indices leave no colours for a wardrobe's ramps to find.
bool keepsRamps(const Recoloring& recoloring) { return recoloring.dither == Dither::None && !recoloring.toIndices; }

class RecolorRun {
public:
    RecolorRun(std::span<const std::filesystem::path> inputs, std::span<const Recoloring> recolorings,
               const RecolorOptions& options)
        : recolorings_(recolorings),
          options_(options),
          maps_(recolorings.begin(), recolorings.end()),
          stencil_(options.only),
          inputs_(inputs, options, std::ranges::all_of(recolorings, keepsRamps)),
          plan_(inputs_, recolorings, options) {}

    RecolorReport run() {
        RecolorReport report;
        report.warnings = inputs_.warnings;
        for (ColorMap& map : maps_)
            for (const WardrobeColors& wardrobe : inputs_.wardrobes) wardrobe.protect(map, report.warnings);
        if (std::ranges::any_of(maps_,
                                [](const ColorMap& it) { return it.goesByIndex() && !it.recoloring().toIndices; }))
            checkIndicesAgree();
        parallelFor(
            inputs_.files.size(), [this](std::size_t file) { tryFile(file); }, options_.threads, options_.progress);
        report.written = written_;
        report.upToDate = upToDate_;
        for (const auto& [file, notes] : notes_) {
            if (notes.failure) report.failures.push_back(*notes.failure);
            report.warnings.insert(report.warnings.end(), notes.warnings.begin(), notes.warnings.end());
            report.planned.insert(report.planned.end(), notes.planned.begin(), notes.planned.end());
        }
        if (report.written + report.upToDate > 0) reportMatches(report);
        for (const RecolorInputs::File& file : inputs_.files)
            if (file.role == Role::Copy && !options_.inPlace) report.copied.push_back(fromUtf8(file.source));
        if (!options_.inPlace) report.skipped = inputs_.skipped;
        report.carried = inputs_.carried;
        report.piped = std::move(piped_);
        return report;
    }

private:
    using Role = RecolorInputs::Role;

    [[nodiscard]] PngOutput pngOutput() const {
        if (std::ranges::any_of(recolorings_, &Recoloring::toIndices)) return PngOutput::Indices;
        if (options_.toRgba) return PngOutput::Rgba;
        return options_.keepRgba ? PngOutput::AsItWas : PngOutput::Indexed;
    }

    void checkIndicesAgree() const {
        SharedIndices indices;
        for (std::size_t number = 0; number < inputs_.files.size(); ++number) {
            const RecolorInputs::File& file = inputs_.files[number];
            if (file.role != Role::Art || plan_.spared().contains({number, 0})) continue;
            std::vector<SourceColor> colors;
            try {
                colors = inputs_.open(file, inputs_.read(file), PngOutput::Rgba).colors;
            } catch (const Error&) {
                continue;  // It is reported when its turn comes.
            }
            indices.add(colors, file.source);
        }
    }

    void tryFile(std::size_t file) {
        FileNotes notes;
        Matches matches;
        try {
            recolorFile(file, notes, matches);
        } catch (const Error& error) {
            notes.failure = error;
        }
        const std::scoped_lock lock{mutex_};
        matches_.add(matches);
        if (!notes.empty()) notes_.emplace(file, std::move(notes));
    }

    void recolorFile(std::size_t number, FileNotes& notes, Matches& matches) {
        const RecolorInputs::File& file = inputs_.files[number];
        const Bytes bytes = inputs_.read(file);
        RecolorSource source = file.role == Role::Art ? inputs_.open(file, bytes, pngOutput()) : RecolorSource{};
        const auto resultOf = [&](const ColorMap& map) {
            if (file.role == Role::Art) return source.write(paintFor(source.colors, map, stencil_, matches));
            return file.role == Role::Copy ? bytes
                                           : toBytes(inputs_.wardrobes[file.wardrobe].rewrite(asText(bytes), map));
        };

        bool stayedRgba = false;
        for (std::size_t i = 0; i < maps_.size(); ++i) {
            const std::filesystem::path output = plan_.output(number, i);
            if (plan_.spared().contains({number, i})) {
                notes.warnings.push_back(
                    {toUtf8(output) + ": the colours came from it, so it is left as it is", toUtf8(output)});
                continue;
            }
            Bytes result = naming(file.source, [&] { return resultOf(maps_[i]); });
            if (file.role != Role::Art && options_.inPlace && result == bytes) continue;
            stayedRgba = stayedRgba || (file.role == Role::Art && pngOutput() == PngOutput::Indexed && isPng(result) &&
                                        readPngHeader(result).format != PixelFormat::Indexed);
            deliver(output, std::move(result), notes);
        }
        if (stayedRgba) source.warnings.push_back({"it has over 256 colours or several frames, so it is not indexed"});
        for (const Warning& warning : source.warnings)
            notes.warnings.push_back({file.source + ": " + warning.message, file.source});
    }

    void deliver(const std::filesystem::path& output, Bytes result, FileNotes& notes) {
        if (options_.update && holds(output, result)) {
            ++upToDate_;
            return;
        }
        if (isPiped(output))
            piped_ = options_.dryRun ? Bytes{} : std::move(result);
        else if (!options_.dryRun)
            OutputPlan::writeChecked(output, result);
        if (options_.dryRun || options_.listsFiles) notes.planned.push_back(output);
        ++written_;
    }

    void reportMatches(RecolorReport& report) const {
        std::set<std::uint32_t> listed = matches_.found;
        for (const Recoloring& recoloring : recolorings_) {
            if (recoloring.nearest || recoloring.toIndices) continue;
            for (const Color color : recoloring.from)
                if (color.a > 0 && listed.insert(rgbKey(color)).second)
                    report.neverFound.push_back(withAlpha(color, 255));
        }
        for (const std::uint32_t key : matches_.leftAlone) report.leftAlone.push_back(colorOfKey(key));
        for (const std::uint32_t key : matches_.ambiguous)
            report.warnings.push_back({concat(toShortHex(colorOfKey(key)),
                                              " is in the palette more than once, and its first entry is used")});
    }

    std::span<const Recoloring> recolorings_;
    const RecolorOptions& options_;
    std::vector<ColorMap> maps_;
    Stencil stencil_;
    RecolorInputs inputs_;
    RecolorPlan plan_;

    Bytes piped_;  ///< There is only one file then.
    std::atomic<std::size_t> written_{0};
    std::atomic<std::size_t> upToDate_{0};
    std::mutex mutex_;  ///< Guards what follows.
    Matches matches_;
    std::map<std::size_t, FileNotes> notes_;
};

}  // namespace
}  // namespace detail

RecolorReport recolorFiles(std::span<const std::filesystem::path> inputs, std::span<const Recoloring> recolorings,
                           const RecolorOptions& options) {
    if (recolorings.empty()) throw Error("there are no colours to change to");
    return detail::RecolorRun{inputs, recolorings, options}.run();
}

std::string describeAsJson(const RecolorReport& report) {
    using namespace detail;
    const auto listOf = [](const auto& things, auto text) {
        Json::Array list;
        for (const auto& thing : things) list.emplace_back(printable(std::invoke(text, thing)));
        return list;
    };
    return writeJson(Json::Object{{"written", listOf(report.planned, toUtf8)},
                                  {"upToDate", report.upToDate},
                                  {"copied", listOf(report.copied, toUtf8)},
                                  {"skipped", listOf(report.skipped, toUtf8)},
                                  {"failures", listOf(report.failures, &Error::what)},
                                  {"warnings", listOf(report.warnings, &Warning::message)},
                                  {"neverFound", listOf(report.neverFound, toShortHex)},
                                  {"leftAlone", listOf(report.leftAlone, toShortHex)}});
}

}  // namespace celdye
