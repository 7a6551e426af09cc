#include "importer/build/init/guess_grid.hpp"

#include <celdye/picture_file.hpp>

#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <numeric>
#include <optional>

namespace celdye::detail {
namespace {

struct SheetSample {
    std::string name;  ///< Of its file, without the folder.
    Picture picture;
};

constexpr std::size_t mostSamples = 15;
constexpr int smallestGuessedCell = 8;
constexpr int widestGuessedGap = 8;

/// A background is a colour that fills most of the border of an image with no transparency, and much of the rest.
std::optional<Color> guessKey(const Picture& picture) {
    const std::span<const Color> pixels = picture.pixels();
    if (std::min(picture.width(), picture.height()) < smallestGuessedCell ||
        std::ranges::any_of(pixels, [](Color pixel) { return pixel.a != 255; }))
        return std::nullopt;
    const Color corner = pixels.front();
    int onBorder = 0;
    for (int x = 0; x < picture.width(); ++x) onBorder += picture.at(x, 0) == corner ? 1 : 0;
    for (int y = 0; y < picture.height(); ++y) onBorder += picture.at(0, y) == corner ? 1 : 0;
    const auto count = std::ranges::count(pixels, corner);
    const bool isBackground = 4 * onBorder >= 3 * (picture.width() + picture.height()) &&
                              4 * count >= std::ssize(pixels) && count < std::ssize(pixels);
    return isBackground ? std::optional{corner} : std::nullopt;
}

/// One way to cut one side of a sheet.
struct AxisCut {
    int cell = 0;
    int count = 1;
    double mismatch = 0;  ///< From 0, where each cell has as much drawn on each line as the next, to 1.
};

/// How much is drawn along one side of a sheet, line by line.
class AxisProfile {
public:
    explicit AxisProfile(int lines) : drawn_(lines), joined_(lines) {}

    /// A drawn pixel, and whether its neighbour on the line before is drawn too.
    void add(int line, bool joined) {
        ++drawn_[line];
        joined_[line] += joined ? 1 : 0;
        ++total_;
    }

    /// The cut into the most cells that are alike and that no drawing crosses. One cell, if there is no other.
    [[nodiscard]] std::optional<AxisCut> bestCut(int margin, int spacing) const {
        const int side = static_cast<int>(drawn_.size());
        const int span = side - 2 * margin + spacing;
        if (span - spacing < smallestGuessedCell || sum(0, margin) + sum(side - margin, side) != 0) return std::nullopt;
        for (int count = span / (smallestGuessedCell + spacing); count > 1; --count) {
            if (span % count != 0) continue;
            AxisCut cut{span / count - spacing, count};
            if (!isClean(cut, margin, spacing)) continue;
            cut.mismatch = mismatchAt(span / count);
            if (cut.mismatch < 0.5) return cut;
        }
        return AxisCut{span - spacing};
    }

private:
    [[nodiscard]] std::int64_t sum(int from, int to) const {
        return std::accumulate(drawn_.begin() + from, drawn_.begin() + to, std::int64_t{});
    }

    /// A sword's tip may touch the next cell, and a few cells may be empty.
    [[nodiscard]] bool isClean(AxisCut cut, int margin, int spacing) const {
        std::int64_t crossings = 0;
        int used = 0;
        for (int i = 0, start = margin; i < cut.count; ++i, start += cut.cell + spacing) {
            if (i > 0 && sum(start - spacing, start) != 0) return false;
            crossings += joined_[start];
            used += sum(start, start + cut.cell) != 0 ? 1 : 0;
        }
        return 20 * crossings * std::ssize(drawn_) <= total_ * (cut.count - 1) && 4 * used >= 3 * cut.count;
    }

    [[nodiscard]] double mismatchAt(int pitch) const {
        std::int64_t apart = 0;
        std::int64_t together = 0;
        for (std::size_t line = pitch; line < drawn_.size(); ++line) {
            apart += std::abs(drawn_[line] - drawn_[line - pitch]);
            together += drawn_[line] + drawn_[line - pitch];
        }
        return together == 0 ? 1 : static_cast<double>(apart) / static_cast<double>(together);
    }

    std::vector<int> drawn_;
    std::vector<int> joined_;
    std::int64_t total_ = 0;
};

/// Lines of one colour that cross the whole sheet are rules between cells, and not drawing.
std::pair<AxisProfile, AxisProfile> profilesOf(const Picture& picture, std::optional<Color> key) {
    std::vector<std::uint8_t> variedColumns(picture.width());
    std::vector<std::uint8_t> variedRows(picture.height());
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (picture.at(x, y) != picture.at(x, 0)) variedColumns[x] = 1;
            if (picture.at(x, y) != picture.at(0, y)) variedRows[y] = 1;
        }
    }
    const auto isDrawn = [&](int x, int y) {
        return x >= 0 && y >= 0 && picture.at(x, y).a != 0 && picture.at(x, y) != key && variedColumns[x] != 0 &&
               variedRows[y] != 0;
    };
    std::pair profiles{AxisProfile{picture.width()}, AxisProfile{picture.height()}};
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (!isDrawn(x, y)) continue;
            profiles.first.add(x, isDrawn(x - 1, y));
            profiles.second.add(y, isDrawn(x, y - 1));
        }
    }
    return profiles;
}

