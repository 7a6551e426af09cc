#include <celdye/export.hpp>

#include "importer/base/image/image_file.hpp"
#include "importer/read/document/readers.hpp"
#include "importer/read/parts/part_file.hpp"
#include "importer/write/sheet.hpp"
#include "runtime/asset/make_asset.hpp"
#include "runtime/draw/compositor.hpp"
#include "runtime/draw/planner.hpp"
#include "runtime/draw/sampler.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/rects.hpp"
#include "runtime/support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

namespace celdye {
namespace detail::parts {
namespace {

/// Collects the distinct images of quads, and packs them.
class PartSheet {
public:
    struct Packed {
        Picture picture;
        std::vector<Rect> areas;  ///< Of each image, by its number.
    };

    /// The number of the quad's image in its colours.
    [[nodiscard]] std::size_t add(const DrawItem& quad);

    /// Throws `Error` if the images do not fit the largest canvas.
    [[nodiscard]] Packed pack() const;

private:
    std::map<std::tuple<ImageId, const DyedPalette*, const TileView*>, std::size_t> numbers_;
    std::vector<Picture> images_;
};

/// A layer of tiles is one part, whose image starts where the tiles do.
Picture drawTiles(const DrawItem& quad) {
    const Rect area = roundOut(quad.tiles->bounds());
    checkCanvas({area.width, area.height});
    const DrawItem plain{.image = quad.image, .palette = quad.palette, .tiles = quad.tiles};
    Picture picture{{area.width, area.height}};
    compose({&plain, 1}, Matrix::translation(toVec2({-area.x, -area.y})), picture);
    return picture;
}

std::size_t PartSheet::add(const DrawItem& quad) {
    const auto [entry, isNew] = numbers_.try_emplace({quad.imageId, quad.palette, quad.tiles}, images_.size());
    if (isNew && quad.tiles != nullptr) {
        images_.push_back(drawTiles(quad));
    } else if (isNew) {
        Picture& picture = images_.emplace_back(quad.image->size);
        for (int y = 0; y < picture.height(); ++y)
            for (int x = 0; x < picture.width(); ++x) picture.at(x, y) = texelColor(quad, {x, y});
    }
    return entry->second;
}

PartSheet::Packed PartSheet::pack() const {
    constexpr int gap = 2;  // Keeps filtering from reaching a neighbour.
    std::vector<std::size_t> tallestFirst(images_.size());
    std::iota(tallestFirst.begin(), tallestFirst.end(), 0);
    std::ranges::stable_sort(tallestFirst, std::greater{}, [this](std::size_t i) { return images_[i].height(); });

    double area = 0;
    for (const Picture& image : images_)
        area += static_cast<double>(areaOf({image.width() + gap, image.height() + gap}));
    const double rowWidth = 1.1 * std::sqrt(area);

    std::vector<Rect> areas(images_.size());
    Size size{gap, gap};
    Point pen{gap, gap};
    for (const std::size_t i : tallestFirst) {
        if (pen.x + images_[i].width() > rowWidth) pen = {gap, size.height};
        areas[i] = {pen.x, pen.y, images_[i].width(), images_[i].height()};
        pen.x = areas[i].right() + gap;
        size = {std::max(size.width, pen.x), std::max(size.height, areas[i].bottom() + gap)};
        checkLimit(std::max(size.width, size.height), maxCanvasSide, "pixels along the sheet of parts");
    }

    Picture sheet{size};
    for (std::size_t i = 0; i < images_.size(); ++i) sheet.paste(images_[i], {areas[i].x, areas[i].y});
    return {std::move(sheet), std::move(areas)};
}

using Attributes = std::vector<XmlElement::Attribute>;

/// Four places keep a part within a fraction of a pixel, and the text free of exponents.
std::string decimal(double value) { return fmt::format("{}", std::round(value * 1e4) / 1e4 + 0.0); }

std::string imageName(std::size_t number) { return concat("image", number); }

void addCanvas(Attributes& attributes, Rect canvas, Point pivot) {
    attributes.insert(attributes.end(), {{"canvasX", concat(canvas.x - pivot.x)},
                                         {"canvasY", concat(canvas.y - pivot.y)},
                                         {"canvasWidth", concat(canvas.width)},
                                         {"canvasHeight", concat(canvas.height)}});
}

class PartFileWriter {
public:
    explicit PartFileWriter(const Look& look) : art_(&artOf(*look.asset())), character_(look) {
        for (std::size_t i = 0; i < art_->clips.size(); ++i) addClip(ClipId{i});
        if (!art_->slices.empty()) lose("slices", "they are left out", {});
        if (std::ranges::count(art_->layers, Layer::Role::Marker, &Layer::role) > 0)
            lose("markers", "they are left out", {});
    }

