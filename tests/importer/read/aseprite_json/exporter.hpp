#pragma once

#include <celdye/import.hpp>

#include <string>
#include <vector>

namespace celdye::test {

/// A sprite in which each cel is one pixel, whose colour says where it belongs.
struct Doll {
    struct Layer {
        std::string name;
        std::string group{};
        std::vector<int> emptyFrames{};
    };
    struct Tag {
        std::string name;
        int from = 0;
        int to = 0;
    };

    std::string title = "doll";
    int frames = 1;
    std::vector<Layer> layers{{"body"}};
    std::vector<Tag> tags{};
    Size canvas{1, 1};
    int mark = 0;  ///< Tells the sprites of one sheet apart.

    [[nodiscard]] Color colorOf(int layer, int frame) const;
    [[nodiscard]] static int millisecondsOf(int frame) { return 10 + frame; }
};

struct ExportFlags {
    std::string format{};  ///< `--filename-format`; empty for the default.
    bool splitLayers = false;
    bool splitTags = false;
    bool ignoreEmpty = false;
    bool lists = true;
    std::string onlyTag{};
    std::string version = "1.3.7";
};

/// Exports as Aseprite does, and imports the result.
[[nodiscard]] ImportResult exportAndImport(const std::vector<Doll>& dolls, const ExportFlags& flags);

}  // namespace celdye::test
