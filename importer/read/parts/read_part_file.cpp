#include "importer/read/document/readers.hpp"

#include "importer/base/image/cuts.hpp"
#include "importer/read/movie/movie.hpp"
#include "importer/read/movie/part_tree.hpp"
#include "importer/read/parts/part_file.hpp"
#include "importer/read/parts/sprite_sheet.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace celdye::detail {
namespace parts {
namespace {

template <typename Thing>
using ByName = std::map<std::string_view, Thing>;

template <typename Thing>
Thing& define(ByName<Thing>& things, const XmlElement& element) {
    const auto [entry, isNew] = things.try_emplace(element["name"]);
    if (!isNew) throw element.error(concat("there is another ", element.name, " called ", quote(entry->first)));
    return entry->second;
}

/// The thing that `element` names in its attribute `kind`.
template <typename Thing>
Thing& lookUp(ByName<Thing>& things, const XmlElement& element, std::string_view kind) {
    const auto found = things.find(element[kind]);
    if (found != things.end()) return found->second;
    throw element.error(unknownName(kind, element[kind], things, &ByName<Thing>::value_type::first).what());
}

Rect canvasOf(const XmlElement& element) {
    if (element.find("canvasWidth") == nullptr && element.find("canvasHeight") == nullptr) return {};
    return {element.integer("canvasX", 0), element.integer("canvasY", 0), element.integer("canvasWidth"),
            element.integer("canvasHeight")};
}

Rect placeOnSheet(const XmlElement& image, Size sheet) {
    const Point corner{image.integer("x", 0), image.integer("y", 0)};
    return {corner.x, corner.y, image.integer("width", sheet.width - corner.x),
            image.integer("height", sheet.height - corner.y)};
}

class PartFileReader {
public:
    PartFileReader(const XmlElement& root, const std::filesystem::path& path, ReadContext& context)
        : root_(&root), path_(&path), context_(&context) {}

    Document read() && {
        const Time frameTime = timeline::frameTimeAt(root_->number("frameRate", 24));
        loadSheets();
        for (const XmlElement& child : root_->children)
            if (child.name == "image") readImage(child);
        for (const XmlElement& child : root_->children)
            if (child.name == "part") readPart(child);
        for (const XmlElement& child : root_->children)
            if (child.name == "clip") readClip(child, frameTime);
        if (document_.clips.empty()) throw root_->error("the part file has no clip");

        tree_.finish(document_);
        document_.parts = true;
        document_.canvas = canvasOf(*root_);
        if (document_.canvas.empty()) document_.canvas = covered_.empty() ? Rect{0, 0, 1, 1} : roundOut(covered_);
        return std::move(document_);
    }

private:
    struct PartImage {
        ImageId id{};  ///< Nothing if it is wholly transparent.
        Point offset{};
    };
    struct Part {
        const XmlElement* element = nullptr;
        LayerId layer{};
        int order = 0;
        int posedOnFrame = -1;
    };

    void loadSheets() {
        std::uint64_t cutBytes = 0;
        for (const XmlElement& child : root_->children) {
            if (child.name != "image") continue;
            const std::string& file = child["file"];
            if (!sheets_.contains(file)) sheets_.emplace(file, timeline::loadSheet(*path_, file, *context_));
            const Size sheet = sheets_.at(file).size();
            context_->expectPixels(cutBytes += bytesOfCuts(std::array{placeOnSheet(child, sheet)}, sheet));
        }
    }

    void readImage(const XmlElement& element) {
        const Picture& sheet = sheets_.at(element["file"]);
        const Rect area = placeOnSheet(element, sheet.size());
        const bool smooth = root_->flag("smooth", true);
        timeline::Raster raster;
        try {
            raster = timeline::makeRasterAt(smooth ? context_->options().resolution : 1,
                                            timeline::cutSprite(sheet, area, false, *context_));
        } catch (const Error& error) {
            throw element.error(error.what());
        }
        PartImage& image = define(images_, element);
        if (raster.empty()) return;
        image = {ImageId{document_.images.size()}, raster.offset};
        document_.images.emplace_back(std::move(raster.image)).smooth = smooth;
    }

    /// A name such as `arm/hand` puts the part in a group.
    void readPart(const XmlElement& element) {
        const auto position = static_cast<int>(parts_.size());
        Part& part = define(parts_, element);
        part = {.element = &element, .order = element.integer("order", position)};
        const std::vector<std::string_view> names = split(element["name"], '/');
        checkLimit(names.size(), maxNesting, "levels of groups");
        for (const std::string_view& name : names)
            part.layer = tree_.claim({part.layer, name, &name != &names.back()}, part.order, position);
    }