struct GridGuess {
    AxisCut across;
    AxisCut down;
    int margin = 0;
    int spacing = 0;

    [[nodiscard]] int cells() const noexcept { return across.count * down.count; }
    [[nodiscard]] double mismatch() const noexcept { return across.mismatch + down.mismatch; }
    [[nodiscard]] bool isRound() const noexcept { return across.cell % 8 == 0 && down.cell % 8 == 0; }
};

/// Empty gaps could as well be part of the cells, so they must make the cells clearly more alike, or a usual size.
bool isBetterGuess(const GridGuess& a, const GridGuess& b) {
    if (a.cells() != b.cells()) return a.cells() > b.cells() && (!b.isRound() || b.cells() < 3 || a.isRound());
    const double favour = a.isRound() == b.isRound() ? 0.8 : a.isRound() ? 1.01 : 0.3;
    return a.mismatch() < favour * b.mismatch() || (a.mismatch() == b.mismatch() && a.isRound() && !b.isRound());
}

std::optional<GridGuess> guessCells(const Picture& picture, std::optional<Color> key) {
    const auto [columns, rows] = profilesOf(picture, key);
    std::optional<GridGuess> best;
    for (int margin = 0; margin <= widestGuessedGap; ++margin) {
        for (int spacing = 0; spacing <= widestGuessedGap; ++spacing) {
            const std::optional<AxisCut> across = columns.bestCut(margin, spacing);
            const std::optional<AxisCut> down = rows.bestCut(margin, spacing);
            if (!across || !down) continue;
            if (const GridGuess guess{*across, *down, margin, spacing}; !best || isBetterGuess(guess, *best))
                best = guess;
        }
    }
    // Two are as likely to be a pair of eyes or boots.
    return best && best->cells() > 2 ? best : std::nullopt;
}

std::string_view guessLayout(const SheetSample& sample, const std::optional<GridGuess>& grid) {
    constexpr Size lpcClassic{832, 1344};
    constexpr int lpcFullHeight = 3456;
    const Size size = sample.picture.size();
    // Oversize weapons make the generator's sheet wider, beneath all its usual rows.
    if (size.width % 64 == 0 && size.height % 64 == 0 && size.width >= lpcClassic.width &&
        size.height >= (size.width == lpcClassic.width ? lpcClassic.height : lpcFullHeight) &&
        (size.width == lpcClassic.width || (grid && grid->across.cell % 64 == 0)))
        return "lpc";
    if (size == Size{512, 512} && lowerCase(sample.name).starts_with("char_a_p1_")) return "mana-seed";
    const bool marked = sample.name.starts_with('$') || sample.name.starts_with("!$");
    if (marked && size.width % 3 == 0 && size.height % 4 == 0) return "rpg-maker";
    if (!grid || grid->margin != 0 || grid->spacing != 0 || grid->across.cell < 16) return {};
    const Size count{grid->across.count, grid->down.count};
    // Three frames in four directions are common elsewhere too, but seldom in cells this small.
    const bool one = count == Size{3, 4} && grid->across.cell < 64 && grid->across.cell <= grid->down.cell;
    return one || count == Size{12, 8} ? "rpg-maker" : "";
}

Json::Object guessOneSheet(const SheetSample& sample) {
    const std::optional<Color> key = guessKey(sample.picture);
    const std::optional<GridGuess> grid = guessCells(sample.picture, key);
    Json::Object keys;
    if (const std::string_view layout = guessLayout(sample, grid); !layout.empty()) {
        keys.push_back({"layout", layout});
    } else if (grid) {
        keys.push_back({"grid", Json::Array{grid->across.cell, grid->down.cell}});
        if (grid->margin != 0) keys.push_back({"margin", grid->margin});
        if (grid->spacing != 0) keys.push_back({"spacing", grid->spacing});
    }
    if (key) keys.push_back({"key", toShortHex(*key)});
    return keys;
}

}  // namespace

Json::Object guessSheets(std::span<const std::filesystem::path> images) {
    std::map<std::string, int> votes;
    Json::Object best;
    int mostVotes = 0;
    for (std::size_t i = 0, samples = std::min(images.size(), mostSamples); i < samples; ++i) {
        const std::filesystem::path& image = images[i * images.size() / samples];
        Json::Object keys = guessOneSheet({toUtf8(image.filename()), loadPicture(image)});
        if (const int count = ++votes[writeJson(keys)]; count > mostVotes) {
            mostVotes = count;
            best = std::move(keys);
        }
    }
    return best;
}

}  // namespace celdye::detail
