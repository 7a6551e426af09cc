#pragma once

#include "importer/base/text/json.hpp"
#include "importer/build/init/lpc_definitions.hpp"

#include <compare>
#include <set>

// Which of the generator's files hold each item, and how they are cut.
namespace celdye::detail::lpc {

/// How a sheet is laid out. Sheets that are alike in this share their grid and clips.
struct SheetForm {
    int cell = 0;
    std::size_t animation = 0;
    int columns = 0;

    /// Such as `walk-64x9`.
    [[nodiscard]] std::string name() const;
    /// As a wardrobe's `sheets`.
    [[nodiscard]] Json::Object grid() const;

    friend auto operator<=>(const SheetForm&, const SheetForm&) = default;
};

/// For some slots, the `linkName`s of the definitions of which one must be worn there.
using Condition = std::map<std::string, std::set<std::string>>;

struct Sheet {
    const Definition* definition = nullptr;
    std::string item{};  ///< `NAME`, or `NAME (VARIANT)`.
    std::size_t plane = 0;
    std::vector<std::string> bodies{};
    Condition when{};
    std::string path{};  ///< From `spritesheets/`.
    SheetForm form{};
    /// By ramp, the colours that are within 1 of one of its own, which the generator dyes too, and that one's step.
    std::map<std::string, std::map<std::uint32_t, std::size_t>> nearColors{};
};

/// The sheets that are there and fit their animation. It warns of the others, and of a plane with none.
[[nodiscard]] std::vector<Sheet> findSheets(const std::filesystem::path& spritesheets, const Definitions& definitions,
                                            ReadContext& context);

}  // namespace celdye::detail::lpc
