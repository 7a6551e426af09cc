#include "importer/check/inspection.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <map>

namespace celdye::detail {
namespace {

/// In pairs of opposites.
constexpr std::array<std::string_view, 18> directions{"up",    "down",  "left", "right", "front", "back",
                                                      "north", "south", "east", "west",  "n",     "s",
                                                      "e",     "w",     "ne",   "sw",    "nw",    "se"};
using Directions = std::bitset<directions.size()>;

}  // namespace

void findMissingDirections(Inspection& inspection) {
    std::map<std::string, Directions> moves;  // By the start of their clips' names, such as `walk_`.
    for (const Clip& clip : inspection.art().clips) {
        const std::size_t suffix = clip.name.find_last_of("_- ./") + 1;
        const auto* direction = std::ranges::find(directions, lowerCase(clip.name.substr(suffix)));
        if (direction != directions.end()) moves[clip.name.substr(0, suffix)].set(direction - directions.begin());
    }

    // A lone `pick_up` does not make a character that faces four ways.
    Directions expected;
    for (const auto& [move, drawn] : moves)
        if (drawn.count() > 1) expected |= drawn;
    for (std::size_t i = 0; i < directions.size(); ++i)
        if (expected[i]) expected.set(i ^ 1U);

    for (const auto& [move, drawn] : moves) {
        for (std::size_t i = 0; i < directions.size(); ++i) {
            if (!expected[i] || drawn[i] || (drawn & expected).none()) continue;
            const Clip missing{concat(move, directions[i])};
            const bool sideways = directions[i] == "left" || directions[i] == "right";
            inspection.report(concat("direction ", directions[i]), {.clip = &missing},
                              concat("a direction is missing: there is no clip ", quote(missing.name),
                                     sideways && drawn[i ^ 1U] ? R"(. A "mirror" rule can make it)" : ""));
        }
    }
}

}  // namespace celdye::detail
