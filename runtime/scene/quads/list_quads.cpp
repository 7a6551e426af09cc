#include "runtime/scene/quads/list_quads.hpp"

#include "runtime/character/placement.hpp"
#include "runtime/color/blend.hpp"
#include "runtime/draw/slices.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>

namespace celdye::detail {
namespace {

bool hasQuad(DrawItems items) { return std::ranges::find(items, DrawItem::Kind::Quad, &DrawItem::kind) != items.end(); }

/// The tint that does all that a transform does, if one can. It saves a row for each step of a fade.
std::optional<Color> asTint(const ColorTransform& transform, Color tint) {
    const auto inRange = [](float factor) { return factor >= 0 && factor <= 1; };
    if (transform.add != ColorTransform{}.add || !std::ranges::all_of(transform.multiply, inRange)) return std::nullopt;
    return transformColor(tint, transform);
}

}  // namespace

void ListQuads::add(const Character& character, const Stroke& stroke, const DrawOptions& options) {
    const DrawItems body =
        options.slice.name ? planSlice(character, options) : planBody(character, options.attachments);
    // What is aimed is seldom aimed the same way twice.
    need_ = Pose::isTweaked(character) ? Need::Fleeting : Need::Lasting;
    cover_ = {};
    addAsOne(ground_, {stroke.transform, -Scene::lastKey, stroke.tint});
    if (options.outline.a != 0 && hasQuad(body)) {
        const CacheEntry& outline = *bench_.images.use(outlineOf(body, need_));
        bench_.quads.add(stroke.key, outline.tiles, stroke.transform * outline.matrix,
                         withOpacity(options.outline, stroke.tint.a), bench_.rows.rowOfOutline(outline.tiles));
    }
    cover_ = coveredBy(options.silhouette);
    addAsOne(body, stroke);
}

void ListQuads::addItems(DrawItems items, const Stroke& stroke, Need need) {
    need_ = need;
    cover_ = {};
    addStack(items, stroke);
}

DrawItems ListQuads::planSlice(const Character& character, const DrawOptions& options) {
    bench_.images.admit(character.asset(), bench_.settings.groundLayers);
    admitRiders(options.attachments);
    ground_.clear();
    cutSlice(planner_.planWithGrids(character, options.attachments), character, options.slice, body_);
    return body_;
}

DrawItems ListQuads::planBody(const Character& character, std::span<const Attachment> attachments) {
    const Guest& guest = bench_.images.admit(character.asset(), bench_.settings.groundLayers);
    DrawItems items = planner_.plan(character, attachments, guest.groundLayers);
    admitRiders(attachments);
    ground_.clear();
    if (bench_.settings.groundLayers.empty()) return items;

    body_.clear();
    while (!items.empty()) {
        const DrawItems node = takeNode(items).all;
        const auto onGround = [this](const DrawItem& item) {
            return item.asset == nullptr || bench_.images.guest(*item.asset).isGround(item.layer);
        };
        DrawList& list = std::ranges::all_of(node, onGround) ? ground_ : body_;
        list.insert(list.end(), node.begin(), node.end());
    }
    return body_;
}

void ListQuads::admitRiders(std::span<const Attachment> attachments) {
    for (const Attachment& attachment : attachments) {
        if (attachment.rider == nullptr) continue;
        bench_.images.admit(attachment.rider->asset(), bench_.settings.groundLayers);
        admitRiders(attachment.attachments);
    }
}

/// The entry of `key_`, which describes the items. `make` is given it and its legend to fill in.
template <typename Make>
Ticket ListQuads::cached(DrawItems items, Need need, Make make) {
    const AssetData& asset = *std::ranges::find(items, DrawItem::Kind::Quad, &DrawItem::kind)->asset;
    return bench_.images.cached(key_, asset, need, [&](CacheEntry& entry) {
        auto recipe = std::make_unique<CacheEntry::Recipe>();
        for (const DrawItem& item : items)
            if (item.palette != nullptr && std::ranges::count(recipe->palettes, item.palette->interned) == 0)
                recipe->palettes.push_back(item.palette->interned);
        EntryPixels pixels = make(entry, recipe->legend);
        entry.recipe = std::move(recipe);
        return pixels;
    });
}

Ticket ListQuads::outlineOf(DrawItems items, Need need) {
    describeOutline(key_, items);
    return cached(items, need, [&](CacheEntry& entry, Legend&) {
        Flat flat = traceOutline(items, {});
        entry.matrix = flat.placement();
        return Outline{std::move(flat)};
    });
}

/// Under a fade the items are flattened first, so that the body does not show through the armour.
void ListQuads::addAsOne(DrawItems items, const Stroke& stroke) {
    if (stroke.tint.a == 255 || items.size() <= 1)
        addStack(items, stroke);
    else
        addFlattened(items, stroke);
}

void ListQuads::addStack(DrawItems items, const Stroke& stroke) {
    const std::size_t blended = blendedLength(items);
    if (blended > 0) addComposed(items.first(blended), stroke);
    for (DrawItems rest = items.subspan(blended); !rest.empty();) {
        const DrawNode node = takeNode(rest);
        if (node.isMasked()) {
            addFlattened(node.all, stroke);
            continue;
        }
        const Stroke inner{stroke.transform, stroke.key, withOpacity(stroke.tint, node.head().opacity)};
        if (node.isQuad())
            addQuad(node.head(), inner);
        else
            addAsOne(node.content, inner);
    }
}

void ListQuads::addFlattened(DrawItems items, const Stroke& stroke) {
    Painters painters;
    if (!listPainters(items, painters)) return addComposed(items, stroke);
    describeInks(key_, items, painters);
    const CacheEntry& entry = *bench_.images.use(cached(items, need_, [&](CacheEntry& made, Legend& legend) {
        std::optional<Flat> flat = flatten(items, {}, painters, legend);
        made.possible = flat.has_value();
        if (!flat) return EntryPixels{};
        made.matrix = flat->placement();
        return EntryPixels{std::move(*flat)};
    }));
    if (!entry.possible) return addComposed(items, stroke);
    if (entry.tiles.empty()) return;

    light(entry, items);
    for (Painter& painter : painters) painter.color = cover_ * painter.color;
    const Legend& legend = entry.recipe->legend;
    bench_.quads.add(stroke.key, entry.tiles, stroke.transform * entry.matrix, stroke.tint,
                     bench_.settings.lightsByRamps() ? bench_.shades.rowOfInks(legend, painters)
                                                     : bench_.rows.rowOfInks(legend, painters));
}

void ListQuads::addComposed(DrawItems items, const Stroke& stroke) {
    if (!hasQuad(items)) return;
    describeColors(key_, items);
    const CacheEntry& entry = *bench_.images.use(cached(items, need_, [&](CacheEntry& made, Legend&) {
        std::optional<DerivedImage> composed = composeColors(items);
        if (!composed) return EntryPixels{};
        made.matrix = composed->matrix;
        return EntryPixels{std::move(composed->image)};
    }));
    light(entry, items);
    const Paint paint = paintOf({}, cover_, stroke.tint);
    bench_.quads.add(stroke.key, entry.tiles, stroke.transform * entry.matrix, paint.tint, paint.row);
}

void ListQuads::light(const CacheEntry& entry, DrawItems items) {
    if (bench_.settings.light && !bench_.images.isLit(entry)) bench_.images.light(entry, {}, items);
}

const Tiles& ListQuads::tilesOf(const DrawItem& quad) {
    if (quad.image->format == PixelFormat::Indexed || quad.palette == nullptr)
        return bench_.images.tilesOf(bench_.images.guest(*quad.asset), quad.imageId, quad.layer);
    const DrawItem whole{.layer = quad.layer,
                         .imageId = quad.imageId,
                         .asset = quad.asset,
                         .image = quad.image,
                         .palette = quad.palette};
    describeGraded(key_, whole);
    const auto make = [&](CacheEntry&, Legend&) { return EntryPixels{gradedImage(whole)}; };
    const CacheEntry& entry = *bench_.images.use(cached({&whole, 1}, Need::Lasting, make));
    light(entry, {&whole, 1});
    return entry.tiles;
}

void ListQuads::addQuad(const DrawItem& quad, const Stroke& stroke) {
    const Tiles& tiles = tilesOf(quad);
    const Paint paint = paintOf(quad, cover_ * quad.color, stroke.tint);
    if (quad.source.empty())
        bench_.quads.add(stroke.key, tiles, stroke.transform * quad.matrix, paint.tint, paint.row);
    else
        bench_.quads.addPart(stroke.key, tiles, quad.source, stroke.transform * quad.matrix, paint.tint, paint.row);
}

ListQuads::Paint ListQuads::paintOf(const DrawItem& quad, const ColorTransform& transform, Color tint) {
    const std::optional<Color> whole = asTint(transform, tint);
    const ColorTransform rest = whole ? ColorTransform{} : transform;
    if (quad.image == nullptr || quad.image->format == PixelFormat::Direct)
        return {whole.value_or(tint), bench_.rows.rowOf(nullptr, rest)};
    return {whole.value_or(tint), bench_.settings.lightsByRamps()
                                      ? bench_.shades.rowOf({quad.palette, rest, quad.asset, quad.paletteId})
                                      : bench_.rows.rowOf(quad.palette, rest)};
}

}  // namespace celdye::detail
