#pragma once

#include "importer/base/files/read_context.hpp"

#include <array>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

// What the Universal LPC generator's `sheet_definitions/` and `palette_definitions/` say.
namespace celdye::detail::lpc {

inline constexpr auto bodyTypes =
    std::to_array<std::string_view>({"male", "female", "teen", "child", "muscular", "pregnant"});

struct Plane {
    int z = 100;
    std::string customAnimation{};
    /// The bodies that each folder serves. `${SLOT}` in a folder stands for a word that depends on that slot's item.
    std::map<std::string, std::vector<std::string>> folders{};
};

struct Attribution {
    std::string pathStart{};
    std::vector<std::string> authors{};
    std::vector<std::string> licenses{};
    std::vector<std::string> urls{};
    std::string notes{};
};

struct Definition {
    /// A ramp of the item, and the key under which a link gives its swatch.
    struct Dye {
        std::string key;
        std::string ramp;
    };

    std::filesystem::path file{};
    std::string slot{};
    std::string name{};
    std::vector<Plane> planes{};
    std::vector<std::string> animations{};
    std::vector<std::string> variants{};  ///< Each has files of its own. None if the item has dyes.
    std::vector<Dye> dyes{};
    bool matchesBody = false;  ///< Its first dye is that of the body.
    std::vector<std::string> tags{};
    std::vector<std::string> requiredTags{};
    std::vector<std::string> excludedTags{};
    std::map<std::string, std::map<std::string, std::string>> folderWords{};  ///< By slot, then by `linkName` of item.
    std::vector<Attribution> credits{};
};

struct Definitions {
    std::vector<Definition> items{};
    std::map<std::string, Ramp> ramps{};  ///< Swatches have the names that links give them, and any length.
};

/// A definition that cannot be read is left out, with a warning.
[[nodiscard]] Definitions readDefinitions(const std::filesystem::path& checkout, ReadContext& context);

/// Without the characters that mean something in a wardrobe's paths and patterns.
[[nodiscard]] std::string plainName(std::string_view name);

/// Equal for an item's name in a wardrobe, `Tiara (silver)`, and in a link, `Tiara_silver`.
[[nodiscard]] std::string linkName(std::string_view name);

/// An item's tag `dye:KEY=RAMP` says which ramp a link's key dyes, so that a pack needs no definitions beside it.
[[nodiscard]] std::string dyeTagStart(std::string_view key);

}  // namespace celdye::detail::lpc
