#pragma once

#include <celdye/asset.hpp>
#include <celdye/error.hpp>

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace celdye {

/// Where a game keeps its files, if not on disk. The importer never makes two calls at once.
class FileResolver {
public:
    FileResolver() = default;
    FileResolver(const FileResolver&) = delete;
    FileResolver& operator=(const FileResolver&) = delete;
    virtual ~FileResolver() = default;

    /// A file's bytes, or nothing if there is no such file.
    [[nodiscard]] virtual std::optional<std::vector<std::uint8_t>> read(const std::filesystem::path& file) = 0;
    /// The names of the files and folders directly in `folder`. Only wardrobes with patterns need it.
    [[nodiscard]] virtual std::vector<std::filesystem::path> list(const std::filesystem::path& /*folder*/) {
        return {};
    }
};

/// How far a long job is, for another thread to watch.
struct Progress {
    std::atomic<std::size_t> done{0};   ///< Steps that are finished.
    std::atomic<std::size_t> total{0};  ///< Steps in all, or 0 while that is not known.
};

/// How to cut plain images. Each that is set stands for the key of that name in a wardrobe's `sheets`, and overrides
/// it.
struct SheetOptions {
    std::optional<Size> grid{};       ///< The size of a cell.
    std::vector<std::string> rows{};  ///< A clip's name for each row.
    std::string layout{};             ///< `lpc`, `rpg-maker`, `mana-seed`, or the path of a `.json` file like those.
    std::optional<Color> key{};       ///< A colour that stands for transparent.
};

/// How to import.
struct ImportOptions {
    FileResolver* files = nullptr;                         ///< By default, the disk.
    std::uint64_t maxPixelBytes = std::uint64_t{1} << 30;  ///< Of decoded pixels in one asset.
    unsigned threads = 0;                                  ///< 0 uses every core.
    Progress* progress = nullptr;                          ///< If it is set, the import counts its files there.
    std::string symbol{};   ///< Flash: this exported or nested symbol, in place of the stage.
    float resolution = 1;   ///< Flash: texels for each pixel, such as 0.5 or 2. The logical size stays the same.
    SheetOptions sheets{};  ///< How to cut an image that has no wardrobe.
};

/// An asset, and what the importer noticed on the way.
struct ImportResult {
    AssetPtr asset;                              ///< Never null.
    Warnings warnings;                           ///< Each names its file.
    std::vector<std::filesystem::path> files;    ///< Every file that was read, sorted.
    std::vector<std::filesystem::path> folders;  ///< Where a wardrobe's patterns looked, and could find a new file.
    std::vector<std::string> symbols;            ///< What `ImportOptions::symbol` can name.
};

/// Reads anything that celdye reads: a sprite, an export or atlas, an image, a wardrobe, a Flash file or a pack.
/// It is safe to call from any thread, and throws `Error` for bad input.
[[nodiscard]] ImportResult importWithReport(const std::filesystem::path& input, const ImportOptions& options = {});

/// A name in Unicode's composed form (NFC), as keyboards type it and as an import keeps it. macOS saves names
/// decomposed.
[[nodiscard]] std::string composeName(std::string_view text);

/// `importWithReport`, for callers that want only the asset.
[[nodiscard]] AssetPtr importAsset(const std::filesystem::path& input, const ImportOptions& options = {});

}  // namespace celdye
