#include "runtime/draw/draw_list.hpp"

#include "runtime/support/rects.hpp"

namespace celdye::detail {

Rect texelsWithin(Rect texels, const Matrix& matrix, Rect area) noexcept {
    const std::optional<Matrix> toTexels = matrix.inverse();
    return toTexels && !area.empty() ? intersection(texels, roundOut(toTexels->applyToBox(toBox(area)))) : Rect{};
}

std::size_t blendedLength(DrawItems items) noexcept {
    std::size_t length = 0;
    for (DrawItems rest = items; !rest.empty();)
        if (takeNode(rest).head().blend != BlendMode::Normal) length = items.size() - rest.size();
    return length;
}

const DrawItem* loneIndexedQuad(DrawNode node) noexcept {
    while (!node.isQuad()) {
        DrawItems inside = node.content;
        if (node.head().blend != BlendMode::Normal || node.head().opacity != 255 ||
            node.maskKind == DrawItem::Kind::KeepWhere || inside.empty())
            return nullptr;
        node = takeNode(inside);
        if (!inside.empty()) return nullptr;
    }
    const DrawItem& quad = node.head();
    const bool keepsAlpha = quad.color.multiply[3] == 1 && quad.color.add[3] == 0;
    return quad.image->format == PixelFormat::Indexed && quad.blend == BlendMode::Normal && keepsAlpha ? &quad
                                                                                                       : nullptr;
}

bool isIndexedStack(DrawItems items) noexcept {
    while (!items.empty())
        if (loneIndexedQuad(takeNode(items)) == nullptr) return false;
    return true;
}

DrawNode takeNode(DrawItems& items) noexcept {
    using Kind = DrawItem::Kind;
    std::size_t last = 0;
    std::size_t mark = 0;
    for (int depth = items.front().kind == Kind::Begin ? 1 : 0; depth > 0;) {
        const Kind kind = items[++last].kind;
        if (kind == Kind::Begin) ++depth;
        if (kind == Kind::End) --depth;
        if (depth == 1 && (kind == Kind::KeepWhere || kind == Kind::EraseWhere)) mark = last;
    }

    DrawNode node;
    node.all = items.first(last + 1);
    if (last > 0) node.content = items.subspan(1, (mark > 0 ? mark : last) - 1);
    if (mark > 0) {
        node.mask = items.subspan(mark + 1, last - mark - 1);
        node.maskKind = items[mark].kind;
    }
    items = items.subspan(last + 1);
    return node;
}

Box boundsOf(DrawItems items, const Matrix& transform) noexcept {
    Box all;
    while (!items.empty()) {
        const DrawNode node = takeNode(items);
        const DrawItem& head = node.head();
        Box box = node.isQuad() ? (transform * head.matrix)
                                      .applyToBox(head.tiles != nullptr ? head.tiles->bounds() : toBox(head.texels()))
                                : boundsOf(node.content, transform);
        if (node.maskKind == DrawItem::Kind::KeepWhere) box = intersection(box, boundsOf(node.mask, transform));
        all = unite(all, box);
    }
    return all;
}

}  // namespace celdye::detail
