#include "importer/base/image/cuts.hpp"
#include "importer/base/image/image_file.hpp"
#include "importer/base/image/zlib.hpp"
#include "importer/build/bake/bake.hpp"
#include "importer/write/sprite.hpp"
#include "runtime/draw/compositor.hpp"
#include "runtime/draw/planner.hpp"
#include "runtime/look/look_data.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <optional>
#include <set>

namespace celdye::detail {
namespace {

/// Appends the items without the marks of groups that have no opacity, blend mode or mask.
void openPlainGroups(DrawItems items, DrawList& opened) {
    while (!items.empty()) {
        const DrawNode node = takeNode(items);
        if (!node.isQuad() && !node.isMasked() && node.head().opacity == 255 && node.head().blend == BlendMode::Normal)
            openPlainGroups(node.content, opened);
        else
            opened.insert(opened.end(), node.all.begin(), node.all.end());
    }
}

/// Those of the quads that show, and not of their masks.
std::set<LayerId> shownLayers(DrawItems items) {
    std::set<LayerId> layers;
    while (!items.empty()) {
        const DrawNode node = takeNode(items);
        layers.merge(node.isQuad() ? std::set{node.head().layer} : shownLayers(node.content));
    }
    return layers;
}

/// Cuts each frame's draw list into cels. A quad or a whole group is laid on what is beneath just as a cel is, so each
/// becomes one. Until `finish`, cels are in drawing order and name the asset's layers.
class SpriteCutter {
public:
    explicit SpriteCutter(const Look& look)
        : look_(look),
          asset_(*look.asset()),
          character_(look),
          sprite_{reelOfAsset(look.asset(), TagKinds::All), asset_.pixelRatio(), asset_.userData(),
                  gradeAll(look.palette(), look.grade())},
          blends_(asset_.layers().size()) {
        const Size size{sprite_.reel.canvas.width, sprite_.reel.canvas.height};
        checkCanvas(size);
        easel_ = Picture{size};
        for (std::size_t i = 0; i < blends_.size(); ++i)
            if (asset_.layers()[i].role == Layer::Role::Marker) markers_.emplace_back(i);
        for (const Shot& shot : sprite_.reel.shots) {
            goTo(character_, shot);
            sprite_.frames.push_back(celsNow());
        }
    }

    [[nodiscard]] AsepriteSprite finish(Warnings& warnings) && {
        const std::vector<LayerId> positions = listLayers();
        const auto isShown = [](const SpriteLayer& it) { return it.layer.visible && !it.layer.group; };
        const LayerId lowest{
            static_cast<std::size_t>(std::ranges::find_if(sprite_.layers, isShown) - sprite_.layers.begin())};
        if (lowest.index() == sprite_.layers.size()) sprite_.layers.push_back({{.name = "look"}});

        for (std::size_t i = 0; i < sprite_.frames.size(); ++i) {
            std::vector<SpriteCel>& cels = sprite_.frames[i];
            const int frame = sprite_.reel.shots[i].frame;
            for (SpriteCel& cel : cels) {
                if (look_.shows(cel.layer)) cel.userData = asset_.celUserData(frame, cel.layer);
                cel.layer = positions[cel.layer.index()];
            }
            setZIndices(cels);
            addEvents(cels, frame, positions, lowest);
            std::ranges::sort(cels, {}, &SpriteCel::layer);
        }
        if (merged_) {
            const std::string& path = asset_.layer(merged_).path;
            warnings.push_back({.message = concat("Aseprite cannot fade, mask or blend the layer ", quote(path),
                                                  " as the art does, so on some frames it is merged with others"),
                                .layer = path});
        }
        return std::move(sprite_);
    }

private:
    [[nodiscard]] Matrix toPixels() const {
        return Matrix::translation(toVec2({-sprite_.reel.canvas.x, -sprite_.reel.canvas.y}));
    }

    [[nodiscard]] Picture drawn(DrawItems items) const {
        Picture picture{easel_.size()};
        compose(items, toPixels(), picture);
        return picture;
    }

    /// The frame's draw list, with its groups opened if no pixel depends on them.
    [[nodiscard]] DrawList itemsNow() {
        const DrawItems items = planner_.plan(character_);
        DrawList opened;
        openPlainGroups(items, opened);
        if (opened.size() == items.size() || drawn(opened) == drawn(items)) return opened;
        return {items.begin(), items.end()};
    }

    /// Takes a node off `items`, or all the pieces of one drawing, and leaves out their opacity and blend mode. The
    /// quads of a swapped layer can overlap, so they are not pieces.
    [[nodiscard]] DrawList takeCel(DrawItems& items) const {
        DrawList plain;
        std::set<LayerId> layers;
        for (DrawItems rest = items; !rest.empty(); items = rest) {
            const DrawNode node = takeNode(rest);
            const bool isPiece = layers.size() == 1 && shownLayers(node.all) == layers &&
                                 !look_.data().choices.outfit.swaps.contains(*layers.begin());
            if (!plain.empty() && !isPiece) break;
            layers = shownLayers(node.all);
            DrawItem& head = *plain.insert(plain.end(), node.all.begin(), node.all.end());
            head.blend = BlendMode::Normal;
            head.opacity = 255;
        }
        return plain;
    }

