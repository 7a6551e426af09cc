// Tells which of a folder's images are recolours of others.
#include "importer/base/files/folders.hpp"
#include "importer/base/files/parallel.hpp"
#include "importer/base/image/color_tally.hpp"
#include "importer/base/image/png.hpp"
#include "importer/base/text/unicode.hpp"
#include "importer/build/init/layout.hpp"
#include "importer/build/init/survey.hpp"
#include "importer/read/sheets/frame_name.hpp"
#include "runtime/support/hash.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <mutex>
#include <set>
#include <unordered_set>

namespace celdye::detail {
namespace {

constexpr std::size_t mostVariantColors = 255;

/// An image with its colours numbered from 1 as they first come. Most recolours of one drawing have equal ones.
struct Figure {
    struct Run {
        std::uint8_t color;
        std::uint8_t alpha;
        std::uint16_t length;

        friend bool operator==(Run, Run) = default;
    };

    Size size;
    std::vector<Run> runs{};

    friend bool operator==(const Figure&, const Figure&) = default;
};

struct FigureHash {
    std::size_t operator()(const Figure& figure) const noexcept {
        return static_cast<std::size_t>(Hasher{}.addAll<Figure::Run>(figure.runs).value());
    }
};

/// A decoded file. It has no figure if it has too many colours for a ramp.
struct Decoded {
    const Figure* figure = nullptr;
    std::vector<Color> colors{};
};

std::optional<Figure> traceFigure(ByteSpan png, Size size, std::uint64_t maxBytes, std::vector<Color>& colors) {
    Figure figure{size};
    ColorTally tally;
    streamPng(png, maxBytes, [&](ByteSpan rows) {
        forEachRun(rows, [&](Color color, std::size_t, std::size_t length) {
            if (tally.colors().size() > mostVariantColors) return;
            const auto number = static_cast<std::uint8_t>(
                color.a == 0 ? 0 : tally.add(withAlpha(color, color.a == 255 ? 255 : translucentMark)) + 1);
            while (length > 0) {
                std::vector<Figure::Run>& runs = figure.runs;
                if (runs.empty() || runs.back().color != number || runs.back().alpha != color.a ||
                    runs.back().length == UINT16_MAX)
                    runs.push_back({number, color.a, 0});
                const std::size_t taken = std::min<std::size_t>(length, UINT16_MAX - runs.back().length);
                runs.back().length = static_cast<std::uint16_t>(runs.back().length + taken);
                length -= taken;
            }
        });
    });
    if (tally.colors().size() > mostVariantColors) return std::nullopt;
    colors = tally.colors();
    return figure;
}

/// For each colour of one figure, its number in the other. Nothing unless every pixel agrees, alpha too.
std::optional<std::vector<std::uint8_t>> matchFigures(const Figure& from, const Figure& to) {
    if (from.size != to.size) return std::nullopt;
    std::vector<std::uint8_t> numbers(mostVariantColors + 1);
    auto other = to.runs.begin();
    int ahead = other->length;
    for (const Figure::Run run : from.runs) {
        for (int left = run.length; left > 0;) {
            if (ahead == 0) ahead = (++other)->length;
            std::uint8_t& number = numbers[run.color];
            if (number == 0) number = other->color;
            if (number != other->color || run.alpha != other->alpha) return std::nullopt;
            const int both = std::min(left, ahead);
            left -= both;
            ahead -= both;
        }
    }
    return numbers;
}

class VariantFinder {
public:
    VariantFinder(std::span<ArtFile> files, const ImportOptions& options) : files_(files), decoded_(files.size()) {
        parallelFor(
            files.size(), [&](std::size_t file) { decode(file, options.maxPixelBytes); }, options.threads,
            options.progress);
        for (std::size_t file = 0; file < files.size(); ++file) {
            if (decoded_[file].figure == nullptr) continue;
            Names folder;
            std::string key = foldName(files[file].names.back());
            for (const std::string& name : std::span{files[file].names}.first(files[file].names.size() - 1)) {
                if (const int plane = planeOfFolder(name))
                    key += concat("/", plane);
                else
                    folder.push_back(name);
            }
            folders_[folder].emplace(key, file);
        }
    }

    void find() {
        std::set<const Sheets*> recolored;
        for (const auto& folder : folders_)
            if (const Sheets* above = drawingsAbove(folder.first); above && recolors(*above, folder.second, true)) {
                adopt(*above, folder);
                recolored.insert(above);
            }
        std::map<Names, std::vector<const Folders::value_type*>> siblings;
        for (const auto& folder : folders_) {
            if (folder.first.empty() || isVariant(folder.second)) continue;
            // Among recolours, a folder of the same sheets is one too, however much was painted over.
            if (const Sheets* above = drawingsAbove(folder.first);
                recolored.contains(above) &&
                std::ranges::includes(*above, folder.second, {}, &Sheets::value_type::first,
                                      &Sheets::value_type::first))
                adopt(*above, folder);
            else
                siblings[{folder.first.begin(), folder.first.end() - 1}].push_back(&folder);
        }
        for (auto& [parent, folders] : siblings) findAmongSiblings(folders);
        for (const auto& [folder, sheets] : folders_) findAmongFiles(sheets);
    }

private:
    using Names = std::vector<std::string>;
    using Sheets =
        std::map<std::string, std::size_t>;  ///< A folder's files with those of its planes, by name and plane.
    using Folders = std::map<Names, Sheets>;
    using Changes = std::optional<std::vector<ColorChange>>;

