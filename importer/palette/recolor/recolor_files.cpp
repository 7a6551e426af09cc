#include <celdye/recolor.hpp>

#include "importer/base/files/output_plan.hpp"
#include "importer/base/files/parallel.hpp"
#include "importer/base/image/color_tally.hpp"
#include "importer/base/image/gif.hpp"
#include "importer/base/image/image_file.hpp"
#include "importer/palette/recolor/color_map.hpp"
#include "importer/palette/recolor/plan.hpp"
#include "importer/read/aseprite/chunks.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <map>
#include <mutex>

namespace celdye {
namespace detail {
namespace {

Color colorOfKey(std::uint32_t key) {
    return {static_cast<std::uint8_t>(key >> 16), static_cast<std::uint8_t>(key >> 8), static_cast<std::uint8_t>(key)};
}

RecolorSource openSource(ByteSpan bytes, PngOutput output) {
    if (isPng(bytes)) return openPng(bytes, output);
    if (isGif(bytes)) return openGif(bytes);
    if (aseprite::hasMagicNumber(bytes)) return openAseprite(bytes);
    throw Error("this is not a PNG, a GIF or an Aseprite file", "Save it as one of those.");
}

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

class RecolorRun {
public:
    RecolorRun(std::span<const std::filesystem::path> inputs, std::span<const Recoloring> recolorings,
               const RecolorOptions& options)
        : recolorings_(recolorings),
          options_(options),
          maps_(recolorings.begin(), recolorings.end()),
          plan_(inputs, recolorings, options) {}

    RecolorReport run() {
        if (std::ranges::any_of(recolorings_, [](const Recoloring& it) { return it.from.empty() && !it.toIndices; }))
            checkIndicesAgree();
        parallelFor(
            plan_.size(), [this](std::size_t file) { tryFile(file); }, options_.threads, options_.progress);
        RecolorReport report;
        report.written = written_;
        for (const auto& [file, notes] : notes_) {
            if (notes.failure) report.failures.push_back(*notes.failure);
            report.warnings.insert(report.warnings.end(), notes.warnings.begin(), notes.warnings.end());
            report.planned.insert(report.planned.end(), notes.planned.begin(), notes.planned.end());
        }
        if (report.written > 0) reportMatches(report);
        return report;
    }

private:
    [[nodiscard]] PngOutput pngOutput() const {
        if (std::ranges::any_of(recolorings_, &Recoloring::toIndices)) return PngOutput::Indices;
        if (options_.toRgba) return PngOutput::Rgba;
        return options_.keepRgba ? PngOutput::AsItWas : PngOutput::Indexed;
    }

    void checkIndicesAgree() const {
        SharedIndices indices;
        for (std::size_t file = 0; file < plan_.size(); ++file) {
            if (plan_.spared().contains({file, 0})) continue;
            std::vector<SourceColor> colors;
            try {
                colors = openSource(readFile(plan_.source(file)), PngOutput::Rgba).colors;
            } catch (const Error&) {
                continue;  // It is reported when its turn comes.
            }
            indices.add(colors, toUtf8(plan_.source(file)));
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

    void recolorFile(std::size_t file, FileNotes& notes, Matches& matches) {
        const std::string name = toUtf8(plan_.source(file));
        const Bytes bytes = readFile(plan_.source(file));
        const RecolorSource source = naming(name, [&] { return openSource(bytes, pngOutput()); });
        for (const Warning& warning : source.warnings) notes.warnings.push_back({name + ": " + warning.message, name});

        for (std::size_t i = 0; i < maps_.size(); ++i) {
            if (plan_.spared().contains({file, i})) {
                const std::string kept = toUtf8(plan_.output(file, i));
                notes.warnings.push_back({kept + ": the colours came from it, so it is left as it is", kept});
                continue;
            }
            const std::vector<Color> colors = naming(name, [&] { return maps_[i].apply(source.colors, matches); });
            if (options_.dryRun)
                notes.planned.push_back(plan_.output(file, i));
            else
                OutputPlan::writeChecked(plan_.output(file, i), naming(name, [&] { return source.write(colors); }));
            ++written_;
        }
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
    RecolorPlan plan_;

    std::atomic<std::size_t> written_{0};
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

}  // namespace celdye
