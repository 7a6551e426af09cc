#include "importer/read/aseprite_json/name_pattern.hpp"

#include "runtime/support/limits.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <set>
#include <unordered_set>

namespace celdye::detail::sheet {
namespace {

// These bound the search on hostile names. Real ones stay far below them.
constexpr std::size_t longestSearchedName = 400;
constexpr std::size_t mostPatternsPerName = 200;
constexpr int mostExamplesPerRun = 4;
constexpr int mostStepsPerMatch = 2000;

/// The first three have a vocabulary. A spaced number takes the space before it, and Aseprite leaves out both where
/// there is only one frame.
enum class Field : std::uint8_t { Layer, Group, Tag, Number, SpacedNumber };

struct Vocabulary {
    std::unordered_set<std::string_view> words;
    std::set<std::size_t> lengths;

    void add(std::string_view word) {
        words.insert(word);
        lengths.insert(word.size());
    }
};

using Vocabularies = std::array<Vocabulary, 3>;

/// A guess at a `--filename-format`.
struct Pattern {
    struct Piece {
        std::string_view before;
        Field field{};
    };

    std::vector<Piece> pieces;
    std::string_view ending;

    [[nodiscard]] bool has(Field field) const { return std::ranges::count(pieces, field, &Piece::field) > 0; }
    [[nodiscard]] bool hasNumber() const { return has(Field::Number) || has(Field::SpacedNumber); }
};

bool isDigit(char letter) noexcept { return letter >= '0' && letter <= '9'; }
bool isLower(char letter) noexcept { return letter >= 'a' && letter <= 'z'; }

std::size_t countDigits(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::find_if_not(text, isDigit) - text.begin());
}

bool splitsWord(std::string_view text, std::size_t at) {
    if (at == 0 || at >= text.size()) return false;
    const char before = text[at - 1];
    const bool afterLetter = isLower(before) || (before >= 'A' && before <= 'Z');
    return (isDigit(before) && isDigit(text[at])) || (afterLetter && isLower(text[at]));
}

Vocabularies vocabulariesOf(const SheetExport& data) {
    Vocabularies vocabularies;
    auto& [layers, groups, tags] = vocabularies;
    groups.add("");
    tags.add("");
    for (const ListedLayer& listed : data.layers) (listed.layer.group ? groups : layers).add(listed.layer.name);
    for (const std::string& label : data.tagLabels) tags.add(label);
    return vocabularies;
}

bool bracketsLayer(const Pattern::Piece& piece) { return piece.field == Field::Layer && piece.before.ends_with(" ("); }

/// Decides between patterns that explain equally many names: the more fields, and the more like the default, the
/// better.
int plausibility(const Pattern& pattern) {
    constexpr std::array<int, 5> fieldScores{2, 1, 2, 4, 5};
    int score = 0;
    for (const Pattern::Piece& piece : pattern.pieces) {
        score += fieldScores.at(static_cast<std::size_t>(piece.field));
        if (bracketsLayer(piece) || (piece.field == Field::Tag && piece.before.ends_with('#'))) score += 6;
    }
    return score;
}

/// Lists the patterns that could have made one name.
class PatternMaker {
public:
    PatternMaker(const Vocabularies& vocabularies, std::string_view name) : vocabularies_(vocabularies), name_(name) {}

    /// The most plausible first, and among equals the one whose fields come latest, since a title comes first.
    std::vector<Pattern> all() && {
        extend(0);
        std::ranges::stable_sort(patterns_, std::greater{}, plausibility);
        return std::move(patterns_);
    }

private:
    void extend(std::size_t begin) {
        current_.ending = name_.substr(begin);
        patterns_.push_back(current_);
        if (name_.size() > longestSearchedName) return;
        for (std::size_t at = name_.size(); at-- > begin && patterns_.size() < mostPatternsPerName;) {
            if (splitsWord(name_, at)) continue;
            for (const Field field : {Field::Layer, Field::Group, Field::Tag}) tryWords(field, begin, at);
            const std::size_t end = at + countDigits(name_.substr(at));
            if (end == at || current_.hasNumber()) continue;
            if (at > begin && name_[at - 1] == ' ')
                tryField(Field::SpacedNumber, begin, at - 1, end);
            else
                tryField(Field::Number, begin, at, end);
        }
    }

    void tryWords(Field field, std::size_t begin, std::size_t at) {
        if (current_.has(field)) return;
        const Vocabulary& vocabulary = vocabularies_.at(static_cast<std::size_t>(field));
        for (const std::size_t length : vocabulary.lengths) {
            if (at + length > name_.size()) break;
            if (length > 0 && !splitsWord(name_, at + length) && vocabulary.words.contains(name_.substr(at, length)))
                tryField(field, begin, at, at + length);
        }
    }

    void tryField(Field field, std::size_t begin, std::size_t at, std::size_t end) {
        current_.pieces.push_back({name_.substr(begin, at - begin), field});
        extend(end);
        current_.pieces.pop_back();
    }

