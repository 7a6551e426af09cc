#include <celdye/recolor.hpp>

#include "importer/base/image/color_tally.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <map>

namespace celdye {
namespace detail {
namespace {

constexpr std::size_t mostContradictionsListed = 20;

/// One thing that a colour turns into.
struct Change {
    Color to{};
    Point first{};
    std::size_t pixels = 0;
};

std::string describePixels(const Change& change) {
    return concat(change.pixels, change.pixels == 1 ? " pixel" : " pixels", ", the first at ", change.first.x, ",",
                  change.first.y);
}

std::string describeChange(const Change& change) {
    return concat(change.to.a == 0 ? "transparent" : toShortHex(change.to), " (", describePixels(change), ")");
}

/// What each colour of one picture is in the other.
struct PairTally {
    ColorTally before;
    std::vector<std::map<std::uint32_t, Change>> changes;  ///< For each colour of `before`.
    Change added;                                          ///< Pixels that only the second picture has.

    void add(Color from, Color to, Point position) {
        if (from.a == 0 && to.a == 0) return;
        Change& change =
            from.a == 0 ? added : changeOf(withAlpha(from, 255), to.a == 0 ? transparent : withAlpha(to, 255));
        if (change.pixels++ == 0) change.first = position;
    }

    Change& changeOf(Color from, Color to) {
        const std::size_t number = before.add(from);
        changes.resize(before.colors().size());
        return changes[number].try_emplace(std::uint32_t{to.a} << 24 | rgbKey(to), Change{to}).first->second;
    }
};

std::vector<Change> commonestFirst(const std::map<std::uint32_t, Change>& changes) {
    std::vector<Change> sorted;
    sorted.reserve(changes.size());
    for (const auto& [key, change] : changes) sorted.push_back(change);
    std::ranges::stable_sort(sorted, std::greater{}, &Change::pixels);
    return sorted;
}

Warning contradiction(Color from, std::span<const Change> changes) {
    return {concat("the pair contradicts itself: ", toShortHex(from), " becomes ", describeChange(changes[0]),
                   ", which is used, but also ", describeChange(changes[1]),
                   changes.size() > 2 ? concat(" and ", changes.size() - 2, " more") : "")};
}

}  // namespace
}  // namespace detail

Recoloring learnRecoloring(const Picture& before, const Picture& after, Warnings& warnings) {
    using namespace detail;
    if (before.size() != after.size())
        throw Error(concat("the pair differ in size: ", before.width(), "x", before.height(), " and ", after.width(),
                           "x", after.height()),
                    "Give the same picture in two sets of colours.");
    PairTally pair;
    for (int y = 0; y < before.height(); ++y)
        for (int x = 0; x < before.width(); ++x) pair.add(before.at(x, y), after.at(x, y), {x, y});
    if (pair.changes.empty()) throw Error("there is nothing to learn: the first picture is all transparent");

    Recoloring learned{.from = pair.before.colors()};
    std::size_t contradictions = 0;
    for (std::size_t i = 0; i < learned.from.size(); ++i) {
        const std::vector<Change> changes = commonestFirst(pair.changes[i]);
        learned.to.push_back(changes.front().to);
        if (changes.size() > 1 && ++contradictions <= mostContradictionsListed)
            warnings.push_back(contradiction(learned.from[i], changes));
    }
    if (contradictions > mostContradictionsListed)
        warnings.push_back(
            {concat("the pair contradicts itself in ", contradictions - mostContradictionsListed, " more colours")});
    if (pair.added.pixels > 0)
        warnings.push_back({concat("only the second of the pair draws ", describePixels(pair.added))});
    return learned;
}

}  // namespace celdye
