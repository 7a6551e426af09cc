#include "importer/read/aseprite/cel_pixels.hpp"
#include "importer/read/aseprite/metadata_chunks.hpp"
#include "importer/read/aseprite/palette_chunk.hpp"
#include "importer/read/aseprite/tilemaps.hpp"
#include "importer/read/document/document.hpp"
#include "importer/read/document/readers.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <span>
#include <tuple>

namespace celdye::detail {
namespace aseprite {
namespace {

constexpr std::uint64_t maxComposedCels = std::uint64_t{1} << 22;

/// Numbers one frame's layers in drawing order. With no z-index, a layer's number is its position.
class DrawOrder {
public:
    explicit DrawOrder(const std::vector<Layer>& layers)
        : children_(layers.size() + 1), zIndices_(layers.size()), orders_(layers.size()) {
        for (std::size_t i = 0; i < layers.size(); ++i)
            children_[layers[i].parent ? layers[i].parent.index() : layers.size()].push_back(i);
    }

    void renumber(std::vector<Cel>& cels, std::span<const LayerStyle> styles) {
        std::ranges::fill(zIndices_, 0);
        for (const Cel& cel : cels) zIndices_[cel.layer.index()] = cel.zIndex;
        next_ = 0;
        numberChildren(children_.back());
        for (Cel& cel : cels)
            if (!styles[cel.layer.index()].background) cel.order = orders_[cel.layer.index()];
    }

private:
    void numberChildren(const std::vector<std::size_t>& siblings) {
        std::vector<std::tuple<int, int, std::size_t>> sorted;
        sorted.reserve(siblings.size());
        for (const std::size_t layer : siblings)
            sorted.emplace_back(static_cast<int>(sorted.size()) + zIndices_[layer], zIndices_[layer], layer);
        std::ranges::sort(sorted);
        for (const auto& [place, zIndex, layer] : sorted) {
            orders_[layer] = next_++;
            numberChildren(children_[layer]);
        }
    }

    std::vector<std::vector<std::size_t>> children_;  ///< Of each layer, and last of the sprite.
    std::vector<int> zIndices_;
    std::vector<int> orders_;
    int next_ = 0;
};

/// For a sprite whose groups are each drawn apart and then blended in. Gives every group a cel on every frame, and
/// numbers the cels again, since a z-index then moves a cel only among its siblings. `styles` has one for each layer.
void composeGroups(Document& document, std::span<const LayerStyle> styles) {
    std::vector<Cel> groupCels;
    for (std::size_t i = 0; i < document.layers.size(); ++i) {
        if (!document.layers[i].group) continue;
        groupCels.push_back(styledCel(LayerId{i}, styles[i], 255, 0));
        groupCels.back().isolated = true;
    }
    if (groupCels.empty()) return;
    checkLimit(std::uint64_t{document.layers.size()} * document.frames.size(), maxComposedCels, "layers times frames");

    DrawOrder order{document.layers};
    for (Frame& frame : document.frames) {
        frame.cels.insert(frame.cels.end(), groupCels.begin(), groupCels.end());
        order.renumber(frame.cels, styles);
    }
}

enum class LayerType : std::uint16_t { Image, Group, Tilemap };

/// What later chunks need to know of a layer.
struct LayerState {
    /// Where one of its cels is in the document, and the position that its chunk gave.
    struct CelRecord {
        std::size_t frame = 0;
        std::size_t index = 0;
        Point position{};
    };

    bool drawn = true;  ///< A reference layer is the artist's tracing paper, and Aseprite exports none of it.
    std::vector<CelRecord> cels{};
};

/// What a user data chunk belongs to, which depends on the chunks before it.
enum class Owner : std::uint8_t { Nothing, Sprite, Layer, Cel, Tag, Slice, Tileset };

class SpriteReader {
public:
    SpriteReader(const File& file, ReadContext& context)
        : file_(file), context_(context), decoder_(file.header, context), palette_(file.header) {}

    Document read() && {
        context_.expectPixels(decodedCelBytes(file_));
        document_.canvas = {0, 0, file_.header.canvas.width, file_.header.canvas.height};
        document_.pixelRatio = file_.header.pixelRatio;
        for (const FrameChunks& frame : file_.frames) {
            try {
                readFrame(frame);
            } catch (const Error& error) {
                throw error.in(concat("frame ", document_.frames.size()));
            }
        }
        if (!document_.frames.empty()) tilemaps_.finish(styles_);
        if (file_.header.composesGroups) composeGroups(document_, styles_);
        addClips();
        return std::move(document_);
    }

private:
    [[nodiscard]] int frameCount() const noexcept { return static_cast<int>(file_.frames.size()); }
    [[nodiscard]] std::vector<Cel>& cels() noexcept { return document_.frames.back().cels; }