    void decode(std::size_t number, std::uint64_t maxBytes) {
        ArtFile& file = files_[number];
        if (!file.isUsed() || extensionOf(fromUtf8(file.path)) != ".png") return;
        try {
            const Bytes bytes = readFile(fromUtf8(file.path));
            if (!isPng(bytes) || std::ranges::count(splitPng(bytes), "acTL", &PngChunk::type) != 0) return;
            file.size = readPngHeader(bytes).size;
            std::optional<Figure> figure = traceFigure(bytes, *file.size, maxBytes, decoded_[number].colors);
            const std::scoped_lock lock{mutex_};
            // A copy holds no spare room, and most figures are known already.
            if (figure) decoded_[number].figure = &*figures_.insert(*figure).first;
        } catch (const Error& error) {
            file.fault = split(error.what(), '\n').front();
        }
    }

    [[nodiscard]] Changes changesBetween(std::size_t drawing, std::size_t file) const {
        const Decoded& from = decoded_[drawing];
        const Decoded& to = decoded_[file];
        const bool alike = from.figure == to.figure;
        const auto numbers = alike ? std::nullopt : matchFigures(*from.figure, *to.figure);
        if (!alike && !numbers) return std::nullopt;
        std::vector<ColorChange> changes;
        changes.reserve(from.colors.size());
        for (std::size_t i = 0; i < from.colors.size(); ++i)
            changes.push_back({from.colors[i], to.colors[numbers ? (*numbers)[i + 1] - 1U : i]});
        return changes;
    }

    /// Two plain shapes of one colour each are as likely to be alike by chance.
    static bool changesAny(const Changes& changes) {
        return changes && changes->size() > 1 &&
               std::ranges::any_of(*changes, [](ColorChange it) { return it.from != it.to; });
    }

    /// Whether half or more of the sheets that draw anything are recolours. A plain copy counts only if `copies` says
    /// so.
    [[nodiscard]] bool recolors(const Sheets& drawings, const Sheets& sheets, bool copies) const {
        std::size_t drawn = 0;
        std::size_t matched = 0;
        for (const auto& [key, file] : sheets) {
            if (decoded_[file].colors.empty()) continue;
            ++drawn;
            const auto drawing = drawings.find(key);
            if (drawing == drawings.end()) continue;
            const Changes changes = changesBetween(drawing->second, file);
            if (copies ? changes.has_value() : changesAny(changes)) ++matched;
        }
        return matched > 0 && 2 * matched >= drawn;
    }

    void adopt(const Sheets& drawings, const Folders::value_type& folder) {
        const std::string& swatch = folder.first.back();
        for (const auto& [key, file] : folder.second) {
            const auto drawing = drawings.find(key);
            files_[file].variant = drawing != drawings.end() ? ArtFile::Variant{drawing->second, swatch,
                                                                                changesBetween(drawing->second, file)}
                                                             : ArtFile::Variant{drawings.begin()->second, swatch};
        }
    }

    [[nodiscard]] bool isVariant(const Sheets& sheets) const {
        return files_[sheets.begin()->second].variant.has_value();
    }

    /// One folder with no sheets can lie between, such as `More colours`.
    [[nodiscard]] const Sheets* drawingsAbove(Names folder) const {
        for (int steps = 0; steps < 2 && !folder.empty(); ++steps) {
            folder.pop_back();
            if (folder.empty() && steps > 0) break;  // That is `SLOT/ITEM` beside the top's own clips.
            if (const auto above = folders_.find(folder); above != folders_.end())
                return isVariant(above->second) ? nullptr : &above->second;
        }
        return nullptr;
    }

