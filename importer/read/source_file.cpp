#include "importer/read/source_file.hpp"

#include "importer/base/files/folders.hpp"
#include "importer/base/image/animation.hpp"
#include "importer/read/document/readers.hpp"
#include "importer/read/sheets/plain_image.hpp"
#include "importer/read/sheets/read_frames.hpp"
#include "importer/read/sheets/read_grid.hpp"
#include "runtime/pack/header.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <array>

namespace celdye::detail {
namespace {

/// `Content` is a file's bytes, or its parsed JSON.
template <typename Content>
struct Format {
    bool (*recognises)(Content);
    Document (*read)(Content, const std::filesystem::path&, ReadContext&);
};

// To add a format, add its line to one of these tables. The first that recognises a file reads it.
// They are constants, so a game can import while its own statics are being made.
constexpr auto byteFormats = std::to_array<Format<ByteSpan>>({
    {isAseprite, readAseprite},
    {isSwf, readSwf},
    {isZip, readOpenRaster},
    {isTiledXml, readTiledXml},
    {isSparrow, readSparrow},
    {isPartFile, readPartFile},
});

constexpr auto jsonFormats = std::to_array<Format<const Json&>>({
    {isTiledJson, readTiledJson},
    {isAnimateAtlas, readAnimateAtlas},
    {isPackedAtlas, readPackedAtlas},
    {[](const Json& json) { return json.find("frames") || json.find("meta"); }, readSheetExport},
});

template <typename Content, std::size_t Count, typename Given>
const Format<Content>* findFormat(const std::array<Format<Content>, Count>& formats, const Given& content) {
    const auto format = std::ranges::find_if(formats, [&](const auto& it) { return it.recognises(content); });
    return format == formats.end() ? nullptr : &*format;
}

bool meantAsJson(const std::filesystem::path& path, ByteSpan bytes) {
    const std::string_view text = asText(bytes);
    const std::size_t first = text.find_first_not_of(" \t\r\n\xef\xbb\xbf");
    return (first != std::string_view::npos && (text[first] == '{' || text[first] == '/')) ||
           extensionOf(path) == ".json";
}

}  // namespace

SourceFile::SourceFile(std::filesystem::path path, Bytes bytes) : path_(std::move(path)), bytes_(std::move(bytes)) {
    if (bytes_.empty()) throw Error("the file is empty", "Save or export it again.");
    if (findFormat(byteFormats, bytes_) != nullptr) return;
    if (isPack(bytes_)) {
        kind_ = Kind::Pack;
    } else if (hasImageSignature(bytes_) || extensionOf(path_) == ".tga") {
        kind_ = countFrames(bytes_) > 1 ? Kind::Animation : Kind::Image;
    } else if (meantAsJson(path_, bytes_)) {
        json_ = parseJson(asText(bytes_));
        if (findFormat(jsonFormats, json_) == nullptr) kind_ = Kind::Wardrobe;
    } else {
        throw Error("this is not a kind of file that celdye reads",
                    "Give an .aseprite file, an export's or atlas's JSON, an image, a Tiled map, a wardrobe, a Flash "
                    "file or a pack.");
    }
}

std::uint64_t SourceFile::leastPixelBytes() const {
    if (kind_ == Kind::Image || kind_ == Kind::Animation) return imagePixelBytes(bytes_);
    return isAseprite(bytes_) ? asepritePixelBytes(bytes_) : 0;
}

Document SourceFile::read(ReadContext& context, const Grid& grid) const {
    if (kind_ == Kind::Image) return readGrid(bytes_, path_, grid, context);
    if (kind_ == Kind::Animation) return readAnimation(bytes_, path_, grid.key, context);
    if (const auto* format = findFormat(jsonFormats, json_)) return format->read(json_, path_, context);
    if (const auto* format = findFormat(byteFormats, bytes_)) return format->read(bytes_, path_, context);
    throw Error("a wardrobe cannot be a source", R"(List it under "include" instead.)");
}

}  // namespace celdye::detail
