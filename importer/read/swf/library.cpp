#include "importer/read/swf/library.hpp"

#include "importer/read/swf/draw_shape.hpp"
#include "importer/read/swf/shape.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"
#include "runtime/support/text.hpp"

namespace celdye::detail::swf {
namespace {

std::string_view adviceOn(Skipped kind) {
    switch (kind) {
        case Skipped::Scripts:
            return "scripts are not run. In place of stop() and gotoAndPlay(), label the frames where each clip "
                   "starts, "
                   "and play the clips from the game.";
        case Skipped::Sound:
            return "sound is skipped. Label its frame event:NAME, and play the sound from the game on that event.";
        case Skipped::Video: return "video is skipped. Import its frames as a sequence of bitmaps.";
        case Skipped::EditableText:
            return "editable text is skipped. Make it static text, or break it apart into shapes.";
        case Skipped::DeviceFonts:
            return "text in a device font is skipped. Embed the font, or break the text apart into shapes.";
        case Skipped::Filters:
            return "bevel, gradient and convolution filters are skipped. Convert those parts to bitmaps.";
        case Skipped::NineSlice:
            return "9-slice scaling is skipped, so those symbols stretch as a whole. Draw them at the size they show.";
        default: return "symbols shared from another SWF are skipped. Copy them into this file's library.";
    }
}

/// For a bitmap that is placed on a timeline by itself.
Shape shapeShowing(const std::shared_ptr<const Bitmap>& bitmap) {
    const Box box = toBox(bitmap->size);
    const std::array<Vec2, 5> corners{{{0, 0}, {box.width, 0}, {box.width, box.height}, {0, box.height}, {0, 0}}};
    ShapeLayer layer{.fills = {{.kind = Fill::Kind::Bitmap, .bitmap = bitmap}}};
    for (std::size_t i = 0; i < 4; ++i)
        layer.edges.push_back({.from = corners[i], .to = corners[i + 1], .rightFill = 1});
    return {{std::move(layer)}};
}

/// `shape` is a function that gives the shape, so that the steps of a tween need not all be kept.
template <typename Source>
timeline::Drawing drawingOf(const Source& shape) {
    return {[shape](const timeline::Demand& demand) { return drawShape(shape(), demand); },
            [shape](const timeline::Demand& demand) { return costOfShape(shape(), demand); }};
}

}  // namespace

void Library::skip(Skipped kind) {
    if (skipped_.insert(kind).second) context_->warn({std::string{adviceOn(kind)}});
}

void Library::define(Tag& tag) {
    const auto shapeOfVersion = [&](int version) {
        const std::uint16_t id = tag.body.u16();
        defineShape(id, readShape(tag.body, {version, &bitmaps_}));
    };
    switch (tag.code) {
        case TagCode::DefineShape: return shapeOfVersion(1);
        case TagCode::DefineShape2: return shapeOfVersion(2);
        case TagCode::DefineShape3: return shapeOfVersion(3);
        case TagCode::DefineShape4: return shapeOfVersion(4);
        case TagCode::DefineMorphShape: return defineMorph(tag.body, 3);
        case TagCode::DefineMorphShape2: return defineMorph(tag.body, 4);
        case TagCode::JpegTables: jpegTables_ = tag.body.rest(); return;
        case TagCode::DefineBits:
        case TagCode::DefineBitsJpeg2:
        case TagCode::DefineBitsJpeg3:
        case TagCode::DefineBitsJpeg4:
        case TagCode::DefineBitsLossless:
        case TagCode::DefineBitsLossless2: return defineBitmap(tag);
        case TagCode::DefineFont:
        case TagCode::DefineFont2:
        case TagCode::DefineFont3: return defineFont(tag);
        case TagCode::DefineText:
        case TagCode::DefineText2: return defineText(tag);
        case TagCode::ExportAssets:
        case TagCode::SymbolClass: return defineExports(tag.body);
        case TagCode::DoAction:
        case TagCode::DoInitAction:
        case TagCode::DoAbc:
        case TagCode::DoAbc2: return skip(Skipped::Scripts);
        case TagCode::DefineSound:
        case TagCode::SoundStreamBlock: return skip(Skipped::Sound);
        case TagCode::DefineVideoStream: return skip(Skipped::Video);
        case TagCode::DefineEditText: return skip(Skipped::EditableText);
        case TagCode::DefineScalingGrid: return skip(Skipped::NineSlice);
        case TagCode::ImportAssets:
        case TagCode::ImportAssets2: return skip(Skipped::Imports);
        default: return;
    }
}

void Library::countEdges(std::size_t count) { checkLimit(edges_ += count, maxEdges, "edges"); }

timeline::DrawingId Library::addDrawing(timeline::Drawing drawing) {
    movie_->drawings.push_back(std::move(drawing));
    return timeline::DrawingId{movie_->drawings.size() - 1};
}

void Library::defineShape(std::uint16_t id, Shape shape) {
    for (const ShapeLayer& layer : shape.layers) countEdges(layer.edges.size());
    shapes_.emplace(id, addDrawing(drawingOf([kept = std::make_shared<const Shape>(
                                                  std::move(shape))]() -> const Shape& { return *kept; })));
}

void Library::defineMorph(BitReader& reader, int version) {
    const std::uint16_t id = reader.u16();
    auto morph = std::make_shared<const Morph>(readMorph(reader, {version, &bitmaps_}));
    countEdges(morph->start.edges.size());
    morphs_.emplace(id, std::move(morph));
}

void Library::defineBitmap(Tag& tag) {
    const std::uint16_t id = tag.body.u16();
    const bool lossless = tag.code == TagCode::DefineBitsLossless || tag.code == TagCode::DefineBitsLossless2;
    naming(concat("bitmap ", id), [&] {
        bitmaps_.emplace(id, std::make_shared<const Bitmap>(lossless ? readLosslessBitmap(tag, *context_)
                                                                     : readJpegBitmap(tag, jpegTables_, *context_)));
    });
}

void Library::defineFont(Tag& tag) {
    const std::uint16_t id = tag.body.u16();
    Font font = readFont(tag);
    for (const std::vector<Edge>& glyph : font.glyphs) countEdges(glyph.size() + 1);
    fonts_.emplace(id, std::move(font));
}

void Library::defineText(Tag& tag) {
    const std::uint16_t id = tag.body.u16();
    Text text = readText(tag, fonts_);
    if (text.lacksGlyphs) skip(Skipped::DeviceFonts);
    defineShape(id, std::move(text.shape));
}

void Library::defineExports(BitReader& reader) {
    for (unsigned count = reader.u16(); count > 0; --count) {
        const std::uint16_t id = reader.u16();
        exportNames_.emplace(id, reader.string());
    }
}

timeline::SymbolId Library::symbolFor(std::uint16_t id) {
    const auto [entry, isNew] = symbols_.try_emplace(id, movie_->symbols.size());
    if (isNew) movie_->symbols.emplace_back();
    return entry->second;
}

void Library::defineSymbol(std::uint16_t id, timeline::Symbol symbol) {
    const timeline::SymbolId place = symbolFor(id);
    movie_->symbols[place.index()] = std::move(symbol);
}

Library::Content Library::use(std::uint16_t id, std::uint16_t ratio, std::string_view instanceName) {
    if (const auto bitmap = bitmaps_.find(id); bitmap != bitmaps_.end() && !shapes_.contains(id))
        defineShape(id, shapeShowing(bitmap->second));
    if (const auto shape = shapes_.find(id); shape != shapes_.end()) return {.drawing = shape->second};
    if (const auto found = morphs_.find(id); found != morphs_.end()) {
        timeline::DrawingId& step = morphSteps_[{id, ratio}];
        if (step) return {.drawing = step};
        countEdges(found->second->start.edges.size());
        step = addDrawing(
            drawingOf([morph = found->second, ratio] { return shapeAt(*morph, static_cast<float>(ratio) / 0xffff); }));
        return {.drawing = step};
    }
    if (!instanceName.empty()) instanceNames_.emplace(id, instanceName);
    // A sprite may be placed before it is defined. What never is, such as a text field, stays an empty part, which a
    // game can still attach to.
    return {.symbol = symbolFor(id)};
}

void Library::nameSymbols() {
    std::set<std::string> taken;
    const auto nameFrom = [&](const std::map<std::uint16_t, std::string_view>& names) {
        for (const auto& [id, name] : names) {
            const auto found = symbols_.find(id);
            if (found == symbols_.end()) continue;
            timeline::Symbol& symbol = movie_->symbols[found->second.index()];
            if (symbol.name.empty() && taken.emplace(name).second) symbol.name = name;
        }
    };
    nameFrom(exportNames_);
    nameFrom(instanceNames_);
    for (const auto& [id, place] : symbols_) {
        timeline::Symbol& symbol = movie_->symbols[place.index()];
        symbol.listed = !symbol.tracks.empty() && (!symbol.name.empty() || symbol.frameCount > 1);
        if (symbol.name.empty()) symbol.name = concat("symbol", id);
    }
}

}  // namespace celdye::detail::swf
