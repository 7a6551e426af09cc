#include "importer/read/tiled/values.hpp"

#include "importer/base/image/zlib.hpp"
#include "importer/base/text/base64.hpp"
#include "importer/base/text/json.hpp"
#include "importer/read/document/document.hpp"
#include "importer/read/tiled/tiled_file.hpp"
#include "runtime/support/limits.hpp"

#include <charconv>
#include <cmath>

namespace celdye::detail::tiled {
namespace {

/// Tiled writes numbers as JSON does.
Json parseNumber(std::string_view text, const XmlElement& place) {
    try {
        if (Json number = parseJson(text); number.isNumber()) return number;
    } catch (const Error&) {  // Its line would be that within the text.
    }
    throw place.error(concat(quote(text), " is not a number"));
}

UserData::Value valueOf(const XmlElement& property) {
    const std::string type = textOf(property, "type");
    // A string of several lines is the element's text.
    std::string text = property.find("value") != nullptr ? property["value"] : property.text;
    if (type == "bool") return text == "true" || text == "1";
    if (type != "int" && type != "object" && type != "float") return text;
    const Json number = parseNumber(text, property);
    return type != "float" && number.isInteger() ? UserData::Value{number.integer()} : UserData::Value{number.number()};
}

void addProperties(const XmlElement& owner, const std::string& prefix, UserData& data) {
    const XmlElement* list = childOf(owner, "properties");
    if (list == nullptr) return;
    for (const XmlElement& property : list->children) {
        const std::string path = prefix + property["name"];
        checkLimit(path.size(), maxPropertyPath, "bytes in a property's name");
        if (childOf(property, "properties") != nullptr || textOf(property, "type") == "class")
            addProperties(property, path + '.', data);
        else
            data.properties[path] = valueOf(property);
    }
}

Bytes unpackGids(const XmlElement& data, const XmlElement& holder, std::size_t size) {
    std::optional<Bytes> bytes = decodeBase64(holder.text);
    if (!bytes) throw holder.error("the tiles are not base64", "Save the map again.");
    const std::string compression = textOf(data, "compression");
    if (compression.empty()) return std::move(*bytes);
    if (compression == "zlib") return inflateExactly(*bytes, size);
    if (compression == "gzip") return gunzipExactly(*bytes, size);
    throw data.error(concat("tiles that are compressed with ", compression, " are not supported"),
                     "In the map's properties, set the tile layer format to CSV or zlib.");
}

}  // namespace

std::string textOf(const XmlElement& element, std::string_view attribute) {
    const std::string* text = element.find(attribute);
    return text != nullptr ? *text : std::string{};
}

bool isOn(const XmlElement& element, std::string_view attribute, bool fallback) {
    const std::string text = textOf(element, attribute);
    return text == "0" || text == "1" ? text == "1" : element.flag(attribute, fallback);
}

Point pointOf(const XmlElement& element, std::string_view x, std::string_view y) {
    const auto whole = [&](std::string_view name) {
        return static_cast<int>(std::floor(element.number(name, 0) + 0.5));
    };
    return {whole(x), whole(y)};
}

std::optional<Color> colorOf(const XmlElement& element, std::string_view attribute) {
    std::string digits = textOf(element, attribute);
    if (digits.empty()) return std::nullopt;
    if (digits[0] == '#') digits.erase(0, 1);
    if (digits.size() == 8) digits = digits.substr(2) + digits.substr(0, 2);
    return naming(concat("line ", element.line), [&] { return parseColor(digits); });
}

UserData userDataOf(const XmlElement& element) {
    UserData data{.text = textOf(element, element.find("class") != nullptr ? "class" : "type")};
    addProperties(element, "", data);
    return data;
}

std::uint32_t parseGid(std::string_view text, const XmlElement& place) {
    text = trim(text);
    std::uint32_t gid = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), gid);
    if (fault != std::errc{} || end != text.data() + text.size())
        throw place.error(concat(quote(text.substr(0, 20)), " is not the number of a tile"));
    return gid;
}

std::vector<std::uint32_t> readGids(const XmlElement& data, const XmlElement& holder, std::size_t count) {
    std::vector<std::uint32_t> gids;
    const std::string encoding = textOf(data, "encoding");
    if (encoding == "base64") {
        const Bytes bytes = unpackGids(data, holder, count * sizeof(std::uint32_t));
        gids.reserve(bytes.size() / sizeof(std::uint32_t));
        for (ByteReader reader{bytes}; reader.remaining() > 0;) gids.push_back(reader.read<std::uint32_t>());
    } else if (encoding == "csv") {
        for (std::string_view rest = trim(holder.text); !rest.empty();) {
            const std::size_t comma = std::min(rest.find(','), rest.size());
            gids.push_back(parseGid(rest.substr(0, comma), holder));
            rest.remove_prefix(std::min(comma + 1, rest.size()));
        }
    } else {
        for (const XmlElement& tile : holder.children)
            gids.push_back(tile.find("gid") != nullptr ? parseGid(tile["gid"], tile) : 0);
    }
    if (gids.size() != count)
        throw holder.error(concat("there are ", gids.size(), " tiles for ", count, " cells"), "Save the map again.");
    return gids;
}

std::vector<Vec2> cornersOf(const XmlElement& object) {
    const XmlElement* shape = childOf(object, "polygon");
    if (shape == nullptr) shape = childOf(object, "polyline");
    std::vector<Vec2> corners;
    if (shape == nullptr) return corners;
    const auto coordinate = [&](std::string_view text) {
        return static_cast<float>(
            std::clamp<double>(parseNumber(text, *shape).number(), -maxCoordinate, maxCoordinate));
    };
    for (const std::string_view pair : split((*shape)["points"], ' ')) {
        const std::size_t comma = pair.find(',');
        if (!pair.empty()) corners.push_back({coordinate(pair.substr(0, comma)), coordinate(pair.substr(comma + 1))});
    }
    return corners;
}

}  // namespace celdye::detail::tiled