    void readClip(const XmlElement& element, Time frameTime) {
        Clip clip{.name = element["name"], .repeat = element.integer("repeat", 0), .canvas = canvasOf(element)};
        if (clip.repeat < 0) throw element.error(R"("repeat" must not be negative)", "0 is endless.");
        if (element.children.empty()) throw element.error(concat("the clip ", quote(clip.name), " has no frame"));
        for (const XmlElement& frame : element.children) {
            clip.frames.push_back(static_cast<int>(document_.frames.size()));
            checkLimit(document_.frames.size() + 1, maxCount, "frames");
            document_.frames.push_back(readFrame(frame, frameTime));
        }
        document_.clips.push_back(std::move(clip));
    }

    Frame readFrame(const XmlElement& element, Time frameTime) {
        Frame frame{.duration = frameTime};
        if (element.find("duration") != nullptr) frame.duration = Time{std::llround(1000 * element.number("duration"))};
        if (frame.duration < Time{}) throw element.error(R"("duration" must not be negative)");
        for (const XmlElement& child : element.children) {
            if (child.name == "event")
                frame.events.push_back({child["name"]});
            else
                frame.cels.push_back(readPose(child));
        }
        std::ranges::sort(frame.cels, {}, [](const Cel& cel) { return std::pair{cel.order, cel.layer}; });
        return frame;
    }

    Cel readPose(const XmlElement& pose) {
        Part& part = lookUp(parts_, pose, "part");
        const auto frame = static_cast<int>(document_.frames.size());
        if (std::exchange(part.posedOnFrame, frame) == frame)
            throw pose.error(concat(quote(pose["part"]), " has two poses in one frame"));

        // What a pose leaves out is as its part says.
        const auto sourceOf = [&](std::string_view key) { return pose.find(key) != nullptr ? &pose : part.element; };
        const auto value = [&](std::string_view key, double fallback) {
            return static_cast<float>(sourceOf(key)->number(key, fallback));
        };
        const float alpha = value("alpha", 1);
        if (alpha < 0 || alpha > 1) throw sourceOf("alpha")->error(R"("alpha" must be from 0 to 1)");
        Placement placement{toMatrix({{value("x", 0), value("y", 0)},
                                      value("rotation", 0),
                                      {value("scaleX", 1), value("scaleY", 1)},
                                      value("skew", 0)}),
                            {.multiply = {1, 1, 1, alpha}}};

        Cel cel{.layer = part.layer, .order = pose.integer("order", part.order)};
        if (sourceOf("image")->find("image") != nullptr)
            show(lookUp(images_, *sourceOf("image"), "image"), {value("pivotX", 0), value("pivotY", 0)}, cel,
                 placement.matrix);
        cel.placement = PlacementId{document_.placements.size()};
        document_.placements.push_back(placement);
        return cel;
    }

    /// The pivot's whole texels go into the cel's offset, so that the part's origin is its joint.
    void show(const PartImage& image, Vec2 pivot, Cel& cel, Matrix& matrix) {
        if (!image.id) return;
        const Image& pixels = document_.images[image.id.index()];
        const float texel = pixels.texelSize.x;
        const Vec2 whole{std::round(pivot.x / texel), std::round(pivot.y / texel)};
        cel.image = image.id;
        cel.offset = {image.offset.x - static_cast<int>(whole.x), image.offset.y - static_cast<int>(whole.y)};
        matrix = matrix * Matrix::translation({whole.x * texel - pivot.x, whole.y * texel - pivot.y});
        const Box texels = toBox(Rect{cel.offset.x, cel.offset.y, pixels.size.width, pixels.size.height});
        covered_ = unite(covered_, (matrix * Matrix::scaling(pixels.texelSize)).applyToBox(texels));
    }

    const XmlElement* root_;
    const std::filesystem::path* path_;
    ReadContext* context_;
    Document document_;
    timeline::PartTree tree_;
    ByName<Picture> sheets_;
    ByName<PartImage> images_;
    ByName<Part> parts_;
    Box covered_;
};

}  // namespace
}  // namespace parts

bool isPartFile(ByteSpan bytes) {
    const std::string_view root = xmlRootName(bytes);
    return root == "parts" || root == "plist" || isUtf16Xml(bytes) || asText(bytes).starts_with("bplist");
}

Document readPartFile(ByteSpan bytes, const std::filesystem::path& path, ReadContext& context) {
    if (asText(bytes).starts_with("bplist"))
        throw Error("this property list is binary", "Convert it with: plutil -convert xml1 FILE");
    XmlElement root = parseXml(bytes);
    if (root.name == "plist") root = parts::fromPlist(root);
    parts::checkSchema(root);
    return parts::PartFileReader{root, path, context}.read();
}

}  // namespace celdye::detail
