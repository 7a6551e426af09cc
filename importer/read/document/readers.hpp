// Every format's way in. `SourceFile` picks among them by content.
#pragma once

#include "importer/base/files/read_context.hpp"
#include "importer/base/text/json.hpp"
#include "importer/read/document/document.hpp"
#include "runtime/support/bytes.hpp"

#include <filesystem>

namespace celdye::detail {

[[nodiscard]] bool isAseprite(ByteSpan bytes) noexcept;

/// What its cels will take once decoded, from their headers alone.
[[nodiscard]] std::uint64_t asepritePixelBytes(ByteSpan bytes);

/// Reads an `.aseprite` or `.ase` file from any version of Aseprite or LibreSprite.
[[nodiscard]] Document readAseprite(ByteSpan bytes, const std::filesystem::path& path, ReadContext& context);

/// Reads Aseprite's JSON-array or JSON-hash export, and the sheet that it names. `path` is the JSON's.
[[nodiscard]] Document readSheetExport(const Json& json, const std::filesystem::path& path, ReadContext& context);

/// Whether it lists frames on sheets, and is from a packer other than Aseprite.
[[nodiscard]] bool isPackedAtlas(const Json& json);

/// Reads the JSON of TexturePacker and its like, in the forms of Pixi and Phaser too. Names give the clips.
[[nodiscard]] Document readPackedAtlas(const Json& json, const std::filesystem::path& path, ReadContext& context);

[[nodiscard]] inline bool isZip(ByteSpan bytes) noexcept { return asText(bytes).starts_with("PK\3\4"); }

/// Reads an `.ora` file, which is a zip, as one frame of layers and groups.
[[nodiscard]] Document readOpenRaster(ByteSpan bytes, const std::filesystem::path& path, ReadContext& context);

[[nodiscard]] bool isTiledXml(ByteSpan bytes) noexcept;
[[nodiscard]] bool isTiledJson(const Json& json);

/// These read an orthogonal map from Tiled, with the files that it names, or a tileset as a map of all its tiles.
[[nodiscard]] Document readTiledXml(ByteSpan bytes, const std::filesystem::path& path, ReadContext& context);
[[nodiscard]] Document readTiledJson(const Json& json, const std::filesystem::path& path, ReadContext& context);

[[nodiscard]] inline bool isSwf(ByteSpan bytes) noexcept {
    const std::string_view signature = asText(bytes).substr(0, 3);
    return signature == "FWS" || signature == "CWS" || signature == "ZWS";
}

/// In a build without Cairo and liblzma, this throws an `Error` that says how to get them.
[[nodiscard]] Document readSwf(ByteSpan bytes, const std::filesystem::path& path, ReadContext& context);

/// Whether it is from Animate's texture atlas: its `Animation.json`, or a spritemap given by mistake.
[[nodiscard]] bool isAnimateAtlas(const Json& json);

[[nodiscard]] Document readAnimateAtlas(const Json& json, const std::filesystem::path& path, ReadContext& context);

[[nodiscard]] bool isSparrow(ByteSpan bytes);

/// Reads the XML of a Sparrow or Starling sheet. Sprites whose names differ only in a final number make one clip.
[[nodiscard]] Document readSparrow(ByteSpan bytes, const std::filesystem::path& path, ReadContext& context);

/// Whether it is a part file of either form, or a near miss that `readPartFile` can explain.
[[nodiscard]] bool isPartFile(ByteSpan bytes);

[[nodiscard]] Document readPartFile(ByteSpan bytes, const std::filesystem::path& path, ReadContext& context);

}  // namespace celdye::detail
