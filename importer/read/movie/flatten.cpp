#include "importer/read/movie/flatten.hpp"

#include "importer/read/movie/scene.hpp"
#include "runtime/draw/compositor.hpp"
#include "runtime/support/rects.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace celdye::detail::timeline {
namespace {

/// In pixels. A renderer composes a smaller part in a fraction of a frame, and that saves an image for each pose.
constexpr float largeArea = 256 * 256;

/// Whether the look of a node depends on what lies beneath it.
bool blendsOutwards(const Node& node) {
    return node.blend != BlendMode::Normal || (!node.isolated && std::ranges::any_of(node.children, blendsOutwards));
}

void addFilterTo(ExactKey& key, const Blur& blur) { key.addBits(blur); }
void addFilterTo(ExactKey& key, const ColorMatrix& matrix) { key.addBits(matrix); }
void addFilterTo(ExactKey& key, const Glow& glow) {
    key.addBits(glow.blur).addBits(glow.color).addBits(glow.strength).addBits(glow.offset);
    key.addBits(std::array{glow.inner, glow.knockout, glow.hideObject});
}

ExactKey keyOfPose(DrawItems items, const Matrix& space, std::span<const Filter> filters) {
    ExactKey key;
    key.addBits(space).add(items.size());
    for (const DrawItem& item : items) {
        key.addBits(
            std::array{static_cast<std::uint8_t>(item.kind), static_cast<std::uint8_t>(item.blend), item.opacity});
        key.add(item.imageId.index()).addBits(item.matrix).addBits(item.color);
    }
    for (const Filter& filter : filters)
        std::visit([&](const auto& which) { addFilterTo(key.add(filter.index()), which); }, filter);
    return key;
}

/// Whether a blend mode reaches past what the items draw beneath it, so that one image of them would look different on
/// a background. A thumbnail on black and on white tells.
bool blendsWithBackground(DrawItems items) {
    constexpr int side = 64;
    const Box box = detail::boundsOf(items, {});
    const Matrix toThumbnail =
        Matrix::scaling({side / box.width, side / box.height}) * Matrix::translation({-box.x, -box.y});
    const auto drawnOn = [&](Color background) {
        Picture picture{{side, side}, background};
        compose(items, toThumbnail, picture);
        return picture;
    };
    const Picture alone = drawnOn(transparent);
    int changed = 0;
    for (const Color background : {Color{}, white}) {
        const Picture together = drawnOn(background);
        for (std::size_t i = 0; i < alone.pixels().size(); ++i) {
            const Color a = blend(background, alone.pixels()[i]);
            const Color b = together.pixels()[i];
            constexpr int rounding = 8;
            if (std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) > rounding) ++changed;
        }
    }
    return changed > side;
}

/// `space` goes from the items to texels.
Raster drawFiltered(DrawItems items, Matrix space, std::span<const Filter> filters, ReadContext& context) {
    float filterScale = context.options().resolution;
    float margin = 1;
    for (const Filter& filter : filters) margin += reachOf(filter) * filterScale;
    const Box drawn = detail::boundsOf(items, space);
    if (drawn.empty()) return {};

    const Box box{drawn.x - margin, drawn.y - margin, drawn.width + 2 * margin, drawn.height + 2 * margin};
    const float fit = std::min(longestRasterSide / std::max(box.width, box.height), 1.F);
    const Matrix shrink = Matrix::scaling({fit, fit});
    space = shrink * space;
    filterScale *= fit;
    const Rect area = roundOut(shrink.applyToBox(box));
    const std::optional<Matrix> toPart = space.inverse();
    if (area.empty() || !toPart) return {};

    context.reservePixels(std::uint64_t{4} * areaOf({area.width, area.height}) *
                          std::max<std::size_t>(filters.size(), 1));
    Picture picture{{area.width, area.height}};
    compose(items, Matrix::translation(toVec2({-area.x, -area.y})) * space, picture);
    for (const Filter& filter : filters) applyFilter(filter, picture, filterScale);
    Raster raster = makeRaster(picture, toVec2({area.x, area.y}));
    raster.adjust = *toPart;
    return raster;
}

}  // namespace

