#pragma once

#include "importer/sheet/name_pattern.hpp"

#include <deque>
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

}  // namespace celdye::detail::sheet
