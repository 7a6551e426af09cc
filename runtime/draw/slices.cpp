#include "runtime/draw/slices.hpp"

#include <celdye/detail/inline_vector.hpp>

#include "runtime/draw/tiles.hpp"
#include "runtime/support/limits.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace celdye::detail {
namespace {

/// A run of columns or of rows.
struct Span {
    int first = 0;
    int length = 0;

    [[nodiscard]] int end() const noexcept { return first + length; }
};

/// Says that some columns or rows of the slice fill some of the result.
struct Band {
    Span from;
    Span to;
};

using Bands = InlineVector<Band, 8>;

/// Along one axis. `middle` is the part of `whole` that takes up the change in length.
Bands bandsOf(Span whole, Span middle, Span result, bool tiled) {
    Bands bands;
    if (whole.length == result.length) {
        bands.push_back({whole, result});
        return bands;
    }
    const int start = std::clamp(middle.first, whole.first, whole.end() - 1);
    middle = {start, std::clamp(middle.end(), start + 1, whole.end()) - start};
    int before = middle.first - whole.first;
    int after = whole.end() - middle.end();
    if (const int both = before + after; both > result.length) {
        before = static_cast<int>((std::int64_t{before} * result.length + both / 2) / both);
        after = result.length - before;
    }
    if (before > 0) bands.push_back({{whole.first, before}, {result.first, before}});
    const int end = result.end() - after;
    const bool repeats = tiled && middle.length > 1;
    for (int at = result.first + before; at < end; at = repeats ? at + middle.length : end) {
        const int length = repeats ? std::min(middle.length, end - at) : end - at;
        bands.push_back({{middle.first, repeats ? length : middle.length}, {at, length}});
    }
    if (after > 0) bands.push_back({{whole.end() - after, after}, {end, after}});
    return bands;
}

Rect areaOfPose(const std::optional<SlicePose>& pose, const SliceOptions& options) {
    const Rect own = pose ? roundOut(pose->bounds) : Rect{};
    const Size size = options.size.value_or(Size{std::max(own.width, 1), std::max(own.height, 1)});
    checkCanvas(size);
    if (own.empty() || !pose->pivot) return {0, 0, size.width, size.height};
    const auto start = [](float pivot, int first, int length, int resized) {
        const double share = (static_cast<double>(pivot) - first) / length;
        return -static_cast<int>(std::lround(std::clamp<double>(share * resized, -maxCoordinate, maxCoordinate)));
    };
    return {start(pose->pivot->x, own.x, own.width, size.width), start(pose->pivot->y, own.y, own.height, size.height),
            size.width, size.height};
}

/// Whether each of its texels lands on one whole pixel, so that it can be cut between any two.
bool isOnPixels(const DrawItem& quad) {
    const Matrix& m = quad.matrix;
    const bool upright = std::abs(m.a) == 1 && std::abs(m.d) == 1 && m.b == 0 && m.c == 0;
    const bool sideways = std::abs(m.b) == 1 && std::abs(m.c) == 1 && m.a == 0 && m.d == 0;
    return (upright || sideways) && m.tx == std::floor(m.tx) && m.ty == std::floor(m.ty) && !quad.image->smooth;
}

/// For a part that is turned or scaled: a rectangle masks it.
void addMasked(DrawItem quad, Rect area, const Matrix& move, DrawList& list) {
    static const Image solid{.size = {1, 1}, .bytes = {255, 255, 255, 255}};
    const Box box = toBox(area);
    quad.matrix = move * quad.matrix;
    list.push_back({.kind = DrawItem::Kind::Begin, .blend = std::exchange(quad.blend, BlendMode::Normal)});
    list.push_back(quad);
    list.push_back({.kind = DrawItem::Kind::KeepWhere});
    list.push_back({.layer = quad.layer,
                    .asset = quad.asset,
                    .image = &solid,
                    .matrix = move * Matrix{box.width, 0, 0, box.height, box.x, box.y}});
    list.push_back({.kind = DrawItem::Kind::End});
}

void addPatch(DrawItems items, Band columns, Band rows, DrawList& list) {
    const Rect area{columns.from.first, rows.from.first, columns.from.length, rows.from.length};
    const Box from = toBox(area);
    const Box to = toBox(Rect{columns.to.first, rows.to.first, columns.to.length, rows.to.length});
    const Matrix move = Matrix::translation({to.x, to.y}) *
                        Matrix::scaling({to.width / from.width, to.height / from.height}) *
                        Matrix::translation({-from.x, -from.y});
    const auto add = [&](DrawItem item) {
        if (item.kind != DrawItem::Kind::Quad) return list.push_back(item);
        if (!item.matrix.applyToBox(toBox(item.texels())).intersects(from)) return;
        if (!isOnPixels(item)) return addMasked(item, area, move, list);
        item.source = texelsWithin(item.texels(), item.matrix, area);
        item.matrix = move * item.matrix;
        if (!item.source.empty()) list.push_back(item);
    };
    for (const DrawItem& item : items) forEachTile(item, {}, from, add);
}

}  // namespace

void cutSlice(DrawItems items, const Character& character, const SliceOptions& options, DrawList& list) {
    list.clear();
    const std::optional<SlicePose> pose = character.slice(options.name);
    const Rect result = areaOfPose(pose, options);
    const Rect whole = pose ? roundOut(pose->bounds) : Rect{};
    if (whole.empty()) return;
    const Rect center = roundOut(pose->center.value_or(pose->bounds));
    const Bands columns =
        bandsOf({whole.x, whole.width}, {center.x, center.width}, {result.x, result.width}, options.tiled);
    const Bands rows =
        bandsOf({whole.y, whole.height}, {center.y, center.height}, {result.y, result.height}, options.tiled);
    checkLimit(columns.size() * rows.size() * items.size(), 1 << 20, "pieces of a tiled slice");
    for (const Band& row : rows)
        for (const Band& column : columns) addPatch(items, column, row, list);
}

}  // namespace celdye::detail

celdye::Rect celdye::areaOfSlice(const Character& character, const SliceOptions& options) {
    return detail::areaOfPose(character.slice(options.name), options);
}
