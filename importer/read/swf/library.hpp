#pragma once

#include "importer/base/files/read_context.hpp"
#include "importer/read/movie/movie.hpp"
#include "importer/read/swf/container.hpp"
#include "importer/read/swf/shape.hpp"

#include <map>
#include <memory>
#include <set>

namespace celdye::detail::swf {

/// These two read any version of their tag, from after its id.
[[nodiscard]] Bitmap readLosslessBitmap(Tag& tag, ReadContext& context);
/// `tables` is the file's JPEGTables tag, which the oldest kind needs. The later kinds may also hold a PNG or a GIF.
[[nodiscard]] Bitmap readJpegBitmap(Tag& tag, ByteSpan tables, ReadContext& context);

struct Font {
    float em = 0;  ///< The height that the glyphs are drawn at.
    std::vector<std::vector<Edge>> glyphs{};
};

using Fonts = std::map<std::uint16_t, Font>;

struct Text {
    Shape shape{};
    bool lacksGlyphs = false;  ///< It uses a font whose outlines the file does not hold.
};

/// These two read any version of their tag, from after its id.
[[nodiscard]] Font readFont(Tag& tag);
[[nodiscard]] Text readText(Tag& tag, const Fonts& fonts);

/// What a SWF can hold that an asset cannot.
enum class Skipped : std::uint8_t { Scripts, Sound, Video, EditableText, DeviceFonts, Filters, NineSlice, Imports };

/// The characters that a file has defined so far, by id.
class Library {
public:
    /// What a character shows. Both are nothing if it shows nothing.
    struct Content {
        timeline::DrawingId drawing{};
        timeline::SymbolId symbol{};
    };

    Library(timeline::Movie& movie, ReadContext& context) noexcept : movie_(&movie), context_(&context) {}

    /// Takes any tag that is not part of a timeline, and ignores the ones that have no bearing on the picture.
    void define(Tag& tag);
    void defineSymbol(std::uint16_t id, timeline::Symbol symbol);

    /// `ratio` picks a step of a shape tween. The first `instanceName` names a symbol that is not exported.
    [[nodiscard]] Content use(std::uint16_t id, std::uint16_t ratio, std::string_view instanceName);

    /// Warns once for each kind.
    void skip(Skipped kind);

    /// Call once, after the last tag.
    void nameSymbols();

private:
    [[nodiscard]] timeline::SymbolId symbolFor(std::uint16_t id);
    [[nodiscard]] timeline::DrawingId addDrawing(timeline::Drawing drawing);
    void defineShape(std::uint16_t id, Shape shape);
    void defineMorph(BitReader& reader, int version);
    void defineBitmap(Tag& tag);
    void defineFont(Tag& tag);
    void defineText(Tag& tag);
    void defineExports(BitReader& reader);
    void countEdges(std::size_t count);

    timeline::Movie* movie_;
    ReadContext* context_;
    Bitmaps bitmaps_;
    ByteSpan jpegTables_;
    Fonts fonts_;
    std::map<std::uint16_t, timeline::DrawingId> shapes_;
    std::map<std::uint16_t, std::shared_ptr<const Morph>> morphs_;
    std::map<std::pair<std::uint16_t, std::uint16_t>, timeline::DrawingId> morphSteps_;
    std::map<std::uint16_t, timeline::SymbolId> symbols_;
    std::map<std::uint16_t, std::string_view> exportNames_;
    std::map<std::uint16_t, std::string_view> instanceNames_;
    std::set<Skipped> skipped_;
    std::uint64_t edges_ = 0;
};

}  // namespace celdye::detail::swf
