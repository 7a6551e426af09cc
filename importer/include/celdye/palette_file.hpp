#pragma once

#include <celdye/color.hpp>
#include <celdye/error.hpp>
#include <celdye/look.hpp>
#include <celdye/output.hpp>
#include <celdye/picture.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace celdye {

/// A palette as artists keep it.
struct PaletteFile {
    std::vector<Color> colors{};       ///< By index.
    std::vector<std::string> names{};  ///< By index. Entries past its end have no name.
    std::vector<std::size_t> order{};  ///< Every index once, in the order to show them. Empty shows them by index.
    std::string title{};               ///< The palette's own name, in formats that have one.
    /// For each entry, the art's colour that it stands in for, so that it finds its place when the art's indices move.
    /// Empty if the entries go by index.
    std::vector<Color> replaces{};

    /// Empty if the entry has none.
    [[nodiscard]] std::string_view nameOf(std::size_t index) const noexcept;
    /// Every index, in the order to show them.
    [[nodiscard]] std::vector<std::size_t> displayOrder() const;
    /// The entries that indices, ranges and names stand for, such as `0`, `4-7` and `outline`.
    [[nodiscard]] std::vector<std::size_t> findEntries(std::span<const std::string> choices) const;

    friend bool operator==(const PaletteFile&, const PaletteFile&) = default;
};

/// What a palette can be saved as. Only `Json` keeps all of a `PaletteFile`.
enum class PaletteFormat : std::uint8_t {
    Json,         ///< `.json`: celdye's own.
    Gimp,         ///< `.gpl`, in Aseprite's RGBA form if it has alpha.
    Jasc,         ///< `.pal`
    Hex,          ///< `.hex`
    PaintNet,     ///< `.txt`
    Act,          ///< `.act`
    AdobeSwatch,  ///< `.ase`
    Png,          ///< `.png`: a strip, one pixel for each entry.
    Riff,         ///< Microsoft's `.pal`, which no extension chooses.
    Lospec,       ///< Lospec's `.json`, which no extension chooses.
};

/// Reads any `PaletteFormat`, or the palette of an image or of whatever `importAsset` reads. The content decides which,
/// where it can. Throws `Error` for bad input.
[[nodiscard]] PaletteFile loadPalette(const std::filesystem::path& file);
/// The same, and adds every file that it reads to `filesRead`, for `OutputOptions::protectedFiles`.
[[nodiscard]] PaletteFile loadPalette(const std::filesystem::path& file, std::vector<std::filesystem::path>& filesRead);

/// The same for bytes that have no name, such as standard input's. Text with no signature is JSON or hex codes.
[[nodiscard]] PaletteFile parsePalette(std::span<const std::uint8_t> bytes);

/// The palette with one entry for each of `art`, at the same index. A colour of `art` that it does not replace stays as
/// it is, and equal colours pair up in order.
[[nodiscard]] PaletteFile alignPalette(const PaletteFile& palette, std::span<const Color> art);

/// The look with the asset's main palette replaced, by colour if the palette says which it `replaces` and else entry
/// for entry, and its own dyes on top. Throws `Error` if the art has no main palette.
[[nodiscard]] Look applyPalette(const Look& look, const PaletteFile& palette);

/// Saves in `format`, or else in the one that the extension names. It returns a warning for each thing that the format
/// had no room for, such as alpha.
Warnings savePalette(const PaletteFile& palette, const std::filesystem::path& file,
                     std::optional<PaletteFormat> format = {}, const OutputOptions& options = {});

/// The format that a file's extension names. Throws `Error` if there is none.
[[nodiscard]] PaletteFormat paletteFormatOf(const std::filesystem::path& file);

/// By a name such as `gpl` or `riff`. Throws `Error` for an unknown one.
[[nodiscard]] PaletteFormat paletteFormatNamed(std::string_view name);

/// The bytes that `savePalette` writes.
[[nodiscard]] std::vector<std::uint8_t> encodePalette(const PaletteFile& palette, PaletteFormat format);

/// The RGB colours that are drawn in some images, sprites and folders of them, in the order that they first appear.
/// If there are more than `maxColors`, similar ones are merged.
[[nodiscard]] PaletteFile extractPalette(std::span<const std::filesystem::path> inputs,
                                         std::optional<std::size_t> maxColors = {});

/// What `saveExtractedPalette` makes.
struct ExtractOptions {
    std::optional<std::size_t> maxColors{};  ///< Reduces the art's colours to this many.
    std::optional<PaletteFormat> format{};   ///< By default, that of the file's extension.
    bool force = false;                      ///< As in `OutputOptions`.
};

/// Extracts and saves. It never replaces the art, and takes no colours from an earlier `file` in one of the folders.
Warnings saveExtractedPalette(std::span<const std::filesystem::path> inputs, const std::filesystem::path& file,
                              const ExtractOptions& options = {});

/// A colour to lay over a palette.
struct Overlay {
    Color color{};                       ///< What is laid over each entry.
    float strength = 1;                  ///< From 0 to 1. The colour's own alpha multiplies it.
    BlendMode mode = BlendMode::Normal;  ///< How it blends with the entry.
    std::vector<std::size_t> entries{};  ///< The indices to change. Empty means all.
};

/// Each entry keeps its alpha. Throws `Error` for an entry that the palette lacks.
[[nodiscard]] PaletteFile overlayPalette(PaletteFile palette, const Overlay& overlay);

/// A lookup texture for a palette shader: entry x of palette y is at (x, y). Shorter rows end in transparent pixels.
[[nodiscard]] Picture paletteTexture(std::span<const PaletteFile> palettes);

/// Saves that texture as a PNG, which is also a table of palettes whose rows are named by their titles.
void savePaletteTexture(std::span<const PaletteFile> palettes, const std::filesystem::path& file,
                        const OutputOptions& options = {});

/// `inputs`, with each folder replaced by the palette files in it, sorted. Lookup textures and texts with no colour in
/// them are left out.
[[nodiscard]] std::vector<std::filesystem::path> findPaletteFiles(std::span<const std::filesystem::path> inputs);

}  // namespace celdye