    [[nodiscard]] const PartSheet& sheet() const noexcept { return sheet_; }
    [[nodiscard]] const Warnings& warnings() const noexcept { return warnings_; }

    [[nodiscard]] XmlElement describe(const std::string& sheetName, std::span<const Rect> areas) const {
        XmlElement root{"parts", {{"version", concat(partFileVersion)}, {"smooth", smooth_ ? "true" : "false"}}};
        addCanvas(root.attributes, art_->canvas, art_->pivot);
        for (std::size_t i = 0; i < areas.size(); ++i) {
            root.children.push_back({"image",
                                     {{"name", imageName(i)},
                                      {"file", sheetName},
                                      {"x", concat(areas[i].x)},
                                      {"y", concat(areas[i].y)},
                                      {"width", concat(areas[i].width)},
                                      {"height", concat(areas[i].height)}}});
        }
        for (const auto& [layer, defaults] : parts_) {
            XmlElement& part = root.children.emplace_back(XmlElement{"part", {{"name", pathOf(layer)}}});
            part.attributes.insert(part.attributes.end(), defaults.begin(), defaults.end());
        }
        root.children.insert(root.children.end(), clips_.begin(), clips_.end());
        return root;
    }

private:
    [[nodiscard]] const std::string& pathOf(LayerId layer) const { return art_->layers[layer.index()].path; }

    void addClip(ClipId id) {
        clip_ = &art_->clips[id.index()];
        XmlElement element{"clip", {{"name", clip_->name}, {"repeat", concat(clip_->repeat)}}};
        character_.play(id, {.restart = true});
        addCanvas(element.attributes, character_.canvas(), {});
        Time start{};
        for (const int number : clip_->frames) {
            const Frame& frame = art_->frames[number];
            character_.seek(start);
            element.children.push_back(describeFrame(frame));
            start += frame.duration;
        }
        clips_.push_back(std::move(element));
    }

    XmlElement describeFrame(const Frame& frame) {
        XmlElement element{"frame", {{"duration", decimal(static_cast<double>(frame.duration.count()) / 1000)}}};
        for (const FrameEvent& event : frame.events)
            if (!event.layer || character_.look().shows(event.layer))
                element.children.push_back({"event", {{"name", event.name}}});

        std::vector<DrawItem> quads;
        collectQuads(planner_.planWithGrids(character_), 1, quads);
        // Each part keeps its layer's position as its order, unless parts have changed places.
        std::multiset<LayerId> positions;
        for (const DrawItem& quad : quads) positions.insert(quad.layer);
        auto position = positions.begin();
        for (const DrawItem& quad : quads) {
            const Cel* cel = findCel(frame, quad.layer);
            const Point offset = cel != nullptr ? cel->offset : Point{};
            element.children.push_back(describePose(quad, toVec2({-offset.x, -offset.y}), *position++));
        }
        return element;
    }

