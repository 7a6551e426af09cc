#include "importer/build/wardrobe/pattern.hpp"

#include "importer/base/text/unicode.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <set>

namespace celdye::detail {
namespace {

constexpr std::size_t mostMatches = 1 << 20;

/// Adds those of `names`, in the folder `from`, that match `step`.
void descend(const FoundFile& from, const std::vector<std::filesystem::path>& names, const std::filesystem::path& step,
             std::string_view numberWord, std::vector<FoundFile>& into) {
    const Pattern pattern = Pattern::ofPath(toUtf8(step), numberWord);
    if (pattern.gaps().empty()) {
        into.push_back({from.path / spellingAmong(names, step), from.captures});
        return;
    }
    for (const std::filesystem::path& name : names) {
        const std::string text = toUtf8(name);
        if (text.starts_with('.')) continue;
        if (auto captures = pattern.match(text, from.captures))
            into.push_back({from.path / name, std::move(*captures)});
    }
}

}  // namespace

Pattern::Pattern(std::string_view text, bool isPath, std::string_view numberWord)
    : numberWord_(numberWord), isPath_(isPath) {
    const std::string_view openers = isPath ? "*{" : "*";
    for (std::size_t gap = 0; (gap = text.find_first_of(openers)) != std::string_view::npos;) {
        const bool star = text[gap] == '*';
        const std::size_t end = star ? gap : text.find('}', gap);
        if (end == std::string_view::npos) throw Error(concat("the brace in ", quote(text), " is never closed"));
        literals_.push_back(composeName(text.substr(0, gap)));
        gaps_.push_back(star ? concat("*", gaps_.size()) : lowerCase(trim(text.substr(gap + 1, end - gap - 1))));
        text.remove_prefix(end + 1);
    }
    literals_.push_back(composeName(text));
}

Pattern Pattern::ofName(std::string_view text) { return {text, false, {}}; }

Pattern Pattern::ofPath(std::string_view text, std::string_view numberWord) { return {text, true, numberWord}; }

std::string Pattern::folded(std::string_view text) const { return isPath_ ? foldName(text) : std::string{text}; }

/// Where the text after a gap that begins at `start` is, or `npos`.
std::size_t Pattern::endOfGap(std::string_view subject, std::size_t gap, std::size_t start,
                              std::size_t shortest) const {
    constexpr std::size_t nowhere = std::string_view::npos;
    const auto isNumber = [&](std::size_t i) {
        return !numberWord_.empty() && i < gaps_.size() && gaps_[i] == numberWord_;
    };
    const std::string next = folded(literals_[gap + 1]);
    const bool last = gap + 1 == gaps_.size();
    if (isNumber(gap)) {
        const std::size_t end = std::min(subject.find_first_not_of("0123456789", start), subject.size());
        const std::string_view rest = subject.substr(end);
        return end > start && (last ? rest == next : rest.starts_with(next)) ? end : nowhere;
    }
    if (last) return subject.rfind(next);
    // The gap before a number takes as much as leaves one, so `{clip}_{frame}` reads `walk_up_2`.
    std::size_t end = subject.find(next, start + shortest);
    while (end != nowhere && isNumber(gap + 1) && endOfGap(subject, gap + 1, end + next.size(), 1) == nowhere)
        end = subject.find(next, end + 1);
    return end;
}

std::optional<Captures> Pattern::match(std::string_view given, Captures known) const {
    const std::string text = composeName(given);
    const std::string subject = folded(text);
    if (!subject.starts_with(folded(literals_[0]))) return std::nullopt;

    std::size_t start = literals_[0].size();
    for (std::size_t i = 0; i < gaps_.size(); ++i) {
        const bool star = gaps_[i].starts_with('*');
        const auto word = star ? known.end() : known.find(gaps_[i]);
        const std::size_t shortest = word != known.end() ? word->second.size() : std::size_t{star ? 0U : 1U};
        const std::size_t end = endOfGap(subject, i, start, shortest);
        if (end == std::string::npos || end < start + shortest) return std::nullopt;

        const std::string_view value = std::string_view{text}.substr(start, end - start);
        if (word == known.end())
            known[gaps_[i]] = value;
        else if (folded(word->second) != folded(value))
            return std::nullopt;
        start = end + literals_[i + 1].size();
    }
    if (start != text.size()) return std::nullopt;
    return known;
}

std::string Pattern::fill(const Captures& captures) const {
    std::string text = literals_[0];
    for (std::size_t i = 0; i < gaps_.size(); ++i) {
        const auto capture = captures.find(gaps_[i]);
        if (capture == captures.end() && gaps_[i].starts_with('*')) throw Error("a * has nothing to stand for");
        if (capture == captures.end()) throw unknownName("word", gaps_[i], captures, &Captures::value_type::first);
        text += capture->second + literals_[i + 1];
    }
    return text;
}

std::vector<std::size_t> NameMatcher::match(std::string_view pattern) const {
    const Pattern wanted = Pattern::ofName(pattern);
    const std::string_view start = pattern.substr(0, pattern.find('*'));
    const auto mayMatch = [&](std::string_view name) {
        return start == pattern ? name == start : name.starts_with(start);
    };
    std::set<std::size_t> matched;
    for (auto next = things_.lower_bound(start); next != things_.end() && mayMatch(next->first); ++next)
        if (wanted.matches(next->first)) matched.insert(next->second);
    return {matched.begin(), matched.end()};
}

std::vector<FoundFile> findFiles(const std::filesystem::path& folder, std::string_view pattern, ReadContext& context,
                                 Captures known, std::string_view numberWord) {
    const std::filesystem::path steps = pathFromAnySystem(pattern);
    auto step = steps.begin();
    std::filesystem::path above;  // These folders hold much that is not art, so no change to them should count.
    while (step != steps.end() && Pattern::ofPath(toUtf8(*step)).gaps().empty()) above /= *step++;

    std::vector<FoundFile> found{{context.findFolder(folder, above), std::move(known)}};
    for (; step != steps.end(); ++step) {
        std::vector<FoundFile> deeper;
        for (const FoundFile& from : found) {
            descend(from, context.search(from.path), *step, numberWord, deeper);
            checkLimit(deeper.size(), mostMatches, "matching files");
        }
        found = std::move(deeper);
    }
    std::erase_if(found, [&](const FoundFile& file) { return !context.isFile(file.path); });
    return found;
}

}  // namespace celdye::detail
