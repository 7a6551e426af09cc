#pragma once

#include "importer/base/files/read_context.hpp"
#include "importer/base/text/json.hpp"
#include "importer/read/sheets/grid.hpp"

#include <filesystem>
#include <optional>
#include <span>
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
    struct Pair {
        Word key{};
        Word value{};
    };
    struct List {
        Word key{};
        std::vector<Word> values{};
    };
    struct Source {
        Word files{};
        std::filesystem::path folder{};
        bool literal = false;  ///< Given as a plain path, in which braces and stars are just letters.
        std::optional<Word> layer{};
        std::optional<std::string> clip{};  ///< What `{clip}` would stand for.
        std::optional<Point> offset{};
        Grid grid{};
        std::vector<Word> bodies{};
        std::vector<List> when{};
        int z = 0;
        std::optional<Word> stamp{};  ///< The anchor or layer that places it.
    };
    struct ItemRule {
        Word item{};
        std::vector<Word> hides{};
        std::vector<Pair> masks{};
        std::vector<Word> tags{};
        std::vector<Word> required{};
        std::vector<Word> excluded{};
        std::optional<Word> fallback{};
        std::vector<Word> aliases{};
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
        std::vector<Pair> aliases{};
        std::optional<Word> follows{};
        bool opaque = false;
        int tolerance = 0;
        std::vector<Word> formerNames{};
    };
    struct LookRule {
        Word name{};
        std::vector<Pair> wear{};
        std::vector<Pair> dyes{};
        std::optional<Word> body{};
        std::vector<Word> formerNames{};
    };
    struct CreditRule {
        std::vector<Word> items{};  ///< None stands for all the art.
        Credit credit{};            ///< With no layers yet.
    };
    /// Where stamps go in the clips that match: one point for each frame, or one for all. Nothing hides them.
    struct AnchorRule {
        Word anchor{};
        Word clips{};
        std::vector<std::optional<Point>> points{};
    };

    std::vector<std::filesystem::path> files{};  ///< The wardrobe files themselves, the main one first.
    std::vector<std::filesystem::path> tableFiles{};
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
    std::vector<Body> bodies{};
    std::vector<Pair> clipFallbacks{};
    std::vector<AnchorRule> anchors{};  ///< The first that matches a clip applies.
    std::vector<CreditRule> credits{};

    /// Adds those that are new.
    void addBodies(std::span<const Body> more);
};

/// Errors name the file, the line and the key.
[[nodiscard]] Wardrobe parseWardrobe(const Json& json, const std::filesystem::path& path, ReadContext& context);

}  // namespace celdye::detail
