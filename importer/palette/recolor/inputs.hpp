#pragma once

#include <celdye/recolor.hpp>

#include "importer/palette/recolor/source.hpp"
#include "importer/palette/recolor/wardrobe_colors.hpp"

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace celdye::detail {

/// Whether it stands for standard input or output.
[[nodiscard]] inline bool isPiped(const std::filesystem::path& path) { return path == "-"; }

/// Whether an output is a pattern for each result's name.
[[nodiscard]] bool isNamePattern(const std::filesystem::path& output);

[[nodiscard]] bool isFolder(const std::filesystem::path& path);

/// The files that a run's inputs stand for.
class RecolorInputs {
public:
    enum class Role : std::uint8_t {
        Art,
        Rules,  ///< A wardrobe's JSON.
        Copy,   ///< Whatever else a wardrobe or an export reads.
    };

    /// In UTF-8, which takes a fraction of a path's memory.
    struct File {
        std::string source;
        std::string name;  ///< Within an output folder.
        Role role = Role::Art;
        std::uint16_t wardrobe = 0;  ///< For `Rules`.
    };

    /// With `opensWardrobes` false, one in a folder is passed over, and one that is named is an error.
    RecolorInputs(std::span<const std::filesystem::path> inputs, const RecolorOptions& options, bool opensWardrobes);

    [[nodiscard]] Bytes read(const File& file) const;
    /// Its errors name the file.
    [[nodiscard]] RecolorSource open(const File& file, ByteSpan bytes, PngOutput output) const;

    std::vector<File> files;
    std::vector<WardrobeColors> wardrobes;
    std::vector<std::filesystem::path> carried;
    std::vector<std::filesystem::path> skipped;
    Warnings warnings;
    bool isOneFile = false;

private:
    struct Member {
        Role role = Role::Art;
        std::uint16_t wardrobe = 0;
        bool isTable = false;
    };
    using Members = std::map<std::filesystem::path, Member>;  ///< By absolute path.

    void addFolder(const std::filesystem::path& folder, bool keepName, bool opensWardrobes);
    void addWhole(const std::filesystem::path& description);
    void addMember(const std::filesystem::path& source, std::string name, Member member);
    void findMembers(const std::filesystem::path& description, Members& members);
    void dropRepeats();

    const RecolorOptions& options_;
};

}  // namespace celdye::detail
