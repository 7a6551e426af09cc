// A dressing gives its rules by name, so that they hold for whatever an add-on brings. These are the same rules by id,
// and the questions that they answer.
#pragma once

#include <celdye/asset.hpp>

#include <compare>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace celdye::detail {

struct AssetData;

/// An item in its slot, or with no item, the slot being empty.
struct Worn {
    SlotId slot{};
    ItemId item{};

    friend auto operator<=>(const Worn&, const Worn&) = default;
};

/// A body and what it wears.
struct Attire {
    BodyId body{};
    std::vector<ItemId> items{};  ///< By slot. With none at all they are still open, and any `when` may yet hold.

    /// Empty slots are left out.
    [[nodiscard]] std::vector<Worn> worn() const;
};

/// The items that a tag or a pattern stands for. Many rules share one.
using ItemSet = std::shared_ptr<const std::vector<Worn>>;

struct Rules {
    struct Variant {
        std::vector<bool> bodies{};  ///< Empty for every body.
        std::vector<ItemSet> when{};

        [[nodiscard]] bool fits(const Attire& attire) const;
    };
    struct OfItem {
        std::vector<ItemSet> required{};
        std::vector<ItemSet> excluded{};
        ItemId fallback{};
    };

    std::map<LayerId, Variant> variants{};
    std::map<Worn, OfItem> items{};                 ///< Only those that have a rule.
    std::map<RampId, RampId> leaders{};             ///< Of each ramp that follows another.
    std::multimap<LayerId, std::size_t> credits{};  ///< Places in the dressing's list.
    /// For each frame, the shortest clip that plays it, or else the timeline. It says which variant or fall-back shows.
    std::vector<ClipId> homeClips{};
};

/// A name that stands for nothing is no error: an add-on may bring it, or a pack may have left it out.
[[nodiscard]] Rules resolveRules(const AssetData& asset);

/// `*` in the pattern stands for anything.
[[nodiscard]] bool matchesStars(std::string_view pattern, std::string_view text) noexcept;

/// The clips that a pattern matches, or the directions of a move. Throws `Error` if there are none.
[[nodiscard]] std::vector<ClipId> clipsNamed(const AssetData& asset, std::string_view name);

[[nodiscard]] const Item& itemOf(const AssetData& asset, Worn worn) noexcept;
/// The item, and then each that it falls back to.
[[nodiscard]] std::vector<const Item*> withFallbacks(const AssetData& asset, Worn worn);
/// Those in all its planes that are drawn on, for any body.
[[nodiscard]] std::vector<LayerId> artLayersOf(const AssetData& asset, const Item& item);

/// Whether the item or a fall-back has a layer for this attire.
[[nodiscard]] bool hasArt(const AssetData& asset, const Attire& attire, Worn worn);
/// Whether such a layer has the clip. An item that is empty in every clip, such as a bald head, lacks none.
[[nodiscard]] bool drawsIn(const AssetData& asset, const Attire& attire, Worn worn, ClipId clip);
/// Whether each layer that is in no slot and has a variant for this attire has one with the clip.
[[nodiscard]] bool bodyDrawsIn(const AssetData& asset, const Attire& attire, ClipId clip);

/// A rule of `owner` that is broken.
struct Conflict {
    Worn owner{};
    Worn excluded{};              ///< What it excludes and is worn; nothing for a requirement.
    std::string_view required{};  ///< As the wardrobe gives it.

    friend bool operator==(const Conflict&, const Conflict&) = default;
};

[[nodiscard]] std::vector<Conflict> conflictsOf(const AssetData& asset, const Attire& attire);

/// Throws `Error` if no credit offers any of the licences, or if art that is in no slot is credited under others.
void checkLicenses(const AssetData& asset, std::span<const std::string> licenses);
/// Whether the item and its fall-backs are credited, and each credit offers one of the licences. With none, all are.
[[nodiscard]] bool isLicensed(const AssetData& asset, Worn worn, std::span<const std::string> licenses);

}  // namespace celdye::detail