    /// The drawing is the one with the most colours, since a recolour can merge two but never part them.
    void findAmongSiblings(std::vector<const Folders::value_type*>& folders) {
        std::ranges::stable_sort(folders, std::greater{}, [this](const Folders::value_type* folder) {
            std::size_t colors = 0;
            for (const auto& [key, file] : folder->second) colors += decoded_[file].colors.size();
            return colors;
        });
        std::map<Outline, std::vector<const Folders::value_type*>> drawings;
        for (const auto* folder : folders) {
            Outline largest;
            for (const auto& [key, file] : folder->second) largest = std::max(largest, outlineOf(file));
            auto& alike = drawings[largest];
            const auto drawing = std::ranges::find_if(
                alike, [&](const auto* it) { return recolors(it->second, folder->second, false); });
            if (drawing == alike.end()) {
                alike.push_back(folder);
                continue;
            }
            if (!isVariant((*drawing)->second)) adopt((*drawing)->second, **drawing);
            adopt((*drawing)->second, *folder);
        }
        // Where they are all one drawing, the folder around them names it.
        if (folders.size() < 2 || drawings.size() > 1 || drawings.begin()->second.size() > 1) return;
        for (const auto& [key, file] : folders.front()->second) {
            const Names& names = files_[file].names;
            files_[file].colorInName = {
                names.rend() - std::find(names.rbegin() + 1, names.rend(), folders.front()->first.back()) - 1, 0};
        }
    }

    void findAmongFiles(const Sheets& sheets) {
        std::vector<std::size_t> plain;
        for (const auto& [key, file] : sheets)
            if (!files_[file].variant && !decoded_[file].colors.empty()) plain.push_back(file);
        std::ranges::stable_sort(plain, std::greater{},
                                 [this](std::size_t file) { return decoded_[file].colors.size(); });

        std::map<Outline, std::vector<std::vector<std::size_t>>> families;
        for (const std::size_t file : plain) {
            auto& alike = families[outlineOf(file)];
            const auto family = std::ranges::find_if(alike, [&](const std::vector<std::size_t>& it) {
                return fromUtf8(files_[it[0]].path).parent_path() == fromUtf8(files_[file].path).parent_path() &&
                       areNamedAsColors(files_[it[0]].names.back(), files_[file].names.back()) &&
                       changesAny(changesBetween(it[0], file));
            });
            (family != alike.end() ? *family : alike.emplace_back()).push_back(file);
        }
        for (const auto& [outline, alike] : families)
            for (const std::vector<std::size_t>& family : alike)
                if (family.size() > 1) adoptFiles(family, family.size() == plain.size());
    }

    void adoptFiles(std::span<const std::size_t> family, bool fillsFolder) {
        std::size_t shared = SIZE_MAX;
        for (const std::size_t file : family.subspan(1))
            shared = std::min(shared, sharedWords(files_[family[0]].names.back(), files_[file].names.back()));
        for (const std::size_t file : family) {
            const std::string& stem = files_[file].names.back();
            const std::string swatch = shared == 0 ? stem : stem.size() > shared ? stem.substr(shared + 1) : "plain";
            files_[file].variant = {family[0], swatch, changesBetween(family[0], file)};
            if (shared > 0 || fillsFolder) files_[file].colorInName = {files_[file].names.size() - 1, shared};
        }
    }

    /// The length of the whole words that both names start with.
    static std::size_t sharedWords(std::string_view a, std::string_view b) {
        std::size_t length = std::ranges::mismatch(a, b).in1 - a.begin();
        const auto endsWord = [&](std::string_view name) {
            return length == name.size() || nameSeparators.find(name[length]) != std::string_view::npos;
        };
        while (length > 0 && !(endsWord(a) && endsWord(b))) --length;
        return length;
    }

    /// A flash or a glow is a recolour too, but one that is named as a move or a frame.
    static bool areNamedAsColors(std::string_view a, std::string_view b) {
        const FrameName frame = splitFrameName(a);
        if (!frame.digits.empty() && frame.stem == splitFrameName(b).stem && namesMove(frame.stem) &&
            !frame.stem.ends_with("_v"))
            return false;
        const std::size_t shared = sharedWords(a, b);
        return std::ranges::none_of(std::array{a, b}, [&](std::string_view name) {
            const std::string_view rest = name.substr(shared == 0 ? 0 : std::min(shared + 1, name.size()));
            return namesMove(rest) || (!rest.empty() && rest.find_first_not_of("0123456789") == std::string_view::npos);
        });
    }

    /// The pixels that a file draws, and the sum of their places. Recolours have equal ones, so few need comparing.
    using Outline = std::pair<std::uint64_t, std::uint64_t>;

    [[nodiscard]] Outline outlineOf(std::size_t file) const {
        Outline outline;
        std::uint64_t place = 0;
        for (const Figure::Run run : decoded_[file].figure->runs) {
            if (run.alpha != 0)
                outline = {outline.first + run.length, outline.second + (2 * place + run.length) * run.length};
            place += run.length;
        }
        return outline;
    }

    std::span<ArtFile> files_;
    std::vector<Decoded> decoded_;
    std::mutex mutex_;
    std::unordered_set<Figure, FigureHash> figures_;
    Folders folders_;
};

}  // namespace

void findVariants(std::span<ArtFile> files, const ImportOptions& options) { VariantFinder{files, options}.find(); }

}  // namespace celdye::detail
