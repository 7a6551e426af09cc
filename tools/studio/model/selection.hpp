#pragma once

#include <celdye/palette_file.hpp>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <set>
#include <span>
#include <vector>

namespace celdye::studio {

/// The palette entries that are being edited.
class Selection {
public:
    [[nodiscard]] bool contains(std::size_t entry) const { return entries_.contains(entry); }

    /// Those that the palette has, in the order that it shows them.
    [[nodiscard]] std::vector<std::size_t> in(const PaletteFile& palette) const {
        std::vector<std::size_t> shown;
        std::ranges::copy_if(palette.order, std::back_inserter(shown), [this](auto entry) { return contains(entry); });
        return shown;
    }

    void set(std::span<const std::size_t> entries) {
        entries_ = {entries.begin(), entries.end()};
        if (!entries.empty()) anchor_ = entries.front();
    }

    /// Selects one entry alone, or else adds it to the others or takes it out.
    void pick(std::size_t entry, bool keepOthers) {
        if (!keepOthers) entries_.clear();
        if (!entries_.insert(entry).second) entries_.erase(entry);
        anchor_ = entry;
    }

    /// Selects all that is shown from the entry picked last to this one.
    void extendTo(std::size_t entry, const PaletteFile& palette) {
        const auto to = std::ranges::find(palette.order, entry);
        const auto from = anchor_ < palette.order.size() ? std::ranges::find(palette.order, anchor_) : to;
        entries_ = {std::min(from, to), std::max(from, to) + 1};
    }

private:
    std::set<std::size_t> entries_;
    std::size_t anchor_ = 0;
};

}  // namespace celdye::studio