    const Vocabularies& vocabularies_;
    std::string_view name_;
    Pattern current_;
    std::vector<Pattern> patterns_;
};

/// Reads one name by one pattern.
class NameMatcher {
public:
    NameMatcher(const Vocabularies& vocabularies, const Pattern& pattern) noexcept
        : vocabularies_(vocabularies), pattern_(pattern) {}

    std::optional<Label> match(std::string_view name) && {
        return matchFrom(0, name) ? std::optional{label_} : std::nullopt;
    }

private:
    bool matchFrom(std::size_t index, std::string_view rest) {
        if (index == pattern_.pieces.size()) return rest == pattern_.ending;
        const Pattern::Piece& piece = pattern_.pieces[index];
        if (!rest.starts_with(piece.before)) return false;
        rest.remove_prefix(piece.before.size());
        if (piece.field == Field::Number) return matchNumber(index, rest);
        if (piece.field != Field::SpacedNumber) return matchWord(index, rest);
        if (rest.starts_with(' ') && matchNumber(index, rest.substr(1))) return true;
        label_.number = 0;
        return matchFrom(index + 1, rest);
    }

    bool matchNumber(std::size_t index, std::string_view rest) {
        const std::size_t digits = countDigits(rest);
        label_.number = parseFrameNumber(rest.substr(0, digits));
        return label_.number && matchFrom(index + 1, rest.substr(digits));
    }

    /// Short words go first, so that `#attack 2` is a frame of `attack` even where there is a tag `attack 2`.
    bool matchWord(std::size_t index, std::string_view rest) {
        const Field field = pattern_.pieces[index].field;
        const Vocabulary& vocabulary = vocabularies_.at(static_cast<std::size_t>(field));
        const std::string_view next =
            index + 1 < pattern_.pieces.size() ? pattern_.pieces[index + 1].before : pattern_.ending;
        for (const std::size_t length : vocabulary.lengths) {
            if (length > rest.size() || ++steps_ > mostStepsPerMatch) break;
            const std::string_view word = rest.substr(0, length);
            if (splitsWord(rest, length) || !rest.substr(length).starts_with(next)) continue;
            if (!vocabulary.words.contains(word) || !matchFrom(index + 1, rest.substr(length))) continue;
            if (field == Field::Tag)
                label_.tag = word;
            else
                (field == Field::Layer ? label_.layer : label_.group) = word;
            return true;
        }
        return false;
    }

    const Vocabularies& vocabularies_;
    const Pattern& pattern_;
    Label label_;
    int steps_ = 0;
};

Run matchRun(const Vocabularies& vocabularies, const Pattern& pattern, std::span<const Entry> entries) {
    Run run;
    for (const Entry& entry : entries) {
        const std::optional<Label> label = NameMatcher{vocabularies, pattern}.match(entry.name);
        if (!label || entry.canvas != entries.front().canvas) break;
        run.labels.push_back(*label);
    }
    run.entries = entries.first(run.labels.size());
    for (const Pattern::Piece& piece : pattern.pieces) run.fixedText += piece.before;
    run.fixedText += pattern.ending;
    run.bracketedLayer = std::ranges::any_of(pattern.pieces, bracketsLayer);
    run.defaultNumbering = pattern.has(Field::SpacedNumber) && pattern.ending.starts_with('.');
    return run;
}

/// A field can be empty in the first name, so the first name that a pattern fails on is the next example.
Run longestRun(const Vocabularies& vocabularies, std::span<const Entry> entries) {
    Run best;
    for (int attempt = 0; attempt < mostExamplesPerRun; ++attempt) {
        const std::size_t example = best.entries.size();
        for (const Pattern& pattern : PatternMaker{vocabularies, entries[example].name}.all()) {
            Run run = matchRun(vocabularies, pattern, entries);
            if (run.entries.size() == entries.size()) return run;
            if (run.entries.size() > best.entries.size()) best = std::move(run);
        }
        if (best.entries.size() == example) break;
    }
    return best;
}

/// Entries that all say the same cannot be different frames or layers, so their number is part of the title.
void forgetTitleNumber(std::vector<Label>& labels) {
    const auto differs = [](const Label& a, const Label& b) { return a.number != b.number; };
    if (std::ranges::adjacent_find(labels, differs) != labels.end()) return;
    if (std::ranges::adjacent_find(labels) == labels.end()) return;
    for (Label& label : labels) label.number.reset();
}

}  // namespace

std::optional<int> parseFrameNumber(std::string_view digits) noexcept {
    unsigned number = 0;
    const char* end = digits.data() + digits.size();
    const auto [stop, failure] = std::from_chars(digits.data(), end, number);
    if (failure != std::errc{} || stop != end || number > maxCoordinate) return std::nullopt;
    return static_cast<int>(number);
}

std::vector<Run> labelEntries(const SheetExport& data) {
    const Vocabularies vocabularies = vocabulariesOf(data);
    std::vector<Run> runs;
    for (std::span<const Entry> rest = data.entries; !rest.empty(); rest = rest.subspan(runs.back().entries.size())) {
        runs.push_back(longestRun(vocabularies, rest));
        if (!runs.back().defaultNumbering) forgetTitleNumber(runs.back().labels);
        checkLimit(runs.size(), maxCount, "frames");
    }
    return runs;
}

}  // namespace celdye::detail::sheet
