#pragma once

#include "importer/read/aseprite_json/sheet_export.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace celdye::detail::sheet {

/// What an entry's name says about it.
struct Label {
    std::optional<std::string_view> layer{};
    std::optional<std::string_view> group{};  ///< Empty at the top level.
    std::string_view tag{};                   ///< Empty outside every tag.
    std::optional<int> number{};

    friend bool operator==(const Label&, const Label&) = default;
};

/// Neighbouring entries of one canvas size whose names follow one `--filename-format`. Most exports are a single run,
/// and each further sprite in a sheet begins another, since its title differs.
struct Run {
    std::span<const Entry> entries;
    std::vector<Label> labels;
    std::string fixedText;          ///< What all the names share.
    bool bracketedLayer = false;    ///< As in Aseprite's default names, so that it is surely no title.
    bool defaultNumbering = false;  ///< As in Aseprite's default names, which count from 0.
};

/// An export does not record its `--filename-format`, so this finds the formats that explain the most names with the
/// listed layers and tags. Trying whole formats is what lets a name hold digits, brackets or another name.
[[nodiscard]] std::vector<Run> labelEntries(const SheetExport& data);

/// Nothing unless `digits` is all digits, and small enough for a frame number.
[[nodiscard]] std::optional<int> parseFrameNumber(std::string_view digits) noexcept;

}  // namespace celdye::detail::sheet