    void readFrame(const FrameChunks& frame) {
        document_.frames.push_back({.duration = std::chrono::milliseconds{frame.milliseconds}});
        cels().reserve(std::ranges::count(frame.chunks, ChunkType::Cel, &Chunk::type));
        for (const Chunk& chunk : frame.chunks) readChunk(chunk);

        if (file_.header.mode == ColorMode::Indexed)
            givePalette();
        else if (file_.header.mode == ColorMode::Rgba && document_.frames.size() == 1)
            document_.ownPalette = palette_.colors();
    }

    void readChunk(const Chunk& chunk) {
        ByteReader reader{chunk.data};
        switch (chunk.type) {
            case ChunkType::OldPalette:
            case ChunkType::OldPalette6Bit:
            case ChunkType::Palette: return palette_.apply(chunk);
            case ChunkType::Layer: return readLayer(reader);
            case ChunkType::Cel: return readCel(reader);
            case ChunkType::ExternalFiles: return extensions_.merge(readExternalFiles(reader));
            case ChunkType::Tags: return addTags(readTags(reader));
            case ChunkType::UserData: return attach(readUserData(reader, extensions_));
            case ChunkType::OldSlices: return readOldSlices(reader);
            case ChunkType::Slice: return addSlice(reader);
            case ChunkType::Tileset: return readTileset(reader);
        }
    }

    void readLayer(ByteReader reader) {
        constexpr std::uint16_t visible = 1;
        constexpr std::uint16_t background = 8;
        constexpr std::uint16_t reference = 64;

        const auto flags = reader.read<std::uint16_t>();
        const LayerType type{reader.read<std::uint16_t>()};
        const std::size_t depth = reader.read<std::uint16_t>();
        reader.take(4);
        const auto blend = reader.read<std::uint16_t>();
        const auto opacity = reader.read<std::uint8_t>();
        reader.take(3);
        Layer layer{.name = readString(reader), .group = type == LayerType::Group, .visible = (flags & visible) != 0};

        LayerState& state = states_.emplace_back(LayerState{.drawn = (flags & reference) == 0});
        if (type > LayerType::Tilemap || blend > static_cast<int>(BlendMode::Divide)) {
            state.drawn = false;
            context_.warn({.message = concat("layer ", quote(layer.name),
                                             " is of a kind that only a later Aseprite "
                                             "knows, and is left empty")});
        }
        LayerStyle& style = styles_.emplace_back(LayerStyle{.background = (flags & background) != 0});
        if (!style.background && state.drawn) {
            style.blend = static_cast<BlendMode>(blend);
            if (file_.header.layersHaveOpacity) style.opacity = opacity;
        }
        if (type == LayerType::Tilemap && state.drawn)
            tilemaps_.addLayer(LayerId{document_.layers.size()}, reader.read<std::uint32_t>());
        addLayer(std::move(layer), depth);
    }

    void addLayer(Layer layer, std::size_t depth) {
        checkLimit(document_.layers.size() + 1, maxCount, "layers");
        openGroups_.resize(std::min(depth, openGroups_.size()));
        checkLimit(openGroups_.size(), maxNesting, "levels of groups");
        if (!openGroups_.empty()) layer.parent = openGroups_.back();
        if (layer.group) openGroups_.emplace_back(document_.layers.size());
        document_.layers.push_back(std::move(layer));
        owner_ = Owner::Layer;
    }

    void readCel(ByteReader reader) {
        const std::size_t layer = reader.read<std::uint16_t>();
        const Point position{reader.read<std::int16_t>(), reader.read<std::int16_t>()};
        const auto opacity = reader.read<std::uint8_t>();
        const CelType type{reader.read<std::uint16_t>()};
        const auto zIndex = reader.read<std::int16_t>();
        reader.take(5);

        owner_ = Owner::Nothing;
        if (layer >= states_.size() || document_.layers[layer].group) throw damaged("a cel has no layer to lie on");
        LayerState& state = states_[layer];
        const std::size_t frame = document_.frames.size() - 1;
        if (!state.drawn || (!state.cels.empty() && state.cels.back().frame == frame)) return;

        Cel cel = styledCel(LayerId{layer}, styles_[layer], opacity, zIndex);
        cel.offset = position;
        readPicture(type, reader, cel);
        state.cels.push_back({frame, cels().size(), position});
        cels().push_back(cel);
        owner_ = Owner::Cel;
    }

