#include "importer/base/text/xml.hpp"

#include "importer/base/text/unicode.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <pugixml.hpp>

#include <algorithm>
#include <cmath>
#include <locale>
#include <sstream>

namespace celdye::detail {
namespace {

/// Gives the lines of offsets that only rise.
class LineCounter {
public:
    explicit LineCounter(std::string_view text) noexcept : text_(text) {}

    int lineAt(std::ptrdiff_t offset) noexcept {
        for (; counted_ < std::min(offset, std::ssize(text_)); ++counted_) line_ += text_[counted_] == '\n' ? 1 : 0;
        return line_;
    }

private:
    std::string_view text_;
    std::ptrdiff_t counted_ = 0;
    int line_ = 1;
};

XmlElement fromPugi(pugi::xml_node node, LineCounter& lines, int nesting) {
    checkLimit(nesting, maxNesting, "levels of nesting");
    XmlElement element{.name = node.name(), .text = node.child_value(), .line = lines.lineAt(node.offset_debug())};
    for (const pugi::xml_attribute attribute : node.attributes())
        element.attributes.push_back({attribute.name(), attribute.value()});
    if (!isUtf8(element.text) || !std::ranges::all_of(element.attributes, isUtf8, &XmlElement::Attribute::value))
        throw element.error("the text is not UTF-8", "Save the file as UTF-8.");
    for (const pugi::xml_node child : node.children())
        if (child.type() == pugi::node_element) element.children.push_back(fromPugi(child, lines, nesting + 1));
    return element;
}

void toPugi(const XmlElement& element, pugi::xml_node parent) {
    pugi::xml_node node = parent.append_child(element.name.c_str());
    for (const auto& [name, value] : element.attributes) node.append_attribute(name.c_str()).set_value(value.c_str());
    if (!element.text.empty()) node.text().set(element.text.c_str());
    for (const XmlElement& child : element.children) toPugi(child, node);
}

}  // namespace

const std::string* XmlElement::find(std::string_view attribute) const noexcept {
    const auto found = std::ranges::find(attributes, attribute, &Attribute::name);
    return found == attributes.end() ? nullptr : &found->value;
}

const std::string& XmlElement::operator[](std::string_view attribute) const {
    if (const std::string* value = find(attribute)) return *value;
    throw error(concat("this ", name, " has no ", quote(attribute)));
}

double XmlElement::number(std::string_view attribute, std::optional<double> fallback) const {
    if (fallback && find(attribute) == nullptr) return *fallback;
    const std::string_view digits = trim((*this)[attribute]);
    std::istringstream reader{std::string{digits}};  // libc++ has no floating-point from_chars before version 20.
    reader.imbue(std::locale::classic());
    double value = 0;
    if (reader >> value && reader.eof() && std::abs(value) <= maxCoordinate) return value;
    throw error(concat(quote(attribute), " is ", quote(digits), ", not a number within ", maxCoordinate, " of zero"),
                "Write it with a point, such as -12.5.");
}

int XmlElement::integer(std::string_view attribute, std::optional<int> fallback) const {
    const double value = number(attribute, fallback);
    if (value != std::floor(value)) throw error(concat(quote(attribute), " must be a whole number"));
    return static_cast<int>(value);
}

bool XmlElement::flag(std::string_view attribute, bool fallback) const {
    const std::string* value = find(attribute);
    if (value == nullptr) return fallback;
    const std::string word = lowerCase(trim(*value));
    if (word != "true" && word != "false") throw error(concat(quote(attribute), " must be true or false"));
    return word == "true";
}

Error XmlElement::error(std::string_view problem, std::string_view remedy) const {
    return Error{problem, remedy}.in(concat("line ", line));
}

std::string_view xmlRootName(ByteSpan bytes) noexcept {
    std::string_view text = asText(bytes);
    const auto skipTo = [&text](std::size_t offset) { text.remove_prefix(std::min(offset, text.size())); };
    for (;;) {
        skipTo(text.find_first_not_of(" \t\r\n\xef\xbb\xbf"));
        if (!text.starts_with("<?") && !text.starts_with("<!")) break;
        if (text.starts_with("<!--")) skipTo(text.find("-->"));
        skipTo(text.find('>'));
        skipTo(1);
    }
    return text.starts_with('<') ? text.substr(1, text.find_first_of(" \t\r\n/>") - 1) : std::string_view{};
}

bool isUtf16Xml(ByteSpan bytes) noexcept {
    using namespace std::string_view_literals;
    return asText(bytes).starts_with("\xff\xfe<\0"sv) || asText(bytes).starts_with("\xfe\xff\0<"sv);
}

XmlElement parseXml(ByteSpan bytes) {
    if (isUtf16Xml(bytes)) throw Error("the file is UTF-16", "Save it as UTF-8.");
    pugi::xml_document document;
    const pugi::xml_parse_result result =
        document.load_buffer(bytes.data(), bytes.size(), pugi::parse_default, pugi::encoding_utf8);
    LineCounter lines{asText(bytes)};
    if (!result) {
        throw XmlElement{.line = lines.lineAt(result.offset)}.error(
            concat("this is not valid XML: ", lowerCase(result.description())));
    }
    return fromPugi(document.document_element(), lines, 1);
}

std::string writeXml(const XmlElement& root, const std::string& doctype) {
    pugi::xml_document document;
    pugi::xml_node declaration = document.append_child(pugi::node_declaration);
    declaration.append_attribute("version").set_value("1.0");
    declaration.append_attribute("encoding").set_value("UTF-8");
    if (!doctype.empty()) document.append_child(pugi::node_doctype).set_value(doctype.c_str());
    toPugi(root, document);
    // Not through a stream, which ties pugixml to the C++ library that it was built with.
    struct Writer : pugi::xml_writer {
        std::string text;
        void write(const void* data, std::size_t size) override { text.append(static_cast<const char*>(data), size); }
    } writer;
    document.save(writer, "  ");
    return std::move(writer.text);
}

}  // namespace celdye::detail