    /// Each quad comes out with all that fades it in its alpha multiplier.
    void collectQuads(DrawItems items, float opacity, std::vector<DrawItem>& quads) {
        while (!items.empty()) {
            const DrawNode node = takeNode(items);
            const float own = opacity * static_cast<float>(node.head().opacity) / 255;
            const auto first = std::ranges::find(node.all, DrawItem::Kind::Quad, &DrawItem::kind);
            if (first == node.all.end()) continue;
            const LayerId layer = first->layer;
            if (node.head().blend != BlendMode::Normal) lose("blend modes", "it is drawn normally", layer);
            if (node.isMasked()) lose("masks", "it is drawn whole", layer);
            if (!node.isQuad() && own < opacity) lose("groups that fade as one", "each part fades alone", layer);
            collectQuads(node.content, own, quads);
            const TileView* tiles = node.head().tiles;
            if (!node.isQuad() || (tiles != nullptr && tiles->bounds().empty())) continue;

            ColorTransform& color = quads.emplace_back(node.head()).color;
            if (tiles != nullptr)
                quads.back().matrix = node.head().matrix * Matrix::translation({tiles->bounds().x, tiles->bounds().y});
            const float alpha = std::clamp(color.multiply[3], 0.F, 1.F);
            if (color != ColorTransform{.multiply = {1, 1, 1, alpha}}) lose("tints", "it has its own colours", layer);
            color.multiply[3] = alpha * own;
        }
    }

    XmlElement describePose(const DrawItem& quad, Vec2 pivot, LayerId order) {
        smooth_ = smooth_ || quad.image->smooth;
        XmlElement pose{"pose", {{"part", pathOf(quad.layer)}}};
        const Attributes lasting{{"image", imageName(sheet_.add(quad))},
                                 {"pivotX", decimal(pivot.x)},
                                 {"pivotY", decimal(pivot.y)},
                                 {"order", concat(order.index())}};
        const Attributes& defaults = parts_.try_emplace(quad.layer, lasting).first->second;
        for (std::size_t i = 0; i < lasting.size(); ++i)
            if (lasting[i].value != defaults[i].value) pose.attributes.push_back(lasting[i]);

        const Transform transform = toTransform(quad.matrix * Matrix::translation(pivot));
        pose.attributes.insert(pose.attributes.end(), {{"x", decimal(transform.position.x)},
                                                       {"y", decimal(transform.position.y)},
                                                       {"rotation", decimal(transform.rotation)},
                                                       {"scaleX", decimal(transform.scale.x)},
                                                       {"scaleY", decimal(transform.scale.y)},
                                                       {"skew", decimal(transform.skew)},
                                                       {"alpha", decimal(quad.color.multiply[3])}});
        return pose;
    }

    /// Warns once for each kind, at the first place.
    void lose(std::string_view kind, std::string_view outcome, LayerId layer) {
        if (!lost_.insert(kind).second) return;
        Warning& warning = warnings_.emplace_back(Warning{concat("a part file cannot hold ", kind)});
        if (layer) {
            warning.layer = pathOf(layer);
            warning.clip = clip_->name;
            warning.message += concat(", as on ", quote(warning.layer), " in the clip ", quote(warning.clip));
        }
        warning.message += concat(": ", outcome);
    }

    const Art* art_;
    Character character_;
    Planner planner_;
    const Clip* clip_ = nullptr;
    PartSheet sheet_;
    std::map<LayerId, Attributes> parts_;
    std::vector<XmlElement> clips_;
    bool smooth_ = false;
    std::set<std::string_view> lost_;
    Warnings warnings_;
};

}  // namespace
}  // namespace detail::parts

Warnings exportParts(const Look& look, const std::filesystem::path& file, const ExportOptions& options) {
    using namespace detail;
    const parts::PartFileWriter writer{look};
    const parts::PartSheet::Packed sheet = writer.sheet().pack();
    // The whole name is kept, so that X.plist, X.xml and X.json in one folder each have their own sheet.
    const std::filesystem::path sheetFile = std::filesystem::path{file} += ".png";
    const XmlElement root = writer.describe(toUtf8(sheetFile.filename()), sheet.areas);
    const bool plist = lowerCase(toUtf8(file.extension())) == ".plist";

    OutputPlan plan{options};
    plan.add(file, toBytes(plist ? parts::writePlist(root) : writeXml(root)), {"a part file", isPartFile});
    plan.add(sheetFile, sealPng(encodePng(sheet.picture), exportCall), sealedBy(exportCall));
    plan.write();
    return writer.warnings();
}

}  // namespace celdye
