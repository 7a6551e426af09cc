#include "importer/base/image/zip.hpp"
#include "importer/base/text/xml.hpp"
#include "importer/read/document/readers.hpp"
#include "importer/read/sheets/grid.hpp"
#include "importer/read/sheets/plain_image.hpp"
#include "runtime/support/limits.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace celdye::detail {
namespace {

constexpr std::uint64_t mostStackBytes = 16 << 20;

constexpr auto compositeOperations = std::to_array<std::pair<std::string_view, BlendMode>>({
    {"svg:src-over", BlendMode::Normal},
    {"svg:multiply", BlendMode::Multiply},
    {"svg:screen", BlendMode::Screen},
    {"svg:overlay", BlendMode::Overlay},
    {"svg:darken", BlendMode::Darken},
    {"svg:lighten", BlendMode::Lighten},
    {"svg:color-dodge", BlendMode::ColorDodge},
    {"svg:color-burn", BlendMode::ColorBurn},
    {"svg:hard-light", BlendMode::HardLight},
    {"svg:soft-light", BlendMode::SoftLight},
    {"svg:difference", BlendMode::Difference},
    {"svg:hue", BlendMode::Hue},
    {"svg:saturation", BlendMode::Saturation},
    {"svg:color", BlendMode::Color},
    {"svg:luminosity", BlendMode::Luminosity},
    {"svg:plus", BlendMode::Addition},
    {"svg:dst-in", BlendMode::Alpha},
    {"svg:dst-out", BlendMode::Erase},
});

std::string_view attributeOf(const XmlElement& element, std::string_view name, std::string_view otherwise) {
    const std::string* value = element.find(name);
    return value != nullptr ? std::string_view{*value} : otherwise;
}

class OpenRasterReader {
public:
    OpenRasterReader(ByteSpan bytes, ReadContext& context) : archive_(bytes), context_(context) {}

    Document read() && {
        const std::optional<Bytes> xml = archive_.read("stack.xml", mostStackBytes);
        if (!xml)
            throw Error("this is a zip, but not an OpenRaster file", "Unzip it, or export the art as an .ora file.");
        naming("stack.xml", [&] {
            const XmlElement image = parseXml(*xml);
            document_.canvas = {0, 0, image.integer("w"), image.integer("h")};
            checkCanvas({document_.canvas.width, document_.canvas.height});
            document_.frames.push_back({.duration = defaultFrameDuration});
            const auto root = std::ranges::find(image.children, "stack", &XmlElement::name);
            if (root != image.children.end()) addChildren(*root, {});
            if (document_.layers.empty()) throw image.error("the image has no layers");
        });
        return std::move(document_);
    }

private:
    /// The file lists them from the top. Returns whether any of them blends with what lies beneath the stack.
    bool addChildren(const XmlElement& stack, LayerId parent) {
        bool blends = false;
        for (std::size_t i = stack.children.size(); i-- > 0;) {
            const XmlElement& child = stack.children[i];
            if (child.name == "stack" || child.name == "layer")
                blends = addLayer(child, parent) || blends;
            else
                context_.warn({concat("its ", quote(child.name), " layer is left out. Turn that into pixels first")});
        }
        return blends;
    }

    bool addLayer(const XmlElement& element, LayerId parent) {
        checkLimit(document_.layers.size() + 1, maxCount, "layers");
        const LayerId id{document_.layers.size()};
        const bool group = element.name == "stack";
        const std::string_view name = attributeOf(element, "name", "");
        document_.layers.push_back({.name = name.empty() ? element.name : std::string{name},
                                    .parent = parent,
                                    .group = group,
                                    .visible = attributeOf(element, "visibility", "") != "hidden"});

        Cel cel = group ? Cel{} : pixelsOf(element);
        cel.layer = id;
        cel.order = static_cast<std::int32_t>(id.index());
        cel.opacity = static_cast<std::uint8_t>(std::lround(255 * std::clamp(element.number("opacity", 1), 0.0, 1.0)));
        cel.blend = blendOf(element, name);
        const bool childBlends = group && addChildren(element, id);
        // Isolation changes nothing unless a child blends, and a group that has none draws in one pass.
        cel.isolated = childBlends && attributeOf(element, "isolation", "isolate") == "isolate";
        if (group ? cel.isolated || cel.opacity != 255 || cel.blend != BlendMode::Normal : static_cast<bool>(cel.image))
            document_.frames[0].cels.push_back(cel);
        return cel.blend != BlendMode::Normal || (childBlends && !cel.isolated);
    }

    /// Layers may share a file, which is then unpacked once.
    Cel pixelsOf(const XmlElement& layer) {
        const std::string& source = layer["src"];
        const auto [known, isNew] = cuts_.try_emplace(source);
        if (isNew) {
            const std::optional<Bytes> bytes = archive_.read(source, context_.options().maxPixelBytes - unpacked_);
            if (!bytes) throw layer.error(concat("the layer's image ", quote(source), " is missing"), "Save it again.");
            unpacked_ += bytes->size();
            naming(quote(source), [&, &cel = known->second] {
                const PlainImage image{*bytes, {}, document_, context_};
                cel = image.cut(image.whole(), document_);
            });
        }
        Cel cel = known->second;
        cel.offset = {cel.offset.x + layer.integer("x", 0), cel.offset.y + layer.integer("y", 0)};
        return cel;
    }

    BlendMode blendOf(const XmlElement& element, std::string_view name) {
        const std::string_view operation = attributeOf(element, "composite-op", "svg:src-over");
        for (const auto& [known, mode] : compositeOperations)
            if (known == operation) return mode;
        context_.warn({concat("layer ", quote(name), " blends by ", quote(operation), ", which is drawn as normal")});
        return BlendMode::Normal;
    }

    ZipArchive archive_;
    ReadContext& context_;
    Document document_;
    std::map<std::string, Cel> cuts_;
    std::uint64_t unpacked_ = 0;
};

}  // namespace

Document readOpenRaster(ByteSpan bytes, const std::filesystem::path& /*path*/, ReadContext& context) {
    return OpenRasterReader{bytes, context}.read();
}

}  // namespace celdye::detail
