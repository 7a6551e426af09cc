#include "importer/read/tiled/objects.hpp"

#include "importer/read/tiled/tiled_file.hpp"
#include "importer/read/tiled/values.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>
#include <cmath>

namespace celdye::detail::tiled {
namespace {

/// A point or a level line still covers a pixel, since a slice that covers none is hidden.
Rect boundsAround(std::span<const Vec2> corners) {
    Vec2 least = corners[0];
    Vec2 most = least;
    for (const Vec2 corner : corners) {
        least = {std::min(least.x, corner.x), std::min(least.y, corner.y)};
        most = {std::max(most.x, corner.x), std::max(most.y, corner.y)};
    }
    const Rect rect = roundOut({least.x, least.y, most.x - least.x, most.y - least.y});
    return {rect.x, rect.y, std::max(rect.width, 1), std::max(rect.height, 1)};
}

/// About the bytes that it takes.
std::uint64_t weightOf(const XmlElement& element) {
    std::uint64_t bytes = sizeof(XmlElement) + element.text.size();
    for (const auto& [name, value] : element.attributes)
        bytes += sizeof(XmlElement::Attribute) + name.size() + value.size();
    for (const XmlElement& child : element.children) bytes += weightOf(child);
    return bytes;
}

MapObject objectOf(const XmlElement& element, UserData data, Point origin, const Tilesets& tilesets) {
    const Point position = pointOf(element, "x", "y");
    const Matrix toMap = Matrix::translation(toVec2({origin.x + position.x, origin.y + position.y})) *
                         Matrix::rotation(static_cast<float>(element.number("rotation", 0)));
    const std::string name = textOf(element, "name");
    MapObject object{
        element.integer("id", 0), isOn(element, "visible", true), toMap.ty, {name.empty() ? data.text : name}};

    const Vec2 stated = toVec2(pointOf(element, "width", "height"));
    Box box{0, 0, stated.x, stated.y};
    if (element.find("gid") != nullptr) {
        const std::uint32_t gid = parseGid(element["gid"], element);
        object.stamp = naming(concat("line ", element.line), [&] { return tilesets.stampOf(gid); });
        const Box own = toBox(object.stamp.size);
        if (box.empty()) box = own;
        box.x = std::floor(-box.width * object.stamp.anchor.x);
        box.y = std::floor(-box.height * object.stamp.anchor.y);
        object.matrix = toMap * Matrix{box.width / own.width, 0, 0, box.height / own.height, box.x, box.y};
    }

    std::vector<Vec2> corners = cornersOf(element);
    const bool isPath = !corners.empty();
    if (!isPath) corners = {{box.x, box.y}, {box.right(), box.y}, {box.x, box.bottom()}, {box.right(), box.bottom()}};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        corners[i] = toMap.apply(corners[i]);
        if (!isPath) continue;
        data.properties.try_emplace(concat("points.", i, ".x"), double{corners[i].x});
        data.properties.try_emplace(concat("points.", i, ".y"), double{corners[i].y});
    }
    object.slice.keys.push_back({.bounds = boundsAround(corners)});
    object.slice.userData = std::move(data);
    return object;
}

}  // namespace

MapObject ObjectReader::read(const XmlElement& element, Point origin) {
    if (element.find("template") == nullptr) return objectOf(element, userDataOf(element), origin, tilesets_);
    const XmlElement& pattern = templateOf(element);
    // Each instance copies its template, so that is counted as its pixels would be.
    context_.reservePixels(weightOf(pattern));
    XmlElement whole = element;
    whole.attributes.insert(whole.attributes.end(), pattern.attributes.begin(), pattern.attributes.end());
    whole.children.insert(whole.children.end(), pattern.children.begin(), pattern.children.end());
    UserData data = userDataOf(whole);
    data.properties.merge(userDataOf(pattern).properties);
    return objectOf(whole, std::move(data), origin, tilesets_);
}

const XmlElement& ObjectReader::templateOf(const XmlElement& element) {
    if (const auto known = templates_.find(element["template"]); known != templates_.end()) return known->second;
    const std::filesystem::path file = findLinked(element, "template", folder_, context_);
    const XmlElement root = readLinked(file, "template", context_);
    return templates_[element["template"]] = naming(toUtf8(file.filename()), [&] {
               const XmlElement* own = childOf(root, "object");
               if (own == nullptr) throw root.error("the template has no object");
               XmlElement object = *own;
               const XmlElement* tileset = childOf(root, "tileset");
               const auto gid = std::ranges::find(object.attributes, "gid", &XmlElement::Attribute::name);
               if (tileset == nullptr || gid == object.attributes.end()) return object;
               const auto first = tilesets_.firstGidOf(findLinked(*tileset, "source", file.parent_path(), context_));
               if (!first) throw tileset->error("the map lacks this tileset", "Open the map in Tiled, and save it.");
               gid->value = concat(parseGid(gid->value, object) - tileset->integer("firstgid", 1) + *first);
               return object;
           });
}

}  // namespace celdye::detail::tiled