void Flattener::bake(Node& root) {
    bakeWithin(root, {});
    const std::span<const Node> blended = reachOfLargeBlends(root, {});
    if (blended.empty()) return;
    if (!blendsWithBackground(drawListOf(blended, {}, *rasters_))) return bakeBlends(root, {});
    if (std::exchange(warnedOfBackground_, true)) return;
    context_->warn(
        {"a large moving part blends with the stage itself, so it cannot be baked and is slow to draw. "
         "Put it and what it should act on into a symbol with the blend mode \"layer\"."});
}

void Flattener::bakeWithin(Node& node, const Matrix& outer) {
    const Matrix world = outer * node.placement.matrix;
    for (Node& child : node.children) bakeWithin(child, world);
    if (node.filters != nullptr) {
        bakeFilters(node, world);
    } else if (node.kind == Node::Kind::Masked) {
        if (isLarge(node, outer) && !blendsOutwards(node)) node = flatten({&node, 1}, world, {});
    } else if (node.standsAlone()) {
        bakeBlends(node, world);
    }
}

void Flattener::bakeFilters(Node& node, const Matrix& world) {
    if (node.kind == Node::Kind::Image) node.children = {{.kind = Node::Kind::Image, .raster = node.raster}};
    node.kind = Node::Kind::Group;
    node.children = {flatten(node.children, world, *std::exchange(node.filters, nullptr))};
}

void Flattener::bakeBlends(Node& group, const Matrix& world) {
    const std::span<const Node> blended = reachOfLargeBlends(group, world);
    if (blended.empty()) return;
    std::vector<Node>& nodes = group.children;
    nodes.front() = flatten(blended, world, {});
    nodes.erase(nodes.begin() + 1, nodes.begin() + std::ssize(blended));
}

/// A blend mode acts on all that is beneath it in its group, so this is the children up to the last large one.
std::span<const Node> Flattener::reachOfLargeBlends(const Node& group, const Matrix& world) const {
    const auto isOne = [&](const Node& node) { return hasLargeBlend(node, world); };
    return {group.children.begin(), std::find_if(group.children.rbegin(), group.children.rend(), isOne).base()};
}

/// A renderer composes a still picture once, whatever its size.
bool Flattener::isLarge(const Node& node, const Matrix& outer) const {
    if (!animated_) return false;
    const Box box = boundsOf(node, outer, *rasters_);
    return box.width * box.height > largeArea;
}

bool Flattener::hasLargeBlend(const Node& node, const Matrix& outer) const {
    if (node.blend != BlendMode::Normal) return isLarge(node, outer);
    const Matrix world = outer * node.placement.matrix;
    return !node.isolated &&
           std::ranges::any_of(node.children, [&](const Node& child) { return hasLargeBlend(child, world); });
}

Matrix Flattener::texelSpace(const Matrix& world, std::span<const Filter> filters) const {
    const float resolution = context_->options().resolution;
    const Matrix exact = Matrix::scaling({resolution, resolution}) * world;
    if (!animated_) return exact;
    if (!std::ranges::all_of(filters, ignoresDirection)) return {exact.a, exact.b, exact.c, exact.d, 0, 0};
    // With no turn, and its size in steps of 4%, one image serves a part wherever it moves.
    const auto stepped = [](float scale) { return std::exp2(std::round(16 * std::log2(scale)) / 16); };
    return Matrix::scaling({stepped(std::hypot(exact.a, exact.b)), stepped(std::hypot(exact.c, exact.d))});
}

Node Flattener::flatten(std::span<const Node> nodes, const Matrix& world, std::span<const Filter> filters) {
    warnOfNames(nodes);
    const DrawList items = drawListOf(nodes, {}, *rasters_);
    const Matrix space = texelSpace(world, filters);
    const auto [pose, isNew] = byPose_.try_emplace(keyOfPose(items, space, filters), rasters_->size());
    if (isNew) rasters_->push_back(drawFiltered(items, space, filters, *context_));
    return {.kind = Node::Kind::Image,
            .name = "baked",
            .depth = nodes.empty() ? 0 : nodes.front().depth,
            .raster = pose->second};
}

void Flattener::warnOfNames(std::span<const Node> nodes) {
    for (const Node& node : nodes) {
        if (node.named && !std::exchange(warnedOfNames_, true)) {
            context_->warn({concat("the part ", quote(node.name),
                                   " is baked into one image with others, for a filter or for a large mask or blend "
                                   "mode. If the game needs such parts as layers, move them out of that effect.")});
        }
        warnOfNames(node.children);
    }
}

}  // namespace celdye::detail::timeline
