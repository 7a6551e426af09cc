#pragma once

#include "importer/base/files/read_context.hpp"
#include "importer/build/bake/bake.hpp"
#include "importer/build/wardrobe/trace.hpp"
#include "importer/build/wardrobe/wardrobe.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace celdye::detail {

/// One file of a wardrobe, with its layers and clips named as the wardrobe says.
struct Source {
    std::string file{};
    Draft draft{};
    AssetPtr pack{};              ///< If the file is one.
    std::string layer{};          ///< The path that its `layer` template gives, if it has one.
    std::size_t addedGroups = 0;  ///< How many of its first layers that path made.
    std::optional<Point> offset{};
    std::vector<int> looseFrames{};  ///< Those that stay on the timeline although no clip plays them.
    bool startsUnworn = false;
    bool timed = true;  ///< False for an image that was given no duration.
    bool image = false;
    Condition condition{};
    int z = 0;
    std::optional<Word> stamp{};
    std::map<int, int> copiedFrames{};  ///< For each that was added to its timeline, the one in the file.
};

/// Finds and reads every file, on all cores. Bottom first.
[[nodiscard]] std::vector<Source> loadSources(const Wardrobe& wardrobe, ReadContext& context, Complaints& complaints);

/// A pack's art, which needs no preparing, freed of the slots and ramps that it was baked with.
[[nodiscard]] Draft draftOfPack(const Asset& pack, ReadContext& context);

/// Puts the rules that a pack was baked with beneath the wardrobe's own, as if it included them.
void inheritRules(Wardrobe& wardrobe, const Asset& pack, const std::string& file);

}  // namespace celdye::detail
