#pragma once

#include "importer/base/files/read_context.hpp"
#include "importer/build/bake/bake.hpp"
#include "importer/build/wardrobe/trace.hpp"
#include "importer/build/wardrobe/wardrobe.hpp"

#include <functional>
#include <map>
#include <optional>
#include <span>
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
    bool blank = false;  ///< A sheet that has its frames and clips, and is not decoded.
    Condition condition{};
    int z = 0;
    std::optional<Word> stamp{};
    std::map<int, int> copiedFrames{};  ///< For each that was added to its timeline, the one in the file.
};

/// Decodes the blank sources at these places.
using DecodeSources = std::function<void(std::span<const std::size_t>)>;

/// Is given the sources with every plain sheet blank, and decodes those that it wants.
using DecodingPlan = std::function<void(std::span<const Source>, const DecodeSources&)>;

/// Finds and reads every file, on all cores. Bottom first. With no plan, it decodes them all.
[[nodiscard]] std::vector<Source> loadSources(const Wardrobe& wardrobe, ReadContext& context, Complaints& complaints,
                                              const DecodingPlan& plan = {});

/// Settles what depends on all the sources: where rows end, and which layer templates are groups.
void reconcileSources(std::vector<Source>& sources, const Wardrobe& wardrobe);

/// A pack's art, which needs no preparing, freed of the slots and ramps that it was baked with.
[[nodiscard]] Draft draftOfPack(const Asset& pack, ReadContext& context);

/// Puts the rules that a pack was baked with beneath the wardrobe's own, as if it included them.
void inheritRules(Wardrobe& wardrobe, const Asset& pack, const std::string& file);

}  // namespace celdye::detail
