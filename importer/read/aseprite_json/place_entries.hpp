#pragma once

#include "importer/read/aseprite_json/name_pattern.hpp"

#include <deque>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace celdye::detail::sheet {

using TagId = Id<Tag>;

/// Turns the tag names in labels into tags. Where several have one name, the entries use them in their listed order.
class TagFinder {
public:
    explicit TagFinder(const SheetExport& data);

    /// The tag of each entry, if it names one. Call it for each run in turn. It also corrects labels that took the end
    /// of a tag's name for a frame number.
    [[nodiscard]] std::vector<TagId> tagsOf(Run& run);

private:
    struct Namesakes {
        std::deque<TagId> unused;
        int longest = 0;
    };

    void findOneFrameTags(std::span<Label> ofOneTag) const;
    [[nodiscard]] std::string_view oneFrameTagFor(const Label& label) const;

    std::unordered_map<std::string_view, Namesakes> byName_;
};

/// Where an entry came from in its sprite.
struct Place {
    LayerId layer{};  ///< Nothing if the entry shows all layers at once.
    int frame = 0;
    TagId tag{};  ///< The tag that its name, or its position in a sheet split by tag, puts it in.
};

/// A run, and what the whole export adds to the labels in it.
struct Clues {
    const SheetExport& data;
    const Run& run;
    std::vector<TagId> tags{};      ///< For each entry.
    std::vector<LayerId> layers{};  ///< Those that the entries can be cels of, bottom first.
    bool namesLayers = false;
    bool wholeExport = false;  ///< If so, all the listed tags and layers are this run's.
    int lastTaggedFrame = -1;  ///< Of the tags that are known to be this run's.
    int firstNumber = 0;       ///< What the names call the first frame.

    [[nodiscard]] bool allows(const Label& label, LayerId id) const;
    /// Whether the names have no layer and no number, but there are just enough entries for a cel on every layer.
    [[nodiscard]] bool onlyCountShowsSplit() const;
};

/// For an export that left nothing out, whose entries are in Aseprite's order: by tag, then layer, then frame.
[[nodiscard]] std::optional<std::vector<Place>> placeByCounts(const Clues& clues);

/// For an export whose names have numbers. Nothing if they allow several readings, or none.
[[nodiscard]] std::optional<std::vector<Place>> placeByNames(const Clues& clues);

/// The places of each run's entries. Throws an `Error` with an export command that works if they cannot be told.
[[nodiscard]] std::vector<std::vector<Place>> placeEntries(const SheetExport& data, std::span<Run> runs);

}  // namespace celdye::detail::sheet