    [[nodiscard]] std::vector<SpriteCel> celsNow() {
        std::vector<SpriteCel> cels;
        std::set<LayerId> taken;
        const DrawList items = itemsNow();
        for (DrawItems rest = items; !rest.empty();) {
            const DrawItem& head = rest.front();
            const DrawList plain = takeCel(rest);
            const std::set<LayerId> layers = shownLayers(plain);
            if (layers.empty()) continue;
            const LayerId layer = *layers.begin();
            if (layers.size() > 1 && !merged_) merged_ = *layers.rbegin();

            std::optional<BlendMode>& blend = blends_[layer.index()];
            if (!blend) blend = head.blend <= BlendMode::Divide ? head.blend : BlendMode::Normal;
            if (taken.insert(layer).second && *blend == head.blend) {
                addCel(cels, layer, plain, head.opacity);
                continue;
            }
            // A layer has one cel and one blend mode. At the bottom, that mode has nothing to act on.
            if (!merged_) merged_ = layer;
            cels.clear();
            addCel(cels, layer, DrawItems{items}.first(items.size() - rest.size()), 255);
        }
        for (const LayerId marker : markers_) addCel(cels, marker, quadsOfHelper(character_, marker), 255);
        return cels;
    }

    void addCel(std::vector<SpriteCel>& cels, LayerId layer, DrawItems items, std::uint8_t opacity) {
        constexpr int margin = 2;  // For the soft edges of smooth images.
        const Rect reach = roundOut(boundsOf(items, toPixels()));
        const Rect area =
            intersection(Rect{0, 0, easel_.width(), easel_.height()},
                         Rect{reach.x - margin, reach.y - margin, reach.width + 2 * margin, reach.height + 2 * margin});
        compose(items, toPixels(), easel_);
        Picture piece{{area.width, area.height}};
        piece.paste(easel_, {-area.x, -area.y});
        easel_.paste(Picture{piece.size()}, {area.x, area.y});

        const Image image = toImage(piece);
        const Rect kept = drawnBounds(image, {0, 0, area.width, area.height});
        if (kept.empty()) return;
        cels.push_back({layer,
                        {area.x + kept.x, area.y + kept.y, kept.width, kept.height},
                        deflate(cropImage(image, kept).bytes),
                        opacity});
    }

    /// Keeps the layers that have cels and the groups around them. Returns where each of the asset's went.
    std::vector<LayerId> listLayers() {
        const std::span<const Layer> layers = asset_.layers();
        std::vector<bool> hasCels(layers.size());
        for (const std::vector<SpriteCel>& cels : sprite_.frames)
            for (const SpriteCel& cel : cels) hasCels[cel.layer.index()] = true;
        std::vector<bool> kept = hasCels;
        std::vector<bool> drawn(layers.size());  // A fall-back is, although it is not worn.
        for (std::size_t i = layers.size(); i-- > 0;) {
            if (hasCels[i] && layers[i].role == Layer::Role::Art) drawn[i] = true;
            if (kept[i] && layers[i].parent) kept[layers[i].parent.index()] = true;
            if (drawn[i] && layers[i].parent) drawn[layers[i].parent.index()] = true;
        }

        std::vector<LayerId> positions(layers.size());
        for (std::size_t i = 0; i < layers.size(); ++i) {
            if (!kept[i]) continue;
            positions[i] = LayerId{sprite_.layers.size()};
            Layer layer = layers[i];
            if (layer.parent) layer.parent = positions[layer.parent.index()];
            layer.group = !hasCels[i];
            layer.visible = drawn[i] || look_.shows(LayerId{i});
            sprite_.layers.push_back({std::move(layer), blends_[i].value_or(BlendMode::Normal)});
        }
        return positions;
    }

    /// The cels that show trade their layers' places among themselves.
    void setZIndices(std::vector<SpriteCel>& cels) const {
        std::vector<int> places;
        for (const SpriteCel& cel : cels)
            if (sprite_.layers[cel.layer.index()].layer.visible) places.push_back(static_cast<int>(cel.layer.index()));
        std::ranges::sort(places);
        for (std::size_t i = 0; i < places.size(); ++i) {
            cels[i].zIndex = places[i] - static_cast<int>(cels[i].layer.index());
            checkLimit(std::abs(cels[i].zIndex), INT16_MAX, "layers for a z-index to cross");
        }
    }

    /// Adds the events that the cels' own user data does not bring. Those of layers that do not show go to `lowest`.
    void addEvents(std::vector<SpriteCel>& cels, int frame, std::span<const LayerId> positions, LayerId lowest) const {
        for (const FrameEvent& event : asset_.frameEvents(frame)) {
            if (!reportsEvent(look_, event)) continue;
            const LayerId own = event.layer ? positions[event.layer.index()] : LayerId{};
            const bool stays = own && look_.shows(event.layer) && !sprite_.layers[own.index()].layer.group;
            const LayerId layer = stays ? own : lowest;
            auto cel = std::ranges::find(cels, layer, &SpriteCel::layer);
            if (cel == cels.end()) cel = cels.insert(cel, {.layer = layer, .pixels = deflate(Bytes(4))});
            if (!stays || std::ranges::count(eventNames(cel->userData.text), event.name) == 0)
                addEventLine(cel->userData, event.name);
        }
    }

    const Look& look_;
    const Asset& asset_;
    Character character_;
    Planner planner_;
    AsepriteSprite sprite_;
    std::vector<std::optional<BlendMode>> blends_;  ///< Of each of the asset's layers, once it has been drawn.
    std::vector<LayerId> markers_;
    Picture easel_;   ///< Blank between cels. Drawing them in place makes smooth images round as they do in a render.
    LayerId merged_;  ///< The first layer that could not stay apart.
};

}  // namespace

AsepriteSprite spriteOf(const Look& look, Warnings& warnings) { return SpriteCutter{look}.finish(warnings); }

}  // namespace celdye::detail
