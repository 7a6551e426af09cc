#include "runtime/support/text.hpp"

#include <algorithm>
#include <cstddef>
#include <limits>

namespace celdye {
namespace detail {
namespace {

constexpr std::size_t longestComparedName = 64;
constexpr std::size_t mostListedChoices = 12;

/// Insertions, deletions, changes and swaps of neighbours, whatever the letter case.
std::size_t editDistance(std::string_view first, std::string_view second) {
    const std::string a = lowerCase(first.substr(0, longestComparedName));
    const std::string b = lowerCase(second.substr(0, longestComparedName));
    const std::size_t width = b.size() + 1;
    std::vector<std::size_t> table((a.size() + 1) * width);
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            std::size_t& cost = table[i * width + j];
            cost = std::max(i, j);
            if (i == 0 || j == 0) continue;
            cost = std::min({table[(i - 1) * width + j] + 1, table[i * width + j - 1] + 1,
                             table[(i - 1) * width + j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost = std::min(cost, table[(i - 2) * width + j - 2] + 1);
        }
    }
    return table.back();
}

/// People leave out a path's groups, and the end of a long name.
std::size_t distanceAsTyped(std::string_view typed, std::string_view known) {
    const std::string_view lastPart = known.substr(known.rfind('/') + 1);
    return std::min({editDistance(typed, known), editDistance(typed, lastPart) + 1,
                     editDistance(typed, known.substr(0, typed.size())) + 2});
}

}  // namespace

std::string quote(std::string_view name) {
    constexpr std::size_t longestQuote = 240;
    std::size_t end = std::min({name.find_first_of("\r\n"), name.size(), longestQuote});
    while (end > 0 && end < name.size() && (name[end] & 0xc0) == 0x80) --end;  // Not inside a UTF-8 letter.
    return concat("\"", name.substr(0, end), end < name.size() ? "...\"" : "\"");
}

std::string numberedName(std::string_view name, std::size_t number) {
    return number == 1 ? std::string{name} : concat(name, " #", number);
}

std::string lowerCase(std::string_view text) {
    std::string lower{text};
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    return lower;
}

std::string_view trim(std::string_view text) noexcept {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

std::string_view withoutBom(std::string_view text) noexcept {
    constexpr std::string_view bom = "\xef\xbb\xbf";
    return text.substr(text.starts_with(bom) ? bom.size() : 0);
}

void forEachLine(std::string_view text, const std::function<void(std::string_view)>& read) {
    text = withoutBom(text);
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(line.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
        if (!trim(line).empty()) naming(concat("line ", number), [&] { read(trim(line)); });
    }
}

bool isOneSlipFrom(std::string_view typed, std::string_view known) { return distanceAsTyped(typed, known) <= 1; }

}  // namespace detail

Error unknownName(std::string_view kind, std::string_view name, std::span<const std::string_view> known) {
    using namespace detail;
    const std::string problem = concat("no ", kind, " ", quote(name));
    if (known.empty()) return Error(problem + ": there are none");

    std::string_view nearest;
    std::size_t least = std::numeric_limits<std::size_t>::max();
    for (const std::string_view candidate : known) {
        const std::size_t distance = distanceAsTyped(name, candidate);
        if (distance < least) nearest = candidate;
        least = std::min(least, distance);
    }
    if (least <= std::max<std::size_t>(2, name.size() / 2))
        return Error(concat(problem, ". Did you mean ", quote(nearest), "?"));

    std::string choices;
    for (const std::string_view candidate : known.first(std::min(known.size(), mostListedChoices)))
        choices += concat(choices.empty() ? "" : ", ", quote(candidate));
    if (known.size() > mostListedChoices) choices += concat(" and ", known.size() - mostListedChoices, " more");
    return Error(problem, concat("Choose from ", choices, "."));
}

}  // namespace celdye
