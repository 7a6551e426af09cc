#pragma once

#include "importer/base/files/read_context.hpp"
#include "importer/base/text/json.hpp"
#include "importer/read/sheets/read_grid.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace celdye::detail {

/// A name or a pattern from a wardrobe file, and where it stands.
struct Word {
    std::string text{};
    std::string file{};
    int line = 0;  ///< 0 for a rule that a pack brought.
    std::string key{};
    bool included = false;  ///< Included files serve many characters, so their rules need not fit this one.

    /// The same error with the file, line and key in front.
    [[nodiscard]] Error locate(const Error& error) const;
};

/// What a wardrobe file and those that it includes say, before any name is looked up.
struct Wardrobe {
    struct Source {
        Word files{};
        std::filesystem::path folder{};
        bool literal = false;  ///< Given as a plain path, in which braces and stars are just letters.
        std::optional<Word> layer{};
        std::optional<std::string> clip{};  ///< What `{clip}` would stand for.
        std::optional<Point> offset{};
        Grid grid{};
    };
    struct Pair {
        Word key{};
        Word value{};
    };
    struct List {
        Word key{};
        std::vector<Word> values{};
    };
    struct ItemRule {
        Word item{};
        std::vector<Word> hides{};
        std::vector<Pair> masks{};
        std::vector<Word> tags{};
    };
    struct SwatchRule {
        Word name{};
        std::vector<Color> colors{};
    };
    struct RampRule {
        Word name{};
        std::vector<std::uint8_t> indices{};
        std::vector<Color> colors{};
        std::vector<Word> layers{};
        std::vector<SwatchRule> swatches{};
    };
    struct LookRule {
        Word name{};
        std::vector<Pair> wear{};
        std::vector<Pair> dyes{};
    };

    std::vector<std::filesystem::path> files{};  ///< The wardrobe files themselves, the main one first.
    std::vector<Source> sources{};
    std::vector<List> slots{};
    std::vector<Word> ignoredLayers{};
    std::vector<Word> ignoredClips{};
    std::vector<List> orders{};  ///< The first that matches a clip applies.
    std::vector<ItemRule> items{};
    std::vector<Word> markers{};
    std::optional<Point> pivot{};
    std::vector<RampRule> ramps{};
    std::vector<Pair> mirrors{};
    std::vector<LookRule> looks{};
};

/// Errors name the file, the line and the key.
[[nodiscard]] Wardrobe parseWardrobe(const Json& json, const std::filesystem::path& path, ReadContext& context);

}  // namespace celdye::detail
