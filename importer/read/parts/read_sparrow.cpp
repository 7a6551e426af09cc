#include "importer/read/document/readers.hpp"

#include "importer/base/image/cuts.hpp"
#include "importer/base/text/xml.hpp"
#include "importer/read/movie/movie.hpp"
#include "importer/read/parts/sprite_sheet.hpp"
#include "importer/read/sheets/frame_name.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/rects.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <map>

namespace celdye::detail {
namespace {

struct NumberedSprite {
    FrameNumber number;
    const XmlElement* element = nullptr;
};

struct Sequence {
    std::string_view name;
    std::vector<NumberedSprite> sprites{};
};

std::vector<Sequence> findSequences(const XmlElement& atlas) {
    checkLimit(atlas.children.size(), maxCount, "frames");
    std::vector<Sequence> sequences;
    std::map<std::string_view, std::size_t> byName;
    for (const XmlElement& element : atlas.children) {
        if (element.name != "SubTexture") continue;
        const FrameName pieces = splitFrameName(element["name"], animateDigits);
        const std::string_view name = pieces.clip();
        const auto [entry, isNew] = byName.try_emplace(name, sequences.size());
        if (isNew) sequences.push_back({name});
        sequences[entry->second].sprites.push_back({pieces.number(), &element});
    }
    if (sequences.empty()) throw atlas.error("the sheet lists no SubTexture", "Export it again.");
    for (Sequence& sequence : sequences) std::ranges::stable_sort(sequence.sprites, {}, &NumberedSprite::number);
    return sequences;
}

Rect placeOnSheet(const XmlElement& sprite) {
    return {sprite.integer("x"), sprite.integer("y"), sprite.integer("width"), sprite.integer("height")};
}

std::vector<Rect> placesOnSheet(std::span<const Sequence> sequences) {
    std::vector<Rect> areas;
    for (const Sequence& sequence : sequences)
        for (const NumberedSprite& sprite : sequence.sprites) areas.push_back(placeOnSheet(*sprite.element));
    return distinctAreas(std::move(areas));
}

/// Builds a movie with one part, which shows each sprite in turn.
class Flipbook {
public:
    Flipbook(Picture sheet, ReadContext& context) : sheet_(std::move(sheet)), context_(&context) {}

    /// Returns the area that the sequence's untrimmed frames cover.
    Rect add(const Sequence& sequence) {
        labels_.push_back({static_cast<int>(track_.keys.size()), sequence.name});
        Box canvas;
        Vec2 pivot;  // Animate writes it for the first frame only.
        for (const auto& [number, element] : sequence.sprites) {
            const auto field = [sprite = element](std::string_view key, float fallback) {
                return static_cast<float>(sprite->number(key, fallback));
            };
            pivot = {field("pivotX", pivot.x), field("pivotY", pivot.y)};
            const auto [drawing, size] = drawingOf(*element);
            const Matrix matrix = Matrix::translation({-field("frameX", 0) - pivot.x, -field("frameY", 0) - pivot.y});
            const Box frame{-pivot.x, -pivot.y, field("frameWidth", 0), field("frameHeight", 0)};
            canvas = unite(canvas, unite(frame, matrix.applyToBox(toBox(size))));
            track_.keys.push_back(
                {static_cast<int>(track_.keys.size()), timeline::Instance{.drawing = drawing, .placement = {matrix}}});
        }
        return canvas.empty() ? Rect{0, 0, 1, 1} : roundOut(canvas);
    }

    timeline::Movie finish(Rect stage) && {
        const auto frameCount = static_cast<int>(track_.keys.size());
        movie_.symbols.push_back({{}, false, frameCount, {std::move(track_)}, std::move(labels_)});
        movie_.root = timeline::SymbolId{0};
        movie_.stage = stage;
        return std::move(movie_);
    }

private:
    using Cut = std::pair<timeline::DrawingId, Size>;

    /// A held frame repeats its rectangle, and is cut once.
    Cut drawingOf(const XmlElement& sprite) {
        const Rect area = placeOnSheet(sprite);
        const bool rotated = sprite.flag("rotated", false);
        Cut& cut = cuts_[{area.x, area.y, area.width, area.height, rotated}];
        if (cut.first) return cut;
        naming(concat("sprite ", quote(sprite["name"])), [&] {
            Picture picture = timeline::cutSprite(sheet_, area, rotated, *context_);
            cut = {timeline::DrawingId{movie_.drawings.size()}, picture.size()};
            movie_.drawings.push_back(timeline::spriteDrawing(std::move(picture)));
        });
        return cut;
    }

    Picture sheet_;
    ReadContext* context_;
    timeline::Movie movie_;
    timeline::Track track_{.name = "sprite"};
    std::vector<timeline::Label> labels_;
    std::map<std::tuple<int, int, int, int, bool>, Cut> cuts_;
};

/// Sheets are often renamed along with their image, and the name inside left as it was.
std::string imageNameOf(const XmlElement& atlas, const std::filesystem::path& path, ReadContext& context) {
    const std::string* named = atlas.find("imagePath");
    std::string namesake = toUtf8(path.stem()) + ".png";
    if (named == nullptr) return namesake;
    if (context.find(path.parent_path(), *named) || !context.find(path.parent_path(), namesake)) return *named;
    context.warn({concat("its image ", quote(*named), " is missing, so ", quote(namesake), " is used")});
    return namesake;
}

}  // namespace

bool isSparrow(ByteSpan bytes) { return xmlRootName(bytes) == "TextureAtlas"; }

Document readSparrow(ByteSpan bytes, const std::filesystem::path& path, ReadContext& context) {
    const XmlElement atlas = parseXml(bytes);
    const std::vector<Sequence> sequences = findSequences(atlas);
    Picture sheet = timeline::loadSheet(path, imageNameOf(atlas, path, context), context);
    context.expectPixels(bytesOfCuts(placesOnSheet(sequences), sheet.size()));
    Flipbook flipbook{std::move(sheet), context};
    std::map<std::string_view, Rect> canvases;
    Rect stage;
    for (const Sequence& sequence : sequences)
        stage = unite(stage, canvases[trim(sequence.name)] = flipbook.add(sequence));

    Document document = timeline::unroll(std::move(flipbook).finish(stage), context);
    for (Clip& clip : document.clips) clip.canvas = canvases[clip.name];
    return document;
}

}  // namespace celdye::detail
