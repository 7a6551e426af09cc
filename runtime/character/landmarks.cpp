// Where a pose has its slices and markers.
#include "runtime/character/pose.hpp"
#include "runtime/look/rivals.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace celdye::detail {
namespace {

/// The direction of an image's long axis, from the second moments of its pixels, if it is long and thin.
std::optional<Vec2> lineDirection(const Image& image) {
    const std::size_t stride = bytesPerPixel(image.format);
    double count = 0;
    std::array<double, 2> sum{};
    std::array<double, 3> products{};
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            if (image.row(y)[(x + 1) * stride - 1] == 0) continue;
            count += 1;
            sum = {sum[0] + x, sum[1] + y};
            products = {products[0] + 1.0 * x * x, products[1] + 1.0 * x * y, products[2] + 1.0 * y * y};
        }
    }
    if (count < 2) return std::nullopt;
    const double xx = products[0] / count - std::pow(sum[0] / count, 2);
    const double xy = products[1] / count - sum[0] * sum[1] / (count * count);
    const double yy = products[2] / count - std::pow(sum[1] / count, 2);
    const double spread = std::hypot((xx - yy) / 2, xy);
    const double along = (xx + yy) / 2 + spread;
    const double across = (xx + yy) / 2 - spread;
    constexpr double twoPixelsThick = 0.4;
    if (across > twoPixelsThick || along < 4 * across) return std::nullopt;
    const double angle = std::atan2(2 * xy, xx - yy) / 2;
    return Vec2{static_cast<float>(std::cos(angle)), static_cast<float>(std::sin(angle))};
}

/// From a space in which the marker is at the origin and points right, to its layer's; and whether it points at all.
std::pair<Matrix, bool> markerFrame(const AssetData& asset, const ShownCel& shown) {
    const Cel& cel = *shown.cel;
    if (cel.placement || !cel.image) return {Matrix{}, true};

    const Image& image = asset.image(cel.image);
    const Vec2 center = texelsToLayer(image, cel.offset).apply(asset.boxOf(cel).center());
    const bool isMarker = asset.layer(cel.layer).role == Layer::Role::Marker;
    std::optional<Vec2> line = isMarker && !cel.tiles ? lineDirection(image) : std::nullopt;
    if (!line) return {Matrix::translation(center), false};

    const Vec2 middle = toBox(shown.clip->clip->canvas).center();
    if (line->x * (center.x - middle.x) + line->y * (center.y - middle.y) < 0) line = {-line->x, -line->y};
    return {Matrix{line->x, line->y, -line->y, line->x, center.x, center.y}, true};
}

/// Null if the slice is hidden on that frame.
const Slice::Key* keyOn(const Slice& slice, int frame) {
    const auto after = std::ranges::upper_bound(slice.keys, frame, {}, &Slice::Key::frame);
    return after == slice.keys.begin() || std::prev(after)->bounds.empty() ? nullptr : &*std::prev(after);
}

}  // namespace

const Track* Pose::trackFor(const Slice& slice) const {
    const auto hasSlice = [&](int frame) { return keyOn(slice, frame) != nullptr; };
    for (const Voice& voice : mix_.voices())
        if (std::ranges::any_of(voice.clip->clip->frames, hasSlice) && mix_.showsAny(*voice.track)) return voice.track;
    return nullptr;
}

std::optional<SlicePose> placeSlice(const Slice& slice, int frame, const Matrix& toWorld) {
    const Slice::Key* key = keyOn(slice, frame);
    if (key == nullptr) return std::nullopt;
    const Matrix fromBounds = toWorld * Matrix::translation(toVec2({key->bounds.x, key->bounds.y}));
    SlicePose pose;
    pose.bounds = fromBounds.applyToBox(toBox(Size{key->bounds.width, key->bounds.height}));
    if (key->center) pose.center = fromBounds.applyToBox(toBox(*key->center));
    if (key->pivot) pose.pivot = fromBounds.apply(toVec2(*key->pivot));
    return pose;
}

/// What a layer shows if it is worn. A marker that no clip drives, such as a hitbox that a layer list left out, comes
/// from the topmost drawn clip that has it.
ShownCel Pose::marked(LayerId layer) const {
    if (isUnworn(asset_, *look().outfit, layer)) return {};
    const ShownCel own = shown(layer);
    if (own.clip != nullptr || asset_.layer(layer).role != Layer::Role::Marker) return own;
    for (const Voice& voice : mix_.voices())
        if (voice.clip->layers.contains(layer) && mix_.showsAny(*voice.track))
            return {findCel(asset_.frame(voice.track->frame), layer), voice.clip, voice.track->frame};
    return {};
}

std::optional<MarkerPose> Pose::marker(LayerId layer, const Matrix& transform) const {
    const ShownCel own = marked(layer);
    if (own.cel != nullptr && (own.cel->image || own.cel->placement)) return poseOf(own, transform);

    // A group with no place of its own is where its topmost cel is, and reaches as far as all of them.
    std::optional<MarkerPose> group;
    for (std::size_t i = layer.index() + 1; i < asset_.facts(layer).end; ++i) {
        const LayerId inside{i};
        const bool counts = look().outfit->shown.contains(inside) || asset_.layer(inside).role == Layer::Role::Marker;
        const ShownCel part = counts ? marked(inside) : ShownCel{};
        if (part.cel == nullptr || !part.cel->image || givesWay(asset_, *look().outfit, inside, part.frame)) continue;
        const Box before = group ? group->bounds : Box{};
        group = poseOf(part, transform);
        group->bounds = unite(before, group->bounds);
    }
    return group || own.cel == nullptr ? group : poseOf(own, transform);
}

MarkerPose Pose::poseOf(const ShownCel& own, const Matrix& transform) const {
    const LayerId layer = own.cel->layer;
    const Matrix toWorld = transform * (asset_.facts(layer).ground ? own.clip->toCharacter : body(*own.clip).matrix);
    const Matrix fromLayer = toWorld * world(layer).matrix;
    auto [frame, points] = markerFrame(asset_, own);

    MarkerPose pose;
    pose.position = fromLayer.apply({frame.tx, frame.ty});
    // The centre of an odd number of pixels is half a pixel off the grid, where a rider's art must not land.
    frame.tx = std::floor(frame.tx);
    frame.ty = std::floor(frame.ty);
    pose.transform = fromLayer * frame;
    const Matrix& m = pose.transform;
    pose.mirrored = m.a * m.d < m.b * m.c;
    if (points) pose.angle = std::atan2(m.b + 0.F, m.a) * 180 / std::numbers::pi_v<float>;
    pose.bounds = {pose.position.x, pose.position.y, 0, 0};
    for (const Cel& cel : asset_.celsWithin(own.frame, layer)) {
        if (!cel.image || isUnworn(asset_, *look().outfit, cel.layer)) continue;
        const Image& image = asset_.image(cel.image);
        const Matrix placed = toWorld * world(cel.layer).matrix * texelsToLayer(image, cel.offset);
        pose.bounds = unite(pose.bounds, placed.applyToBox(asset_.boxOf(cel)));
    }
    return pose;
}

}  // namespace celdye::detail
