#include "importer/read/document/readers.hpp"

#include "importer/read/movie/movie.hpp"
#include "importer/read/swf/display_list.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"

namespace celdye::detail {
namespace swf {
namespace {

/// Reads the tags of the stage and of every sprite.
class TagReader {
public:
    explicit TagReader(Library& library) noexcept : library_(&library) {}

    timeline::Symbol readTimeline(BitReader& tags, int nesting) {
        checkLimit(nesting, maxNesting, "levels of nested timelines");
        DisplayList list{*library_};
        while (std::optional<Tag> tag = nextTag(tags)) {
            constexpr std::uint64_t maxTags = 1 << 21;
            checkLimit(++tagCount_, maxTags, "tags");
            readTag(*tag, list, nesting);
        }
        return std::move(list).finish();
    }

private:
    void readTag(Tag& tag, DisplayList& list, int nesting) {
        switch (tag.code) {
            case TagCode::ShowFrame: return list.showFrame();
            case TagCode::FrameLabel: return list.label(tag.body.string());
            case TagCode::PlaceObject:
            case TagCode::PlaceObject2:
            case TagCode::PlaceObject3: return list.place(readPlaceObject(tag));
            case TagCode::RemoveObject: tag.body.u16(); [[fallthrough]];
            case TagCode::RemoveObject2: return list.remove(tag.body.u16());
            case TagCode::DefineSprite: return defineSprite(tag.body, nesting);
            case TagCode::DefineButton:
            case TagCode::DefineButton2: return defineButton(tag);
            default: return library_->define(tag);
        }
    }

    void defineSprite(BitReader& reader, int nesting) {
        const std::uint16_t id = reader.u16();
        reader.u16();  // A frame count. Players go by the frames that are really there.
        library_->defineSymbol(id, readTimeline(reader, nesting + 1));
    }

    void defineButton(Tag& tag) {
        const std::uint16_t id = tag.body.u16();
        DisplayList list{*library_};
        for (const PlaceObject& place : readButton(tag)) list.place(place);
        library_->defineSymbol(id, std::move(list).finish());
    }

    Library* library_;
    std::uint64_t tagCount_ = 0;
};

}  // namespace
}  // namespace swf

Document readSwf(ByteSpan bytes, const std::filesystem::path& /*path*/, ReadContext& context) {
    const Bytes body = swf::unpackBody(bytes);
    swf::BitReader reader{body};
    timeline::Movie movie;
    movie.stage = roundOut(reader.rect());
    // A rate of 0 means "as fast as possible", so such a file keeps the default.
    if (const double rate = reader.u16() / 256.0; rate > 0) movie.frameRate = rate;
    reader.u16();  // A frame count.

    swf::Library library{movie, context};
    timeline::Symbol stage = swf::TagReader{library}.readTimeline(reader, 0);
    library.nameSymbols();
    stage.listed = false;
    movie.root = timeline::SymbolId{movie.symbols.size()};
    movie.symbols.push_back(std::move(stage));
    return timeline::unroll(movie, context);
}

}  // namespace celdye::detail