    void readPicture(CelType type, ByteReader reader, Cel& cel) {
        const LayerState& layer = states_[cel.layer.index()];
        if (type == CelType::Linked) return link(layer, reader.read<std::uint16_t>(), cel);
        if (type == CelType::Tilemap) return tilemaps_.readCel(reader, cel);
        if (type > CelType::Tilemap)
            throw Error(concat("cels of type ", static_cast<int>(type), " are not supported"),
                        "The file is from a later Aseprite. Export it as a sprite sheet.");

        const Size size{reader.read<std::uint16_t>(), reader.read<std::uint16_t>()};
        if (size.width == 0 || size.height == 0) return;
        const bool background = styles_[cel.layer.index()].background;
        addImage(type == CelType::Raw ? decoder_.fromRaw(size, reader, background)
                                      : decoder_.fromCompressed(size, reader.take(reader.remaining()), background),
                 cel);
    }

    /// Linked cels share their user data too.
    void link(const LayerState& layer, std::size_t frame, Cel& cel) const {
        const auto record = std::ranges::lower_bound(layer.cels, frame, {}, &LayerState::CelRecord::frame);
        if (record == layer.cels.end() || record->frame != frame) return;
        const Cel& original = document_.frames[frame].cels[record->index];
        cel.image = original.image;
        cel.tiles = original.tiles;
        cel.userData = original.userData;
        cel.offset.x += original.offset.x - record->position.x;
        cel.offset.y += original.offset.y - record->position.y;
    }

    void addImage(Image image, Cel& cel) {
        cel.image = ImageId{document_.images.size()};
        document_.images.push_back(std::move(image));
    }

    void readTileset(ByteReader reader) {
        tilemaps_.readTileset(reader);
        owner_ = Owner::Tileset;
    }

    void addTags(std::vector<Tag> tags) {
        nextTag_ = tags_.size();
        std::ranges::move(tags, std::back_inserter(tags_));
        owner_ = Owner::Tag;
    }

    void addSlice(ByteReader& reader) {
        document_.slices.push_back(readSlice(reader, frameCount()));
        owner_ = Owner::Slice;
    }

    void readOldSlices(ByteReader reader) {
        auto count = reader.read<std::uint32_t>();
        reader.take(8);
        for (; count > 0; --count) addSlice(reader);
    }

    void attach(UserData data) {
        switch (owner_) {
            case Owner::Nothing: break;
            case Owner::Sprite: document_.userData = std::move(data); break;
            case Owner::Layer: document_.layers.back().userData = std::move(data); break;
            case Owner::Slice: document_.slices.back().userData = std::move(data); break;
            case Owner::Tileset: tilemaps_.attach(std::move(data)); break;
            case Owner::Tag:
                if (nextTag_ < tags_.size()) tags_[nextTag_++].userData = std::move(data);
                break;
            case Owner::Cel:
                if (cels().empty() || data == UserData{}) break;
                cels().back().userData = UserDataId{document_.celUserData.size()};
                document_.celUserData.push_back(std::move(data));
        }
    }

    /// A palette chunk holds from its own frame on, wherever in the frame it comes.
    void givePalette() {
        std::vector<Palette>& palettes = document_.palettes;
        if (palettes.empty() || palettes.back().colors != palette_.colors())
            palettes.push_back(
                {.colors = palette_.colors(), .main = palettes.empty() || palettes[0].colors == palette_.colors()});
        for (Cel& cel : cels())
            if (cel.image || cel.tiles) cel.palette = PaletteId{palettes.size() - 1};
    }

    /// Old files list tags as they were made, and Aseprite shows them by first frame, the longer first.
    void addClips() {
        std::ranges::stable_sort(tags_, {}, [](const Tag& tag) { return std::pair{tag.from, -tag.to}; });
        std::vector<Tag> kept;
        for (Tag& tag : tags_) {
            tag.to = std::min(tag.to, frameCount() - 1);
            if (tag.fits(frameCount()))
                kept.push_back(std::move(tag));
            else
                context_.warn(
                    {.message = concat("tag ", quote(tag.name), " has no frames and is dropped"), .clip = tag.name});
        }
        document_.clips = clipsOf(std::move(kept));
    }

    const File& file_;
    ReadContext& context_;
    PixelDecoder decoder_;
    SpritePalette palette_;
    Document document_;
    std::vector<LayerState> states_;
    std::vector<LayerStyle> styles_;
    std::vector<LayerId> openGroups_;
    TilemapReader tilemaps_{document_, decoder_, context_};
    Extensions extensions_;
    std::vector<Tag> tags_;
    std::size_t nextTag_ = 0;
    Owner owner_ = Owner::Sprite;
};

}  // namespace
}  // namespace aseprite

bool isAseprite(ByteSpan bytes) noexcept { return aseprite::hasMagicNumber(bytes); }

std::uint64_t asepritePixelBytes(ByteSpan bytes) { return aseprite::decodedCelBytes(aseprite::splitFile(bytes)); }

Document readAseprite(ByteSpan bytes, const std::filesystem::path& /*path*/, ReadContext& context) {
    const aseprite::File file = aseprite::splitFile(bytes);
    return aseprite::SpriteReader{file, context}.read();
}

}  // namespace celdye::detail
